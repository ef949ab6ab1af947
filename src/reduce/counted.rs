//! A corpus as word counts and labels.

use super::ReduceSettings;
use crate::Result;
use crate::corpus::{Corpus, Labelled};
use crate::features::{Extracted, Featurizer, Selection};
use crate::learn::Matrix;
use crate::text::{Analyzer, ENGLISH_STOP_WORDS, Language, TextSettings};
use crate::train::TrainError;

/// The usable documents of a corpus, read as the paper reads them: stems, less the stop words.
pub struct Counted {
    /// Their rows in the corpus, and their labels' names.
    pub labelled: Labelled,
    /// Each one's labels.
    pub labels: Vec<Vec<u32>>,
    /// Each one's count of each term.
    pub counts: Matrix,
    pub(crate) extracted: Extracted,
    pub(crate) featurizer: Featurizer,
}

impl Counted {
    /// Reads every text.
    pub fn new(corpus: &Corpus, settings: &ReduceSettings) -> Result<Self> {
        let labelled = Labelled::new(corpus, None, settings.unlabelled_as_negatives)?;
        labelled.require_labels()?;
        let stop_words = if settings.language == Language::English { ENGLISH_STOP_WORDS } else { &[] };
        let stop_words: Vec<String> = stop_words.iter().map(|&word| word.to_owned()).collect();
        let text_settings = TextSettings { language: settings.language, ..Default::default() };
        let extracted = extract(Analyzer::new(text_settings.with_stop_words(&stop_words)), corpus, &labelled);
        let everything: Vec<usize> = (0..labelled.examples.len()).collect();
        // No term leaves this module, so rare words can stay.
        let featurizer = Featurizer::fit(&extracted, Selection::public(&everything));
        let counts = featurizer.counts(&extracted, &everything);
        if counts.nnz() == 0 {
            return Err(TrainError::NoWords.into());
        }
        Ok(Self { labels: labels_of(&labelled), labelled, counts, extracted, featurizer })
    }

    /// The counts and labels of another corpus, numbered alike. A label that this one lacks gets a later number.
    pub fn read_alike(&self, corpus: &Corpus) -> Result<(Matrix, Vec<Vec<u32>>)> {
        let labelled = Labelled::new(corpus, Some(&self.labelled.taxonomy), false)?;
        labelled.require_labels()?;
        let extracted = extract(self.extracted.tokenized().analyzer().clone(), corpus, &labelled);
        let everything: Vec<usize> = (0..labelled.examples.len()).collect();
        Ok((self.featurizer.counts(&extracted, &everything), labels_of(&labelled)))
    }

    /// How many labels there are.
    pub fn label_count(&self) -> usize {
        self.labelled.taxonomy.concepts().len()
    }
}

fn extract(analyzer: Analyzer, corpus: &Corpus, labelled: &Labelled) -> Extracted {
    let texts: Vec<_> = labelled.examples.iter().map(|example| example.input(corpus).borrowed()).collect();
    Extracted::new(analyzer, &texts)
}

fn labels_of(labelled: &Labelled) -> Vec<Vec<u32>> {
    labelled.examples.iter().map(|example| example.labels.clone()).collect()
}
