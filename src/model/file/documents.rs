//! The section of a kNN model: each document's labels, then the inverted index.

use super::postings::{Gaps, WeightValues};
use crate::codec::{Decoder, Encoder, Loaded, MAX_COUNT, ModelError, Numbers};
use crate::features::Featurizer;
use crate::features::IDF_CONTEXTS;
use crate::model::scorer::{Neighbours, Weights};
use crate::taxonomy::Taxonomy;
use crate::tree::Tree;

pub fn write(neighbours: &Neighbours, featurizer: &Featurizer) -> Vec<u8> {
    let mut encoder = Encoder::new();
    encoder.float(neighbours.step);
    Numbers::default().write(&mut encoder, neighbours.k);
    write_labels(&mut encoder, &neighbours.labels);
    write_index(&mut encoder, &neighbours.index, featurizer);
    encoder.finish()
}

pub fn read(payload: &[u8], featurizer: &Featurizer, tree: &Tree, taxonomy: &Taxonomy) -> Loaded<Neighbours> {
    let mut decoder = Decoder::new(payload)?;
    let (step, k) = (decoder.float()?, Numbers::default().read(&mut decoder)?);
    let labels = read_labels(&mut decoder, taxonomy)?;
    let index = read_index(&mut decoder, labels.len() as u32, featurizer)?;
    Ok(Neighbours::new(k, index, step, labels, tree, taxonomy))
}

/// The number of documents, and each one's concepts.
pub(super) fn write_labels(encoder: &mut Encoder, labels_by_document: &[Vec<u32>]) {
    let [mut sizes, mut concepts]: [Numbers; 2] = Default::default();
    sizes.write(encoder, labels_by_document.len() as u32);
    for labels in labels_by_document {
        sizes.write(encoder, labels.len() as u32);
        labels.iter().for_each(|&label| concepts.write(encoder, label));
    }
}

pub(super) fn read_labels(decoder: &mut Decoder, taxonomy: &Taxonomy) -> Loaded<Vec<Vec<u32>>> {
    let [mut sizes, mut concepts]: [Numbers; 2] = Default::default();
    let concept_count = taxonomy.concepts().len() as u32;
    let mut labels = Vec::new();
    for _ in 0..sizes.read(decoder)? {
        let own = (0..sizes.read(decoder)?).map(|_| concepts.read_below(decoder, concept_count));
        labels.push(own.collect::<Loaded<_>>()?);
    }
    Ok(labels)
}

/// For each feature, the documents that have it.
pub(super) fn write_index(encoder: &mut Encoder, index: &Weights, featurizer: &Featurizer) {
    let (mut lengths, mut gaps, mut values) = index_contexts();
    for (postings, context) in index.outer_iterator().zip(featurizer.contexts().into_iter().map(usize::from)) {
        let (mut room, length) = (0..index.cols() as u32, postings.nnz() as u32);
        lengths[context].write(encoder, length);
        for (left, (document, &value)) in (1..=length).rev().zip(postings.iter()) {
            gaps.write(encoder, &mut room, left, document as u32);
            values[context].write(encoder, value);
        }
    }
}

pub(super) fn read_index(decoder: &mut Decoder, document_count: u32, featurizer: &Featurizer) -> Loaded<Weights> {
    let (mut lengths, mut gaps, mut values) = index_contexts();
    let (mut starts, mut documents, mut weights) = (vec![0], Vec::new(), Vec::new());
    for context in featurizer.contexts().into_iter().map(usize::from) {
        let mut room = 0..document_count;
        for left in (1..=lengths[context].read(decoder)?).rev() {
            documents.push(gaps.read(decoder, &mut room, left)?);
            weights.push(values[context].read(decoder)?);
        }
        starts.push(
            Some(documents.len() as u32).filter(|&count| u64::from(count) < MAX_COUNT).ok_or(ModelError::Corrupted)?,
        );
    }
    documents.shrink_to_fit();
    weights.shrink_to_fit();
    Weights::try_new((starts.len() - 1, document_count as usize), starts, documents, weights)
        .map_err(|_| ModelError::Corrupted)
}

fn index_contexts() -> (Vec<Numbers>, Gaps, Vec<WeightValues>) {
    (vec![Numbers::default(); IDF_CONTEXTS], Gaps::default(), vec![WeightValues::default(); IDF_CONTEXTS])
}
