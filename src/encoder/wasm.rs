//! The JavaScript bindings of the encoder's own wasm build.

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::Encoder;

/// An encoder in the wasm's memory.
#[wasm_bindgen]
pub struct LoadedEncoder(Encoder);

#[wasm_bindgen]
impl LoadedEncoder {
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, config: &[u8], tokenizer: &[u8], weights: &[u8]) -> Result<Self, JsError> {
        Ok(Self(Encoder::new(name, [config, tokenizer, weights])?))
    }

    pub fn name(&self) -> String {
        self.0.name().into()
    }

    pub fn checksum(&self) -> String {
        self.0.checksum().into()
    }

    pub fn embed(&self, text: &str) -> Vec<f32> {
        self.0.embed(text)
    }
}
