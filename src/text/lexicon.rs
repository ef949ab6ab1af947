//! The terms of a training set: which become features, and how rare each is.

use rustc_hash::{FxHashMap, FxHashSet};

use super::privacy::{Census, Occurrence, TEXTS_TO_LEARN, TEXTS_TO_SPELL};
use super::vector::IDF_STEP;
use super::{NearDuplicates, Spelling, Term, TermKind, Tokenized, Vector, Vocabulary};
use crate::learn::{Matrix, matrix_from_rows};
use crate::parallel;

/// Texts are handled in batches of this many, to bound the memory that is in flight.
pub(super) const BATCH: usize = 4096;

/// The features of a training set, in the order of their hashes.
#[derive(Debug)]
pub struct Lexicon {
    hashes: Vec<u64>,
    rarities: Vec<u8>,
    unknown_rarity: u8,
    features: FxHashMap<u64, u32>,
    /// Stems that give no term of any kind.
    withheld: FxHashSet<u64>,
    /// The numbers of the words that a model may spell out.
    spelled: Vec<u32>,
    is_private: bool,
}

impl Lexicon {
    /// Finds the features of some of the texts: `documents`, and the labels' `names`.
    ///
    /// With `private`, the documents' near-duplicates, what stands in too few unrelated documents and in no name gives
    /// no feature. That goes for a pair of common words too, which may be a person's full name.
    pub fn fit(tokenized: &Tokenized, documents: &[usize], names: &[usize], private: Option<&NearDuplicates>) -> Self {
        let mut seen = FxHashSet::default();
        let distinct: Vec<usize> =
            documents.iter().copied().filter(|&text| seen.insert(tokenized.identity(text))).collect();
        let census = private.map(|duplicates| Census::new(documents, names, duplicates));
        let too_rare = |needed, occurrences: &(dyn Fn(usize) -> Vec<Occurrence> + Sync)| {
            census.as_ref().map_or_else(FxHashSet::default, |census| census.too_rare(needed, occurrences))
        };
        let withheld = too_rare(TEXTS_TO_LEARN, &|text| of_words(tokenized, text, |word| tokenized.token(word).stem));
        let unspelled = too_rare(TEXTS_TO_SPELL, &|text| of_words(tokenized, text, u64::from));
        let rare_terms = too_rare(TEXTS_TO_LEARN, &|text| of_terms(tokenized, text, &withheld));

        let texts = [&distinct, names].concat();
        let mut spelled = tokenized.words_in(&[documents, names].concat());
        spelled.retain(|&word| !unspelled.contains(&word.into()));
        let frequencies = document_frequencies(tokenized, &texts, &withheld);
        let mut kept: Vec<(u64, u32)> =
            frequencies.into_iter().filter(|(hash, _)| !rare_terms.contains(hash)).collect();
        kept.sort_unstable();

        let text_count = texts.len() as f64;
        let rarity = |texts: u32| {
            let idf = 1.0 + libm::log((1.0 + text_count) / (1.0 + f64::from(texts)));
            (idf / f64::from(IDF_STEP)).round() as u8
        };
        let hashes: Vec<u64> = kept.iter().map(|&(hash, _)| hash).collect();
        Self {
            features: hashes.iter().copied().zip(0..).collect(),
            rarities: kept.iter().map(|&(_, texts)| rarity(texts)).collect(),
            unknown_rarity: rarity(1),
            hashes,
            withheld,
            spelled,
            is_private: private.is_some(),
        }
    }

    /// Each feature's term hash.
    pub fn hashes(&self) -> &[u64] {
        &self.hashes
    }

    /// Whether a term is a feature.
    pub fn has(&self, hash: u64) -> bool {
        self.features.contains_key(&hash)
    }

    /// A feature's inverse document frequency, as vectors are weighed with it.
    pub fn idf(&self, feature: u32) -> f32 {
        f32::from(self.rarities[feature as usize]) * IDF_STEP
    }

    /// The vectors of some of the texts, a row each.
    pub fn matrix(&self, tokenized: &Tokenized, texts: &[usize]) -> Matrix {
        let look_up = |hash| self.features.get(&hash).map(|&feature| (feature, self.rarities[feature as usize]));
        let vector =
            |&text: &usize| Vector::weigh(&tokenized.terms(text, &self.withheld), self.unknown_rarity, look_up);
        let vectors = texts.chunks(BATCH).flat_map(|batch| parallel::map(batch, vector));
        let rows = vectors.map(|vector| vector.entries.into_iter().map(|entry| (entry.feature, entry.value)));
        matrix_from_rows(self.hashes.len(), rows)
    }

