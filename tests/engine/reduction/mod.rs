//! The kernel SVM, and training-set reduction.

mod drawing;
mod grouping;
mod learner;
mod solver;
mod steps;

use proptest::prelude::*;
use rand::RngExt;
use tagfall::corpus::{Corpus, Document};
use tagfall::learn::{Matrix, matrix_from_rows};
use tagfall::random::seeded;

/// The same cases on every run.
fn cases(count: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(6);
    ProptestConfig { cases: count, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Dense rows that are mostly zeros. Few values occur, so that there are ties, repeats and empty rows.
fn dense_rows(rows: std::ops::Range<usize>, columns: usize) -> impl Strategy<Value = Vec<Vec<f32>>> {
    let value = prop_oneof![6 => Just(0.0f32), 3 => (1..5u8).prop_map(|n| f32::from(n) / 4.0), 1 => -1.0f32..1.0];
    prop::collection::vec(prop::collection::vec(value, columns), rows)
}

fn sparse(rows: &[Vec<f32>]) -> Matrix {
    let filled = |row: &Vec<f32>| (0..).zip(row.clone()).filter(|&(_, value)| value != 0.0).collect::<Vec<_>>();
    matrix_from_rows(rows[0].len(), rows.iter().map(filled))
}

fn document(text: &str, labels: &[&str]) -> Document {
    Document { text: text.into(), labels: labels.iter().map(|&label| label.into()).collect(), ..Document::default() }
}

/// Made-up texts: half of a text's words come from its topic, and the rest from any.
fn topical_corpus(documents: usize, topics: u32, seed: u64) -> Corpus {
    let mut random = seeded(seed, 0);
    let one = |_| {
        let topic = random.random_range(0..topics);
        let words = (0..random.random_range(6..12)).map(|_| {
            let source = if random.random_bool(0.5) { topic } else { random.random_range(0..topics) };
            format!("w{source}x{}", random.random_range(0..12))
        });
        document(&words.collect::<Vec<_>>().join(" "), &[&format!("t{topic}")])
    };
    (0..documents).map(one).collect()
}
