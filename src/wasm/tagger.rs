//! A loaded model. Both builds have it.

use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use super::convert::{Result, all_to_js, options_from_js, to_js};
use crate::model::{Explanation, Label, Model, NodeExplanation, Summary, Tag, TagOptions};

/// A model in the engine's memory.
#[wasm_bindgen]
pub struct LoadedModel(pub(super) Model);

#[wasm_bindgen]
impl LoadedModel {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> Result<Self> {
        Ok(Self(Model::from_bytes(bytes)?))
    }

    pub fn tag(&self, text: &str, options: &Ts<TagOptions>) -> Result<Vec<Ts<Tag>>> {
        Ok(all_to_js(&self.0.tag(text, &options_from_js(options)?)?))
    }

    pub fn explain(&self, text: &str, options: &Ts<TagOptions>) -> Result<Ts<Explanation>> {
        Ok(to_js(&self.0.explain(text, &options_from_js(options)?)?))
    }

    #[wasm_bindgen(js_name = explainNode)]
    pub fn explain_node(&self, text: &str, node: u32) -> Result<Ts<NodeExplanation>> {
        Ok(to_js(&self.0.explain_node(text, node)?))
    }

    pub fn summary(&self) -> Ts<Summary> {
        to_js(&self.0.summary())
    }

    pub fn label(&self, id: &str) -> Option<Ts<Label>> {
        self.0.label(id).as_ref().map(to_js)
    }

    pub fn labels(&self, parent: Option<String>, scope: &Ts<TagOptions>) -> Result<Vec<Ts<Label>>> {
        Ok(all_to_js(&self.0.labels_below(parent.as_deref(), &options_from_js(scope)?)?))
    }

    #[wasm_bindgen(js_name = searchLabels)]
    pub fn search_labels(&self, query: &str, options: &Ts<TagOptions>) -> Result<Vec<Ts<Label>>> {
        Ok(all_to_js(&self.0.search_labels(query, &options_from_js(options)?)?))
    }
}
