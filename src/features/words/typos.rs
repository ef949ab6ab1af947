//! Reads an unknown word as a known one: a typo of one letter, or a word that is still being typed.
//!
//! An unknown word is usually a real word, so each known word one edit away is weighed against that, as in a noisy
//! channel: how common it is, how likely the edit is, and how much the unknown word looks like a word.

use std::ops::RangeInclusive;

use super::WordBlock;
use crate::InputRef;
use crate::text::{Edit, EditKind, Language, TermKind, Token, Word, is_english};

/// A shorter word is one edit away from too many others.
const CORRECTABLE_LETTERS: RangeInclusive<usize> = 4..=24;
/// A shorter word is often a name, so its correction must make a known pair with a neighbour.
const MIN_LETTERS_ALONE: usize = 5;
const COMPLETABLE_LETTERS: RangeInclusive<usize> = 3..=24;
const MIN_KNOWN_GRAMS_OF_GUESS: f32 = 0.7;
/// Trying every ending grows tenfold with each letter.
const MAX_COMPLETED_LETTERS: usize = 3;
/// A half-typed word of fewer letters is more likely to go on than to hold a typo.
const MIN_LETTERS_OF_TYPED_TYPO: usize = 6;
/// What a completion gains, in steps of IDF, from a known pair with a neighbour, and from having all its n-grams known.
const PAIR_BONUS: f32 = 8.0;
const GRAMS_BONUS: f32 = 8.0;
/// A correction this likely counts in full.
const SURE: f32 = 0.8;

/// An unknown word in its text.
#[derive(Clone, Copy)]
pub(super) struct Unknown<'a> {
    pub word: &'a Word,
    /// The words on either side.
    pub neighbours: [Option<&'a Token>; 2],
    /// Its capitals mark it as a name or an abbreviation.
    pub is_name: bool,
    /// The share of the text's other words that are unknown too.
    pub others_unknown: f32,
}

/// The known word that an unknown one is taken for.
pub(super) struct Guess {
    pub word: String,
    pub token: Token,
    pub probability: f32,
}

/// A known word that an unknown one might be.
#[derive(Clone)]
struct KnownWord {
    word: String,
    token: Token,
    idf: f32,
    known_grams: f32,
    known_pairs: f32,
}

impl KnownWord {
    /// Its own part of a correction's log-odds. A word can lose a letter or swap two in far fewer ways than it can
    /// gain or change one, so each of those typos is likelier.
    fn log_odds(&self, kind: EditKind) -> f32 {
        let of_the_edit = match kind {
            EditKind::Substitution => 0.0,
            EditKind::Insertion => 0.3,
            EditKind::Deletion => 2.3,
            EditKind::Transposition => 2.8,
        };
        of_the_edit - 0.4 * self.idf + 1.6 * self.known_pairs.min(1.0)
    }

    fn guessed(self, probability: f32) -> Guess {
        Guess { word: self.word, token: self.token, probability }
    }
}

impl WordBlock {
    /// The known word one edit away that was more likely meant than not.
    pub(super) fn corrected(&self, unknown: Unknown) -> Option<Guess> {
        let letters = unknown.word.text.chars().count();
        if !CORRECTABLE_LETTERS.contains(&letters) || unknown.is_name || self.is_real_word(&unknown.word.text) {
            return None;
        }
        let mut edits = self.spelling.edits(&unknown.word.text);
        if edits.is_empty() {
            return None;
        }
        // A letter can be dropped from a double in two ways, or added to one.
        edits.dedup();
        let of_a_typo = self.log_odds_of_a_typo(unknown, letters);
        let weigh = |Edit { word, kind }| {
            let known = self
                .known_word(word, unknown)
                .filter(|known| known.known_pairs > 0.0 || letters >= MIN_LETTERS_ALONE)?;
            Some((libm::expf(of_a_typo + known.log_odds(kind)), known))
        };
        let weighed: Vec<(f32, KnownWord)> = edits.into_iter().filter_map(weigh).collect();
        let best = weighed.iter().max_by(|a, b| a.0.total_cmp(&b.0))?.1.clone();
        let odds_of = |is_counted: &dyn Fn(&KnownWord) -> bool| -> f32 {
            weighed.iter().filter(|(_, known)| is_counted(known)).map(|(odds, _)| odds).sum()
        };
        let of_any = odds_of(&|_| true);
        let probability = odds_of(&|known| known.token.stem == best.token.stem) / (1.0 + of_any);
        (of_any > 1.0).then(|| best.guessed(if probability >= SURE { 1.0 } else { probability }))
    }

