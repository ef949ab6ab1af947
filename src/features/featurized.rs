//! An input as a model sees it.

use super::Vector;
use crate::text::{Term, Token, Word};

#[derive(Default)]
pub(crate) struct Featurized {
    /// The words of a text, or the pairs of a vector that came as text.
    pub words: Vec<Word>,
    /// What each word gives, after any correction.
    pub tokens: Vec<Token>,
    /// Whether each word's own stem, or each pair's index, is in the vocabulary.
    pub known: Vec<bool>,
    /// The known word that each unknown one was taken for.
    pub read_as: Vec<Option<String>>,
    pub terms: Vec<Term>,
    pub vector: Vector,
    /// Whether there is anything to go on. Nearly any text shares some n-gram with a model by chance.
    pub has_evidence: bool,
}

impl Featurized {
    /// The squared length of the known part of the text's vector, from 0 to 1.
    pub fn known_share(&self) -> f32 {
        self.vector.entries.iter().map(|entry| entry.value * entry.value).sum()
    }

    /// 0 unless several words, and most, are unknown as they stand. Then it is minus the logarithm of the share that
    /// is known, counting a corrected word as half.
    pub fn strangeness(&self) -> f32 {
        const LEAST_SHARE: f32 = 0.1;
        let known = self.known.iter().filter(|&&known| known).count();
        let unknown = self.known.len() - known;
        if unknown < 2 || unknown <= known {
            return 0.0;
        }
        let share = (known as f32 + 0.5 * self.read_as.iter().flatten().count() as f32) / self.known.len() as f32;
        -libm::logf(share.max(LEAST_SHARE))
    }

    /// Divides an amount for each entry of the vector among the words that gave it.
    pub fn by_word(&self, by_entry: &[f32]) -> Vec<f32> {
        let entry_of = |term: &Term| self.vector.entries.binary_search_by_key(&term.hash, |entry| entry.hash).ok();
        let mut occurrences = vec![0.0f32; by_entry.len()];
        self.terms.iter().filter_map(entry_of).for_each(|entry| occurrences[entry] += 1.0);
        let mut shares = vec![0.0; self.known.len()];
        for (term, entry) in self.terms.iter().filter_map(|term| Some((term, entry_of(term)?))) {
            for word in term.words {
                shares[word as usize] += 0.5 * by_entry[entry] / occurrences[entry];
            }
        }
        shares
    }
}
