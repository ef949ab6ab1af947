//! What training tells its caller.

use serde::Serialize;

use crate::corpus::LabelNotes;
use crate::eval::Evaluation;
use crate::model::Summary;

/// What was trained, on what, and how good it is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// The model.
    pub model: Summary,
    /// The size of its file.
    pub bytes: usize,
    /// What had to be skipped or decided in the corpus.
    pub notes: LabelNotes,
    /// How many of its labels have no document, and rest on their names alone.
    pub unseen_labels: usize,
    /// How it should do on new texts. Missing with fewer than two distinct texts, or without calibration.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub estimate: Option<Estimate>,
    /// What the size limit cost. Missing unless it made the model smaller.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size_cost: Option<SizeCost>,
}

/// The results of models that were trained and pruned in the same way, on texts that they did not see.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Estimate {
    /// How many such models there were.
    pub folds: usize,
    /// Whether every document was held out once.
    pub cross_validated: bool,
    /// Their results.
    pub evaluation: Evaluation,
}

/// The model as it would have been without the size limit.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SizeCost {
    /// The size of its file.
    pub unlimited_bytes: usize,
    /// Its estimated P@1, if there is an estimate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unlimited_accuracy: Option<f64>,
}

/// What training is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// Turning texts into words.
    Reading,
    /// Training on all documents.
    Training,
    /// Training again without some, to calibrate and estimate on those.
    Checking,
    /// Compressing the model.
    Saving,
}

/// How far the whole of training has come. With several threads, reports can arrive slightly out of order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// What it is busy with.
    pub stage: Stage,
    /// The work done, in all stages.
    pub done: u32,
    /// All the work.
    pub total: u32,
}
