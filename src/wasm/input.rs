//! A caller's text: a string, an array with a string for each column, or a vector's pairs.

use js_sys::Array;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};

use super::convert::{Failure, Result};
use crate::Input;

#[wasm_bindgen]
extern "C" {
    /// A caller's text.
    #[wasm_bindgen(typescript_type = "Input")]
    pub type GivenInput;
}

/// Text is read without serde, which is slower at it and would add to the tag-only build.
pub fn read(given: &JsValue) -> Result<Input> {
    let columns = || given.dyn_ref::<Array>()?.iter().map(|column| column.as_string()).collect::<Option<_>>();
    let input = given.as_string().map(Input::Text).or_else(|| columns().map(Input::of_fields));
    #[cfg(feature = "full")]
    let input = input.or_else(|| serde_wasm_bindgen::from_value(given.clone()).ok().map(Input::Vector));
    input.ok_or_else(|| {
        Failure::new("BAD_ARGUMENT", "a text must be a string, or an array of a string for each column".into())
    })
}
