//! What format 1 held otherwise: one head for all settings, and a section each for the terms and the spelling.

use super::{HEAD, Parts, head};
use crate::codec::{Decoder, FieldReader, Loaded, SectionTag, Sections};
use crate::features::{Featurizer, Vocabulary, WordBlock};
use crate::model::Calibrator;
use crate::model::{Learner, Origin, Signal};
use crate::text::{Language, TextSettings};
use crate::tree::Shape;

const TERMS: SectionTag = *b"TERM";
const SPELLING: SectionTag = *b"SPEL";
const SIGNALS: u32 = 21;

pub fn read(sections: &Sections) -> Loaded<Parts> {
    let mut reader = FieldReader::new(sections.get(HEAD)?)?;
    let version = WordBlock::read_version(&mut reader)?;
    let (learner, shape) = (reader.choice(Learner::ALL, "learner")?, reader.choice(Shape::ALL, "shape")?);
    let language = reader.choice(Language::ALL, "language")?;
    let mut flag = || reader.number().map(|flag| flag != 0);
    let [ngrams, pairs, opening, is_precomputed, keeps_rare_words, has_negatives, single_label] =
        [flag()?, flag()?, flag()?, flag()?, flag()?, flag()?, flag()?];
    let (documents, shortlist) = (reader.number()?, reader.number()?);
    let (fields, stop_hashes) = (reader.strings()?, reader.list()?);
    let prior = Calibrator::prior(single_label, false, shortlist);
    let mut calibrator = head::read_weights(&mut reader, SIGNALS, prior)?;
    // No prior weighs the margin.
    calibrator.is_fitted = calibrator.weights[Signal::Margin as usize] != 0.0;
    let featurizer = if is_precomputed {
        Featurizer::read_precomputed(sections.get(TERMS)?)?
    } else {
        let settings = TextSettings { version, language, ngrams, pairs, opening, more_fields: 0, stop_hashes };
        let vocabulary = Vocabulary::read(&mut Decoder::new(sections.get(TERMS)?)?)?;
        WordBlock::with_spelling_from(&mut Decoder::new(sections.get(SPELLING)?)?, 1, settings, vocabulary)?.into()
    };
    let origin = Origin { format_version: 1, learner, shape, documents, keeps_rare_words, has_negatives, fields };
    Ok(Parts { origin, calibrator, featurizer })
}
