//! The terms that a model knows, as fingerprints.

use super::{Term, Vector};

/// The fingerprints of `n` terms are numbers below `n` times this, so an unknown term matches one less than once in
/// 10,000.
const SLOTS_PER_TERM: u64 = 10_240;

/// Looks terms up by fingerprint. A feature is a fingerprint's rank.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Vocabulary {
    /// The number of terms before those with equal fingerprints were dropped.
    buckets: u32,
    fingerprints: Vec<u64>,
    rarities: Vec<u8>,
    unknown_rarity: u8,
    /// The first feature in each run of [`SLOTS_PER_TERM`] fingerprints.
    bucket_starts: Vec<u32>,
}

impl Vocabulary {
    /// From strictly ascending fingerprints, or `None` if they do not suit `buckets`.
    pub fn new(buckets: u32, fingerprints: Vec<u64>, rarities: Vec<u8>, unknown_rarity: u8) -> Option<Self> {
        let fits = fingerprints.last().is_none_or(|&last| last < u64::from(buckets) * SLOTS_PER_TERM);
        if !fits || buckets as usize > 2 * fingerprints.len() || rarities.len() != fingerprints.len() {
            return None;
        }
        let mut bucket_starts = vec![0; buckets as usize + 2];
        for fingerprint in &fingerprints {
            bucket_starts[(fingerprint / SLOTS_PER_TERM) as usize + 1] += 1;
        }
        for bucket in 1..bucket_starts.len() {
            bucket_starts[bucket] += bucket_starts[bucket - 1];
        }
        Some(Self { buckets, fingerprints, rarities, unknown_rarity, bucket_starts })
    }

    /// Scales a hash down to a fingerprint, keeping the order of hashes.
    pub fn fingerprint(hash: u64, buckets: u32) -> u64 {
        ((u128::from(hash) * u128::from(u64::from(buckets) * SLOTS_PER_TERM)) >> 64) as u64
    }

    /// The feature of a term, if it is known.
    pub fn feature(&self, hash: u64) -> Option<u32> {
        let fingerprint = Self::fingerprint(hash, self.buckets);
        let bucket = (fingerprint / SLOTS_PER_TERM) as usize;
        let mut features = self.bucket_starts[bucket]..self.bucket_starts[bucket + 1];
        features.find(|&feature| self.fingerprints[feature as usize] == fingerprint)
    }

    /// The rarity of a term, if it is known.
    pub fn rarity(&self, hash: u64) -> Option<u8> {
        self.feature(hash).map(|feature| self.rarities[feature as usize])
    }

    /// The vector of a text's terms.
    pub fn vector(&self, terms: &[Term]) -> Vector {
        Vector::weigh(terms, self.unknown_rarity, |hash| {
            self.feature(hash).map(|feature| (feature, self.rarities[feature as usize]))
        })
    }

    /// What the fingerprints' range is a multiple of.
    pub fn buckets(&self) -> u32 {
        self.buckets
    }

    /// Each feature's fingerprint.
    pub fn fingerprints(&self) -> &[u64] {
        &self.fingerprints
    }

    /// Each feature's inverse document frequency, in halves.
    pub fn rarities(&self) -> &[u8] {
        &self.rarities
    }

    /// The rarity that an unknown term is weighed with.
    pub fn unknown_rarity(&self) -> u8 {
        self.unknown_rarity
    }
}
