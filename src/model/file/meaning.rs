//! The section of a model that tags with an encoder. Its vectors are as good as noise, so they are not coded.

use crate::codec::{FieldReader, FieldWriter, Loaded, ModelError};
use crate::model::meaning::{EncoderId, Head, LabelVectors, MAX_DIMENSIONS, Meaning, Rounded, Whitening};
use crate::taxonomy::Taxonomy;

/// No vector's numbers come near this.
const MAX_SCALE: f32 = 1e3;

pub fn write(head: &Head) -> Vec<u8> {
    let Head { encoder, dimensions, probe, least_likeness, whitening, labels } = head;
    let mut fields = FieldWriter::new();
    fields.flags(&[!whitening.rows.is_empty()]);
    fields.strings(&Vec::from_iter([&encoder.name].into_iter().chain(&encoder.checksum).cloned()));
    fields.number(*dimensions as u32);
    fields.list(labels.iter().map(|it| it.label.map_or(0, |label| label + 1)));
    fields.list(labels.iter().map(|it| it.prototypes.len() as u32));
    fields.encoder.float(*least_likeness);
    let fields = fields.encoder.finish();

    let mut bytes = [&(fields.len() as u32).to_le_bytes(), &fields[..]].concat();
    let mut add = |vector: &Rounded, length: usize| {
        bytes.extend(vector.scale.to_le_bytes());
        bytes.extend(vector.integers().take(length).map(|value| value as u8));
    };
    [probe, &whitening.centre].into_iter().for_each(|vector| add(vector, *dimensions));
    whitening.rows.iter().zip(1..).for_each(|(row, length)| add(row, length));
    let of_labels = labels.iter().flat_map(|it| [&it.weights].into_iter().chain(&it.prototypes));
    of_labels.for_each(|vector| add(vector, *dimensions));
    bytes
}

pub fn read(payload: &[u8], taxonomy: &Taxonomy) -> Loaded<Meaning> {
    let (length, rest) = payload.split_first_chunk().ok_or(ModelError::Corrupted)?;
    let (fields, mut rest) =
        rest.split_at_checked(u32::from_le_bytes(*length) as usize).ok_or(ModelError::Corrupted)?;
    let mut fields = FieldReader::new(fields)?;
    let ([is_whitened], mut names) = (fields.flags()?, fields.strings()?.into_iter());
    let encoder = EncoderId { name: names.next().ok_or(ModelError::Corrupted)?, checksum: names.next() };
    let (dimensions, labels, counts) = (fields.number()? as usize, fields.list()?, fields.list()?);
    let least_likeness = fields.decoder.float()?;
    let are_sound = labels.is_sorted_by(|a, b| a < b)
        && labels.last().is_none_or(|&last| last as usize <= taxonomy.concepts().len())
        && labels.len() == counts.len();
    if !are_sound || !(1..=MAX_DIMENSIONS).contains(&dimensions) {
        return Err(ModelError::Corrupted);
    }

    let mut next = |length: usize| {
        let (scale, values) = rest.split_off(..4 + length).and_then(<[u8]>::split_first_chunk)?;
        let scale = Some(f32::from_le_bytes(*scale)).filter(|scale| (0.0..MAX_SCALE).contains(scale))?;
        Some(Rounded::new(values, scale, |byte| (byte as i8).into()))
    };
    let vectors = || {
        let (probe, centre) = (next(dimensions)?, next(dimensions)?);
        let rows = (1..=if is_whitened { dimensions } else { 0 }).map(&mut next).collect::<Option<_>>()?;
        let label = |(label, count): (u32, u32)| {
            let weights = next(dimensions)?;
            let prototypes = (0..count).map(|_| next(dimensions)).collect::<Option<_>>()?;
            Some(LabelVectors { label: label.checked_sub(1), weights, prototypes })
        };
        let labels = labels.into_iter().zip(counts).map(label).collect::<Option<_>>()?;
        Some(Head { encoder, dimensions, probe, least_likeness, whitening: Whitening { centre, rows }, labels })
    };
    vectors().map(|head| Meaning::new(head, None)).ok_or(ModelError::Corrupted)
}
