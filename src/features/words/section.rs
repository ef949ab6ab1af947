//! The section of the block of words: how text is read, the vocabulary, and the spelling.

use super::WordBlock;
use crate::codec::{Decoder, Encoder, FieldReader, FieldWriter, Loaded, ModelError, Numbers, Odds};
use crate::features::Vocabulary;
use crate::text::{Analyzer, Language, MAX_LETTERS, Spelling, TextSettings, TextVersion, WordFilter};

const MAX_FIELDS: u32 = 2048;
const MAX_FILTER_LAYERS: u32 = 8;

impl WordBlock {
    pub(in crate::features) fn write(&self) -> Vec<u8> {
        let (mut fields, text) = (FieldWriter::new(), self.analyzer.settings());
        fields.number(text.version as u32);
        fields.choice(Language::ALL, text.language);
        fields.flags(&[text.ngrams, text.pairs, text.opening]);
        fields.number(text.more_fields);
        fields.list(text.stop_hashes.iter().copied());
        fields.number(self.spelling.words.0.len() as u32);
        self.vocabulary.write(&mut fields.encoder);
        write_spelling(&mut fields.encoder, &self.spelling);
        fields.encoder.finish()
    }

    pub(in crate::features) fn read(payload: &[u8]) -> Loaded<Self> {
        let mut reader = FieldReader::new(payload)?;
        let (version, language) = (Self::read_version(&mut reader)?, reader.choice(Language::ALL, "language")?);
        let ([ngrams, pairs, opening], more_fields, stop_hashes, layers) =
            (reader.flags()?, reader.number()?.min(MAX_FIELDS), reader.list()?, reader.number()?);
        let settings = TextSettings { version, language, ngrams, pairs, opening, more_fields, stop_hashes };
        let vocabulary = Vocabulary::read(&mut reader.decoder)?;
        Self::with_spelling_from(&mut reader.decoder, layers, settings, vocabulary)
    }

    pub(crate) fn read_version(reader: &mut FieldReader) -> Loaded<TextVersion> {
        let number = reader.number()?;
        let known = TextVersion::ALL.iter().copied().find(|&version| version as u32 == number);
        known.ok_or(ModelError::Newer("text processing", number))
    }

    pub(crate) fn with_spelling_from(
        decoder: &mut Decoder,
        layers: u32,
        settings: TextSettings,
        vocabulary: Vocabulary,
    ) -> Loaded<Self> {
        if !settings.language.is_available() {
            return Err(ModelError::NeedsFullBuild);
        }
        Ok(Self::new(Analyzer::new(settings), vocabulary, read_spelling(decoder, layers)?))
    }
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

fn read_spelling(decoder: &mut Decoder, layers: u32) -> Loaded<Spelling> {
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
