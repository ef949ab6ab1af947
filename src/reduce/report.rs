//! What reduction tells its caller.

use serde::Serialize;

use super::ReduceMethod;
use crate::corpus::LabelNotes;

/// The rows to keep, and how they were found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Reduction {
    /// Indices into the corpus's documents, ascending.
    pub kept: Vec<usize>,
    /// The method.
    pub method: ReduceMethod,
    /// The share of the usable documents that was kept.
    pub share: f64,
    /// The distance that made the groups. A random subset has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distance: Option<f64>,
    /// The cut on multipliers: no group below it was kept.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cut: Option<f32>,
    /// What was left after each step.
    pub funnel: Funnel,
    /// What it took.
    pub times: ReduceTimes,
    /// What had to be skipped or decided in the corpus.
    pub notes: LabelNotes,
}

/// The counts along the seven steps. A random subset has no groups and selects no features.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Funnel {
    /// The usable documents.
    pub documents: usize,
    /// Their labels.
    pub labels: usize,
    /// Their distinct terms.
    pub features: usize,
    /// The groups, and so the representatives.
    pub groups: usize,
    /// The members of the largest group.
    pub largest_group: usize,
    /// The features that SVM_FS kept.
    pub selected_features: usize,
    /// The groups with a multiplier above 0.
    pub support_groups: usize,
    /// The groups that were kept. Where the support groups hold too few documents, those nearest the margin follow.
    /// Where they hold too many, those that add least go.
    pub kept_groups: usize,
    /// The documents of other groups that were kept so that no label is lost.
    pub last_examples: usize,
    /// All the documents that were kept.
    pub kept: usize,
}

/// The paper's split of the time, in the seconds of the caller's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ReduceTimes {
    /// Steps 1 to 3, with the search for a distance.
    pub grouping: f64,
    /// Steps 4 to 6.
    pub selecting: f64,
}

/// What reduction is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum ReduceStage {
    /// Turning texts into word counts.
    Reading,
    /// Steps 1 to 3.
    Grouping,
    /// Steps 4 to 6.
    Selecting,
    /// Step 7.
    Classifying,
}

/// How far a stage has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ReduceProgress {
    /// The stage.
    pub stage: ReduceStage,
    /// The work done in it.
    pub done: u32,
    /// All of its work.
    pub total: u32,
}

/// How a caller follows the work.
#[derive(Clone, Copy)]
pub struct Watch<'a> {
    /// Gives seconds since any fixed moment. The core reads no clock of its own.
    pub clock: &'a (dyn Fn() -> f64 + Sync),
    /// Hears how far each stage has come.
    pub on_progress: &'a (dyn Fn(ReduceProgress) + Sync),
}

impl Watch<'_> {
    /// Hears nothing, and measures every time as 0.
    pub const NONE: Watch<'static> = Watch { clock: &|| 0.0, on_progress: &|_| {} };

    pub(crate) fn report(self, stage: ReduceStage, share: f64) {
        const TOTAL: u32 = 1000;
        (self.on_progress)(ReduceProgress { stage, done: (share * f64::from(TOTAL)) as u32, total: TOTAL });
    }

    pub(crate) fn timed<T>(self, work: impl FnOnce() -> T) -> (T, f64) {
        let start = (self.clock)();
        let result = work();
        (result, (self.clock)() - start)
    }
}
