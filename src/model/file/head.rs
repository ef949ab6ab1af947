//! The sections of how a model was trained, and of how it decides.

use crate::codec::{FORMAT_VERSION, FieldReader, FieldWriter, Loaded, ModelError};
use crate::model::{Calibrator, SIGNALS};
use crate::model::{Learner, Measured, Origin, Profile, TopicBar};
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
    fields.flags(&[calibrator.single_label, calibrator.is_fitted]);
    fields.number(calibrator.shortlist);
    fields.number(SIGNALS as u32);
    fields.encoder.float(calibrator.threshold);
    calibrator.weights.iter().for_each(|&weight| fields.encoder.float(weight));
    fields.encoder.float(calibrator.topic.surprise_weight);
    fields.encoder.float(calibrator.topic.least);
    fields.encoder.finish()
}

pub fn read_calibrator(payload: &[u8]) -> Loaded<Calibrator> {
    let mut reader = FieldReader::new(payload)?;
    let ([single_label, is_fitted], shortlist, signals) = (reader.flags()?, reader.number()?, reader.number()?);
    let calibrator = read_weights(&mut reader, signals, Calibrator::prior(single_label, false, shortlist))?;
    let topic = TopicBar { surprise_weight: reader.decoder.float()?, least: reader.decoder.float()? };
    Ok(Calibrator { is_fitted, topic, ..calibrator })
}

/// Plain counts, so that calibrating does not change a file's size.
pub fn write_measured(Measured { new, with_repeats }: &Measured) -> Vec<u8> {
    [new.0, with_repeats.0].as_flattened().as_flattened().iter().flat_map(|count| count.to_le_bytes()).collect()
}

pub fn read_measured(payload: &[u8]) -> Measured {
    let mut profiles = [Profile::default().0; 2];
    let counts = profiles.as_flattened_mut().as_flattened_mut().iter_mut().zip(payload.as_chunks().0);
    counts.for_each(|(count, &bytes)| *count = u32::from_le_bytes(bytes));
    Measured { new: Profile(profiles[0]), with_repeats: Profile(profiles[1]) }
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
