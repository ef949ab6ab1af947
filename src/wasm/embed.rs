//! Tagging with a sentence encoder, which is a function on the JavaScript side.

use std::sync::Arc;

use js_sys::{Float32Array, Function};
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};

use super::convert::{Result, from_js};
use super::tagger::LoadedModel;
use crate::model::meaning::PROBE;
use crate::model::{Embed, EncoderId, MeaningError, Model, Remembering};

#[wasm_bindgen(js_name = probeText)]
pub fn probe_text() -> String {
    PROBE.into()
}

/// A function from a text to a `Float32Array`.
struct Callback(EncoderId, Function);

impl Embed for Callback {
    fn id(&self) -> EncoderId {
        self.0.clone()
    }

    fn embed(&self, text: &str) -> std::result::Result<Vec<f32>, MeaningError> {
        let vector = self.1.call1(&JsValue::NULL, &text.into()).and_then(JsCast::dyn_into::<Float32Array>);
        vector.map(|vector| vector.to_vec()).map_err(|thrown| {
            let message = thrown.dyn_ref::<js_sys::Error>().and_then(|error| error.message().as_string());
            MeaningError::BadVector(message.or(thrown.as_string()).unwrap_or_else(|| "it failed".into()))
        })
    }
}

#[wasm_bindgen(js_name = loadModelWith)]
pub fn load_model_with(bytes: &[u8], encoder: Ts<EncoderId>, embed: Function) -> Result<LoadedModel> {
    let embed = Arc::new(Remembering::new(Callback(from_js(&encoder)?, embed)));
    Ok(Model::from_bytes(bytes)?.with_encoder(embed)?.into())
}
