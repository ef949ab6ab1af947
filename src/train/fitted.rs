//! Fits a learner on some examples, and prunes the result into a model.

use super::plan::Plan;
use super::quantize::quantize;
use super::support::SupportFit;
use crate::learn::{Matrix, entries, ridge};
use crate::model::scorer::{Linear, Neighbours, Scorer};
use crate::model::{FORMAT_VERSION, Learner, Model, Origin};
use crate::random::mix;
use crate::taxonomy::Taxonomy;
use crate::text::Lexicon;
use crate::tree::{LinearMethod, Tree, Weight, fit_linear};

/// A linear weight is stored in steps of this, times the learner's scale of margins.
const LINEAR_STEP: f32 = 0.125;
/// A document's weights lie between -1 and 1.
pub(super) const DOCUMENT_STEP: f32 = 1.0 / 64.0;
/// Less salient weights are dropped whatever the size limit: they cost bytes and gain next to nothing.
const MIN_SALIENCE: f32 = 0.06;
/// A linear model keeps this many weights, and this many more for each label of each document. Beyond that, held-out
/// accuracy hardly grows.
const BASE_WEIGHTS: usize = 200_000;
const WEIGHTS_PER_LABELLING: usize = 6;

/// What a learner leaves besides its weights.
enum Learned {
    Linear { biases: Vec<f32>, step: f32 },
    Neighbours { labels: Vec<Vec<u32>> },
    Support(SupportFit),
}

/// A trained tree, before it is pruned to size.
pub struct Fitted<'a> {
    plan: &'a Plan<'a>,
    lexicon: Lexicon,
    taxonomy: Taxonomy,
    /// For each concept of `taxonomy`, its index in the plan's.
    pub originals: Vec<u32>,
    label_counts: Vec<u32>,
    documents: u32,
    tree: Tree,
    weights: Vec<Vec<Weight>>,
    learned: Learned,
}

impl Plan<'_> {
    /// Trains on some of the examples, and on the names of their labels. Nothing of the others is used, not even their
    /// words. `None` if that leaves no label. `on_progress` gets the share that is done, from 0 as the
    /// solving starts.
    pub fn fit(&self, examples: &[usize], on_progress: &(dyn Fn(f64) + Sync)) -> Option<Fitted<'_>> {
        let own_labels = |&example: &usize| &self.labelled.examples[example].labels;
        let mut labels: Vec<u32> = examples.iter().flat_map(own_labels).copied().collect();
        if !self.unseen_labels.is_empty() {
            // A label whose documents are all held out is then an unseen label like the others.
            labels.extend(&self.name_labels);
        }
        labels.sort_unstable();
        labels.dedup();
        labels.first()?;
        let (taxonomy, originals) = self.labelled.taxonomy.restricted_to(&labels);
        let mut renumbered = vec![0; self.labelled.taxonomy.concepts().len()];
        (0..).zip(&originals).for_each(|(new, &old)| renumbered[old as usize] = new);
        let renumber = |labels: &[u32]| labels.iter().map(|&label| renumbered[label as usize]).collect::<Vec<u32>>();

        let mut labels_by_row: Vec<Vec<u32>> = examples.iter().map(|example| renumber(own_labels(example))).collect();
        let mut label_counts = vec![0; originals.len()];
        labels_by_row.iter().flatten().for_each(|&label| label_counts[label as usize] += 1);
        let mut names = Vec::new();
        for (text, label) in (self.labelled.examples.len()..).zip(&self.name_labels) {
            if labels.binary_search(label).is_ok() {
                names.push(text);
                labels_by_row.push(renumber(&[*label]));
            }
        }
        let private = (!self.settings.keep_rare_words).then_some(&self.duplicates);
        let lexicon = Lexicon::fit(&self.tokenized, examples, &names, private);
        let texts = [examples, &names].concat();
        let matrix = lexicon.matrix(&self.tokenized, &texts);
        let seed = u64::from(self.settings.seed);
        let tree = Tree::build(self.shape, &taxonomy, &renumber(&labels), (&matrix, &labels_by_row), seed);

        on_progress(0.0);
        let (weights, learned) = match self.linear_method() {
            Some(method) => {
                let rows = tree.rows_by_node(&taxonomy, &labels_by_row);
                let linear = fit_linear(&tree, (&matrix, &rows), method, MIN_SALIENCE, seed, on_progress);
                (linear.batches, Learned::Linear { biases: linear.biases, step: LINEAR_STEP * method.margin_scale() })
            }
            None if self.settings.learner == Learner::KernelSvm => {
                let (weights, fit) =
                    SupportFit::new((&tree, &taxonomy), (&matrix, &labels_by_row), self.settings, on_progress);
                (weights, Learned::Support(fit))
            }
            None => store_documents(&matrix, &labels_by_row),
        };
        let documents = examples.len() as u32;
        Some(Fitted { plan: self, lexicon, taxonomy, originals, label_counts, documents, tree, weights, learned })
    }

    fn linear_method(&self) -> Option<LinearMethod> {
        let cost = |usual: f32| self.settings.cost.unwrap_or(usual);
        match self.settings.learner {
            Learner::Svm => Some(LinearMethod::Svm { cost: cost(usual_svm_cost(self.words)) }),
            Learner::Logistic => Some(LinearMethod::Logistic { cost: cost(20.0) }),
            Learner::Ridge => Some(LinearMethod::Ridge { cost: cost(ridge::COST) }),
            Learner::Llsf => Some(LinearMethod::Llsf { rank: self.settings.rank }),
            Learner::Knn | Learner::KernelSvm => None,
        }
    }
}

