//! A long text, with each distinct word and term held once.

use rustc_hash::FxHashMap;

use super::WordBlock;
use crate::InputRef;
use crate::features::Featurized;
use crate::text::{Term, TermKind, Token, Word};

/// A word with its terms takes a hundred times its bytes, which matters from here.
pub(super) const MIN_BYTES: usize = 1 << 16;

impl WordBlock {
    /// The same vector as that of a short text. Nothing is corrected in so many words.
    pub(super) fn featurize_long(&self, input: InputRef) -> Featurized {
        let (mut words, mut repeats, mut sequence) = (Vec::<Word>::new(), Vec::new(), Vec::new());
        let mut numbers = FxHashMap::<u64, u32>::default();
        self.analyzer.for_each_word(input, &mut |word| {
            let number =
                *numbers.entry(TermKind::Stem.hash(word.text.as_bytes(), word.field)).or_insert(words.len() as u32);
            if number as usize == words.len() {
                words.push(word);
                repeats.push(0);
            }
            repeats[number as usize] += 1;
            sequence.push(number);
        });

        numbers.clear();
        let mut terms = Vec::<Term>::new();
        let mut add_terms = |tokens: &[Token]| {
            self.analyzer.for_each_term(
                sequence.iter().map(|&word| Some(&tokens[word as usize])),
                |term| match *numbers.entry(term.hash).or_insert(terms.len() as u32) as usize {
                    new if new == terms.len() => {
                        terms.push(Term { words: term.words.map(|at| sequence[at as usize]), ..term })
                    }
                    old => terms[old].amount += term.amount,
                },
            );
        };
        let tokens_in = |field: Option<u32>| -> Vec<Token> {
            words.iter().map(|word| self.analyzer.token(&word.text, field.unwrap_or(word.field))).collect()
        };
        let (tokens, copies) = (tokens_in(None), self.copies(input));
        add_terms(&tokens);
        copies.clone().for_each(|field| add_terms(&tokens_in(Some(field))));

        let idfs: Vec<_> =
            words.iter().zip(&tokens).map(|(word, token)| self.idf(word, token, copies.clone())).collect();
        let (known, vector): (Vec<bool>, _) = (idfs.iter().map(Option::is_some).collect(), self.vector(&terms));
        let has_evidence = (known.contains(&true) || self.knows_most_grams(&tokens)) && !vector.entries.is_empty();
        let (read_as, unknown_idf) = (vec![None; words.len()], self.vocabulary.unknown_idf());
        Featurized { words, tokens, known, read_as, idfs, unknown_idf, repeats, terms, vector, has_evidence }
    }
}
