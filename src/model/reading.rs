//! A text as a model sees it.

use super::Model;
use crate::text::{Term, Token, Vector, Word};

/// A text without one known word still has evidence if the model knows this share of its n-grams.
const MIN_KNOWN_GRAM_SHARE: f32 = 0.5;
const MIN_KNOWN_GRAMS: usize = 4;

pub(super) struct Reading {
    pub words: Vec<Word>,
    pub tokens: Vec<Token>,
    /// Whether each word's stem is in the vocabulary.
    pub known: Vec<bool>,
    pub terms: Vec<Term>,
    pub vector: Vector,
    /// Whether the text has anything to go on. Nearly any text shares some n-gram with a model by chance.
    pub has_evidence: bool,
}

impl Model {
    pub(super) fn read(&self, text: &str) -> Reading {
        let is_known = |hash: u64| self.vocabulary.feature(hash).is_some();
        let words = self.analyzer.words(text);
        let tokens: Vec<Token> = words.iter().map(|word| self.analyzer.token(&word.text, word.field)).collect();
        let known: Vec<bool> = tokens.iter().map(|token| is_known(token.stem)).collect();
        let terms = self.analyzer.terms(tokens.iter().map(Some));
        let vector = self.vocabulary.vector(&terms);
        let has_evidence = known.contains(&true) || {
            let grams = || tokens.iter().flat_map(|token| &token.grams);
            let known_grams = grams().filter(|&&gram| is_known(gram)).count();
            known_grams >= MIN_KNOWN_GRAMS && known_grams as f32 >= MIN_KNOWN_GRAM_SHARE * grams().count() as f32
        };
        Reading { words, tokens, known, terms, vector, has_evidence }
    }
}

impl Reading {
    /// The squared length of the known part of the text's vector, from 0 to 1.
    pub fn known_share(&self) -> f32 {
        self.vector.entries.iter().map(|entry| entry.value * entry.value).sum()
    }

    /// Divides an amount for each entry of the vector among the words that gave it.
    pub fn by_word(&self, by_entry: &[f32]) -> Vec<f32> {
        let entry_of = |term: &Term| self.vector.entries.binary_search_by_key(&term.hash, |entry| entry.hash).ok();
        let mut occurrences = vec![0.0f32; by_entry.len()];
        self.terms.iter().filter_map(entry_of).for_each(|entry| occurrences[entry] += 1.0);
        let mut shares = vec![0.0; self.words.len()];
        for (term, entry) in self.terms.iter().filter_map(|term| Some((term, entry_of(term)?))) {
            for word in term.words {
                shares[word as usize] += 0.5 * by_entry[entry] / occurrences[entry];
            }
        }
        shares
    }
}
