//! Sets test documents aside.

use crate::corpus::Document;
use crate::text::Tokenized;

const PARTS: u64 = 5;

/// The indices of about a fifth of the documents, chosen by their words so that repeats of a text stay together.
pub fn test_rows(documents: &[Document]) -> Vec<u32> {
    let rows = (0..).zip(documents);
    rows.filter(|(_, document)| Tokenized::identity_of(&document.text).is_multiple_of(PARTS))
        .map(|(row, _)| row)
        .collect()
}
