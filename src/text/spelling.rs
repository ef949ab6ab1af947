//! Which strings could be words of the training texts: their letters, which three of those occur in a row, and a
//! filter of the words themselves.
//!
//! A model has no list of its words, so a typo is corrected by trying every edit. This rules out nearly all edits before
//! they cost a stemming, or match a fingerprint by chance.

use super::word_filter::{Digits, WordFilter};

/// The commonest letters, up to this many, make the alphabet.
pub(crate) const MAX_LETTERS: usize = 40;

/// With this many layers, a string that is no word of the training texts passes the filter once in 25,000.
#[cfg(feature = "full")]
const STRICT_LAYERS: usize = 3;

/// A word as indices into the alphabet, counted from 1, between two [`EDGE`]s.
type Letters = Vec<u8>;
const EDGE: u8 = 0;

/// How a typo differs from the word that was meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditKind {
    /// It has another letter.
    Substitution,
    /// It lacks a letter.
    Deletion,
    /// It has a letter more.
    Insertion,
    /// Two neighbours have changed places.
    Transposition,
}

/// A word that a typo may stand for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// The word.
    pub word: String,
    /// What happened to it.
    pub kind: EditKind,
}

/// An alphabet, its triples and its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelling {
    /// The letters, commonest first.
    pub alphabet: Vec<char>,
    /// Whether each triple occurs, in row-major order. The index 0 is the edge of a word, and 1 the first letter.
    pub triples: Vec<bool>,
    /// The words that have no other letters.
    pub(crate) words: WordFilter,
}

impl Default for Spelling {
    /// Of no words.
    fn default() -> Self {
        Self { alphabet: Vec::new(), triples: vec![false], words: WordFilter::default() }
    }
}

impl Spelling {
    /// The spelling of these words. Unless `strict`, it also passes some other forms of them.
    #[cfg(feature = "full")]
    pub fn of(words: &[&str], strict: bool) -> Self {
        let mut counts = std::collections::BTreeMap::<char, usize>::new();
        let letters = words.iter().flat_map(|word| word.chars()).filter(|letter| letter.is_alphabetic());
        letters.for_each(|letter| *counts.entry(letter).or_default() += 1);
        let mut alphabet: Vec<char> = counts.keys().copied().collect();
        alphabet.sort_by_key(|letter| std::cmp::Reverse(counts[letter]));
        alphabet.truncate(MAX_LETTERS);
        let triples = vec![false; (alphabet.len() + 1).pow(3)];
        let mut spelling = Self { alphabet, triples, words: WordFilter::default() };
        let words: Vec<Letters> = words.iter().filter_map(|word| spelling.letters(word)).collect();
        for triple in words.iter().flat_map(|letters| letters.windows(3)) {
            let index = spelling.index(triple);
            spelling.triples[index] = true;
        }
        Self { words: WordFilter::of(&words, if strict { STRICT_LAYERS } else { 1 }), ..spelling }
    }

    /// The possible words that differ from `word` by one letter dropped, added or changed, or by two swapped.
    pub fn edits(&self, word: &str) -> Vec<Edit> {
        let Some(letters) = self.letters(word) else { return Vec::new() };
        let last = letters.len() - 1;
        let mut tails = vec![Digits::NONE; letters.len() + 1];
        (0..=last).rev().for_each(|at| tails[at] = Digits::letter(letters[at]).then(tails[at + 1]));
        // An edit must touch every triple that never occurs.
        let impossible = || (0..last - 1).filter(|&start| !self.triples[self.index(&letters[start..])]);
        let (first_bad, last_bad) = (impossible().next().unwrap_or(last), impossible().next_back().unwrap_or(0));

        let (mut edits, mut head) = (Vec::new(), Digits::NONE);
        for at in 1..=last.min(first_bad + 2) {
            head = head.then(Digits::letter(letters[at - 1]));
            let mut keep = |added: &[u8], resume: usize| {
                let edited = [&letters[..at], added, &letters[resume..]].concat();
                let kind = match (resume - at, added.len()) {
                    (0, _) => EditKind::Deletion,
                    (1, 0) => EditKind::Insertion,
                    (1, _) => EditKind::Substitution,
                    _ => EditKind::Transposition,
                };
                if edited.windows(3).all(|triple| self.triples[self.index(triple)]) {
                    edits.push(Edit { word: self.word(&edited), kind });
                }
            };
            for (resume, &tail) in tails[..=last.min(at + 2)].iter().enumerate().skip(at.max(last_bad + 1)) {
                let passes = |added: Digits| self.words.may_hold(head.then(added).then(tail));
                if resume == at + 2 {
                    let swapped = [letters[at + 1], letters[at]];
                    passes(Digits::of(&swapped)).then(|| keep(&swapped, resume));
                    continue;
                }
                (resume > at && passes(Digits::NONE)).then(|| keep(&[], resume));
                for letter in self.all_letters() {
                    passes(Digits::letter(letter)).then(|| keep(&[letter], resume));
                }
            }
        }
        edits
    }

    /// About how many words it has.
    pub(crate) fn word_count(&self) -> usize {
        self.words.words()
    }

    /// How many triples of letters of `word` stand in no word.
    pub(crate) fn unseen_triples(&self, word: &str) -> usize {
        let letters = self.letters(word).unwrap_or_default();
        letters.windows(3).filter(|triple| !self.triples[self.index(triple)]).count()
    }

    /// The possible words that are `start` and up to `more` letters, shortest first.
    pub(crate) fn completions(&self, start: &str, more: usize) -> Vec<String> {
        let Some(mut letters) = self.letters(start) else { return Vec::new() };
        letters.pop();
        let can_follow = |letters: &[u8], next: u8| matches!(letters, [.., first, second] if self.triples[self.index(&[*first, *second, next])]);
        let (mut completions, mut open) = (Vec::new(), vec![letters]);
        for _ in 0..more {
            let longer = open.iter().flat_map(|letters| {
                self.all_letters().filter(|&next| can_follow(letters, next)).map(|next| [letters, &[next][..]].concat())
            });
            open = longer.collect();
            let is_word = |letters: &&Letters| {
                can_follow(letters, EDGE) && self.words.may_hold(Digits::of(letters).then(Digits::letter(EDGE)))
            };
            completions.extend(open.iter().filter(is_word).map(|letters| self.word(letters)));
        }
        completions
    }

    fn all_letters(&self) -> std::ops::Range<u8> {
        1..self.alphabet.len() as u8 + 1
    }

    fn letters(&self, word: &str) -> Option<Letters> {
        let number = |letter| self.alphabet.iter().position(|&known| known == letter).map(|index| index as u8 + 1);
        [Some(EDGE)].into_iter().chain(word.chars().map(number)).chain([Some(EDGE)]).collect()
    }

    fn word(&self, letters: &[u8]) -> String {
        letters.iter().filter(|&&letter| letter != EDGE).map(|&letter| self.alphabet[usize::from(letter) - 1]).collect()
    }

    fn index(&self, triple: &[u8]) -> usize {
        triple[..3].iter().fold(0, |index, &letter| index * (self.alphabet.len() + 1) + usize::from(letter))
    }
}
