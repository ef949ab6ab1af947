//! Corpora and taxonomies as the plain data that JavaScript holds.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};

use super::convert::{Result, from_js};
use crate::taxonomy::{Concept, Position, Taxonomy};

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

pub fn taxonomy_from_js(data: Option<Ts<TaxonomyData>>) -> Result<Option<Taxonomy>> {
    let Some(data) = data else { return Ok(None) };
    let TaxonomyData { concepts, positions } = from_js(&data)?;
    Ok(Some(Taxonomy::from_positions(concepts, positions)?))
}
