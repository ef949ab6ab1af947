//! Everything that is settled before any model is fitted.

use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Settings, TrainError};
use crate::corpus::{Corpus, Example, Labelled};
use crate::features::Extracted;
use crate::model::Calibrator;
use crate::random::mix;
use crate::taxonomy::{Concept, Taxonomy};
use crate::text::{Analyzer, NearDuplicates, TextSettings};
use crate::tree::Shape;
use crate::{Input, InputRef, Result, parallel};

/// Texts of up to this many words on average get n-grams and pairs.
const SHORT_TEXT_WORDS: f64 = 8.0;
/// In texts of more words than this on average, the opening counts more.
const LONG_TEXT_WORDS: f64 = 40.0;
/// Longer texts gain from pairs only when there are this many, so that a pair comes more than once.
const TEXTS_FOR_PAIRS: usize = 100_000;
/// Labels without documents are trained when at least this share of new documents' labels is expected to be new.
const UNSEEN_LABEL_SHARE: f64 = 0.1;
const BRANCHES_IN_CONTEXT: usize = 3;
const SINGLE_LABEL_SHORTLIST: usize = 16;
const MULTI_LABEL_SHORTLIST: usize = 40;

/// A corpus that is ready to be trained on, whole or in part.
pub struct Plan {
    /// The settings.
    pub settings: Settings,
    /// Its usable documents.
    pub labelled: Labelled,
    /// The shape of the tree.
    pub shape: Shape,
    /// The labels that are trained even without a document, ascending.
    pub unseen_labels: Vec<u32>,
    /// The examples' texts, then the names.
    pub(super) extracted: Extracted,
    pub(super) fields: Vec<String>,
    pub(super) duplicates: NearDuplicates,
    /// The concept of each name.
    pub(super) name_labels: Vec<u32>,
    /// How many words the examples have in all.
    pub(super) words: usize,
    pub(super) prior: Calibrator,
}

impl Plan {
    /// Checks the settings, fills in those left open, and reads the texts.
    pub fn new(corpus: &Corpus, taxonomy: Option<&Taxonomy>, settings: &Settings) -> Result<Self> {
        settings.check(taxonomy.is_some())?;
        let labelled = Labelled::new(corpus, taxonomy, settings.unlabelled_as_negatives)?;
        let has_names = settings.label_names && !corpus.is_precomputed();
        let counts = labelled.label_counts();
        let wants_unseen =
            || settings.unseen_labels.unwrap_or_else(|| novelty(corpus, &labelled) >= UNSEEN_LABEL_SHARE);
        let unseen_labels = if has_names && taxonomy.is_some() && wants_unseen() {
            peers_of_labels(&labelled.taxonomy, &counts)
        } else {
            Vec::new()
        };
        if has_names && taxonomy.is_some() && corpus.documents.is_empty() && unseen_labels.is_empty() && wants_unseen()
        {
            return Err(TrainError::NoNames.into());
        }
        if unseen_labels.is_empty() || !corpus.documents.is_empty() {
            labelled.require_labels()?;
        }

        let concepts = (0..).zip(labelled.taxonomy.concepts());
        let named = concepts.filter(|&(label, _)| {
            has_names && (counts[label as usize] > 0 || unseen_labels.binary_search(&label).is_ok())
        });
        let name_texts = named.flat_map(|(label, concept)| {
            let in_context = (!unseen_labels.is_empty()).then(|| name_in_context(&labelled.taxonomy, label)).flatten();
            let names = names_of(concept).map(str::to_owned).chain(in_context);
            names.map(move |name| (label, in_every_field(&name, corpus)))
        });
        let (name_labels, names): (Vec<u32>, Vec<Input>) = name_texts.unzip();
        let mut texts: Vec<InputRef> =
            labelled.examples.iter().map(|example| example.input(corpus).borrowed()).collect();
        let length = |input: &InputRef| input.vector().len() + input.fields().flat_map(str::split_whitespace).count();
        let words = parallel::map(&texts, length).into_iter().sum();
        let mean_words = words as f64 / texts.len().max(1) as f64;
        let is_short = mean_words <= SHORT_TEXT_WORDS;
        let gains_from_pairs = is_short || (mean_words <= LONG_TEXT_WORDS && texts.len() >= TEXTS_FOR_PAIRS);
        texts.extend(names.iter().map(Input::borrowed));
        let text_settings = TextSettings {
            language: settings.language,
            ngrams: settings.ngrams.unwrap_or(is_short),
            pairs: settings.pairs.unwrap_or(gains_from_pairs),
            opening: mean_words > LONG_TEXT_WORDS,
            ..TextSettings::default()
        };
        let extracted = Extracted::new(Analyzer::new(text_settings.with_stop_words(&settings.stop_words)), &texts);
        let class = |example: &Example| example.labels.iter().fold(0, |class, &label| mix(class, label.into()));
        let duplicates =
            NearDuplicates::new(extracted.tokenized(), &labelled.examples.iter().map(class).collect::<Vec<_>>());

        let single_label = labelled.examples.iter().all(|example| example.labels.len() <= 1);
        let mean_labels =
            counts.iter().map(|&count| count as usize).sum::<usize>().div_ceil(labelled.examples.len().max(1));
        let prior = Calibrator::prior(
            single_label,
            labelled.examples.iter().any(|example| example.labels.is_empty()),
            (if single_label { SINGLE_LABEL_SHORTLIST } else { MULTI_LABEL_SHORTLIST + 2 * mean_labels }) as u32,
        );
        let has_levels = taxonomy.is_some_and(|taxonomy| taxonomy.levels() > 1);
        let shape = settings.shape.unwrap_or(if has_levels { Shape::Compact } else { Shape::Learned });
        let (settings, fields) = (settings.clone(), corpus.fields.clone());
        Ok(Self { settings, labelled, shape, unseen_labels, extracted, fields, duplicates, name_labels, words, prior })
    }

    /// For each example, a number that is equal for near-duplicates.
    pub fn groups(&self) -> &[u64] {
        self.duplicates.groups()
    }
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

fn in_every_field(name: &str, corpus: &Corpus) -> Input {
    Input::of_fields(vec![name.to_owned(); corpus.fields.len().max(1)])
}
