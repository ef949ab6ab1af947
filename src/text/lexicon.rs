//! The terms of a training set: which become features, and how rare each is.

use rustc_hash::{FxHashMap, FxHashSet};

use super::vector::IDF_STEP;
use super::{Tokenized, Vector, Vocabulary};
use crate::learn::{Matrix, matrix_from_rows};
use crate::parallel;

/// Texts are handled in batches of this many, to bound the memory that is in flight.
const BATCH: usize = 4096;

/// The features of a training set, in the order of their hashes.
#[derive(Debug)]
pub struct Lexicon {
    hashes: Vec<u64>,
    rarities: Vec<u8>,
    unknown_rarity: u8,
    features: FxHashMap<u64, u32>,
    /// Stems that give no term of any kind.
    withheld: FxHashSet<u64>,
}

/// In how many distinct texts a term stands.
#[derive(Clone, Copy)]
struct Tally {
    texts: u32,
    in_a_name: bool,
}

impl Lexicon {
    /// Finds the features of some of the texts: `documents`, and the labels' `names`.
    ///
    /// Without `keep_rare_words`, what stands in one distinct document and in no name gives no feature. That goes
    /// for a pair of common words too, which may be a person's full name.
    pub fn fit(tokenized: &Tokenized, documents: &[usize], names: &[usize], keep_rare_words: bool) -> Self {
        let mut seen = FxHashSet::default();
        let distinct: Vec<usize> =
            documents.iter().copied().filter(|&text| seen.insert(tokenized.identity(text))).collect();
        let is_shared = |tally: &Tally| tally.texts > 1 || tally.in_a_name;

        let mut withheld = FxHashSet::default();
        if !keep_rare_words {
            let stems = tally(&distinct, names, |text| tokenized.tokens_of(text).map(|token| token.stem).collect());
            withheld.extend(stems.iter().filter(|(_, tally)| !is_shared(tally)).map(|(&stem, _)| stem));
        }
        let terms =
            tally(&distinct, names, |text| tokenized.terms(text, &withheld).iter().map(|term| term.hash).collect());
        let mut kept: Vec<(u64, Tally)> =
            terms.into_iter().filter(|(_, tally)| is_shared(tally) || keep_rare_words).collect();
        kept.sort_unstable_by_key(|&(hash, _)| hash);

        let text_count = (distinct.len() + names.len()) as f64;
        let rarity = |texts: u32| {
            let idf = 1.0 + libm::log((1.0 + text_count) / (1.0 + f64::from(texts)));
            (idf / f64::from(IDF_STEP)).round() as u8
        };
        let hashes: Vec<u64> = kept.iter().map(|&(hash, _)| hash).collect();
        Self {
            features: hashes.iter().copied().zip(0..).collect(),
            rarities: kept.iter().map(|(_, tally)| rarity(tally.texts)).collect(),
            unknown_rarity: rarity(1),
            hashes,
            withheld,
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
}

/// Counts the texts that hold each of the hashes that `hashes_of` gives.
fn tally(documents: &[usize], names: &[usize], hashes_of: impl Fn(usize) -> Vec<u64> + Sync) -> FxHashMap<u64, Tally> {
    let distinct_hashes = |&text: &usize| {
        let mut hashes = hashes_of(text);
        hashes.sort_unstable();
        hashes.dedup();
        hashes
    };
    let mut tallies = FxHashMap::<u64, Tally>::default();
    for (texts, in_a_name) in [(documents, false), (names, true)] {
        for hashes in texts.chunks(BATCH).flat_map(|batch| parallel::map(batch, distinct_hashes)) {
            count_text(&mut tallies, &hashes, in_a_name);
        }
    }
    tallies
}

#[inline(never)]
fn count_text(tallies: &mut FxHashMap<u64, Tally>, hashes: &[u64], in_a_name: bool) {
    for &hash in hashes {
        let tally = tallies.entry(hash).or_insert(Tally { texts: 0, in_a_name });
        tally.texts += 1;
        tally.in_a_name |= in_a_name;
    }
}
