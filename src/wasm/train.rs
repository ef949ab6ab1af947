//! Training a model, and judging one.

use js_sys::{Function, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::convert::{Listener, Result, from_js, options_from_js, to_js};
use super::data::{TaxonomyData, taxonomy_from_js};
use crate::corpus::Corpus;
use crate::eval::Evaluation;
use crate::model::{Model, TagOptions};
use crate::train::{Report, Settings};

/// The outcome of training.
#[derive(Serialize, Tsify)]
pub struct Trained {
    /// The model's file.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    bytes: Uint8Array,
    /// What was trained, and how good it is.
    report: Report,
}

#[wasm_bindgen]
pub fn train(
    corpus: &Ts<Corpus>,
    taxonomy: Option<Ts<TaxonomyData>>,
    settings: &Ts<Settings>,
    on_progress: &Function,
) -> Result<Ts<Trained>> {
    let (corpus, taxonomy, settings) = (from_js(corpus)?, taxonomy_from_js(taxonomy)?, options_from_js(settings)?);
    let listener = Listener(on_progress);
    let trained = crate::train::train(&corpus, taxonomy.as_ref(), &settings, &|progress| listener.tell(&progress))?;
    Ok(to_js(&Trained { bytes: trained.bytes.as_slice().into(), report: trained.report }))
}

#[wasm_bindgen]
pub fn evaluate(model: &[u8], corpus: &Ts<Corpus>, options: &Ts<TagOptions>) -> Result<Ts<Evaluation>> {
    Ok(to_js(&crate::eval::evaluate(&Model::from_bytes(model)?, &from_js(corpus)?, &options_from_js(options)?)?))
}
