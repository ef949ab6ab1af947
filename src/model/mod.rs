//! The trained model: descent, explanation and file format.

#[cfg(feature = "feedback")]
mod adapted;
mod back_off;
mod calibrator;
mod descent;
mod explain;
mod file;
#[cfg_attr(not(feature = "meaning"), path = "meaning/absent.rs")]
pub(crate) mod meaning;
mod names;
mod profile;
mod ranking;
mod scope;
pub(crate) mod scorer;
mod search;
mod shortlist;
mod summary;
mod tag;

use serde::{Deserialize, Serialize};

pub use descent::{DEFAULT_BEAM, Rule};
pub use explain::{Branch, ExplainedTag, ExplainedWord, Explanation, NeighbourEvidence, NodeExplanation, Step, Visit};
#[cfg(feature = "meaning")]
pub use meaning::{Embed, EncoderId, MeaningError, Remembering};
pub use search::Label;
#[cfg(feature = "full")]
pub(crate) use search::best_matches;
pub use shortlist::{Candidate, Shortlist};
pub use summary::Summary;
pub use tag::{MAX_TEXT_BYTES, Tag, TagError, TagOptions};

pub use crate::codec::{FORMAT_VERSION, MAGIC, ModelError};
use crate::features::Featurizer;
use crate::taxonomy::Taxonomy;
use crate::tree::{Shape, Tree};
pub use calibrator::{Calibrator, SIGNALS, Signal, Signals, TopicBar};
pub(crate) use names::Names;
pub use profile::{Impression, Measured, Profile};
use scorer::Scorer;

/// The algorithm behind a model's classifiers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Learner {
    /// A linear support vector machine for each edge.
    #[default]
    Svm,
    /// Logistic regression for each edge.
    Logistic,
    /// Ridge regression for each edge.
    Ridge,
    /// Linear least squares fit by truncated SVD, for each inner node.
    Llsf,
    /// The k nearest neighbours, for each inner node. The model holds the training documents' vectors.
    Knn,
    /// A support vector machine with a kernel for each edge. The model holds its support vectors.
    KernelSvm,
}

impl Learner {
    /// Every learner. A model file stores the index.
    pub const ALL: &[Self] = &[Self::Svm, Self::Logistic, Self::Ridge, Self::Llsf, Self::Knn, Self::KernelSvm];

    /// Whether a model of this learner holds vectors of training documents.
    pub fn holds_documents(self) -> bool {
        matches!(self, Self::Knn | Self::KernelSvm)
    }
}

/// How a model was trained.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    /// The format of the file that it came from.
    pub format_version: u32,
    pub learner: Learner,
    pub shape: Shape,
    pub documents: u32,
    pub keeps_rare_words: bool,
    pub has_negatives: bool,
    pub fields: Vec<String>,
}

/// A trained model. Only an answer changes it, so it can be shared among threads.
#[derive(Debug)]
pub struct Model {
    pub(crate) origin: Origin,
    pub(crate) featurizer: Featurizer,
    pub(crate) taxonomy: Taxonomy,
    /// The number of training documents that each concept labels.
    pub(crate) label_counts: Vec<u32>,
    pub(crate) tree: Tree,
    pub(crate) scorer: Scorer,
    pub(crate) calibrator: Calibrator,
    pub(crate) names: Names,
    #[cfg(feature = "feedback")]
    pub(crate) feedback: Option<Box<crate::feedback::Feedback>>,
    #[cfg(feature = "meaning")]
    pub(crate) meaning: Option<meaning::Meaning>,
}

impl Model {
    /// The model's labels and the branches above them.
    pub fn taxonomy(&self) -> &Taxonomy {
        &self.taxonomy
    }

    /// Its classifiers.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// How it turns an input into a vector.
    pub fn featurizer(&self) -> &Featurizer {
        &self.featurizer
    }

    /// What turns its margins into probabilities and tags.
    pub fn calibrator(&self) -> &Calibrator {
        &self.calibrator
    }

    /// The same model, which neither corrects nor completes a word.
    pub fn without_spelling(self) -> Self {
        Self { featurizer: self.featurizer.without_spelling(), ..self }
    }
}
