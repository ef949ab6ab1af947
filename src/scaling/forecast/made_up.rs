//! Times for a taxonomy that does not exist yet. Pilots on made-up documents measure this machine, and the outline's
//! formulas do the rest.

use libm::pow;
use rand::RngExt;
use serde::Serialize;

use super::pilot::{Clock, Pilot, timed};
use super::{Seconds, Times};
use crate::Result;
use crate::corpus::{Corpus, Document};
use crate::learn::LANES;
use crate::model::{DEFAULT_BEAM, Learner};
use crate::random::{Random, seeded};
use crate::scaling::{Allocation, Outline, OutlineCosts};
use crate::train::{Plan, Settings};
use crate::tree::Shape;

const DOCUMENTS: usize = 2000;
const PROBES: usize = 400;
const WORDS_A_DOCUMENT: usize = 30;
const VOCABULARY: u32 = 20_000;
/// The share of a document's words that tell of its label.
const TOPICAL_SHARE: f64 = 0.25;
const FEW_LABELS: u32 = 8;
const MANY_LABELS: u32 = 512;
/// Real texts are longer or shorter than these, and harder or easier.
const UNCERTAINTY: f64 = 4.0;

/// What an outline will take, for texts of about 30 words.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct OutlineForecast {
    /// The algorithm.
    pub learner: Learner,
    /// What was forecast.
    pub outline: Outline,
    /// Every label against all others.
    pub flat: Times,
    /// Down the outline's tree.
    pub hierarchical: Times,
    /// The formulas behind the times.
    pub costs: OutlineCosts,
}

/// Predicts the times of `settings.learner` on this machine from `b`, `h`, `β`, `c` and `N` alone.
pub fn forecast_outline(outline: &Outline, settings: &Settings, clock: Clock) -> Result<OutlineForecast> {
    let allocation = Allocation::from(settings.learner);
    let costs = outline.costs(allocation)?;
    let (few, _) = pilot(FEW_LABELS, settings, clock)?;
    let (many, reading) = pilot(MANY_LABELS, settings, clock)?;

    let scale = f64::from(outline.documents) / DOCUMENTS as f64;
    let fits = if settings.calibrate { 2.0 } else { 1.0 };
    let training = |solving: f64| scale * (reading + many.saving) + fits * (scale * many.preparing + solving);
    let growth = pow(scale, outline.exponent);
    let (flat_solving, tree_solving) = match allocation {
        Allocation::MWay => (many.solving * growth, many.solving * growth * costs.exact),
        Allocation::Binary => {
            // Siblings are solved in batches, and a part of a batch costs as much as a whole one.
            let (branching, batches) = (f64::from(outline.branching), outline.branching.div_ceil(LANES as u32));
            let flat = many.solving / f64::from(MANY_LABELS) * costs.flat;
            (flat * growth, few.solving * growth * f64::from(batches) * costs.exact / branching)
        }
    };

    let open_nodes: f64 = costs.levels.iter().map(|level| level.nodes.min(DEFAULT_BEAM as f64)).sum();
    let (flat_tagging, tree_tagging) = if settings.learner.holds_documents() {
        // Each level holds a b-th of the documents of the one above.
        let searched: f64 = costs.levels.iter().map(|level| (DEFAULT_BEAM as f64 / level.nodes).min(1.0)).sum();
        (many.tagging * scale.max(1.0), many.tagging * scale.max(1.0) * searched)
    } else {
        let one_classifier = (many.tagging - few.tagging).max(0.0) / f64::from(MANY_LABELS - FEW_LABELS);
        let tagging = |classifiers: f64| few.tagging + one_classifier * classifiers;
        (tagging(costs.labels), tagging(open_nodes * f64::from(outline.branching)))
    };
    let times = |solving, tagging| Times {
        training: Seconds::within(UNCERTAINTY, training(solving)),
        per_document: Seconds::within(UNCERTAINTY, tagging),
    };
    let (flat, hierarchical) = (times(flat_solving, flat_tagging), times(tree_solving, tree_tagging));
    Ok(OutlineForecast { learner: settings.learner, outline: *outline, flat, hierarchical, costs })
}

/// A flat pilot with so many labels, and the time to read its texts.
fn pilot(labels: u32, settings: &Settings, clock: Clock) -> Result<(Pilot, f64)> {
    let mut random = seeded(settings.seed.into(), labels.into());
    let corpus: Corpus = (0..labels).cycle().take(DOCUMENTS + PROBES).map(|at| document(at, &mut random)).collect();
    let settings = Settings { shape: Some(Shape::Flat), ..settings.clone() };
    let (plan, reading) = timed(clock, || Plan::new(&corpus, None, &settings));
    let examples: Vec<usize> = (0..corpus.documents.len()).collect();
    let (trained, probes) = examples.split_at(DOCUMENTS);
    Ok((Pilot::run(&plan?, &corpus, trained, probes, clock), reading))
}

/// Words by Zipf's law, some of them from a part of the vocabulary that belongs to the label.
fn document(label: u32, random: &mut Random) -> Document {
    let mut word = || {
        let rank = pow(VOCABULARY.into(), random.random()) as u32;
        let shift = if random.random_bool(TOPICAL_SHARE) { (label + 1) * (VOCABULARY / MANY_LABELS) } else { 0 };
        format!("w{}", (rank + shift) % VOCABULARY)
    };
    let words: Vec<String> = (0..WORDS_A_DOCUMENT).map(|_| word()).collect();
    Document { text: words.join(" ").into(), labels: vec![label.to_string()], ..Document::default() }
}
