//! Why a file is no model.

/// Why bytes do not load as a model.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ModelError {
    /// The magic number is missing.
    #[error("this is not a Tagfall model; `tagfall train` makes one")]
    NotAModel,
    /// The bytes are HTML.
    #[error(
        "this is an HTML page, not a Tagfall model; the server may have answered with an error page, so check the URL"
    )]
    WebPage,
    /// The file is shorter than its header says.
    #[error("the model is truncated after {0} bytes; download or copy it again")]
    Truncated(usize),
    /// The checksum or a section is wrong.
    #[error("the model is corrupted; download or copy it again")]
    Corrupted,
    /// A later release wrote it.
    #[error("the model was made by a newer Tagfall (its {0} is version {1}); upgrade Tagfall to load it")]
    Newer(&'static str, u32),
    /// A later release gave it something that this one lacks.
    #[error("the model was made by a newer Tagfall (it has a {0} that this one lacks); upgrade Tagfall to load it")]
    Unknown(&'static str),
    /// The tag-only build lacks its stemmer or learner, or it takes precomputed vectors.
    #[error("the model's language, learner or input needs the full build of Tagfall")]
    NeedsFullBuild,
}

impl ModelError {
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::NotAModel | Self::WebPage => "NOT_A_MODEL",
            Self::Truncated(_) => "MODEL_TRUNCATED",
            Self::Corrupted => "MODEL_CORRUPTED",
            Self::Newer(..) | Self::Unknown(_) => "MODEL_TOO_NEW",
            Self::NeedsFullBuild => "NEEDS_FULL_BUILD",
        }
    }
}
