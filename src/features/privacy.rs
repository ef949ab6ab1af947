//! Which terms are common enough to enter a model, which anyone may then ask about them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Selection;
use super::fit::BATCH;
use crate::parallel;
use crate::text::NearDuplicates;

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
        let is_related = |&earlier: &u32| duplicates.are_related(earlier as usize, text);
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
    selection: Selection<'a>,
}

impl<'a> Census<'a> {
    pub fn new(selection: Selection<'a>) -> Self {
        let mut documents = selection.documents.to_vec();
        if let Some(duplicates) = selection.private {
            documents.sort_by_key(|&text| duplicates.size(text));
        }
        Self { documents, selection }
    }

    /// The keys that stand neither in a label's name nor in `needed` unrelated documents. Public documents have none.
    pub fn too_rare(&self, needed: u8, occurrences: &(dyn Fn(usize) -> Vec<Occurrence> + Sync)) -> FxHashSet<u64> {
        let Some(duplicates) = self.selection.private else { return FxHashSet::default() };
        let mut tally = Tally { witnesses: FxHashMap::default(), needed, duplicates };
        for batch in self.documents.chunks(BATCH) {
            for (&text, occurrences) in batch.iter().zip(parallel::map(batch, |&text| occurrences(text))) {
                tally.count(text, &occurrences);
            }
        }
        for occurrence in self.selection.names.iter().flat_map(|&name| occurrences(name)) {
            tally.witnesses.remove(&occurrence.key);
        }
        tally.witnesses.into_iter().filter(|(_, witnesses)| !witnesses.are_enough(needed)).map(|(key, _)| key).collect()
    }
}

struct Tally<'a> {
    witnesses: FxHashMap<u64, Witnesses>,
    needed: u8,
    duplicates: &'a NearDuplicates,
}

impl Tally<'_> {
    #[inline(never)]
    fn count(&mut self, text: usize, occurrences: &[Occurrence]) {
        for &occurrence in occurrences {
            let witnesses = self.witnesses.entry(occurrence.key).or_default();
            if !witnesses.are_enough(self.needed) {
                witnesses.add(text, occurrence, self.duplicates);
            }
        }
    }
}
