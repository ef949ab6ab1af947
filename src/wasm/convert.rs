//! Values and errors across the boundary.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsCast, JsValue};

/// What a binding throws. The package turns it into a `TagfallError`.
#[derive(Serialize)]
pub struct Failure {
    code: &'static str,
    pub message: String,
    /// The option that does what the message advises.
    #[cfg(feature = "meaning")]
    option: Option<crate::OptionName>,
}

pub type Result<T> = std::result::Result<T, Failure>;

impl Failure {
    pub fn new(code: &'static str, message: String) -> Self {
        Self {
            code,
            message,
            #[cfg(feature = "meaning")]
            option: None,
        }
    }
}

impl<E: Into<crate::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        let error = error.into();
        Self {
            code: error.code(),
            message: error.to_string(),
            #[cfg(feature = "meaning")]
            option: error.option(),
        }
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        serialize(&failure)
    }
}

#[cfg(feature = "meaning")]
pub fn from_js<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> Result<T> {
    deserialize(value.js_value())
}

#[cfg(feature = "full")]
pub fn all_from_js<T: Tsify + DeserializeOwned>(values: &[Ts<T>]) -> Result<Vec<T>> {
    values.iter().map(from_js).collect()
}

pub fn deserialize<T: DeserializeOwned>(value: JsValue) -> Result<T> {
    serde_wasm_bindgen::from_value(value).map_err(|error| {
        let error = js_sys::Error::from(JsValue::from(error));
        // A `TypeError` is what comes of trying to iterate over something else.
        let is_not_array = error.is_instance_of::<js_sys::TypeError>();
        bad_argument(if is_not_array { "a list must be given as an array".into() } else { error.message().into() })
    })
}

fn bad_argument(message: String) -> Failure {
    // Serde ends a message with the name of a Rust type.
    let start = message.strip_suffix("expected usize").or_else(|| message.strip_suffix("expected u32"));
    let reworded = start.map(|start| format!("{start}expected a whole number from 0"));
    Failure::new("BAD_ARGUMENT", reworded.unwrap_or(message))
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(serialize(value))
}

pub fn all_to_js<T: Tsify + Serialize>(values: &[T]) -> Vec<Ts<T>> {
    values.iter().map(to_js).collect()
}

fn serialize(value: &impl Serialize) -> JsValue {
    // Serde writes a struct that has a flattened field as a map.
    const SERIALIZER: Serializer = Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&SERIALIZER).expect("plain data converts")
}

/// A JavaScript function that is told of progress.
#[cfg(feature = "full")]
pub struct Listener<'a>(pub &'a js_sys::Function);

#[cfg(feature = "full")]
impl Listener<'_> {
    pub fn tell(&self, progress: &impl Serialize) {
        // An exception must not unwind through the engine, which would leak all that it holds.
        if let Err(thrown) = self.0.call1(&JsValue::NULL, &serialize(progress)) {
            web_sys::console::error_1(&thrown);
        }
    }
}
