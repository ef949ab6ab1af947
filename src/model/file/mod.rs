//! The model file. `docs/model-file.md` specifies it.

mod blocks;
mod coder;
#[cfg(feature = "full")]
mod documents;
mod error;
mod fields;
mod format_1;
mod frame;
mod head;
mod labels;
mod linear;
mod numbers;
#[cfg(feature = "full")]
mod postings;
#[cfg(feature = "full")]
mod support;
mod tables;
mod terms;

pub use error::ModelError;
pub use frame::{FORMAT_VERSION, MAGIC};
pub(super) use linear::{PAGE_FEATURES, PackedPages};

use super::decision::Decision;
use super::scorer::Scorer;
use super::{Model, Origin};
use crate::text::{Analyzer, Spelling, Vocabulary};
use frame::{Section, SectionTag, Sections};

/// No count in a file may pass this. It is far above real use, and bounds what a false count can allocate.
const MAX_COUNT: u64 = 1 << 28;

const HEAD: SectionTag = *b"HEAD";
const CALIBRATOR: SectionTag = *b"CALI";
const NAMES: SectionTag = *b"NAME";
const TAXONOMY: SectionTag = *b"TAXO";
const TREE: SectionTag = *b"TREE";
const WORDS: SectionTag = *b"WORD";
const PRECOMPUTED: SectionTag = *b"VECT";
const LINEAR: SectionTag = *b"LINE";
const NEIGHBOURS: SectionTag = *b"NEAR";
const SUPPORT: SectionTag = *b"KERN";
const KNOWN_SECTIONS: &[SectionTag] =
    &[HEAD, CALIBRATOR, NAMES, TAXONOMY, TREE, WORDS, PRECOMPUTED, LINEAR, NEIGHBOURS, SUPPORT];

type Loaded<T> = Result<T, ModelError>;

/// What the formats store differently.
struct Parts {
    origin: Origin,
    decision: Decision,
    analyzer: Analyzer,
    vocabulary: Vocabulary,
    spelling: Spelling,
}

impl Parts {
    fn read(sections: &Sections) -> Loaded<Self> {
        sections.check_required(KNOWN_SECTIONS)?;
        let (analyzer, vocabulary, spelling) = match sections.find(PRECOMPUTED) {
            Some(payload) => terms::read_precomputed(payload)?,
            None => terms::read_words(sections.get(WORDS)?)?,
        };
        let (origin, decision) =
            (head::read_origin(sections.get(HEAD)?)?, head::read_decision(sections.get(CALIBRATOR)?)?);
        Ok(Self { origin, decision, analyzer, vocabulary, spelling })
    }
}

impl Model {
    /// Loads a model file of any released format.
    pub fn from_bytes(bytes: &[u8]) -> crate::Result<Self> {
        let sections = Sections::read(bytes)?;
        let Parts { origin, decision, analyzer, vocabulary, spelling } =
            if sections.version == 1 { format_1::read(&sections)? } else { Parts::read(&sections)? };
        let text = analyzer.settings();
        if !cfg!(feature = "full")
            && (!text.language.is_available() || text.ready_vectors || origin.learner.holds_documents())
        {
            return Err(ModelError::NeedsFullBuild.into());
        }
        let (taxonomy, label_counts) = labels::read_taxonomy(sections.get(NAMES)?, sections.get(TAXONOMY)?)?;
        let tree = labels::read_tree(sections.get(TREE)?, &taxonomy)?;
        let scorer = match origin.learner {
            #[cfg(feature = "full")]
            super::Learner::Knn => {
                Scorer::Neighbours(documents::read(sections.get(NEIGHBOURS)?, &vocabulary, &tree, &taxonomy)?)
            }
            #[cfg(feature = "full")]
            super::Learner::KernelSvm => {
                Scorer::Support(support::read(sections.get(SUPPORT)?, &vocabulary, &tree, &taxonomy)?)
            }
            _ => Scorer::Linear(linear::read(sections.get(LINEAR)?, &vocabulary, &tree)?),
        };
        let names = Default::default();
        Ok(Self { origin, analyzer, vocabulary, taxonomy, label_counts, tree, scorer, decision, spelling, names })
    }

    /// The model as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.file_around(self.body())
    }

    /// The sections that calibration does not change.
    pub(crate) fn body(&self) -> Vec<Section> {
        let (names, taxonomy) = labels::write_taxonomy(&self.taxonomy, &self.label_counts);
        let features = match self.analyzer.settings() {
            text if text.ready_vectors => (PRECOMPUTED, terms::write_precomputed(&self.vocabulary)),
            text => (WORDS, terms::write_words(text, &self.vocabulary, &self.spelling)),
        };
        let scorer = match &self.scorer {
            Scorer::Linear(weights) => (LINEAR, linear::write(weights, &self.vocabulary, &self.tree)),
            #[cfg(feature = "full")]
            Scorer::Neighbours(neighbours) => (NEIGHBOURS, documents::write(neighbours, &self.vocabulary)),
            #[cfg(feature = "full")]
            Scorer::Support(machines) => (SUPPORT, support::write(machines, &self.vocabulary)),
        };
        let (head, tree) = (head::write_origin(&self.origin), labels::write_tree(&self.tree));
        vec![(HEAD, head), (NAMES, names), (TAXONOMY, taxonomy), (TREE, tree), features, scorer]
    }

    pub(crate) fn file_around(&self, mut body: Vec<Section>) -> Vec<u8> {
        body.push((CALIBRATOR, head::write_decision(&self.decision)));
        frame::write(body)
    }
}
