//! A loaded model's answers. The tag-only build lacks them.

use std::sync::Arc;

use wasm_bindgen::prelude::wasm_bindgen;

use super::convert::Result;
use super::input::{self, GivenInput};
use super::options::Options;
use super::tagger::LoadedModel;
use crate::model::Model;

#[wasm_bindgen]
impl LoadedModel {
    pub fn accept(&mut self, text: &GivenInput, id: &str, new: &Options) -> Result<()> {
        Ok(self.learner().accept(&input::read(text)?, id, &new.read()?)?)
    }

    pub fn reject(&mut self, text: &GivenInput, id: &str) -> Result<()> {
        Ok(self.learner().reject(&input::read(text)?, id)?)
    }

    pub fn undo(&mut self) -> Result<bool> {
        Ok(self.learner().undo()?)
    }

    #[wasm_bindgen(js_name = saveAnswers)]
    pub fn save_answers(&self) -> Vec<u8> {
        self.0.save_answers()
    }

    #[wasm_bindgen(js_name = restoreAnswers)]
    pub fn restore_answers(&mut self, state: Option<Vec<u8>>) -> Result<()> {
        Ok(self.learner().restore_answers(state.as_deref())?)
    }
}

impl LoadedModel {
    fn learner(&mut self) -> &mut Model {
        Arc::get_mut(&mut self.0).expect("an adaptive tagger lends its model to nothing")
    }
}
