//! Coding a file from nothing: its texts, which of them to code next, and the labels to choose from.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::convert::{Result, all_to_js};
use super::corpus::LoadedCorpus;
use super::options::Options;
use super::tagger::LoadedModel;
use crate::corpus::ReadOptions;
use crate::model::{Model, Tag};
use crate::select;
use crate::train::Settings;

const COUNT: usize = 300;
const MATCHES: usize = 20;

/// How many rows to pick, and how.
#[derive(Deserialize, Tsify)]
pub struct SelectSettings {
    /// 300, unless told.
    #[tsify(optional)]
    count: Option<usize>,
    /// Draws rows at random, in a random order: a sample to measure or calibrate a model on.
    #[tsify(optional)]
    random: Option<bool>,
    /// Another number gives another choice.
    #[tsify(optional)]
    seed: Option<u32>,
}

#[derive(Deserialize)]
struct Length {
    top: Option<usize>,
}

#[wasm_bindgen(js_name = uncodedFromFile)]
pub fn uncoded_from_file(coded: &LoadedCorpus, name: &str, bytes: &[u8], options: &Options) -> Result<LoadedCorpus> {
    let options: ReadOptions = options.read()?;
    let (data, report) = coded.data.uncoded(name, bytes, &options)?;
    Ok(LoadedCorpus { reports: vec![report], ..data.into() })
}

fn pick([records, coded]: [&LoadedCorpus; 2], model: Option<&Model>, options: &Options) -> Result<Vec<u32>> {
    let SelectSettings { count, random, seed } = options.read()?;
    let (count, seed) = (count.unwrap_or(COUNT), seed.unwrap_or(Settings::default().seed));
    let [records, coded] = [records, coded].map(|loaded| &loaded.data.corpus().documents);
    let rows = match random {
        Some(true) => select::draw(records, count, coded, seed),
        _ => select::select(records, count, coded, model, seed)?,
    };
    Ok(rows.into_iter().map(|row| row as u32).collect())
}

#[wasm_bindgen(js_name = selectRecords)]
pub fn select_records(records: &LoadedCorpus, coded: &LoadedCorpus, options: &Options) -> Result<Vec<u32>> {
    pick([records, coded], None, options)
}

#[wasm_bindgen(js_name = selectByModel)]
pub fn select_by_model(
    records: &LoadedCorpus,
    coded: &LoadedCorpus,
    model: &LoadedModel,
    options: &Options,
) -> Result<Vec<u32>> {
    pick([records, coded], Some(&model.0), options)
}

#[wasm_bindgen(js_name = searchLabels)]
pub fn search_labels(corpus: &LoadedCorpus, query: &str, options: &Options) -> Result<Vec<Ts<Tag>>> {
    let Length { top } = options.read()?;
    Ok(all_to_js(&corpus.data.search(query, top.unwrap_or(MATCHES))))
}
