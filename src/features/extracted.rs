//! The inputs of a corpus, read once for every fit that draws on them.

use crate::InputRef;
use crate::text::{Analyzer, Tokenized};

/// What each block needs of each input.
#[derive(Debug)]
pub struct Extracted {
    pub(super) tokenized: Tokenized,
    /// Empty unless some input is a vector.
    pub(super) vectors: Vec<Box<[(u32, f32)]>>,
    pub(super) has_text: bool,
}

impl Extracted {
    /// Reads every input.
    pub fn new(analyzer: Analyzer, inputs: &[InputRef]) -> Self {
        let vector_count = inputs.iter().filter(|input| matches!(input, InputRef::Vector(_))).count();
        let vectors =
            if vector_count > 0 { inputs.iter().map(|input| input.vector().into()).collect() } else { Vec::new() };
        let has_text = vector_count == 0 || vector_count < inputs.len();
        Self { tokenized: Tokenized::new(analyzer, inputs), vectors, has_text }
    }

    /// Their words.
    pub(crate) fn tokenized(&self) -> &Tokenized {
        &self.tokenized
    }

    /// Whether an input has neither a word nor a pair.
    pub fn is_empty(&self, input: usize) -> bool {
        self.tokenized.word_numbers(input).is_empty() && self.vectors.get(input).is_none_or(|pairs| pairs.is_empty())
    }
}
