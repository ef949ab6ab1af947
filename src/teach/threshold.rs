//! Precision and recall at each threshold on a score.

use serde::Serialize;

/// Thresholds run from minus to plus this many hundredths.
const REACH: i16 = 120;

/// What comes of tagging the documents that score at least `threshold`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Cut {
    /// The least score that gets the tag.
    pub threshold: f64,
    /// Tagged rightly.
    pub found: usize,
    /// Tagged wrongly.
    pub false_alarms: usize,
    /// Deserving the tag, and left without it.
    pub missed: usize,
    /// The share of the tags that are right; 1 when there is none.
    pub precision: f64,
    /// The share of the deserving documents that are tagged; 1 when there is none.
    pub recall: f64,
}

/// A cut at each hundredth, from documents' scores and whether they deserve the tag.
pub fn cuts(documents: impl Iterator<Item = (f32, bool)> + Clone) -> Vec<Cut> {
    let share = |part: usize, rest: usize| if part + rest == 0 { 1.0 } else { part as f64 / (part + rest) as f64 };
    let cut = |hundredths: i16| {
        let threshold = f64::from(hundredths) / 100.0;
        let outcomes = documents.clone().map(|(score, deserves)| (f64::from(score) >= threshold, deserves));
        let count = |wanted: (bool, bool)| outcomes.clone().filter(|&outcome| outcome == wanted).count();
        let (found, false_alarms, missed) = (count((true, true)), count((true, false)), count((false, true)));
        let (precision, recall) = (share(found, false_alarms), share(found, missed));
        Cut { threshold, found, false_alarms, missed, precision, recall }
    };
    (-REACH..=REACH).map(cut).collect()
}
