//! The plan of a model that also learns from texts that a teacher labelled.

use super::plan::count_words;
use super::{Plan, Settings};
use crate::corpus::{Corpus, Document, Example, Labelled};

/// Pairs gain nothing in longer texts.
const MAX_WORDS_FOR_PAIRS: usize = 40;
/// A pool has enough whole words that n-grams only cost bytes, unless texts are this short.
const MAX_WORDS_FOR_NGRAMS: usize = 6;

impl Plan {
    /// Some of the examples, and after them the taught texts with their concepts. The taxonomy stays as it is, and the
    /// rules of privacy hold over all the texts together.
    pub(crate) fn with_taught(
        &self,
        corpus: &Corpus,
        examples: &[usize],
        taught: impl Iterator<Item = (Document, Vec<u32>)>,
    ) -> Self {
        let own = examples.iter().map(|&example| &self.labelled.examples[example]);
        let own = own.map(|example| (corpus.documents[example.row].clone(), example.labels.clone()));
        let (documents, labels): (Vec<_>, Vec<_>) = own.chain(taught).unzip();
        let weights = self.weights.as_ref().map(|weights| {
            let own = examples.iter().map(|&example| weights[example]);
            own.chain(std::iter::repeat(1.0)).take(documents.len()).collect()
        });
        let corpus = Corpus { documents, fields: self.fields.clone() };
        let example = |(row, mut labels): (usize, Vec<u32>)| {
            labels.sort_unstable();
            Example { row, labels }
        };
        let labelled =
            Labelled { examples: labels.into_iter().enumerate().map(example).collect(), ..self.labelled.clone() };

        let words = count_words(&corpus, &labelled);
        let are_within = |most: usize| words <= most * labelled.examples.len();
        let Settings { ngrams, pairs, .. } = self.settings;
        let mut text = self.extracted.tokenized().analyzer().settings().clone();
        text.ngrams = ngrams.unwrap_or(are_within(MAX_WORDS_FOR_NGRAMS));
        text.pairs = pairs.unwrap_or(are_within(MAX_WORDS_FOR_PAIRS));
        text.opening = !are_within(MAX_WORDS_FOR_PAIRS);
        let plan = Self::of(&corpus, labelled, self.unseen_labels.clone(), self.settings.clone(), text);
        Self { words, weights, prior: self.prior.clone(), ..plan }
    }
}
