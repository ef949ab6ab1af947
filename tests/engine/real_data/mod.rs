//! Scores and estimates on repeated rows, other subjects and other sources.

mod choices;
mod other_data;
mod splits;

use tagfall::corpus::Corpus;
use tagfall::eval::{Evaluation, evaluate};
use tagfall::model::{Model, TagOptions};
use tagfall::train::{Estimate, Settings};

use crate::common::train;

fn judged(model: &Model, corpus: &Corpus) -> Evaluation {
    evaluate(model, corpus, &TagOptions::default()).unwrap()
}

/// Stems alone, which is quick.
fn plain() -> Settings {
    Settings { ngrams: Some(false), pairs: Some(false), ..Settings::default() }
}

fn estimate(corpus: &Corpus) -> Estimate {
    train(corpus, None, &plain()).report.estimate.unwrap()
}
