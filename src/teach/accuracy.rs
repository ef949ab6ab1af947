//! How well a model does along the rank-size curve, from its head to its tail.

use serde::Serialize;

use crate::eval::{LabelResult, Scores};

/// The labels with about as many training documents: 1, 2 to 3, 4 to 7, and so on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Stretch {
    /// The rank of its largest label.
    pub first_rank: usize,
    /// The rank of its smallest label.
    pub last_rank: usize,
    /// The training documents of its largest label.
    pub most: u32,
    /// The training documents of its smallest label.
    pub fewest: u32,
    /// How often its labels are true in the judged documents.
    pub truths: usize,
    /// How often they were given.
    pub given: usize,
    /// How often they were given rightly.
    pub right: usize,
    /// Their pooled scores.
    pub scores: Scores,
}

/// Pools an evaluation's results by stretch, head first. `training_counts` has every label of the model.
pub fn accuracy_along_curve(training_counts: &[u32], results: &[LabelResult]) -> Vec<Stretch> {
    let mut sizes: Vec<u32> = training_counts.iter().copied().filter(|&size| size > 0).collect();
    sizes.sort_unstable_by(|a, b| b.cmp(a));
    let mut last_rank = 0;
    let stretch = |sizes: &[u32]| {
        let (most, fewest) = (sizes[0], sizes[sizes.len() - 1]);
        let members = || results.iter().filter(|label| (fewest..=most).contains(&label.training_documents));
        let total = |part: fn(&LabelResult) -> usize| members().map(part).sum();
        let (truths, given, right) = (total(|l| l.truths), total(|l| l.given), total(|l| l.right));
        let first_rank = last_rank + 1;
        last_rank += sizes.len();
        let scores = Scores::from_counts(right, given, truths);
        Stretch { first_rank, last_rank, most, fewest, truths, given, right, scores }
    };
    sizes.chunk_by(|a, b| a.ilog2() == b.ilog2()).map(stretch).collect()
}
