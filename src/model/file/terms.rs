//! The sections of features: how text is read, the vocabulary (the gaps between fingerprints, and each term's rarity)
//! and the spelling.

use super::coder::{Decoder, Encoder, Odds};
use super::fields::{FieldReader, FieldWriter};
use super::numbers::Numbers;
use super::tables::{Tables, Tally};
use super::{Loaded, ModelError};
use crate::text::{Analyzer, Language, MAX_LETTERS, Spelling, TextSettings, TextVersion, Vocabulary, WordFilter};

/// The low bits of a gap are all but uniform, so they are stored plain.
const PLAIN_BITS: u32 = 12;
const GAPS: usize = 0;
const RARITIES: usize = 1;
const TABLES: usize = 2;
const MAX_FILTER_LAYERS: u32 = 8;
pub const RARITY_CONTEXTS: usize = 16;

/// Each feature's context: how far it is from the rarest.
pub fn rarity_contexts(vocabulary: &Vocabulary) -> Vec<u8> {
    let rarest = vocabulary.rarities().iter().copied().max().unwrap_or(0);
    vocabulary.rarities().iter().map(|&rarity| (rarest - rarity).min(RARITY_CONTEXTS as u8 - 1)).collect()
}

pub fn write_words(text: &TextSettings, vocabulary: &Vocabulary, spelling: &Spelling) -> Vec<u8> {
    let mut fields = FieldWriter::new();
    fields.number(text.version as u32);
    fields.choice(Language::ALL, text.language);
    fields.flags(&[text.ngrams, text.pairs, text.opening]);
    fields.list(text.stop_hashes.iter().copied());
    fields.number(spelling.words.0.len() as u32);
    write_vocabulary(&mut fields.encoder, vocabulary);
    write_spelling(&mut fields.encoder, spelling);
    fields.encoder.finish()
}

pub fn read_words(payload: &[u8]) -> Loaded<(Analyzer, Vocabulary, Spelling)> {
    let mut reader = FieldReader::new(payload)?;
    let (version, language) = (read_text_version(&mut reader)?, reader.choice(Language::ALL, "language")?);
    let ([ngrams, pairs, opening], stop_hashes, layers) = (reader.flags()?, reader.list()?, reader.number()?);
    let settings = TextSettings { version, language, ngrams, pairs, opening, ready_vectors: false, stop_hashes };
    let vocabulary = read_vocabulary(&mut reader.decoder)?;
    Ok((Analyzer::new(settings), vocabulary, read_spelling(&mut reader.decoder, layers)?))
}

pub fn read_text_version(reader: &mut FieldReader) -> Loaded<TextVersion> {
    let number = reader.number()?;
    let known = TextVersion::ALL.iter().copied().find(|&version| version as u32 == number);
    known.ok_or(ModelError::Newer("text processing", number))
}

pub fn write_precomputed(vocabulary: &Vocabulary) -> Vec<u8> {
    let mut encoder = Encoder::new();
    write_vocabulary(&mut encoder, vocabulary);
    encoder.finish()
}

pub fn read_precomputed(payload: &[u8]) -> Loaded<(Analyzer, Vocabulary, Spelling)> {
    let analyzer = Analyzer::new(TextSettings { ready_vectors: true, ..TextSettings::default() });
    Ok((analyzer, read_vocabulary(&mut Decoder::new(payload)?)?, Spelling::default()))
}

fn write_vocabulary(encoder: &mut Encoder, vocabulary: &Vocabulary) {
    let mut sizes = Numbers::default();
    let (fingerprints, rarities) = (vocabulary.fingerprints(), vocabulary.rarities());
    for size in [fingerprints.len() as u32, vocabulary.buckets(), vocabulary.unknown_rarity().into()] {
        sizes.write(encoder, size);
    }
    let nexts = [0].into_iter().chain(fingerprints.iter().map(|fingerprint| fingerprint + 1));
    let terms = fingerprints.iter().zip(nexts).map(|(fingerprint, next)| fingerprint - next).zip(rarities);
    let mut tally = Tally::new(TABLES);
    for (gap, &rarity) in terms.clone() {
        tally.count(GAPS, (gap >> PLAIN_BITS) as u32);
        tally.count(RARITIES, rarity.into());
    }
    let tables = tally.write(encoder);
    for (gap, &rarity) in terms {
        tables.write(encoder, GAPS, (gap >> PLAIN_BITS) as u32);
        encoder.plain(gap, PLAIN_BITS);
        tables.write(encoder, RARITIES, rarity.into());
    }
}

pub fn read_vocabulary(decoder: &mut Decoder) -> Loaded<Vocabulary> {
    let mut sizes = Numbers::default();
    let (count, buckets) = (sizes.read_below(decoder, decoder.len())?, sizes.read(decoder)?);
    let (unknown_rarity, tables) = (sizes.read_below(decoder, 256u32)?, Tables::read(decoder, TABLES)?);
    let (mut fingerprints, mut rarities, mut next) = (vec![0; count as usize], vec![0; count as usize], 0u64);
    for (fingerprint, rarity) in fingerprints.iter_mut().zip(&mut rarities) {
        let high_bits = tables.below(decoder, GAPS, u32::MAX).ok_or(ModelError::Corrupted)?;
        let gap = u64::from(high_bits) << PLAIN_BITS | decoder.plain(PLAIN_BITS);
        next = next.checked_add(gap + 1).ok_or(ModelError::Corrupted)?;
        *fingerprint = next - 1;
        *rarity = tables.below(decoder, RARITIES, 256).ok_or(ModelError::Corrupted)? as u8;
    }
    decoder.check()?;
    Vocabulary::new(buckets, fingerprints, rarities, unknown_rarity as u8).ok_or(ModelError::Corrupted)
}

fn write_spelling(encoder: &mut Encoder, spelling: &Spelling) {
    let (mut numbers, mut odds) = (Numbers::default(), TripleOdds::default());
    numbers.write(encoder, spelling.alphabet.len() as u32);
    spelling.alphabet.iter().for_each(|&letter| numbers.write(encoder, letter));
    for (index, &occurs) in spelling.triples.iter().enumerate() {
        encoder.bit(odds.after(&spelling.triples[..index], spelling.alphabet.len() + 1), occurs);
    }
    for blocks in &spelling.words.0 {
        numbers.write(encoder, blocks.len() as u32);
        blocks.iter().for_each(|&block| encoder.plain(block, u64::BITS));
    }
}

pub fn read_spelling(decoder: &mut Decoder, layers: u32) -> Loaded<Spelling> {
    let (mut numbers, mut odds) = (Numbers::default(), TripleOdds::default());
    let letters = numbers.read_below(decoder, MAX_LETTERS as u32 + 1)? as usize;
    let letter = |_| char::from_u32(numbers.read(decoder)?).ok_or(ModelError::Corrupted);
    let alphabet = (0..letters).map(letter).collect::<Loaded<_>>()?;
    let mut triples = Vec::new();
    for _ in 0..(letters + 1).pow(3) {
        triples.push(decoder.bit(odds.after(&triples, letters + 1)));
    }
    let mut words = WordFilter::default();
    for _ in 0..layers.min(MAX_FILTER_LAYERS) {
        let blocks = numbers.read_below(decoder, decoder.len())?;
        words.0.push((0..blocks).map(|_| decoder.plain(u64::BITS)).collect());
    }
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
