//! Reading corpus and taxonomy files.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::convert::{Result, options_from_js, to_js};
use super::data::TaxonomyData;
use crate::corpus::{Corpus, Gathered, ReadOptions, Understood};
use crate::table;
use crate::taxonomy::{self, TaxonomyOptions, TaxonomyUnderstood};

/// A corpus, as it was read from a file.
#[derive(Serialize, Tsify)]
pub struct CorpusFile {
    #[serde(flatten)]
    corpus: Corpus,
    /// The taxonomy that the labels themselves spell out, if they do.
    #[serde(skip_serializing_if = "Option::is_none")]
    taxonomy: Option<TaxonomyData>,
    /// How the file was understood.
    report: Understood,
}

/// A taxonomy, as it was read from a file.
#[derive(Serialize, Tsify)]
pub struct TaxonomyFile {
    #[serde(flatten)]
    taxonomy: TaxonomyData,
    /// How the file was understood.
    report: TaxonomyUnderstood,
}

#[wasm_bindgen(js_name = readCorpus)]
pub fn read_corpus(name: &str, bytes: &[u8], options: &Ts<ReadOptions>) -> Result<Ts<CorpusFile>> {
    let options = options_from_js(options)?;
    let mut gathered = Gathered::default();
    gathered.add(table::read(name, bytes, &options.table())?, &options)?;
    let taxonomy = gathered.own_taxonomy()?.as_ref().map(TaxonomyData::from);
    Ok(to_js(&CorpusFile { corpus: gathered.corpus, taxonomy, report: gathered.files.remove(0) }))
}

#[wasm_bindgen(js_name = readTaxonomy)]
pub fn read_taxonomy(name: &str, bytes: &[u8], options: &Ts<TaxonomyOptions>) -> Result<Ts<TaxonomyFile>> {
    let (taxonomy, report) = taxonomy::read(name, bytes, &options_from_js(options)?)?;
    Ok(to_js(&TaxonomyFile { taxonomy: (&taxonomy).into(), report }))
}
