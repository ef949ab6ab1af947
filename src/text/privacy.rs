//! Which terms are common enough to enter a model, which anyone may then ask about them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::NearDuplicates;
use super::lexicon::BATCH;
use crate::parallel;

/// A term is learned from if it stands in this many unrelated texts.
pub(super) const TEXTS_TO_LEARN: u8 = 2;
/// Correction and completion spell a word out to someone who never guessed it, so they need more.
pub(super) const TEXTS_TO_SPELL: u8 = 3;
/// So does a long number or an e-mail address, which one person gives in each of their messages.
const TEXTS_FOR_IDENTIFIERS: u8 = 5;

/// A term in a text.
#[derive(Clone, Copy)]
pub(super) struct Occurrence {
    pub key: u64,
    pub in_identifier: bool,
    /// How many words make the term.
    pub words: u8,
}

/// Texts that hold one term and are unrelated to each other.
#[derive(Clone, Copy, Default)]
struct Witnesses {
    texts: [u32; TEXTS_FOR_IDENTIFIERS as usize],
    count: u8,
    outside_identifiers: u8,
}

impl Witnesses {
    fn are_enough(&self, needed: u8) -> bool {
        self.outside_identifiers >= needed || self.count == TEXTS_FOR_IDENTIFIERS
    }

    /// Texts must come shortest first, so that a message is met before the replies that quote it.
    fn add(&mut self, text: usize, occurrence: Occurrence, duplicates: &NearDuplicates) {
        let is_related = |&earlier: &u32| duplicates.are_related(earlier as usize, text, occurrence.words.into());
        if !self.texts[..self.count.into()].iter().any(is_related) {
            self.texts[usize::from(self.count)] = text as u32;
            self.count += 1;
            self.outside_identifiers += u8::from(!occurrence.in_identifier);
        }
    }
}

/// Counts the unrelated texts that hold each term.
pub(super) struct Census<'a> {
    /// Shortest first.
    documents: Vec<usize>,
    names: &'a [usize],
    duplicates: &'a NearDuplicates,
}

impl<'a> Census<'a> {
    pub fn new(documents: &[usize], names: &'a [usize], duplicates: &'a NearDuplicates) -> Self {
        let mut documents = documents.to_vec();
        documents.sort_by_key(|&text| duplicates.size(text));
        Self { documents, names, duplicates }
    }

    /// The keys that stand neither in a label's name nor in `needed` unrelated documents.
    pub fn too_rare(&self, needed: u8, occurrences: impl Fn(usize) -> Vec<Occurrence> + Sync) -> FxHashSet<u64> {
        let mut witnesses = FxHashMap::<u64, Witnesses>::default();
        for batch in self.documents.chunks(BATCH) {
            for (&text, occurrences) in batch.iter().zip(parallel::map(batch, |&text| occurrences(text))) {
                self.count(&mut witnesses, text, &occurrences, needed);
            }
        }
        for occurrence in self.names.iter().flat_map(|&name| occurrences(name)) {
            witnesses.remove(&occurrence.key);
        }
        witnesses.into_iter().filter(|(_, witnesses)| !witnesses.are_enough(needed)).map(|(key, _)| key).collect()
    }

    #[inline(never)]
    fn count(&self, witnesses: &mut FxHashMap<u64, Witnesses>, text: usize, occurrences: &[Occurrence], needed: u8) {
        for &occurrence in occurrences {
            let witnesses = witnesses.entry(occurrence.key).or_default();
            if !witnesses.are_enough(needed) {
                witnesses.add(text, occurrence, self.duplicates);
            }
        }
    }
}
