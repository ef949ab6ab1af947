//! The sections of the vocabulary (the gaps between fingerprints, and each term's rarity) and of the spelling.

use super::coder::{Decoder, Encoder, Odds};
use super::numbers::Numbers;
use super::{Loaded, ModelError};
use crate::text::{MAX_LETTERS, Spelling, Vocabulary, WordFilter};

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

pub fn write_spelling(spelling: &Spelling) -> Vec<u8> {
    let (mut encoder, mut numbers, mut odds) = (Encoder::new(), Numbers::default(), TripleOdds::default());
    numbers.write(&mut encoder, spelling.alphabet.len() as u32);
    spelling.alphabet.iter().for_each(|&letter| numbers.write(&mut encoder, letter));
    for (index, &occurs) in spelling.triples.iter().enumerate() {
        encoder.bit(odds.after(&spelling.triples[..index], spelling.alphabet.len() + 1), occurs);
    }
    numbers.write(&mut encoder, spelling.words.0.len() as u32);
    spelling.words.0.iter().for_each(|&block| encoder.plain(block, u64::BITS));
    encoder.finish()
}

pub fn read_spelling(payload: &[u8]) -> Loaded<Spelling> {
    let (mut decoder, mut numbers, mut odds) = (Decoder::new(payload)?, Numbers::default(), TripleOdds::default());
    let letters = numbers.read_below(&mut decoder, MAX_LETTERS as u32 + 1)? as usize;
    let letter = |_| char::from_u32(numbers.read(&mut decoder)?).ok_or(ModelError::Corrupted);
    let alphabet = (0..letters).map(letter).collect::<Loaded<_>>()?;
    let mut triples = Vec::new();
    for _ in 0..(letters + 1).pow(3) {
        triples.push(decoder.bit(odds.after(&triples, letters + 1)));
    }
    let block_count = numbers.read_below(&mut decoder, payload.len() as u64)?;
    let words = WordFilter((0..block_count).map(|_| decoder.plain(u64::BITS)).collect());
    decoder.check().map(|()| Spelling { alphabet, triples, words })
}

/// The odds of a triple, given the three that have the next commoner letter in one place.
#[derive(Default)]
struct TripleOdds([Odds; 8]);

impl TripleOdds {
    fn after(&mut self, earlier: &[bool], side: usize) -> &mut Odds {
        let occurs = |back: usize| usize::from(earlier.len().checked_sub(back).is_some_and(|index| earlier[index]));
        &mut self.0[occurs(1) | occurs(side) << 1 | occurs(side * side) << 2]
    }
}