    /// How often each feature stands in some of the texts, a row each.
    pub fn counts(&self, tokenized: &Tokenized, texts: &[usize]) -> Matrix {
        let counts = |&text: &usize| {
            let mut counts = std::collections::BTreeMap::<u32, f32>::new();
            for term in tokenized.terms(text, &self.withheld) {
                if let Some(&feature) = self.features.get(&term.hash) {
                    *counts.entry(feature).or_default() += term.amount;
                }
            }
            counts.into_iter().filter(|&(_, count)| count != 0.0)
        };
        matrix_from_rows(self.hashes.len(), texts.iter().map(counts))
    }

    /// The vocabulary of the `used` features, and the new number of each old one. Where two terms get one
    /// fingerprint, the commoner keeps it.
    pub fn vocabulary(&self, used: &[bool]) -> (Vocabulary, Vec<Option<u32>>) {
        let used: Vec<usize> = (0..self.hashes.len()).filter(|&feature| used[feature]).collect();
        let buckets = used.len() as u32;
        let fingerprint = |feature: usize| Vocabulary::fingerprint(self.hashes[feature], buckets);
        let rivals = used.chunk_by(|&a, &b| fingerprint(a) == fingerprint(b));
        let kept: Vec<usize> =
            rivals.filter_map(|rivals| rivals.iter().copied().min_by_key(|&at| self.rarities[at])).collect();

        let mut renumbered = vec![None; self.hashes.len()];
        for (new, &old) in (0..).zip(&kept) {
            renumbered[old] = Some(new);
        }
        let fingerprints = kept.iter().map(|&feature| fingerprint(feature)).collect();
        let rarities = kept.iter().map(|&feature| self.rarities[feature]).collect();
        let vocabulary = Vocabulary::new(buckets, fingerprints, rarities, self.unknown_rarity);
        (vocabulary.expect("fingerprints of ascending hashes ascend within their range"), renumbered)
    }

    /// The spelling of the words that `vocabulary` knows, less those that are too rare to spell out.
    pub fn spelling(&self, tokenized: &Tokenized, vocabulary: &Vocabulary) -> Spelling {
        let is_known = |&&word: &&u32| {
            let token = tokenized.token(word);
            !token.unspaced && self.has(token.stem) && vocabulary.feature(token.stem).is_some()
        };
        let words: Vec<&str> = self.spelled.iter().filter(is_known).map(|&word| tokenized.spelling(word)).collect();
        Spelling::of(&words, self.is_private)
    }
}

/// A key for each word of a text.
fn of_words(tokenized: &Tokenized, text: usize, key: impl Fn(u32) -> u64) -> Vec<Occurrence> {
    let occurrence = |(index, &word)| Occurrence {
        key: key(word),
        in_identifier: tokenized.is_in_identifier(text, index),
        words: 1,
    };
    (0..).zip(tokenized.word_numbers(text)).map(occurrence).collect()
}

/// The terms of a text other than its stems.
fn of_terms(tokenized: &Tokenized, text: usize, withheld: &FxHashSet<u64>) -> Vec<Occurrence> {
    let occurrence = |term: &Term| Occurrence {
        key: term.hash,
        in_identifier: term.words.iter().any(|&index| tokenized.is_in_identifier(text, index)),
        words: if term.kind == TermKind::Pair { 2 } else { 1 },
    };
    tokenized.terms(text, withheld).iter().filter(|term| term.kind != TermKind::Stem).map(occurrence).collect()
}

/// How many of the texts hold each term.
fn document_frequencies(tokenized: &Tokenized, texts: &[usize], withheld: &FxHashSet<u64>) -> FxHashMap<u64, u32> {
    let distinct_hashes = |&text: &usize| {
        let mut hashes: Vec<u64> = tokenized.terms(text, withheld).iter().map(|term| term.hash).collect();
        hashes.sort_unstable();
        hashes.dedup();
        hashes
    };
    let mut frequencies = FxHashMap::default();
    for hashes in texts.chunks(BATCH).flat_map(|batch| parallel::map(batch, distinct_hashes)) {
        count_text(&mut frequencies, &hashes);
    }
    frequencies
}

#[inline(never)]
fn count_text(frequencies: &mut FxHashMap<u64, u32>, hashes: &[u64]) {
    hashes.iter().for_each(|&hash| *frequencies.entry(hash).or_default() += 1);
}
