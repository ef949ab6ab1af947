//! What is held out as one: a group that the user named, or else a text with its near-duplicates.

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::time::instants;
use super::{Split, TimeError};
use crate::corpus::Document;
use crate::text::fold;

/// Each document's unit, given its near-duplicates' number.
pub fn units(documents: &[&Document], duplicates: &[u64]) -> Vec<u64> {
    let named = |document: &Document| document.group.as_ref().map(|group| xxh3_64(fold(group).as_bytes()));
    documents.iter().zip(duplicates).map(|(document, &duplicates)| named(document).unwrap_or(duplicates)).collect()
}

/// About the `count` latest documents, and those before them. `None` unless some documents are later than others.
///
/// A named group's time is that of its first document, so that it stays on one side.
pub fn latest(documents: &[&Document], count: usize) -> Result<Option<Split>, TimeError> {
    let mut times = instants(&documents.iter().map(|document| document.time.as_deref()).collect::<Vec<_>>())?;
    let groups = || documents.iter().map(|document| document.group.as_deref().map(fold));
    let mut firsts = FxHashMap::<String, f64>::default();
    for (group, &time) in groups().zip(&times).filter_map(|(group, time)| Some((group?, time))) {
        firsts.entry(group).and_modify(|first| *first = first.min(time)).or_insert(time);
    }
    groups().zip(&mut times).for_each(|(group, time)| *time = group.map_or(*time, |group| firsts[&group]));

    let mut ascending = times.clone();
    ascending.sort_by(f64::total_cmp);
    let mut candidates = ascending[ascending.len().saturating_sub(count.max(1))..].iter();
    Ok(candidates.find(|&&time| time > ascending[0]).map(|&start| {
        let (held_out, train) = (0..times.len()).partition(|&index| times[index] >= start);
        Split { train, held_out }
    }))
}
