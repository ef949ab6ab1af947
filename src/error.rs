//! Everything that can go wrong, each with a stable code.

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
    Read(#[from] crate::corpus::ReadError),
    /// Bytes do not load as a model.
    #[error(transparent)]
    Model(#[from] ModelError),
    /// A text cannot be tagged as asked.
    #[error(transparent)]
    Tag(#[from] TagError),
    /// No model can be made.
    #[cfg(feature = "full")]
    #[error(transparent)]
    Train(#[from] crate::train::TrainError),
    /// A parameter of a curve or a forecast is out of range.
    #[cfg(feature = "full")]
    #[error(transparent)]
    Scaling(#[from] crate::scaling::ScalingError),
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
            #[cfg(feature = "full")]
            Self::Train(error) => error.code(),
            #[cfg(feature = "full")]
            Self::Scaling(_) => "BAD_OPTION",
        }
    }

    /// The option that does what the message ends by advising, as the command line spells it. The message leaves it
    /// out, because JavaScript spells it otherwise and a page has a control for it.
    #[cfg(feature = "full")]
    pub fn option(&self) -> Option<&'static str> {
        match self {
            Self::Read(error) => error.problem.option(),
            Self::Train(crate::train::TrainError::OnlyRareWords) => Some("--keep-rare-words"),
            _ => None,
        }
    }
}
