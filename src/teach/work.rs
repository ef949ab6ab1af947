//! What a way of descending costs, and what it finds.

use serde::Serialize;

use super::fate::branches;
use crate::Result;
use crate::corpus::{Corpus, Labelled};
use crate::model::{Model, TagOptions};

/// Means over some labelled documents.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Work {
    /// How many documents were tagged.
    pub documents: usize,
    /// How many classifiers ran for each.
    pub classifiers: f64,
    /// How often the best label was right (P@1).
    pub accuracy: f64,
    /// The share of the true labels that the descent reached at all.
    pub reached: f64,
}

/// Takes each labelled document down the tree, with the beam and the rule of `options`.
pub fn work(model: &Model, corpus: &Corpus, options: &TagOptions) -> Result<Work> {
    let examples = Labelled::new(corpus, Some(model.taxonomy()), false)?.examples;
    let options = TagOptions { top: Some(1), ..options.clone() };
    let label_at = |node| model.tree().label(node, model.taxonomy());
    let (mut classifiers, mut right, mut reached) = (0, 0, 0);
    for example in &examples {
        let explanation = model.explain(&corpus.documents[example.row].text, &options)?;
        let best = explanation.tags.first().and_then(|tag| label_at(tag.node));
        let entered = branches(&explanation).filter(|branch| branch.kept);
        let found: Vec<u32> = entered.filter_map(|branch| label_at(branch.node)).collect();
        classifiers += explanation.classifiers_run;
        right += usize::from(best.is_some_and(|label| example.labels.contains(&label)));
        reached += example.labels.iter().filter(|label| found.contains(label)).count();
    }
    let share = |part: usize, whole: usize| part as f64 / whole.max(1) as f64;
    Ok(Work {
        documents: examples.len(),
        classifiers: share(classifiers, examples.len()),
        accuracy: share(right, examples.len()),
        reached: share(reached, examples.iter().map(|example| example.labels.len()).sum()),
    })
}
