//! A text as a model sees it.

use super::Model;
use super::typos::{Unknown, is_name};
use crate::text::{Term, TermKind, Token, Vector, Word};

/// A text without one known word still has evidence if the model knows this share of its n-grams.
const MIN_KNOWN_GRAM_SHARE: f32 = 0.6;
const MIN_KNOWN_GRAMS: usize = 4;
/// In a longer text one word matters little, and an unknown one is far more often rare than mistyped.
const MAX_WORDS_TO_REPAIR: usize = 32;
/// While someone types, a last word of up to this many bytes is more likely a start than a word.
const MAX_BYTES_OF_A_START: usize = 2;

pub(super) struct Reading {
    pub words: Vec<Word>,
    /// What each word gives, after any repair.
    pub tokens: Vec<Token>,
    /// Whether each word's own stem is in the vocabulary.
    pub known: Vec<bool>,
    /// The known word that each unknown one was taken for.
    pub read_as: Vec<Option<String>>,
    pub terms: Vec<Term>,
    pub vector: Vector,
    /// Whether the text has anything to go on. Nearly any text shares some n-gram with a model by chance.
    pub has_evidence: bool,
}

impl Model {
    /// With `typing`, a word at the very end of the text may be unfinished.
    pub(super) fn read(&self, text: &str, typing: bool) -> Reading {
        let words = self.analyzer.words(text);
        let mut tokens: Vec<Token> = words.iter().map(|word| self.analyzer.token(&word.text, word.field)).collect();
        let known: Vec<bool> = tokens.iter().map(|token| self.knows(token.stem)).collect();
        let has_evidence_as_typed = known.contains(&true) || self.knows_most_grams(&tokens);

        let unknown_words = known.iter().filter(|&&known| !known).count();
        let mut read_as = vec![None; words.len()];
        let (mut unfinished, mut doubted) = (None, Vec::new());
        for (index, word) in words.iter().enumerate() {
            let neighbours = [tokens.get(index.wrapping_sub(1)), tokens.get(index + 1)];
            let is_last_typed = typing && word.span.end == text.len() && !tokens[index].unspaced;
            let unknown = || Unknown {
                word,
                neighbours,
                is_name: is_name(text, &words, index),
                others_unknown: (unknown_words - 1) as f32 / words.len() as f32,
            };
            let guess = match (known[index], is_last_typed) {
                (false, true) => self.completed(unknown()),
                (false, false) if words.len() <= MAX_WORDS_TO_REPAIR => self.corrected(unknown()),
                _ => None,
            };
            if let Some(guess) = guess {
                let typed = std::mem::replace(&mut tokens[index], guess.token);
                read_as[index] = Some(guess.word);
                if guess.probability < 1.0 {
                    let amount = guess.probability.min(self.most_for_a_guess(&tokens[index], &tokens, &known));
                    tokens[index].amount = amount;
                    doubted.push((index as u32, Token { amount: 1.0 - amount, ..typed }));
                }
            } else if is_last_typed {
                // The "A" of "vitamin A" shows itself as a word by its case, or by a known pair.
                let is_a_start = index > 0
                    && word.text.len() <= MAX_BYTES_OF_A_START
                    && text[word.span.clone()].chars().all(char::is_lowercase)
                    && self.known_pairs(&tokens[index], neighbours) == 0;
                unfinished = (!known[index] || is_a_start).then_some(index);
            }
        }

        let mut terms = self.analyzer.terms(tokens.iter().map(Some));
        // A word that may have been meant as it stands keeps the rest of its weight.
        for (index, typed) in &doubted {
            terms
                .extend(self.analyzer.terms([Some(typed)]).into_iter().map(|term| Term { words: [*index; 2], ..term }));
        }
        if let Some(index) = unfinished {
            // All that holds of an unfinished word is the n-grams short of its end.
            let closing_gram = tokens[index].grams.last().copied();
            terms.retain(|term| {
                term.words[1] != index as u32 || (term.kind == TermKind::Gram && Some(term.hash) != closing_gram)
            });
        }
        let vector = self.vocabulary.vector(&terms);
        // One word in many is an edit away from a known word by chance.
        let mostly_repaired = 2 * read_as.iter().flatten().count() >= words.len();
        let has_evidence = (has_evidence_as_typed || mostly_repaired) && !vector.entries.is_empty();
        Reading { words, tokens, known, read_as, terms, vector, has_evidence }
    }

    /// A ready vector has no words, so none can be mended.
    #[cfg(feature = "full")]
    pub(super) fn read_vector(&self, pairs: &[(u32, f32)]) -> Reading {
        let terms: Vec<Term> = (0..).zip(pairs).map(|(place, &pair)| Term::given(pair, place)).collect();
        let known = terms.iter().map(|term| self.knows(term.hash)).collect();
        let vector = self.vocabulary.vector(&terms);
        let has_evidence = !vector.entries.is_empty();
        Reading { words: Vec::new(), tokens: Vec::new(), known, read_as: Vec::new(), terms, vector, has_evidence }
    }

    pub(super) fn knows(&self, hash: u64) -> bool {
        self.vocabulary.feature(hash).is_some()
    }

    /// The amount at which a doubtful guess weighs as much as the known words together, and so cannot outvote them.
    fn most_for_a_guess(&self, guess: &Token, tokens: &[Token], known: &[bool]) -> f32 {
        let idf = |token: &Token| f32::from(self.vocabulary.rarity(token.stem).unwrap_or(0));
        let known = tokens.iter().zip(known).filter(|&(_, &known)| known);
        match known.map(|(token, _)| idf(token) * idf(token)).sum::<f32>() {
            0.0 => 1.0,
            squares => squares.sqrt() / idf(guess),
        }
    }

    fn knows_most_grams(&self, tokens: &[Token]) -> bool {
        let grams = || tokens.iter().flat_map(|token| &token.grams);
        let known = grams().filter(|&&gram| self.knows(gram)).count();
        known >= MIN_KNOWN_GRAMS && known as f32 >= MIN_KNOWN_GRAM_SHARE * grams().count() as f32
    }
}

impl Reading {
    /// The squared length of the known part of the text's vector, from 0 to 1.
    pub fn known_share(&self) -> f32 {
        self.vector.entries.iter().map(|entry| entry.value * entry.value).sum()
    }

    /// 0 unless several words, and most, are unknown as they stand. Then it is minus the logarithm of the share that
    /// is known, counting a repaired word as half.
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
        let mut shares = vec![0.0; self.words.len()];
        for (term, entry) in self.terms.iter().filter_map(|term| Some((term, entry_of(term)?))) {
            for word in term.words {
                shares[word as usize] += 0.5 * by_entry[entry] / occurrences[entry];
            }
        }
        shares
    }
}
