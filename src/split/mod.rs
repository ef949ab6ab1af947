//! The one way to hold documents out: in *folds* or by time, with groups and near-duplicates on one side.

mod time;
mod units;

pub use time::TimeError;
pub use units::{latest, units};

use crate::corpus::Corpus;
use crate::random::mix;
use crate::text::{Analyzer, NearDuplicates, Tokenized};

/// Each document's fold.
#[derive(Clone, Debug)]
pub struct Folds {
    folds: Vec<u32>,
    count: usize,
}

/// The indices of some documents, in two parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    /// Those to train on.
    pub train: Vec<usize>,
    /// Those to judge by.
    pub held_out: Vec<usize>,
}

impl Folds {
    /// Deals `groups` out evenly, in a seeded order. Documents with an equal number there stay together. With fewer
    /// groups than `count`, each is a fold.
    pub fn new(groups: &[u64], count: usize, seed: u32) -> Self {
        let shuffled: Vec<u64> = groups.iter().map(|&group| mix(seed.into(), group)).collect();
        let order = distinct(&shuffled);
        let count = count.min(order.len());
        let folds = shuffled.iter().map(|group| (order.partition_point(|other| other < group) % count) as u32);
        Self { folds: folds.collect(), count }
    }

    /// The folds of every row of a corpus, usable or not.
    pub fn of_corpus(corpus: &Corpus, count: usize, seed: u32) -> Self {
        Self::new(&units(&Vec::from_iter(&corpus.documents), &groups(corpus)), count, seed)
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// With one fold held out.
    pub fn split(&self, fold: usize) -> Split {
        let (held_out, train) = (0..self.folds.len()).partition(|&index| self.folds[index] as usize == fold);
        Split { train, held_out }
    }
}

/// For each row of a corpus, a number that is equal for near-duplicates.
pub fn groups(corpus: &Corpus) -> Vec<u64> {
    let inputs: Vec<_> = corpus.documents.iter().map(|document| document.text.borrowed()).collect();
    let class = |labels: &[String]| xxhash_rust::xxh3::xxh3_64(labels.join("|").as_bytes());
    let classes: Vec<u64> = corpus.documents.iter().map(|document| class(&document.labels)).collect();
    NearDuplicates::new(&Tokenized::new(Analyzer::default(), &inputs), &classes).groups().to_vec()
}

/// Each of these groups once, ascending.
pub(crate) fn distinct(groups: &[u64]) -> Vec<u64> {
    let mut distinct = groups.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    distinct
}
