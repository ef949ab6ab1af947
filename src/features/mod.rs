//! From an input to a sparse vector, alike in training and in tagging.
//!
//! A [`Featurizer`] is a row of *blocks*, whose features are numbered one block after another. Each block scales its own
//! part of the vector, prunes its own features and has its own section of the file.

#[cfg(feature = "full")]
mod extracted;
mod featurized;
#[cfg(feature = "full")]
mod fit;
#[cfg(feature = "full")]
mod precomputed;
#[cfg(feature = "full")]
mod privacy;
mod vector;
mod vocabulary;
mod words;

#[cfg(feature = "full")]
pub use extracted::Extracted;
pub(crate) use featurized::{Featurized, Purpose};
#[cfg(feature = "full")]
pub use fit::Selection;
pub(crate) use vector::Vector;
pub use vocabulary::Vocabulary;
pub use words::WordBlock;

use crate::InputRef;
use crate::codec::{Loaded, ModelError, Section, SectionTag, Sections};
#[cfg(feature = "full")]
use precomputed::PrecomputedBlock;

/// How many values [`Featurizer::contexts`] has.
pub(crate) const IDF_CONTEXTS: usize = 16;
const WORDS: SectionTag = *b"WORD";
const PRECOMPUTED: SectionTag = *b"VECT";

/// Turns inputs into vectors.
#[derive(Clone, Debug)]
pub struct Featurizer {
    blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "a model has one or two")]
enum Block {
    Words(WordBlock),
    #[cfg(feature = "full")]
    Precomputed(PrecomputedBlock),
}

impl Block {
    fn vocabulary(&self) -> &Vocabulary {
        match self {
            Self::Words(block) => block.vocabulary(),
            #[cfg(feature = "full")]
            Self::Precomputed(block) => &block.vocabulary,
        }
    }

    /// `None` for a kind of input that the block does not read.
    fn featurize(&self, input: InputRef, purpose: Purpose) -> Option<Featurized> {
        match (self, input) {
            (Self::Words(_), InputRef::Vector(_)) => None,
            (Self::Words(block), text) => Some(block.featurize(text, purpose)),
            #[cfg(feature = "full")]
            (Self::Precomputed(block), input) => Some(block.featurize(input)),
        }
    }

    fn section(&self) -> Section {
        match self {
            Self::Words(block) => (WORDS, block.write()),
            #[cfg(feature = "full")]
            Self::Precomputed(block) => (PRECOMPUTED, block.write()),
        }
    }
}

impl Featurizer {
    /// The tags of the blocks' sections.
    pub(crate) const SECTIONS: [SectionTag; 2] = [WORDS, PRECOMPUTED];

    /// How many features there are.
    pub fn feature_count(&self) -> usize {
        self.blocks.iter().map(|block| block.vocabulary().feature_count()).sum()
    }

    /// The block that reads text, if there is one.
    pub fn words(&self) -> Option<&WordBlock> {
        match self.blocks.first()? {
            Block::Words(block) => Some(block),
            #[cfg(feature = "full")]
            Block::Precomputed(_) => None,
        }
    }

    /// The same, less the means to correct or complete a word.
    pub(crate) fn without_spelling(mut self) -> Self {
        if let Some(Block::Words(block)) = self.blocks.first_mut() {
            block.forget_spelling();
        }
        self
    }

    pub(crate) fn featurize(&self, input: InputRef, purpose: Purpose) -> Featurized {
        let mut first_feature = 0;
        for block in &self.blocks {
            if let Some(mut featurized) = block.featurize(input, purpose) {
                featurized.vector.entries.iter_mut().for_each(|entry| entry.feature += first_feature);
                return featurized;
            }
            first_feature += block.vocabulary().feature_count() as u32;
        }
        Featurized::default()
    }

    /// For each feature, how much commoner it is than its block's rarest. That predicts its weights in the file.
    pub(crate) fn contexts(&self) -> Vec<u8> {
        let mut contexts = Vec::with_capacity(self.feature_count());
        for idfs in self.blocks.iter().map(|block| block.vocabulary().idfs()) {
            let rarest = idfs.iter().copied().max().unwrap_or(0);
            contexts.extend(idfs.iter().map(|&idf| (rarest - idf).min(IDF_CONTEXTS as u8 - 1)));
        }
        contexts
    }

    pub(crate) fn sections(&self) -> impl Iterator<Item = Section> {
        self.blocks.iter().map(Block::section)
    }

    pub(crate) fn read(sections: &Sections) -> Loaded<Self> {
        let mut blocks = Vec::new();
        if let Some(payload) = sections.find(WORDS) {
            blocks.push(Block::Words(WordBlock::read(payload)?));
        }
        if let Some(payload) = sections.find(PRECOMPUTED) {
            blocks.extend(Self::read_precomputed(payload)?.blocks);
        }
        if blocks.is_empty() { Err(ModelError::Corrupted) } else { Ok(Self { blocks }) }
    }

    #[cfg(feature = "full")]
    pub(crate) fn read_precomputed(payload: &[u8]) -> Loaded<Self> {
        Ok(Self { blocks: vec![Block::Precomputed(PrecomputedBlock::read(payload)?)] })
    }

    /// Parsing floats would add 12 kB to the tag-only build.
    #[cfg(not(feature = "full"))]
    pub(crate) fn read_precomputed(_: &[u8]) -> Loaded<Self> {
        Err(ModelError::NeedsFullBuild)
    }
}

impl From<WordBlock> for Featurizer {
    fn from(block: WordBlock) -> Self {
        Self { blocks: vec![Block::Words(block)] }
    }
}
