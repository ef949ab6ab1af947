//! Labels' names as training texts, and which labels are trained on their names alone.

use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Settings, TrainError};
use crate::corpus::{Corpus, Labelled};
use crate::taxonomy::{Concept, Taxonomy};
use crate::{Input, Result};

/// Labels without documents are trained when at least this share of new documents' labels is expected to be new.
const UNSEEN_LABEL_SHARE: f64 = 0.1;
const BRANCHES_IN_CONTEXT: usize = 3;

/// The labels that are trained even without a document, ascending. Fails if there is then nothing to train on.
pub(super) fn unseen_labels(
    corpus: &Corpus,
    labelled: &Labelled,
    has_taxonomy: bool,
    settings: &Settings,
) -> Result<Vec<u32>> {
    let is_wanted = has_taxonomy
        && has_names(corpus, settings)
        && settings.unseen_labels.unwrap_or_else(|| novelty(corpus, labelled) >= UNSEEN_LABEL_SHARE);
    let unseen = if is_wanted { peers_of_labels(&labelled.taxonomy, &labelled.label_counts()) } else { Vec::new() };
    match (corpus.documents.is_empty(), unseen.is_empty()) {
        (true, true) if is_wanted => return Err(TrainError::NoNames.into()),
        (true, false) => {}
        _ => labelled.require_labels()?,
    }
    Ok(unseen)
}

fn has_names(corpus: &Corpus, settings: &Settings) -> bool {
    settings.label_names && !corpus.is_precomputed()
}

/// Each name that is trained on, with its label.
pub(super) fn name_texts(
    corpus: &Corpus,
    labelled: &Labelled,
    unseen: &[u32],
    settings: &Settings,
) -> (Vec<u32>, Vec<Input>) {
    let (has_names, counts) = (has_names(corpus, settings), labelled.label_counts());
    let concepts = (0..).zip(labelled.taxonomy.concepts());
    let named = concepts
        .filter(|&(label, _)| has_names && (counts[label as usize] > 0 || unseen.binary_search(&label).is_ok()));
    let texts = named.flat_map(|(label, concept)| {
        let in_context = (!unseen.is_empty()).then(|| name_in_context(&labelled.taxonomy, label)).flatten();
        let names = names_of(concept).map(str::to_owned).chain(in_context);
        names.map(move |name| (label, Input::of_fields(vec![name; corpus.fields.len().max(1)])))
    });
    texts.unzip()
}

/// The share of a held-out document's labels that the other documents lack, on average over leaving out each in turn.
fn novelty(corpus: &Corpus, labelled: &Labelled) -> f64 {
    let mut distinct_pairs = FxHashSet::default();
    let mut counts = vec![0usize; labelled.taxonomy.concepts().len()];
    for example in &labelled.examples {
        let fields = example.input(corpus).borrowed().fields();
        let identity = fields.fold(0, |hash, field| xxh3_64_with_seed(field.trim().as_bytes(), hash));
        for &label in &example.labels {
            counts[label as usize] += usize::from(distinct_pairs.insert((identity, label)));
        }
    }
    if distinct_pairs.is_empty() {
        return 1.0;
    }
    counts.iter().filter(|&&count| count == 1).count() as f64 / distinct_pairs.len() as f64
}

/// The concepts without documents that are of the same kind as those with: leaves if all of those are, else at the
/// same levels.
fn peers_of_labels(taxonomy: &Taxonomy, counts: &[u32]) -> Vec<u32> {
    let children = taxonomy.children();
    let positions = |concept: u32| taxonomy.positions_of(concept).iter().copied();
    let is_leaf = |concept: u32| positions(concept).all(|position| children[position as usize].is_empty());
    let (seen, unseen): (Vec<u32>, Vec<u32>) =
        (0..counts.len() as u32).partition(|&concept| counts[concept as usize] > 0);
    let only_leaves = seen.iter().all(|&concept| is_leaf(concept));
    let levels: FxHashSet<usize> =
        seen.iter().flat_map(|&concept| positions(concept)).map(|at| taxonomy.depth(at)).collect();
    let is_peer = |concept: u32| {
        if only_leaves { is_leaf(concept) } else { positions(concept).any(|at| levels.contains(&taxonomy.depth(at))) }
    };
    let has_name = |concept: u32| names_of(&taxonomy.concepts()[concept as usize]).next().is_some();
    unseen.into_iter().filter(|&concept| is_peer(concept) && has_name(concept)).collect()
}

/// A concept's name and synonyms. A bare code such as `p2334` is no name.
fn names_of(concept: &Concept) -> impl Iterator<Item = &str> {
    let is_code =
        |name: &str| name == concept.id && !name.contains(' ') && name.contains(|letter: char| letter.is_ascii_digit());
    let names = std::iter::once(&concept.name).chain(&concept.synonyms).map(String::as_str);
    names.filter(move |name| !is_code(name) && name.contains(char::is_alphanumeric))
}

/// A label's name followed by those of the nearest branches above it: all that a label without documents has.
fn name_in_context(taxonomy: &Taxonomy, label: u32) -> Option<String> {
    let lineage = taxonomy.lineage(taxonomy.positions_of(label)[0]);
    let mut names: Vec<&str> = lineage.filter_map(|position| names_of(taxonomy.concept_at(position)).next()).collect();
    names.dedup();
    names.truncate(1 + BRANCHES_IN_CONTEXT);
    (names.len() > 1).then(|| names.join(" "))
}
