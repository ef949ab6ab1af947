//! The sections of the vocabulary (the gaps between fingerprints, and each term's rarity) and of the spelling.

use super::coder::{Decoder, Encoder, Odds};
use super::numbers::Numbers;
use super::tables::{Tables, Tally};
use super::{Loaded, ModelError};
use crate::text::{MAX_LETTERS, Spelling, Vocabulary, WordFilter};

/// The low bits of a gap are all but uniform, so they are stored plain.
const PLAIN_BITS: u32 = 12;
const GAPS: usize = 0;
const RARITIES: usize = 1;
const TABLES: usize = 2;
pub const RARITY_CONTEXTS: usize = 16;

/// Each feature's context: how far it is from the rarest.
pub fn rarity_contexts(vocabulary: &Vocabulary) -> Vec<u8> {
    let rarest = vocabulary.rarities().iter().copied().max().unwrap_or(0);
    vocabulary.rarities().iter().map(|&rarity| (rarest - rarity).min(RARITY_CONTEXTS as u8 - 1)).collect()
}

pub fn write(vocabulary: &Vocabulary) -> Vec<u8> {
    let (mut encoder, mut sizes) = (Encoder::new(), Numbers::default());
    let (fingerprints, rarities) = (vocabulary.fingerprints(), vocabulary.rarities());
    for size in [fingerprints.len() as u32, vocabulary.buckets(), vocabulary.unknown_rarity().into()] {
        sizes.write(&mut encoder, size);
    }
    let nexts = [0].into_iter().chain(fingerprints.iter().map(|fingerprint| fingerprint + 1));
    let terms = fingerprints.iter().zip(nexts).map(|(fingerprint, next)| fingerprint - next).zip(rarities);
    let mut tally = Tally::new(TABLES);
    for (gap, &rarity) in terms.clone() {
        tally.count(GAPS, (gap >> PLAIN_BITS) as u32);
        tally.count(RARITIES, rarity.into());
    }
    let tables = tally.write(&mut encoder);
    for (gap, &rarity) in terms {
        tables.write(&mut encoder, GAPS, (gap >> PLAIN_BITS) as u32);
        encoder.plain(gap, PLAIN_BITS);
        tables.write(&mut encoder, RARITIES, rarity.into());
    }
    encoder.finish()
}

pub fn read(payload: &[u8]) -> Loaded<Vocabulary> {
    let (mut decoder, mut sizes) = (Decoder::new(payload)?, Numbers::default());
    let (count, buckets) = (sizes.read_below(&mut decoder, payload.len() as u64)?, sizes.read(&mut decoder)?);
    let (unknown_rarity, tables) = (sizes.read_below(&mut decoder, 256u32)?, Tables::read(&mut decoder, TABLES)?);
    let (mut fingerprints, mut rarities, mut next) = (vec![0; count as usize], vec![0; count as usize], 0u64);
    for (fingerprint, rarity) in fingerprints.iter_mut().zip(&mut rarities) {
        let high_bits = tables.below(&mut decoder, GAPS, u32::MAX).ok_or(ModelError::Corrupted)?;
        let gap = u64::from(high_bits) << PLAIN_BITS | decoder.plain(PLAIN_BITS);
        next = next.checked_add(gap + 1).ok_or(ModelError::Corrupted)?;
        *fingerprint = next - 1;
        *rarity = tables.below(&mut decoder, RARITIES, 256).ok_or(ModelError::Corrupted)? as u8;
    }
    decoder.check()?;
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
