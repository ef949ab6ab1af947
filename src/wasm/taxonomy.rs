//! A loaded taxonomy, and the plain data that JavaScript knows it as.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::convert::{Result, from_js, to_js};
use super::options::Options;
use crate::taxonomy::{self, Concept, Position, Taxonomy, TaxonomyUnderstood};

/// A label graph: its concepts, and the tree of the places where they stand.
#[derive(Serialize, Deserialize, Tsify)]
pub struct TaxonomyData {
    concepts: Vec<Concept>,
    positions: Vec<Position>,
}

impl From<&Taxonomy> for TaxonomyData {
    fn from(taxonomy: &Taxonomy) -> Self {
        Self { concepts: taxonomy.concepts().to_vec(), positions: taxonomy.positions().to_vec() }
    }
}

/// A taxonomy, as it was read from a file.
#[derive(Serialize, Tsify)]
pub struct TaxonomyFile {
    #[serde(flatten)]
    taxonomy: TaxonomyData,
    /// How the file was understood.
    report: TaxonomyUnderstood,
}

/// A taxonomy in the engine's memory.
#[wasm_bindgen]
pub struct LoadedTaxonomy {
    pub(super) taxonomy: Arc<Taxonomy>,
    pub(super) report: Option<TaxonomyUnderstood>,
}

#[wasm_bindgen(js_name = taxonomyFromFile)]
pub fn taxonomy_from_file(name: &str, bytes: &[u8], options: &Options) -> Result<LoadedTaxonomy> {
    let (taxonomy, report) = taxonomy::read(name, bytes, &options.read()?)?;
    Ok(LoadedTaxonomy { taxonomy: taxonomy.into(), report: Some(report) })
}

#[wasm_bindgen(js_name = taxonomyFromData)]
pub fn taxonomy_from_data(data: &Ts<TaxonomyData>, options: &Options) -> Result<LoadedTaxonomy> {
    options.expect_none()?;
    let TaxonomyData { concepts, positions } = from_js(data)?;
    Ok(LoadedTaxonomy { taxonomy: Taxonomy::from_positions(concepts, positions)?.into(), report: None })
}

#[wasm_bindgen(js_name = readTaxonomy)]
pub fn read_taxonomy(name: &str, bytes: &[u8], options: &Options) -> Result<Ts<TaxonomyFile>> {
    let (taxonomy, report) = taxonomy::read(name, bytes, &options.read()?)?;
    Ok(to_js(&TaxonomyFile { taxonomy: (&taxonomy).into(), report }))
}
