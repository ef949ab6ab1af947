//! Measures of the order of labels, whatever the threshold.

use serde::Serialize;

use super::{Outcome, Scores};

/// Means over the documents, looking at the `k` best labels of each.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct AtK {
    /// How many labels are looked at.
    pub k: usize,
    /// The share of `k` that is right (P@k).
    pub precision: f64,
    /// The share of the true labels that is among them.
    pub recall: f64,
    /// The F1 of those labels against the true ones (F1@k).
    pub f1: f64,
    /// Normalized discounted cumulative gain: 1 when the true labels come first.
    pub ndcg: f64,
}

pub(super) fn at_k(outcomes: &[&Outcome], k: usize) -> AtK {
    let gain = |rank: usize| 1.0 / libm::log2(rank as f64 + 2.0);
    let (mut hits, mut recall, mut f1, mut ndcg) = (0, 0.0, 0.0, 0.0);
    for outcome in outcomes {
        let right_ranks = || (0..k.min(outcome.ranked.len())).filter(|&rank| outcome.is_true(outcome.ranked[rank].0));
        hits += right_ranks().count();
        recall += right_ranks().count() as f64 / outcome.truth.len() as f64;
        f1 += Scores::from_counts(right_ranks().count(), k.min(outcome.ranked.len()), outcome.truth.len()).f1;
        ndcg += right_ranks().map(gain).sum::<f64>() / (0..k.min(outcome.truth.len())).map(gain).sum::<f64>();
    }
    let documents = outcomes.len().max(1) as f64;
    AtK {
        k,
        precision: hits as f64 / k as f64 / documents,
        recall: recall / documents,
        f1: f1 / documents,
        ndcg: ndcg / documents,
    }
}
