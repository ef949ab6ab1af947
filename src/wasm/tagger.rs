//! A loaded model. Every build has it.

use std::sync::Arc;

use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use super::convert::{Result, all_to_js, to_js};
use super::input::{self, GivenInput};
use super::options::Options;
use crate::model::{Explanation, Label, Model, NodeExplanation, Summary, TagOptions};

/// A model in the engine's memory.
#[wasm_bindgen]
pub struct LoadedModel(pub(super) Arc<Model>, TagOptions);

#[wasm_bindgen(js_name = loadModel)]
pub fn load_model(bytes: &[u8]) -> Result<LoadedModel> {
    Ok(Model::from_bytes(bytes)?.into())
}

impl From<Model> for LoadedModel {
    fn from(model: Model) -> Self {
        Self(model.into(), TagOptions::default())
    }
}

#[wasm_bindgen]
impl LoadedModel {
    /// Sets the options of `choose`. Reading them takes longer than tagging a short text.
    #[wasm_bindgen(js_name = setOptions)]
    pub fn set_options(&mut self, options: &Options) -> Result<()> {
        self.1 = options.read()?;
        Ok(())
    }

    /// Three numbers for each tag: its position, its score, and whether it is backed off. Strings are slow to cross.
    pub fn choose(&self, text: &GivenInput) -> Result<Vec<f64>> {
        let choices = self.0.choose(&self.0.candidates(&input::read(text)?, &self.1)?, &self.1);
        Ok(choices.iter().flat_map(|tag| [tag.position.into(), tag.score.into(), f64::from(tag.backed_off)]).collect())
    }

    #[wasm_bindgen(js_name = nameAt)]
    pub fn name_at(&self, position: u32) -> JsString {
        self.0.taxonomy().concept_at(position).name.as_str().into()
    }

    #[wasm_bindgen(js_name = idAt)]
    pub fn id_at(&self, position: u32) -> JsString {
        self.0.taxonomy().concept_at(position).id.as_str().into()
    }

    #[wasm_bindgen(js_name = parentOf)]
    pub fn parent_of(&self, position: u32) -> Option<u32> {
        self.0.taxonomy().positions()[position as usize].parent
    }

    pub fn explain(&self, text: &GivenInput, options: &Options) -> Result<Ts<Explanation>> {
        Ok(to_js(&self.0.explain(&input::read(text)?, &options.read()?)?))
    }

    #[wasm_bindgen(js_name = explainNode)]
    pub fn explain_node(&self, text: &GivenInput, node: u32) -> Result<Ts<NodeExplanation>> {
        Ok(to_js(&self.0.explain_node(&input::read(text)?, node)?))
    }

    pub fn summary(&self) -> Ts<Summary> {
        to_js(&self.0.summary())
    }

    pub fn label(&self, id: &str) -> Option<Ts<Label>> {
        self.0.label(id).as_ref().map(to_js)
    }

    pub fn labels(&self, parent: Option<String>, scope: &Options) -> Result<Vec<Ts<Label>>> {
        Ok(all_to_js(&self.0.labels_below(parent.as_deref(), &scope.read()?)?))
    }

    #[wasm_bindgen(js_name = searchLabels)]
    pub fn search_labels(&self, query: &str, options: &Options) -> Result<Vec<Ts<Label>>> {
        Ok(all_to_js(&self.0.search_labels(query, &options.read()?)?))
    }
}
