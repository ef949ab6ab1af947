//! What format 1 held otherwise: one head for all settings, and a section each for the terms and the spelling.

use super::coder::Decoder;
use super::fields::FieldReader;
use super::frame::Sections;
use super::{HEAD, Loaded, Parts, head, terms};
use crate::model::decision::Decision;
use crate::model::{Learner, Origin};
use crate::text::{Analyzer, Language, TextSettings};
use crate::tree::Shape;

const SIGNALS: u32 = 21;

pub fn read(sections: &Sections) -> Loaded<Parts> {
    let mut reader = FieldReader::new(sections.get(HEAD)?)?;
    let version = terms::read_text_version(&mut reader)?;
    let (learner, shape) = (reader.choice(Learner::ALL, "learner")?, reader.choice(Shape::ALL, "shape")?);
    let language = reader.choice(Language::ALL, "language")?;
    let mut flag = || reader.number().map(|flag| flag != 0);
    let [ngrams, pairs, opening, ready_vectors, keeps_rare_words, has_negatives, single_label] =
        [flag()?, flag()?, flag()?, flag()?, flag()?, flag()?, flag()?];
    let (documents, shortlist) = (reader.number()?, reader.number()?);
    let (fields, stop_hashes) = (reader.strings()?, reader.list()?);
    Ok(Parts {
        origin: Origin { format_version: 1, learner, shape, documents, keeps_rare_words, has_negatives, fields },
        decision: head::read_weights(&mut reader, SIGNALS, Decision::prior(single_label, false, shortlist))?,
        analyzer: Analyzer::new(TextSettings { version, language, ngrams, pairs, opening, ready_vectors, stop_hashes }),
        vocabulary: terms::read_vocabulary(&mut Decoder::new(sections.get(*b"TERM")?)?)?,
        spelling: terms::read_spelling(&mut Decoder::new(sections.get(*b"SPEL")?)?, 1)?,
    })
}