/// A corpus of more words is easier to learn by heart, so it needs a firmer penalty on the weights.
fn usual_svm_cost(words: usize) -> f32 {
    const SMALL_CORPUS_WORDS: f32 = 100_000.0;
    (1.5 * (SMALL_CORPUS_WORDS / words as f32).sqrt().sqrt()).clamp(0.5, 1.5)
}

/// The rows in an order that comes from their contents, so that it tells nothing of their order in the corpus.
pub(super) fn content_order(matrix: &Matrix, labels_by_row: &[Vec<u32>]) -> Vec<usize> {
    let mut rows: Vec<usize> = (0..matrix.rows()).collect();
    rows.sort_by_cached_key(|&row| {
        (entries(matrix, row).fold(0, |hash, (feature, _)| mix(hash, feature.into())), &labels_by_row[row])
    });
    rows
}

fn store_documents(matrix: &Matrix, labels_by_row: &[Vec<u32>]) -> (Vec<Vec<Weight>>, Learned) {
    let rows = content_order(matrix, labels_by_row);
    let weights = (0..).zip(&rows).map(|(column, &row)| {
        entries(matrix, row).map(|(feature, value)| Weight { feature, column, value, salience: value.abs() }).collect()
    });
    (weights.collect(), Learned::Neighbours { labels: rows.iter().map(|&row| labels_by_row[row].clone()).collect() })
}

impl Fitted<'_> {
    /// The model with the weights of at least `min_salience`, and a decision that is not yet calibrated.
    pub fn model(&self, min_salience: f32) -> Model {
        let settings = self.plan.settings;
        let quantized = |columns, step| quantize(&self.lexicon, &self.weights, columns, step, min_salience);
        let (vocabulary, scorer) = match &self.learned {
            Learned::Linear { biases, step } => {
                let (vocabulary, weights) = quantized(biases.len(), *step);
                let biases = biases.iter().map(|bias| (bias / step * Linear::BIAS_DIVISIONS).round() as i32).collect();
                (vocabulary, Scorer::Linear(Linear::new((weights, *step), biases)))
            }
            Learned::Neighbours { labels } => {
                let (vocabulary, index) = quantized(labels.len(), DOCUMENT_STEP);
                let neighbours = Neighbours::new(
                    settings.neighbours,
                    (index, DOCUMENT_STEP),
                    labels.clone(),
                    &self.tree,
                    &self.taxonomy,
                );
                (vocabulary, Scorer::Neighbours(neighbours))
            }
            Learned::Support(fit) => {
                let (vocabulary, index) = quantized(fit.labels.len(), DOCUMENT_STEP);
                (vocabulary, Scorer::Support(fit.scorer(index)))
            }
        };
        Model {
            origin: Origin {
                format_version: FORMAT_VERSION,
                learner: settings.learner,
                shape: self.plan.shape,
                documents: self.documents,
                keeps_rare_words: settings.keep_rare_words,
                has_negatives: settings.unlabelled_as_negatives,
                fields: self.plan.corpus.fields.clone(),
            },
            analyzer: self.plan.tokenized.analyzer().clone(),
            spelling: self.lexicon.spelling(&self.plan.tokenized, &vocabulary),
            vocabulary,
            taxonomy: self.taxonomy.clone(),
            label_counts: self.label_counts.clone(),
            tree: self.tree.clone(),
            scorer,
            decision: self.plan.prior.clone(),
            names: Default::default(),
        }
    }

    /// The least salience that is worth its bytes when there is no size limit.
    pub fn usual_min_salience(&self) -> f32 {
        let labellings: usize = self.label_counts.iter().map(|&count| count as usize).sum();
        let count = BASE_WEIGHTS + WEIGHTS_PER_LABELLING * labellings;
        let mut saliences: Vec<f32> = self.saliences().collect();
        match self.learned {
            Learned::Linear { .. } if saliences.len() > count => {
                *saliences.select_nth_unstable_by(count, |a, b| b.total_cmp(a)).1
            }
            _ => 0.0,
        }
    }

    /// The saliences of all weights, in no order.
    pub(super) fn saliences(&self) -> impl Iterator<Item = f32> {
        self.weights.iter().flatten().map(|weight| weight.salience)
    }

    pub(super) fn has_features(&self) -> bool {
        !self.lexicon.hashes().is_empty()
    }
}
