//! Why an answer or a saved state is refused.

use super::MAX_LABEL_BYTES;

/// Why a model cannot take an answer, or a saved state.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FeedbackError {
    /// The model has no words to compare texts by.
    #[error("this model takes precomputed vectors, and only a model of text can learn from answers")]
    Precomputed,
    /// The text is blank, or is a vector.
    #[error("an answer needs a text, and this one is empty")]
    NoText,
    /// The label's id is blank.
    #[error("an answer needs the id of a label, and this one is empty")]
    NoLabel,
    /// A new label's id or name is past [`MAX_LABEL_BYTES`].
    #[error("the id and the name of a new label may have at most {MAX_LABEL_BYTES} bytes each")]
    LongLabel,
    /// A new label's parent is not in the model.
    #[error("the model has no branch with the id \"{0}\" to put a new label under")]
    UnknownParent(String),
    /// The magic number is missing.
    #[error("this is not a saved state of answers; give the bytes of `save()` unchanged, or none to start afresh")]
    NotAState,
    /// The state is cut short or altered.
    #[error("the saved answers are damaged or incomplete; give an earlier copy, or none to start afresh")]
    Corrupted,
    /// A later release wrote it.
    #[error("the answers were saved by a newer Tagfall (their format is version {0}); upgrade Tagfall to load them")]
    Newer(u32),
}

impl FeedbackError {
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::Precomputed => "CANNOT_LEARN",
            Self::NoText | Self::NoLabel | Self::LongLabel => "BAD_ARGUMENT",
            Self::UnknownParent(_) => "BAD_OPTION",
            Self::NotAState | Self::Corrupted => "STATE_CORRUPTED",
            Self::Newer(_) => "STATE_TOO_NEW",
        }
    }
}
