//! Texts whose labels are known.

use std::borrow::Cow;
use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::corpus::{Corpus, Document, LabelMatcher};
use crate::random::mix;
use crate::taxonomy::{Concept, Taxonomy};
use crate::text::{phrase, phrase_key};
use crate::{Input, InputRef};

/// Equal for texts that are one [`phrase`], and for equal vectors.
pub(super) fn key<'a>(input: impl Into<InputRef<'a>>) -> u64 {
    let input = input.into();
    let hash = phrase_key(&phrase(input));
    input
        .vector()
        .iter()
        .fold(hash, |hash, &(index, value)| mix(hash, u64::from(index) << 32 | u64::from(value.to_bits())))
}

/// Among precomputed vectors, a text is one spelt as `index:value` pairs, as a file of corrections has it.
pub(super) fn of_kind(input: &Input, is_precomputed: bool) -> Cow<'_, Input> {
    match input {
        Input::Text(pairs) if is_precomputed => Cow::Owned(Input::of_pairs(pairs)),
        _ => Cow::Borrowed(input),
    }
}

/// Gives every document that has a corrected text its new labels, and adds the corrections that match none.
/// Of two corrections of one text, the later holds.
pub fn apply_corrections(corpus: &mut Corpus, corrections: &[Document], taxonomy: Option<&Taxonomy>) {
    // Training matches labels to a taxonomy. Without one, a correction must spell them as the corpus does.
    let needs_respelling = taxonomy.is_none() && !corrections.is_empty();
    let mut corrections = if needs_respelling { respell(corrections, corpus) } else { corrections.to_vec() };
    let is_precomputed = corpus.is_precomputed();
    corrections.iter_mut().for_each(|fix| fix.text = of_kind(&fix.text, is_precomputed).into_owned());
    let latest: FxHashMap<u64, &Document> = corrections.iter().map(|fix| (key(&fix.text), fix)).collect();
    let mut present = FxHashSet::default();
    for document in corpus.documents.iter_mut().filter(|_| !corrections.is_empty()) {
        let key = key(&document.text);
        if let Some(correction) = latest.get(&key) {
            document.labels.clone_from(&correction.labels);
            document.corrected = true;
            present.insert(key);
        }
    }
    let new = corrections.iter().map(|fix| key(&fix.text)).filter(|&key| present.insert(key));
    corpus.documents.extend(new.map(|key| Document { corrected: true, ..latest[&key].clone() }));
}

fn respell(corrections: &[Document], corpus: &Corpus) -> Vec<Document> {
    let spellings: BTreeSet<&str> =
        corpus.documents.iter().flat_map(|row| &row.labels).map(|label| label.trim()).collect();
    let concepts: Vec<Concept> = spellings.into_iter().map(|label| Concept::new(label, label)).collect();
    let matcher = LabelMatcher::new(&concepts);
    let mut corrections = corrections.to_vec();
    for label in corrections.iter_mut().flat_map(|fix| &mut fix.labels) {
        if let Some(matched) = matcher.find(label).filter(|matched| matched.is_rewritten) {
            label.clone_from(&concepts[matched.concept as usize].id);
        }
    }
    corrections
}
