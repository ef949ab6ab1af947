//! The answered texts, and which are nearest to another.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::reader::{Reader, Vector};
use super::{Phrase, Scores};

const NEIGHBOURS: usize = 24;
/// Texts that are less alike have only common words in common.
const LEAST_COSINE: f32 = 0.08;

/// A text, however many answers it has.
#[derive(Debug)]
pub(super) struct Entry {
    pub phrase: Phrase,
    pub vector: Vector,
    /// The trained model's best labels for it, found when first needed so that loading stays quick.
    pub scores: OnceLock<Scores>,
    answers: usize,
}

#[derive(Debug, Default)]
pub(super) struct Index {
    entries: Vec<Option<Entry>>,
    free: Vec<u32>,
    by_key: FxHashMap<u64, u32>,
    /// For each term, the entries that have it, with its weight there.
    postings: FxHashMap<u32, Vec<(u32, f32)>>,
}

impl Index {
    /// Counts one more answer about a text.
    pub fn add(&mut self, phrase: &Phrase, reader: &Reader) {
        let slot = *self.by_key.entry(phrase.key).or_insert_with(|| {
            self.free.pop().unwrap_or_else(|| {
                self.entries.push(None);
                self.entries.len() as u32 - 1
            })
        });
        let entry = self.entries[slot as usize].get_or_insert_with(|| {
            let vector = reader.read(&phrase.text).vector;
            vector.0.iter().for_each(|&(term, weight)| self.postings.entry(term).or_default().push((slot, weight)));
            Entry { phrase: phrase.clone(), vector, scores: OnceLock::new(), answers: 0 }
        });
        entry.answers += 1;
    }

    /// Counts one fewer, and forgets a text that has none left.
    pub fn remove(&mut self, key: u64) {
        let slot = self.by_key[&key];
        let is_last = |entry: &mut Entry| {
            entry.answers -= 1;
            entry.answers == 0
        };
        let Some(entry) = self.entries[slot as usize].take_if(is_last) else { return };
        for (term, _) in entry.vector.0 {
            let postings = self.postings.entry(term).or_default();
            postings.retain(|&(other, _)| other != slot);
            if postings.is_empty() {
                self.postings.remove(&term);
            }
        }
        self.by_key.remove(&key);
        self.free.push(slot);
    }

    /// With their cosines, nearest first. Ties go by key, so that the order of adding and removing leaves no trace.
    pub fn nearest(&self, vector: &Vector) -> Vec<(&Entry, f32)> {
        let mut nearest = Vec::<(&Entry, f32)>::with_capacity(NEIGHBOURS + 1);
        for (entry, cosine) in self.entries.iter().zip(self.cosines(vector)) {
            let least = nearest.get(NEIGHBOURS - 1).map_or(LEAST_COSINE, |&(_, last)| last);
            let Some(entry) = entry.as_ref().filter(|_| cosine >= least) else { continue };
            let at = nearest.partition_point(|&(other, its)| (its, other.phrase.key) > (cosine, entry.phrase.key));
            nearest.insert(at, (entry, cosine));
            nearest.truncate(NEIGHBOURS);
        }
        nearest
    }

    #[inline(never)]
    fn cosines(&self, vector: &Vector) -> Vec<f32> {
        let mut cosines = vec![0.0; self.entries.len()];
        for (postings, weight) in vector.0.iter().filter_map(|(term, weight)| Some((self.postings.get(term)?, weight)))
        {
            postings.iter().for_each(|&(slot, theirs)| cosines[slot as usize] += weight * theirs);
        }
        cosines
    }
}
