//! What training tells its caller.

use serde::Serialize;

use super::{HeldOutBy, TextChoice, UnfollowedCorrection};
use crate::corpus::LabelNotes;
use crate::eval::{Evaluation, Interval};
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
    /// How its stemmer, n-grams and pairs were chosen.
    pub text_choice: TextChoice,
    /// How it should do on new texts. Missing with fewer than two distinct texts, or without calibration.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub estimate: Option<Estimate>,
    /// What the size limit cost. Missing unless it made the model smaller.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size_cost: Option<SizeCost>,
    /// What a sentence encoder did, if there was one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meaning: Option<EncoderGain>,
    /// The corrected texts that the model tags otherwise. Missing if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unfollowed_corrections: Vec<UnfollowedCorrection>,
}

impl Report {
    /// Whether the texts are English, and their labels have so few examples that an encoder should gain many points.
    pub fn suggests_encoder(&self) -> bool {
        const FEW_EXAMPLES_A_LABEL: usize = 15;
        let is_english = self.text_choice.detected_language.is_none_or(|language| language == "English")
            && self.model.language == crate::text::Language::English;
        let are_few = self.model.documents as usize <= FEW_EXAMPLES_A_LABEL * self.model.labels;
        self.meaning.is_none() && !self.model.precomputed && is_english && are_few
    }
}

/// The part that a sentence encoder played.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct EncoderGain {
    /// Its name.
    pub encoder: String,
    /// How many distinct unlabelled texts it was given as a teacher. Missing if the model tags with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub taught_texts: Option<usize>,
    /// The P@1 of a model without it, on the estimate's own held-out texts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub words_alone: Option<Interval>,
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
    /// What kept those texts apart from the training texts.
    pub held_out_by: HeldOutBy,
    /// Their results on new texts, each counted once however often it came.
    pub evaluation: Evaluation,
    /// Their results on rows as a file has them. Missing unless a tenth of the rows have a near-duplicate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub with_repeats: Option<Repeats>,
}

/// How a model does on a file that repeats itself, and the training file, as the training file does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Repeats {
    /// The share of the training rows that have a near-duplicate.
    pub share: f64,
    /// How often the best label is right (P@1), with a 95% interval.
    pub accuracy: Interval,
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
    /// Turning texts into vectors, with a sentence encoder. It counts texts, and the stages after it count afresh.
    Embedding,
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
