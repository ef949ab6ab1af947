//! Terms to a vector of length 1.

use super::Vocabulary;
use crate::text::{Term, TermKind};

/// One known term of a text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    /// The term's column.
    pub feature: u32,
    /// Its weight in this text.
    pub value: f32,
    /// Its hash, by which it is traced back to words.
    pub hash: u64,
}

/// A text as a sparse vector.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Vector {
    /// Its known terms, by ascending hash, and so by ascending feature.
    pub entries: Vec<Entry>,
}

impl Vector {
    /// Weighs `terms`. `weight` is given each one's kind, its amount in all, and its IDF.
    ///
    /// Unknown terms take their part of the length, so a text that is mostly unknown gives weak margins, and pruning
    /// a term does not change the weight of the rest.
    pub(super) fn weigh(terms: &[Term], vocabulary: &Vocabulary, weight: impl Fn(TermKind, f64, u8) -> f64) -> Self {
        let mut terms = terms.to_vec();
        terms.sort_unstable_by_key(|term| term.hash);
        let field_count = terms.iter().map(|term| term.field as usize + 1).max().unwrap_or(0);
        let mut field_squares = vec![0.0f64; field_count];
        let mut known = Vec::with_capacity(terms.len());
        for occurrences in terms.chunk_by(|a, b| a.hash == b.hash) {
            let Term { hash, kind, field, .. } = occurrences[0];
            let found = vocabulary.feature(hash);
            let amount = occurrences.iter().map(|term| f64::from(term.amount)).sum();
            let weight = weight(
                kind,
                amount,
                found.map_or(vocabulary.unknown_idf(), |feature| vocabulary.idfs()[feature as usize]),
            );
            field_squares[field as usize] += weight * weight;
            if let Some(feature) = found.filter(|_| weight != 0.0) {
                known.push((feature, weight, hash, field as usize));
            }
        }
        // Each field has an equal part of the length, so that a long description cannot drown a title.
        let fields = field_squares.iter().filter(|&&squares| squares > 0.0).count() as f64;
        let entry = |(feature, weight, hash, field): (u32, f64, u64, usize)| {
            let length = (field_squares[field] * fields).sqrt();
            Entry { feature, value: (weight / length) as f32, hash }
        };
        Self { entries: known.into_iter().map(entry).collect() }
    }
}
