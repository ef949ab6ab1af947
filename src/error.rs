//! Everything that can go wrong, each with a stable code.

#[cfg(feature = "meaning")]
use crate::model::MeaningError;
use crate::model::{ModelError, TagError};
use crate::taxonomy::TaxonomyError;

/// A result whose error is Tagfall's own.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Any failure of the library. Its message names the cause and the remedy.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The label graph cannot be used.
    #[error(transparent)]
    Taxonomy(#[from] TaxonomyError),
    /// A corpus or taxonomy file cannot be read.
    #[cfg(feature = "full")]
    #[error(transparent)]
    Read(#[from] crate::table::ReadError),
    /// Bytes do not load as a model.
    #[error(transparent)]
    Model(#[from] ModelError),
    /// A text cannot be tagged as asked.
    #[error(transparent)]
    Tag(#[from] TagError),
    /// An answer, or a saved state of answers, is refused.
    #[cfg(feature = "feedback")]
    #[error(transparent)]
    Feedback(#[from] crate::feedback::FeedbackError),
    /// A corpus has no labelled text.
    #[cfg(feature = "full")]
    #[error(transparent)]
    NothingUsable(#[from] crate::corpus::NothingUsable),
    /// A sample cannot calibrate a model.
    #[cfg(feature = "full")]
    #[error(transparent)]
    SampleTooSmall(#[from] crate::eval::SampleTooSmall),
    /// Too few tags were judged to calibrate on.
    #[cfg(feature = "full")]
    #[error(transparent)]
    TooFewChecked(#[from] crate::eval::TooFewChecked),
    /// A column of times cannot be put in order.
    #[cfg(feature = "full")]
    #[error(transparent)]
    Time(#[from] crate::split::TimeError),
    /// No model can be made.
    #[cfg(feature = "full")]
    #[error(transparent)]
    Train(#[from] crate::train::TrainError),
    /// A parameter of a curve or a forecast is out of range.
    #[cfg(feature = "full")]
    #[error(transparent)]
    Scaling(#[from] crate::scaling::ScalingError),
    /// Texts cannot be read for their meaning.
    #[cfg(feature = "meaning")]
    #[error(transparent)]
    Meaning(#[from] MeaningError),
    /// Files do not load as a sentence encoder.
    #[cfg(feature = "encoder")]
    #[error(transparent)]
    Encoder(#[from] crate::encoder::EncoderError),
}

/// An option that an error advises. It serializes as the key that sets it.
#[cfg(feature = "meaning")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum OptionName {
    /// A text file's encoding.
    Encoding,
    /// Whether the first row names the columns.
    Header,
    /// The columns of text.
    TextColumns,
    /// The columns of labels.
    LabelColumns,
    /// The taxonomy file.
    Taxonomy,
    /// A taxonomy's column of ids.
    TaxonomyIdColumn,
    /// A taxonomy's column of names.
    TaxonomyNameColumn,
    /// A taxonomy's column of parents.
    TaxonomyParentColumn,
    /// Whether a model may hold the words of a single text.
    KeepRareWords,
    /// The sentence encoder that a model tags with.
    Encoder,
    /// The texts that a teacher labels.
    Unlabelled,
}

impl Error {
    /// A name for the kind of failure, for programs to match on.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Taxonomy(_) => "BAD_TAXONOMY",
            #[cfg(feature = "full")]
            Self::Read(error) => error.problem.code(),
            Self::Model(error) => error.code(),
            Self::Tag(TagError::TextTooLong(_)) => "TEXT_TOO_LONG",
            Self::Tag(_) => "BAD_OPTION",
            #[cfg(feature = "feedback")]
            Self::Feedback(error) => error.code(),
            #[cfg(feature = "full")]
            Self::NothingUsable(_) | Self::SampleTooSmall(_) | Self::TooFewChecked(_) => "NOTHING_TO_LEARN",
            #[cfg(feature = "full")]
            Self::Time(_) => "BAD_FILE",
            #[cfg(feature = "full")]
            Self::Train(error) => error.code(),
            #[cfg(feature = "full")]
            Self::Scaling(_) => "BAD_OPTION",
            #[cfg(feature = "meaning")]
            Self::Meaning(error) => error.code(),
            #[cfg(feature = "encoder")]
            Self::Encoder(_) => "BAD_ENCODER",
        }
    }

    /// The option that does what the message ends by advising. The message leaves it out: the command line
    /// spells it as a flag, JavaScript as a key, and a page has a control for it.
    #[cfg(feature = "meaning")]
    pub fn option(&self) -> Option<OptionName> {
        match self {
            #[cfg(feature = "full")]
            Self::Read(error) => error.problem.option(),
            #[cfg(feature = "full")]
            Self::Train(crate::train::TrainError::OnlyRareWords) => Some(OptionName::KeepRareWords),
            Self::Meaning(MeaningError::NoEncoder(_) | MeaningError::OtherEncoder { .. }) => Some(OptionName::Encoder),
            Self::Meaning(MeaningError::NothingToLabel) => Some(OptionName::Unlabelled),
            _ => None,
        }
    }
}
