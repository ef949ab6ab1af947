//! The section of a kNN model: each document's labels, then the inverted index.

use super::Loaded;
use super::coder::{Decoder, Encoder};
use super::linear::{checked_count, matrix, rarity_contexts};
use super::numbers::{Gaps, Numbers, SCALES, WeightValues};
use crate::model::scorer::{Neighbours, Weights};
use crate::taxonomy::Taxonomy;
use crate::text::Vocabulary;
use crate::tree::Tree;

pub fn write(neighbours: &Neighbours, vocabulary: &Vocabulary) -> Vec<u8> {
    let mut encoder = Encoder::new();
    let [mut sizes, mut concepts]: [Numbers; 2] = Default::default();
    encoder.float(neighbours.step);
    sizes.write(&mut encoder, neighbours.k);
    sizes.write(&mut encoder, neighbours.labels.len() as u32);
    for labels in &neighbours.labels {
        sizes.write(&mut encoder, labels.len() as u32);
        labels.iter().for_each(|&label| concepts.write(&mut encoder, label));
    }
    write_index(&mut encoder, &neighbours.index, vocabulary);
    encoder.finish()
}

pub fn read(payload: &[u8], vocabulary: &Vocabulary, tree: &Tree, taxonomy: &Taxonomy) -> Loaded<Neighbours> {
    let mut decoder = Decoder::new(payload)?;
    let [mut sizes, mut concepts]: [Numbers; 2] = Default::default();
    let (step, k) = (decoder.float()?, sizes.read(&mut decoder)?);
    let concept_count = taxonomy.concepts().len() as u32;
    let mut labels = Vec::new();
    for _ in 0..sizes.read(&mut decoder)? {
        let own = (0..sizes.read(&mut decoder)?).map(|_| concepts.read_below(&mut decoder, concept_count));
        labels.push(own.collect::<Loaded<_>>()?);
    }
    let index = read_index(&mut decoder, labels.len() as u32, vocabulary)?;
    Ok(Neighbours::new(k, (index, step), labels, tree, taxonomy))
}

/// For each feature, the documents that have it.
pub(super) fn write_index(encoder: &mut Encoder, index: &Weights, vocabulary: &Vocabulary) {
    let (mut lengths, mut gaps, mut values) = index_contexts();
    for (postings, rarity) in index.outer_iterator().zip(rarity_contexts(vocabulary)) {
        let (mut room, length) = (0..index.cols() as u32, postings.nnz() as u32);
        lengths[rarity].write(encoder, length);
        for (left, (document, &value)) in (1..=length).rev().zip(postings.iter()) {
            gaps.write(encoder, &mut room, left, document as u32);
            values[rarity].write(encoder, value);
        }
    }
}

pub(super) fn read_index(decoder: &mut Decoder, document_count: u32, vocabulary: &Vocabulary) -> Loaded<Weights> {
    let (mut lengths, mut gaps, mut values) = index_contexts();
    let (mut starts, mut documents, mut weights) = (vec![0], Vec::new(), Vec::new());
    for rarity in rarity_contexts(vocabulary) {
        let mut room = 0..document_count;
        for left in (1..=lengths[rarity].read(decoder)?).rev() {
            documents.push(gaps.read(decoder, &mut room, left)?);
            weights.push(values[rarity].read(decoder)?);
        }
        starts.push(checked_count(documents.len())?);
    }
    matrix(document_count as usize, starts, documents, weights)
}

fn index_contexts() -> (Vec<Numbers>, Gaps, Vec<WeightValues>) {
    (Numbers::contexts(SCALES), Gaps::default(), vec![WeightValues::default(); SCALES])
}
