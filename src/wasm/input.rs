//! A record's text as JavaScript has it: a string, or an array with a string for each column.

use js_sys::Array;
#[cfg(feature = "full")]
use serde::{Deserializer, Serializer, de};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};

use super::convert::{Failure, Result};
use crate::text::FIELD_SEPARATOR;

#[wasm_bindgen(typescript_custom_section)]
const INPUT: &str = "/** A text: a string, or an array with a string for each column. */
export type Input = string | string[];";

#[wasm_bindgen]
extern "C" {
    /// A caller's text.
    #[wasm_bindgen(typescript_type = "Input")]
    pub type GivenInput;
}

/// The text as the engine has it.
pub fn read(given: &JsValue) -> Result<String> {
    let columns = || {
        let columns: Vec<String> =
            given.dyn_ref::<Array>()?.iter().map(|column| column.as_string()).collect::<Option<_>>()?;
        let mut text = String::new();
        for (index, column) in columns.iter().enumerate() {
            text.extend((index > 0).then_some(FIELD_SEPARATOR));
            text.extend(column.chars().map(|letter| if letter == FIELD_SEPARATOR { ' ' } else { letter }));
        }
        Some(if columns.iter().all(String::is_empty) { String::new() } else { text })
    };
    let wrong =
        || Failure::new("BAD_ARGUMENT", "a text must be a string, or an array of a string for each column".into());
    given.as_string().or_else(columns).ok_or_else(wrong)
}

/// For `serde(with)`.
#[cfg(feature = "full")]
pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> std::result::Result<String, D::Error> {
    read(&serde_wasm_bindgen::preserve::deserialize(deserializer)?)
        .map_err(|failure| de::Error::custom(failure.message))
}

/// For `serde(with)`.
#[cfg(feature = "full")]
pub fn serialize<S: Serializer>(text: &str, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    match text.contains(FIELD_SEPARATOR) {
        true => serializer.collect_seq(text.split(FIELD_SEPARATOR)),
        false => serializer.serialize_str(text),
    }
}
