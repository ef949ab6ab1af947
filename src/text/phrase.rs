//! When two texts are the same text to a person who has answered one of them.

use super::fold;
use crate::InputRef;

/// Equal for texts that differ only in case, spacing, and the punctuation that ends a phrase. That is stricter than
/// having the same words: an answer is taken on trust, so "C++ tutor" must not answer for "C# tutor".
pub(crate) fn phrase(input: InputRef) -> String {
    let mut plain = String::new();
    for field in input.fields() {
        for word in fold(field).split_whitespace().map(|word| word.trim_end_matches(['.', ',', ';', '!', '?'])) {
            plain.extend([word, " "].into_iter().filter(|_| !word.is_empty()));
        }
        plain.push('\n');
    }
    plain.truncate(plain.trim_end().len());
    plain
}

/// The hash of a [`phrase`]. Saved answers hold it, so it cannot change.
pub(crate) fn phrase_key(phrase: &str) -> u64 {
    xxhash_rust::xxh3::xxh3_64_with_seed(phrase.as_bytes(), 0)
}
