//! The section of settings: how the model was trained, reads text and decides.

use super::coder::{Decoder, Encoder};
use super::numbers::Numbers;
use super::{Loaded, ModelError};
use crate::model::decision::{Decision, SIGNALS};
use crate::model::{Learner, Model, Origin};
use crate::text::{self, Analyzer, Language, TextSettings};
use crate::tree::Shape;

pub fn write(model: &Model) -> Vec<u8> {
    let Model { origin, decision, .. } = model;
    let text = model.analyzer.settings();
    let (mut encoder, mut numbers) = (Encoder::new(), Numbers::default());
    let mut write = |number: u32| numbers.write(&mut encoder, number);
    write(text::VERSION);
    write(index_in(Learner::ALL, &origin.learner));
    write(index_in(Shape::ALL, &origin.shape));
    write(index_in(Language::ALL, &text.language));
    let flags = [
        text.ngrams,
        text.pairs,
        text.opening,
        text.ready_vectors,
        origin.keeps_rare_words,
        origin.has_negatives,
        decision.single_label,
    ];
    flags.into_iter().for_each(|flag| write(flag.into()));
    write(origin.documents);
    write(decision.shortlist);
    write(origin.fields.len() as u32);
    for field in &origin.fields {
        write(field.len() as u32);
        field.bytes().for_each(|byte| write(byte.into()));
    }
    write(text.stop_hashes.len() as u32);
    text.stop_hashes.iter().for_each(|&hash| write(hash));
    encoder.float(decision.threshold);
    decision.weights.iter().for_each(|&weight| encoder.float(weight));
    encoder.finish()
}

pub fn read(payload: &[u8]) -> Loaded<(Origin, Analyzer, Decision)> {
    let (mut decoder, mut numbers) = (Decoder::new(payload)?, Numbers::default());
    let mut read = || numbers.read_below(&mut decoder, 1u64 << 32);
    let text_version = read()?;
    if text_version > text::VERSION {
        return Err(ModelError::Newer("text processing", text_version));
    }
    let learner = item_of(Learner::ALL, read()?)?;
    let shape = item_of(Shape::ALL, read()?)?;
    let language = item_of(Language::ALL, read()?)?;
    if !language.is_available() || (learner.holds_documents() && !cfg!(feature = "full")) {
        return Err(ModelError::NeedsFullBuild);
    }
    let [ngrams, pairs, opening, ready_vectors, keeps_rare_words, has_negatives, single_label] =
        [read()?, read()?, read()?, read()?, read()?, read()?, read()?].map(|flag| flag != 0);
    if ready_vectors && !cfg!(feature = "full") {
        return Err(ModelError::NeedsFullBuild);
    }
    let (documents, shortlist) = (read()?, read()?);
    let mut fields = Vec::new();
    for _ in 0..read()? {
        let bytes = (0..read()?).map(|_| read().map(|byte| byte as u8)).collect::<Loaded<_>>()?;
        fields.push(String::from_utf8(bytes).map_err(|_| ModelError::Corrupted)?);
    }
    let stop_hashes = (0..read()?).map(|_| read()).collect::<Loaded<_>>()?;
    let threshold = decoder.float()?;
    let mut weights = [0.0; SIGNALS];
    for weight in &mut weights {
        *weight = decoder.float()?;
    }
    Ok((
        Origin { learner, shape, documents, keeps_rare_words, has_negatives, fields },
        Analyzer::new(TextSettings { language, ngrams, pairs, opening, ready_vectors, stop_hashes }),
        Decision { weights, threshold, single_label, shortlist },
    ))
}

fn index_in<T: PartialEq>(all: &[T], item: &T) -> u32 {
    all.iter().take_while(|&other| other != item).count() as u32
}

fn item_of<T: Copy>(all: &[T], index: u32) -> Loaded<T> {
    all.get(index as usize).copied().ok_or(ModelError::Corrupted)
}
