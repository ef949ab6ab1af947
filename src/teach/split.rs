//! Sets test documents aside.

use crate::corpus::Corpus;
use crate::split::Folds;

const FOLDS: usize = 5;

/// The indices of about a fifth of the documents. Near-duplicates stay together.
pub fn test_rows(corpus: &Corpus) -> Vec<u32> {
    Folds::of_corpus(corpus, FOLDS, 0).split(0).held_out.into_iter().map(|row| row as u32).collect()
}
