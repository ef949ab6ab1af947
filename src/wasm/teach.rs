//! What the first two lessons ask of the engine.

use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use super::convert::{Result, all_to_js, from_js, to_js};
use super::tagger::LoadedModel;
use crate::corpus::Corpus;
use crate::model::TagOptions;
use crate::teach::{self, Fate, Primer, Reading, Work};

#[wasm_bindgen(js_name = readAndLearn)]
pub fn read_and_learn(primer: &Ts<Primer>) -> Result<Ts<Reading>> {
    Ok(to_js(&teach::read_and_learn(&from_js(primer)?)))
}

#[wasm_bindgen(js_name = testRows)]
pub fn test_rows(corpus: &Ts<Corpus>) -> Result<Vec<u32>> {
    Ok(teach::test_rows(&from_js(corpus)?.documents))
}

#[wasm_bindgen]
impl LoadedModel {
    pub fn fates(&self, text: &str, labels: Vec<String>, options: &Ts<TagOptions>) -> Result<Vec<Ts<Fate>>> {
        Ok(all_to_js(&teach::fates(&self.0, text, &labels, &from_js(options)?)?))
    }

    pub fn work(&self, corpus: &Ts<Corpus>, options: &Ts<TagOptions>) -> Result<Ts<Work>> {
        Ok(to_js(&teach::work(&self.0, &from_js(corpus)?, &from_js(options)?)?))
    }
}
