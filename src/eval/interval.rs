//! How far a measured share may lie from the true one.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{Outcome, ratio};

pub(crate) const TWO_SIDED_95: f64 = 1.959_964;
pub(crate) const ONE_SIDED_95: f64 = 1.644_854;

/// A share, with bounds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Interval {
    /// What was measured.
    pub value: f64,
    /// The least that it is likely to be.
    pub lower: f64,
    /// The most that it is likely to be.
    pub upper: f64,
}

/// Wilson's score interval for a `share` of `trials`, reaching `z` standard deviations each way.
pub fn wilson(share: f64, trials: f64, z: f64) -> Interval {
    if trials <= 0.0 {
        return Interval { value: share, lower: 0.0, upper: 1.0 };
    }
    let pull = z * z / trials;
    let centre = (share + pull / 2.0) / (1.0 + pull);
    let reach = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt() / (1.0 + pull);
    Interval { value: share, lower: (centre - reach).clamp(0.0, share), upper: (centre + reach).clamp(share, 1.0) }
}

/// How often the best label is right.
pub(super) fn accuracy(outcomes: &[&Outcome], z: f64) -> Interval {
    let right = outcomes.iter().filter(|outcome| outcome.top_is_right()).count();
    wilson(ratio(right, outcomes.len()), effective_size(outcomes.iter().map(|outcome| (outcome.identity, 1))), z)
}

/// Kish's effective sample size of some counts, each with its text's identity. What one text gives, however often it
/// comes, is taken to be right or wrong together.
pub(super) fn effective_size(counts: impl Iterator<Item = (u64, u64)>) -> f64 {
    let mut by_text = FxHashMap::<u64, u64>::default();
    counts.for_each(|(identity, count)| *by_text.entry(identity).or_default() += count);
    let (sum, squares) = by_text.values().fold((0, 0), |(sum, squares), count| (sum + count, squares + count * count));
    sum as f64 * sum as f64 / squares.max(1) as f64
}
