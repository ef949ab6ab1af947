//! The section of the vocabulary: the gaps between fingerprints, and each term's rarity.

use super::coder::{Decoder, Encoder};
use super::numbers::Numbers;
use super::{Loaded, ModelError};
use crate::text::Vocabulary;

/// The low bits of a gap are all but uniform, so they are stored plain.
const PLAIN_BITS: u32 = 11;

pub fn write(vocabulary: &Vocabulary) -> Vec<u8> {
    let mut encoder = Encoder::new();
    let [mut sizes, mut gaps, mut rarities]: [Numbers; 3] = Default::default();
    let rarest = vocabulary.rarities().iter().copied().max().unwrap_or(0);
    for size in [
        vocabulary.fingerprints().len() as u32,
        vocabulary.buckets(),
        vocabulary.unknown_rarity().into(),
        rarest.into(),
    ] {
        sizes.write(&mut encoder, size);
    }
    let mut next = 0;
    for (&fingerprint, &rarity) in vocabulary.fingerprints().iter().zip(vocabulary.rarities()) {
        gaps.write(&mut encoder, (fingerprint - next) >> PLAIN_BITS);
        encoder.plain(fingerprint - next, PLAIN_BITS);
        rarities.write(&mut encoder, rarest - rarity);
        next = fingerprint + 1;
    }
    encoder.finish()
}

pub fn read(payload: &[u8]) -> Loaded<Vocabulary> {
    let mut decoder = Decoder::new(payload)?;
    let [mut sizes, mut gaps, mut below_rarest]: [Numbers; 3] = Default::default();
    let (count, buckets) = (sizes.read(&mut decoder)?, sizes.read(&mut decoder)?);
    let (unknown_rarity, rarest) = (sizes.read_below(&mut decoder, 256u32)?, sizes.read_below(&mut decoder, 256u32)?);
    let (mut fingerprints, mut rarities, mut next) = (Vec::new(), Vec::new(), 0u64);
    for _ in 0..count {
        let gap = u64::from(gaps.read(&mut decoder)?) << PLAIN_BITS | decoder.plain(PLAIN_BITS);
        next = next.checked_add(gap + 1).ok_or(ModelError::Corrupted)?;
        fingerprints.push(next - 1);
        rarities.push((rarest - below_rarest.read_below(&mut decoder, rarest + 1)?) as u8);
    }
    Vocabulary::new(buckets, fingerprints, rarities, unknown_rarity as u8).ok_or(ModelError::Corrupted)
}
