//! Everything that can go wrong, each with a stable code.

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
}

impl Error {
    /// A name for the kind of failure, for programs to match on.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Taxonomy(_) => "BAD_TAXONOMY",
            #[cfg(feature = "full")]
            Self::Read(error) => error.problem.code(),
        }
    }
}
