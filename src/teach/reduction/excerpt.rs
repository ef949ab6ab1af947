//! A part of a corpus with a few large labels, such as the paper worked with.

use rand::seq::SliceRandom;

use crate::Result;
use crate::corpus::{Corpus, Labelled};
use crate::random::seeded;
use crate::text::fold;

/// The ids of the `count` labels with most documents, largest first.
pub fn largest_labels(corpus: &Corpus, count: usize) -> Result<Vec<String>> {
    let labelled = Labelled::new(corpus, None, false)?;
    let mut labels: Vec<_> = labelled.taxonomy.concepts().iter().zip(labelled.label_counts()).collect();
    labels.sort_by_key(|&(_, documents)| std::cmp::Reverse(documents));
    Ok(labels.into_iter().take(count).map(|(concept, _)| concept.id.clone()).collect())
}

/// The documents that have any of these labels, with only those labels. If there are more than `most`, that many are
/// drawn at random, and come in the order of the draw.
pub fn excerpt(corpus: &Corpus, labels: &[String], most: usize, seed: u32) -> Corpus {
    let wanted: Vec<String> = labels.iter().map(|label| fold(label.trim())).collect();
    let is_wanted = |label: &String| wanted.contains(&fold(label.trim()));
    let mut rows: Vec<usize> =
        (0..corpus.documents.len()).filter(|&row| corpus.documents[row].labels.iter().any(is_wanted)).collect();
    if rows.len() > most {
        rows.shuffle(&mut seeded(seed.into(), 0));
        rows.truncate(most);
    }
    let mut part = corpus.subset(rows);
    part.documents.iter_mut().for_each(|document| document.labels.retain(is_wanted));
    part
}
