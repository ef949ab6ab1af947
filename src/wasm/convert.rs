//! Values and errors across the boundary.

use js_sys::{Array, Object};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsCast, JsValue};

/// What a binding throws. The package turns it into a `TagfallError`.
#[derive(Serialize)]
pub struct Failure {
    code: &'static str,
    message: String,
}

pub type Result<T> = std::result::Result<T, Failure>;

#[cfg(feature = "full")]
impl Failure {
    pub fn new(code: &'static str, cause: impl ToString) -> Self {
        Self { code, message: cause.to_string() }
    }
}

impl<E: Into<crate::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        let error = error.into();
        let message = error.to_string();
        #[cfg(feature = "full")]
        let message =
            message + &serialize(&error.option()).as_string().map(|key| format!(" (`{key}`)")).unwrap_or_default();
        Self { code: error.code(), message }
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        serialize(&failure)
    }
}

pub fn from_js<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> Result<T> {
    serde_wasm_bindgen::from_value(value.js_value()).map_err(|error| {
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
    Failure { code: "BAD_ARGUMENT", message: reworded.unwrap_or(message) }
}

/// Like [`from_js`], but a misspelt option is an error. Serde would never look at it.
pub fn options_from_js<T: Tsify + Default + Serialize + DeserializeOwned>(value: &Ts<T>) -> Result<T> {
    let known: Object = serialize(&T::default()).unchecked_into();
    let given = Object::keys(value.js_value().unchecked_ref::<Object>());
    let options = from_js(value).map_err(|failure| {
        let fails_alone = |entry: &JsValue| {
            let alone = Object::from_entries(&Array::of1(entry));
            alone.is_ok_and(|alone| from_js(&Ts::<T>::new_unchecked(alone.into())).is_err())
        };
        let at =
            Object::entries(value.js_value().unchecked_ref::<Object>()).iter().position(|entry| fails_alone(&entry));
        let Some(key) = at.and_then(|at| given.get(at as u32).as_string()) else { return failure };
        Failure { message: format!("the option \"{key}\" is wrong ({})", failure.message), ..failure }
    })?;
    match given.iter().find(|key| !Object::has_own(&known, key)).and_then(|key| key.as_string()) {
        None => Ok(options),
        Some(key) => {
            let choices = String::from(Object::keys(&known).join(", "));
            Err(Failure { code: "BAD_OPTION", message: format!("there is no option \"{key}\"; choose from {choices}") })
        }
    }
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
