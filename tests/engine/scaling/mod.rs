//! Curves, cost formulas and forecasts.

mod costs;
mod curves;
mod forecast;

use tagfall::corpus::{Corpus, Document};
use tagfall::taxonomy::{Concept, Taxonomy};

/// So many documents for each `|`-separated set of labels.
fn corpus_of(groups: &[(&str, usize)]) -> Corpus {
    let documents = groups.iter().flat_map(|&(labels, count)| {
        (0..count).map(move |at| Document {
            text: format!("about {labels} number{} kind{}", at % 50, at % 7).into(),
            labels: labels.split('|').map(String::from).collect(),
            ..Document::default()
        })
    });
    documents.collect()
}

/// Animals has cats and dogs; pets has cats too.
fn pets() -> Taxonomy {
    let concepts = ["animals", "pets", "cats", "dogs"].map(|id| Concept::new(id, id));
    Taxonomy::from_links(concepts.to_vec(), &[(2, 0), (3, 0), (2, 1)]).unwrap()
}

#[track_caller]
fn assert_rounds_to(value: f64, expected: &str) {
    let digits = expected.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    assert_eq!(format!("{value:.digits$}"), expected);
}
