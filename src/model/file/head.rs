//! The sections of how a model was trained, and of how it decides.

use crate::codec::{FORMAT_VERSION, FieldReader, FieldWriter, Loaded, ModelError};
use crate::model::{Calibrator, SIGNALS};
use crate::model::{Learner, Origin};
use crate::tree::Shape;

pub fn write_origin(origin: &Origin) -> Vec<u8> {
    let mut fields = FieldWriter::new();
    fields.choice(Learner::ALL, origin.learner);
    fields.choice(Shape::ALL, origin.shape);
    fields.flags(&[origin.keeps_rare_words, origin.has_negatives]);
    fields.number(origin.documents);
    fields.strings(&origin.fields);
    fields.encoder.finish()
}

pub fn read_origin(payload: &[u8]) -> Loaded<Origin> {
    let mut reader = FieldReader::new(payload)?;
    let (learner, shape) = (reader.choice(Learner::ALL, "learner")?, reader.choice(Shape::ALL, "shape")?);
    let [keeps_rare_words, has_negatives] = reader.flags()?;
    let (documents, fields) = (reader.number()?, reader.strings()?);
    Ok(Origin { format_version: FORMAT_VERSION, learner, shape, documents, keeps_rare_words, has_negatives, fields })
}

pub fn write_calibrator(calibrator: &Calibrator) -> Vec<u8> {
    let mut fields = FieldWriter::new();
    fields.flags(&[calibrator.single_label]);
    fields.number(calibrator.shortlist);
    fields.number(SIGNALS as u32);
    fields.encoder.float(calibrator.threshold);
    calibrator.weights.iter().for_each(|&weight| fields.encoder.float(weight));
    fields.encoder.finish()
}

pub fn read_calibrator(payload: &[u8]) -> Loaded<Calibrator> {
    let mut reader = FieldReader::new(payload)?;
    let ([single_label], shortlist, signals) = (reader.flags()?, reader.number()?, reader.number()?);
    read_weights(&mut reader, signals, Calibrator::prior(single_label, false, shortlist))
}

/// The threshold and the weights. A signal that the file lacks has no weight, and one that this release lacks must have none.
pub fn read_weights(reader: &mut FieldReader, signals: u32, rest: Calibrator) -> Loaded<Calibrator> {
    let (threshold, mut weights) = (reader.decoder.float()?, [0.0; SIGNALS]);
    for signal in 0..signals as usize {
        match (reader.decoder.float()?, weights.get_mut(signal)) {
            (value, Some(weight)) => *weight = value,
            (0.0, None) => reader.decoder.check()?,
            (_, None) => return Err(ModelError::Unknown("signal")),
        }
    }
    Ok(Calibrator { weights, threshold, ..rest })
}
