//! Reads an unknown word as a known one: a slip of one letter, or a word that is still being typed.

use std::ops::RangeInclusive;

use super::Model;
use crate::text::{TermKind, Token, Word};

/// A shorter word is one edit away from too many others.
const REPAIRABLE_LETTERS: RangeInclusive<usize> = 3..=24;
/// A word this long whose n-grams are all known is more likely new than mistyped.
const MIN_LETTERS_OF_NEW_WORD: usize = 5;
const MIN_KNOWN_GRAMS_OF_GUESS: f32 = 0.7;
/// Trying every ending grows tenfold with each letter.
const MAX_COMPLETED_LETTERS: usize = 3;
/// A half-typed word of fewer letters is more likely to go on than to hold a slip.
const MIN_LETTERS_OF_TYPED_SLIP: usize = 6;
/// What a guess gains, in steps of rarity, from a known pair with a neighbour, and from having all its n-grams known.
const PAIR_BONUS: f32 = 8.0;
const GRAMS_BONUS: f32 = 8.0;

/// The words on either side of one.
pub(super) type Neighbours<'a> = [Option<&'a Token>; 2];

impl Model {
    /// The likeliest known word that is one edit from `word`.
    pub(super) fn repaired(&self, word: &Word, neighbours: Neighbours) -> Option<(String, Token)> {
        let letters = word.text.chars().count();
        let is_plausible = || {
            let grams = self.analyzer.token(&word.text, word.field).grams;
            !grams.is_empty() && self.known_share_of(&grams) >= 1.0
        };
        if !REPAIRABLE_LETTERS.contains(&letters) || (letters >= MIN_LETTERS_OF_NEW_WORD && is_plausible()) {
            return None;
        }
        self.likeliest(self.spelling.edits(&word.text), word, neighbours)
    }

    /// The likeliest known word that starts with `word`, or else that `word` is a slip for.
    pub(super) fn completed(&self, word: &Word, neighbours: Neighbours) -> Option<(String, Token)> {
        let letters = word.text.chars().count();
        if !REPAIRABLE_LETTERS.contains(&letters) {
            return None;
        }
        self.likeliest(self.spelling.completions(&word.text, MAX_COMPLETED_LETTERS), word, neighbours)
            .or_else(|| self.repaired(word, neighbours).filter(|_| letters >= MIN_LETTERS_OF_TYPED_SLIP))
    }

    /// Whether the model knows a pair that `token` makes with a neighbour.
    pub(super) fn known_pairs(&self, token: &Token, [before, after]: Neighbours) -> usize {
        let terms = self.analyzer.terms([before, Some(token), after]);
        terms.iter().filter(|term| term.kind == TermKind::Pair && self.knows(term.hash)).count()
    }

    /// The share of these n-grams that is known; 1 of none.
    fn known_share_of(&self, grams: &[u64]) -> f32 {
        1.0 - grams.iter().filter(|&&gram| !self.knows(gram)).count() as f32 / grams.len().max(1) as f32
    }

    fn likeliest(&self, guesses: Vec<String>, word: &Word, neighbours: Neighbours) -> Option<(String, Token)> {
        let known = guesses.into_iter().filter_map(|guess| {
            let rarity = self.vocabulary.rarity(self.analyzer.stem_hash(&guess, word.field))?;
            let token = self.analyzer.token(&guess, word.field);
            // Many strings share a stem, and its real words are those whose n-grams are known.
            let known_grams = self.known_share_of(&token.grams);
            let pairs = self.known_pairs(&token, neighbours) as f32;
            let doubt = f32::from(rarity) - PAIR_BONUS * pairs - GRAMS_BONUS * known_grams;
            (known_grams >= MIN_KNOWN_GRAMS_OF_GUESS).then_some((doubt, guess, token))
        });
        known.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, guess, token)| (guess, token))
    }
}
