//! Texts whose labels are known, and labels as tags.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::corpus::{Corpus, Document};
use crate::model::{Tag, best_matches};
use crate::taxonomy::{Concept, Taxonomy};
use crate::text::{FIELD_SEPARATOR, fold};

/// Equal for texts that differ only in case, spacing, and the punctuation that ends a phrase. That is stricter than
/// having the same words: a lookup is taken on trust, so "C++ tutor" must not answer for "C# tutor".
pub(super) fn key(text: &str) -> u64 {
    let mut plain = String::new();
    for field in text.trim_end_matches(FIELD_SEPARATOR).split(FIELD_SEPARATOR) {
        for word in fold(field).split_whitespace().map(|word| word.trim_end_matches(['.', ',', ';', '!', '?'])) {
            plain.extend([word, " "].into_iter().filter(|_| !word.is_empty()));
        }
        plain.push(FIELD_SEPARATOR);
    }
    xxhash_rust::xxh3::xxh3_64(plain.as_bytes())
}

/// Gives every document that has a corrected text its new labels, and adds the corrections that match none.
/// Of two corrections of one text, the later holds.
pub fn apply_corrections(corpus: &mut Corpus, corrections: &[Document]) {
    let latest: FxHashMap<u64, &Document> = corrections.iter().map(|fix| (key(&fix.text), fix)).collect();
    let mut present = FxHashSet::default();
    for document in corpus.documents.iter_mut().filter(|_| !corrections.is_empty()) {
        let key = key(&document.text);
        if let Some(correction) = latest.get(&key) {
            document.labels.clone_from(&correction.labels);
            present.insert(key);
        }
    }
    let new = corrections.iter().map(|fix| key(&fix.text)).filter(|&key| present.insert(key));
    corpus.documents.extend(new.map(|key| latest[&key].clone()));
}

/// Gives labels, however a file spells them, the ids, names and paths that the model's own tags have.
#[derive(Debug)]
pub(super) struct Spellings {
    tags: Vec<Tag>,
    exact: FxHashMap<String, u32>,
    folded: FxHashMap<String, u32>,
}

impl Spellings {
    pub fn new(taxonomy: &Taxonomy) -> Self {
        let tags: Vec<Tag> =
            (0..taxonomy.concepts().len() as u32).map(|concept| Tag::certain(taxonomy, concept)).collect();
        let exact = (0..).zip(&tags).map(|(index, tag)| (tag.id.clone(), index)).collect();
        let mut by_name = FxHashMap::<String, Option<u32>>::default();
        for (index, tag) in (0..).zip(&tags) {
            by_name.entry(fold(&tag.name)).and_modify(|found| *found = None).or_insert(Some(index));
        }
        let names = by_name.into_iter().filter_map(|(name, index)| Some((name, index?)));
        let folded = names.chain((0..).zip(&tags).map(|(index, tag)| (fold(&tag.id), index))).collect();
        Self { tags, exact, folded }
    }

    /// The numbers of some labels, once each and ascending. A label that the model lacks gets a new one.
    pub fn numbers(&mut self, labels: &[String]) -> Vec<u32> {
        let labels = labels.iter().map(|label| label.trim()).filter(|label| !label.is_empty());
        let mut numbers: Vec<u32> = labels.map(|label| self.number(label)).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    fn number(&mut self, label: &str) -> u32 {
        self.exact.get(label).copied().unwrap_or_else(|| {
            *self.folded.entry(fold(label)).or_insert_with(|| {
                self.tags.push(Tag {
                    id: label.into(),
                    name: label.into(),
                    score: 1.0,
                    path: vec![],
                    backed_off: false,
                });
                self.tags.len() as u32 - 1
            })
        })
    }

    pub fn tags(&self, numbers: &[u32]) -> Vec<Tag> {
        numbers.iter().map(|&number| self.tags[number as usize].clone()).collect()
    }
}

/// The concepts whose name or id holds every word of a query, best first.
pub fn search_labels(taxonomy: &Taxonomy, query: &str, most: usize) -> Vec<Tag> {
    let matches = best_matches(query, (0..).zip(taxonomy.concepts()));
    matches.take(most).map(|concept| Tag::certain(taxonomy, concept)).collect()
}

impl Tag {
    /// A concept as a tag with a score of 1.
    pub(crate) fn certain(taxonomy: &Taxonomy, concept: u32) -> Self {
        let position = taxonomy.positions_of(concept)[0];
        let Concept { id, name, .. } = taxonomy.concept_at(position);
        Self { id: id.clone(), name: name.clone(), score: 1.0, path: taxonomy.names_above(position), backed_off: false }
    }
}
