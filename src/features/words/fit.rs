//! The block of words in training: which terms become features, and which words a model may spell out.

use rustc_hash::FxHashSet;

use super::WordBlock;
use crate::features::Vocabulary;
use crate::features::fit::Fitting;
use crate::features::privacy::{Occurrence, TEXTS_TO_LEARN, TEXTS_TO_SPELL};
use crate::text::{Spelling, Term, TermKind, Tokenized};

#[derive(Clone, Debug, Default)]
pub(super) struct Found {
    /// Stems that give no term of any kind.
    withheld: FxHashSet<u64>,
    /// The words that a model may spell out, each with its stem.
    spellable: Vec<(String, u64)>,
    is_private: bool,
}

impl WordBlock {
    pub(in crate::features) fn fit(fitting: &Fitting) -> Self {
        let (tokenized, Fitting { census, selection, .. }) = (&fitting.extracted.tokenized, fitting);
        let withheld =
            census.too_rare(TEXTS_TO_LEARN, &|text| of_words(tokenized, text, |word| tokenized.token(word).stem));
        let rare_terms = census.too_rare(TEXTS_TO_LEARN, &|text| of_terms(tokenized, text, &withheld));
        let vocabulary =
            fitting.vocabulary(&|text| tokenized.terms(text, |stem| withheld.contains(&stem)), &rare_terms);

        let rare_words = census.too_rare(TEXTS_TO_SPELL, &|text| of_words(tokenized, text, u64::from));
        let words = tokenized.words_in(&[selection.documents, selection.names].concat()).into_iter();
        let spellable = words.filter(|&word| !rare_words.contains(&word.into()) && !tokenized.token(word).unspaced);
        let spellable =
            spellable.map(|word| (tokenized.spelling(word).to_owned(), tokenized.token(word).stem)).collect();
        let found = Found { withheld, spellable, is_private: selection.private.is_some() };
        Self { found, ..Self::new(tokenized.analyzer().clone(), vocabulary, Spelling::default()) }
    }

    pub(in crate::features) fn training_terms(&self, tokenized: &Tokenized, text: usize) -> Vec<Term> {
        tokenized.terms(text, |stem| self.found.withheld.contains(&stem))
    }

    /// With a part of its vocabulary, and the spelling of the words that are still known.
    pub(in crate::features) fn pruned_to(&self, vocabulary: Vocabulary) -> Self {
        let known =
            self.found.spellable.iter().filter(|&&(_, stem)| self.knows(stem) && vocabulary.feature(stem).is_some());
        let spelling = Spelling::of(&known.map(|(word, _)| word.as_str()).collect::<Vec<_>>(), self.found.is_private);
        Self::new(self.analyzer.clone(), vocabulary, spelling)
    }
}

/// A key for each word of a text.
fn of_words(tokenized: &Tokenized, text: usize, key: impl Fn(u32) -> u64) -> Vec<Occurrence> {
    let occurrence =
        |(index, &word)| Occurrence { key: key(word), in_identifier: tokenized.is_in_identifier(text, index) };
    (0..).zip(tokenized.word_numbers(text)).map(occurrence).collect()
}

/// The terms of a text other than its stems.
fn of_terms(tokenized: &Tokenized, text: usize, withheld: &FxHashSet<u64>) -> Vec<Occurrence> {
    let occurrence = |term: &Term| Occurrence {
        key: term.hash,
        in_identifier: term.words.iter().any(|&index| tokenized.is_in_identifier(text, index)),
    };
    tokenized
        .terms(text, |stem| withheld.contains(&stem))
        .iter()
        .filter(|term| term.kind != TermKind::Stem)
        .map(occurrence)
        .collect()
}