    fn is_real_word(&self, word: &str) -> bool {
        self.analyzer.settings().language == Language::English && is_english(&self.analyzer.stem(word))
    }

    /// The part of a correction's log-odds that is the same for every known word.
    ///
    /// These weights, and those of [`KnownWord::log_odds`], are a logistic regression on held-out training texts of five
    /// corpora, one in five of them also with a random typo, under models of 0 to 19,000 rows.
    fn log_odds_of_a_typo(&self, unknown: Unknown, letters: usize) -> f32 {
        let word = &unknown.word.text;
        let evidence = [
            (-3.7, 1.0),
            (1.8, libm::logf(letters.min(10) as f32)),
            (1.4, self.spelling.unseen_triples(word).min(3) as f32),
            // The more texts a model has seen, and the fewer words they had, the fewer real words it lacks.
            (0.55, self.vocabulary.unknown_idf().into()),
            (-0.5, libm::logf(self.spelling.word_count() as f32)),
            (-0.7, unknown.others_unknown),
        ];
        evidence.iter().map(|(weight, value): &(f32, f32)| weight * value).sum()
    }

    /// The likeliest known word that starts with a half-typed one, or else that it is a typo for.
    pub(super) fn completed(&self, unknown: Unknown) -> Option<Guess> {
        let letters = unknown.word.text.chars().count();
        if !COMPLETABLE_LETTERS.contains(&letters) {
            return None;
        }
        let completions = self.spelling.completions(&unknown.word.text, MAX_COMPLETED_LETTERS);
        let doubt = |known: &KnownWord| known.idf - PAIR_BONUS * known.known_pairs - GRAMS_BONUS * known.known_grams;
        let known = completions.into_iter().filter_map(|word| self.known_word(word, unknown));
        match known.min_by(|a, b| doubt(a).total_cmp(&doubt(b))) {
            Some(best) => Some(best.guessed(1.0)),
            None => self.corrected(unknown).filter(|_| letters >= MIN_LETTERS_OF_TYPED_TYPO),
        }
    }

    /// How many pairs that `token` makes with a neighbour the model knows.
    pub(super) fn known_pairs(&self, token: &Token, [before, after]: [Option<&Token>; 2]) -> usize {
        let terms = self.analyzer.terms([before, Some(token), after]);
        terms.iter().filter(|term| term.kind == TermKind::Pair && self.knows(term.hash)).count()
    }

    /// The share of these n-grams that is known; 1 of none.
    fn known_share_of(&self, grams: &[u64]) -> f32 {
        1.0 - grams.iter().filter(|&&gram| !self.knows(gram)).count() as f32 / grams.len().max(1) as f32
    }

    fn known_word(&self, word: String, unknown: Unknown) -> Option<KnownWord> {
        let idf = self.vocabulary.idf(self.analyzer.stem_hash(&word, unknown.word.field))?.into();
        let token = self.analyzer.token(&word, unknown.word.field);
        // Many strings share a stem, and its real words are those whose n-grams are known.
        let known_grams = self.known_share_of(&token.grams);
        let known_pairs = self.known_pairs(&token, unknown.neighbours) as f32;
        (known_grams >= MIN_KNOWN_GRAMS_OF_GUESS).then_some(KnownWord { word, token, idf, known_grams, known_pairs })
    }
}

/// Whether a word has capitals that neither its place nor the rest of its text accounts for.
pub(super) fn is_name(input: InputRef, words: &[Word], index: usize) -> bool {
    let Word { column, field, ref span, .. } = words[index];
    let (word, before) = (words[index].written(input), input.column(column)[..span.start].trim_end());
    let opens_a_sentence = index == 0 || words[index - 1].field != field || before.ends_with(['.', '!', '?', ':']);
    let has_inner_capital =
        word.chars().skip(1).any(char::is_uppercase) && input.fields().any(|text| text.contains(char::is_lowercase));
    let others_are_lower = words.iter().any(|other| other.written(input).starts_with(char::is_lowercase));
    has_inner_capital || (word.starts_with(char::is_uppercase) && !opens_a_sentence && others_are_lower)
}
