//! Whether a model gives a person's corrections back, and the weight that helps it to.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::{Fitted, Plan};
use crate::Input;
use crate::corpus::{Corpus, Document};
use crate::model::{Model, Tag, TagOptions};
use crate::taxonomy::Taxonomy;

/// A correction that a first fit missed counts this many times. More gains few others, and costs accuracy elsewhere.
const EMPHASIS: f32 = 4.0;

/// A corrected text that the model tags otherwise.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct UnfollowedCorrection {
    /// The text.
    pub text: Input,
    /// The ids that the correction gives it.
    pub labels: Vec<String>,
    /// What the model gives it.
    pub tags: Vec<Tag>,
    /// Its words that the model lacks, mostly because too few texts have them.
    pub unknown_words: Vec<String>,
}

pub(super) struct Correction {
    /// None for a text with no label, unless those are negatives.
    example: Option<usize>,
    text: Input,
    labels: Vec<String>,
}

impl Correction {
    /// Each corrected text once.
    pub fn all(plan: &Plan, corpus: &Corpus) -> Vec<Self> {
        let (examples, mut seen) = (&plan.labelled.examples, FxHashSet::default());
        let rows = corpus.documents.iter().enumerate().filter(|(_, row)| row.corrected && !row.text.is_blank());
        let correction = |(row, document): (usize, &Document)| {
            let example = examples.binary_search_by_key(&row, |example| example.row).ok();
            let labels = example.map_or(Vec::new(), |at| ids(&plan.labelled.taxonomy, &examples[at].labels));
            // A row of weight 0 is left out on purpose.
            (example.is_some() || document.labels.is_empty()).then(|| Self {
                example,
                text: document.text.clone(),
                labels,
            })
        };
        rows.filter_map(correction).filter(|correction| seen.insert(correction.text.to_string())).collect()
    }

    fn is_met_by(&self, tags: &[Tag]) -> bool {
        tags.len() == self.labels.len() && tags.iter().all(|tag| self.labels.contains(&tag.id))
    }
}

fn ids(taxonomy: &Taxonomy, concepts: &[u32]) -> Vec<String> {
    concepts.iter().map(|&concept| taxonomy.concepts()[concept as usize].id.clone()).collect()
}

/// For each example, how many times it should count; `None` if the fit already puts each correction's labels first.
pub(super) fn emphasis(corrections: &[Correction], plan: &Plan, fitted: &Fitted) -> Option<Vec<f32>> {
    let (model, mut emphasis) = (fitted.model(fitted.usual_min_salience()), None);
    for correction in corrections {
        let options = TagOptions { top: Some(correction.labels.len()), ..TagOptions::default() };
        let is_missed = model.tag(&correction.text, &options).is_ok_and(|tags| !correction.is_met_by(&tags));
        if let Some(example) = correction.example.filter(|_| is_missed) {
            emphasis.get_or_insert_with(|| vec![1.0; plan.labelled.examples.len()])[example] = EMPHASIS;
        }
    }
    emphasis
}

pub(super) fn unfollowed(corrections: Vec<Correction>, model: &Model) -> Vec<UnfollowedCorrection> {
    let unfollowed = |correction: Correction| {
        let tags =
            model.tag(&correction.text, &TagOptions::default()).ok().filter(|tags| !correction.is_met_by(tags))?;
        let (words, mut seen) =
            (model.explain(&correction.text, &TagOptions::default()).ok()?.words, FxHashSet::default());
        let unknown = words.into_iter().filter(|word| !word.known && seen.insert(word.text.to_lowercase()));
        let Correction { text, labels, .. } = correction;
        Some(UnfollowedCorrection { text, labels, tags, unknown_words: unknown.map(|word| word.text).collect() })
    };
    corrections.into_iter().filter_map(unfollowed).collect()
}
