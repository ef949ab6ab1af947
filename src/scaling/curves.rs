//! Labels ranked by their number of documents: all together (figure 1), and at each level of a taxonomy (figure 2).

use std::cmp::Reverse;

use serde::Serialize;

use super::PowerLaw;
use crate::Result;
use crate::corpus::{Corpus, Labelled};
use crate::taxonomy::{Concept, Taxonomy};

/// One point of a curve.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct RankedLabel {
    /// The label as the corpus spells it.
    pub id: String,
    /// Its name in the taxonomy.
    pub name: String,
    /// How many documents have it or, on the curve of a level, a label at or below it.
    pub documents: u32,
}

/// A rank-size curve, and the power law that fits its head best.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Curve {
    /// The level of the taxonomy, from 1 at the top. Missing for the curve of all labels.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<usize>,
    /// The fit.
    #[serde(flatten)]
    pub fit: PowerLaw,
    /// Every label that has a document, largest first.
    pub points: Vec<RankedLabel>,
}

/// The rank-size curves of a corpus.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Curves {
    /// How many documents have a text and a label.
    pub documents: usize,
    /// The labels as the documents carry them.
    pub overall: Curve,
    /// Each level of the taxonomy. A document counts once at each position at or above its labels.
    pub levels: Vec<Curve>,
}

/// Ranks the labels of the documents that training would use, and fits the heads that hold `share` of the pairs.
pub fn curves(corpus: &Corpus, taxonomy: Option<&Taxonomy>, share: f64) -> Result<Curves> {
    let labelled = Labelled::new(corpus, taxonomy, false)?;
    labelled.require_labels()?;
    let overall = Curve::new(None, labelled.taxonomy.concepts().iter().zip(labelled.label_counts()), share)?;
    let by_level = if taxonomy.is_some() { sizes_by_level(&labelled) } else { Vec::new() };
    let levels = (1..).zip(by_level).map(|(level, sizes)| Curve::new(Some(level), sizes, share));
    Ok(Curves { documents: labelled.examples.len(), overall, levels: levels.collect::<Result<_>>()? })
}

impl Curve {
    fn new<'a>(level: Option<usize>, sizes: impl IntoIterator<Item = (&'a Concept, u32)>, share: f64) -> Result<Self> {
        let mut points: Vec<RankedLabel> = sizes
            .into_iter()
            .filter(|&(_, documents)| documents > 0)
            .map(|(concept, documents)| RankedLabel { id: concept.id.clone(), name: concept.name.clone(), documents })
            .collect();
        points.sort_by_cached_key(|point| (Reverse(point.documents), point.id.clone()));
        let sizes: Vec<u32> = points.iter().map(|point| point.documents).collect();
        Ok(Self { level, fit: PowerLaw::fit(&sizes, share)?, points })
    }
}

fn sizes_by_level(labelled: &Labelled) -> Vec<Vec<(&Concept, u32)>> {
    let taxonomy = &labelled.taxonomy;
    let mut sizes = vec![0; taxonomy.positions().len()];
    for example in &labelled.examples {
        for position in taxonomy.positions_above(example.labels.iter().copied()) {
            sizes[position as usize] += 1;
        }
    }
    let mut levels = vec![Vec::new(); taxonomy.levels()];
    for (position, size) in (0..).zip(sizes).filter(|&(_, size)| size > 0) {
        levels[taxonomy.depth(position) - 1].push((taxonomy.concept_at(position), size));
    }
    levels.retain(|level| !level.is_empty());
    levels
}
