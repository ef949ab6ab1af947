//! The paper's comparison: kernel SVMs trained on everything, on each reduced set and on a random subset.
//!
//! The paper splits each reduced set into its own training and test parts. Here only the training set is reduced, and
//! every classifier is judged on one untouched test set.

use std::cell::LazyCell;

use serde::{Deserialize, Serialize};

use crate::corpus::Corpus;
use crate::eval::Scores;
use crate::learn::{KERNEL_CACHE_BYTES, Kernel, KernelSolution, KernelSvm, Matrix, entries, matrix_from_rows, row};
use crate::reduce::{
    Counted, PAPER_FEATURES, ReduceMethod, ReduceSettings, ReduceStage, ReduceTimes, SVM_COST, Steps, Watch, Weighting,
    check_kernel, restrict_features, select_features,
};
use crate::split::{Folds, Split};
use crate::tree::{LabelledRows, Nodes, Shape, Tree};
use crate::{Result, parallel};

/// Costs are tried in steps of this factor, and at most this many steps from 1.
const COST_STEP: f32 = 4.0;
const MAX_COST_STEPS: usize = 5;
/// One in this many groups of near-duplicates is held out to choose a cost.
const FOLDS: usize = 3;

/// One classifier to try on every training set.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct KernelVariant {
    /// Its kernel.
    pub kernel: Kernel,
    /// How it weighs counts.
    pub weighting: Weighting,
    /// Whether it gets the cost that does best on a part of the training set, in place of 1. That takes twice as long, and
    /// on few short texts it can go too high for the Gaussian kernel.
    #[serde(rename = "tunesCost", default, skip_serializing_if = "std::ops::Not::not")]
    pub tunes_cost: bool,
}

/// How one variant did on one training set.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct KernelTrial {
    /// The classifier.
    #[serde(flatten)]
    pub variant: KernelVariant,
    /// What an error cost it.
    pub cost: f32,
    /// How the training set was reduced. Missing for the whole set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub method: Option<ReduceMethod>,
    /// The size of the training set.
    pub documents: usize,
    /// How many of those are a support vector of some label.
    pub support_vectors: usize,
    /// How many documents it was judged on.
    pub test_documents: usize,
    /// The F1 of its decisions, pooled over all labels.
    pub micro_f1: f64,
    /// How often its best label is right.
    pub accuracy: f64,
    /// What reducing took. That is spent once for all variants.
    #[serde(flatten)]
    pub times: ReduceTimes,
    /// What training took. As in the paper, that leaves out selecting the features.
    pub classifying: f64,
}

/// A training set after step 7's feature selection.
struct TrainingSet {
    method: Option<ReduceMethod>,
    times: ReduceTimes,
    counts: Matrix,
    /// Each label's rows.
    positives: Vec<Vec<u32>>,
    test_counts: Matrix,
}

/// Tries each variant on each of the four training sets. `on_trial` hears of each result as it comes.
pub fn compare_reductions(
    train: &Corpus,
    test: &Corpus,
    settings: &ReduceSettings,
    variants: &[KernelVariant],
    watch: Watch,
    on_trial: &dyn Fn(&KernelTrial),
) -> Result<Vec<KernelTrial>> {
    settings.check()?;
    variants.iter().try_for_each(|variant| check_kernel(variant.kernel))?;
    let counted = Counted::new(train, settings)?;
    let (test_counts, truths) = counted.read_alike(test)?;
    let sets = [None, Some(ReduceMethod::Mean), Some(ReduceMethod::Lvq), Some(ReduceMethod::Random)]
        .map(|method| TrainingSet::new(&counted, &test_counts, method, settings, watch));
    let mut trials = Vec::new();
    let held_out = LazyCell::new(|| {
        let rows = counted.labelled.examples.iter().map(|example| example.row);
        sets[0].part(&Folds::of_corpus(&train.subset(rows), FOLDS, settings.seed).split(0), &counted.labels)
    });
    for &variant in variants {
        let score_of = |cost| {
            let (part, truths) = &*held_out;
            part.try_out(variant, cost, truths, Watch::NONE).micro_f1
        };
        let cost = if variant.tunes_cost { best_cost(score_of) } else { SVM_COST };
        for set in &sets {
            watch.report(ReduceStage::Classifying, trials.len() as f64 / (variants.len() * sets.len()) as f64);
            let trial = set.try_out(variant, cost, &truths, watch);
            on_trial(&trial);
            trials.push(trial);
        }
    }
    Ok(trials)
}

/// Climbs from the usual cost for as long as that raises the score: upwards, or failing that downwards.
fn best_cost(score_of: impl Fn(f32) -> f64) -> f32 {
    let mut best = (SVM_COST, score_of(SVM_COST));
    for factor in [COST_STEP, COST_STEP.recip()] {
        for _ in 0..MAX_COST_STEPS {
            let next = (best.0 * factor, score_of(best.0 * factor));
            // At too low a cost, nothing gets a label.
            if next.1 <= best.1 && (best.1 > 0.0 || factor < 1.0) {
                break;
            }
            best = next;
        }
        if best.0 != SVM_COST {
            break;
        }
    }
    best.0
}

impl TrainingSet {
    fn new(
        counted: &Counted,
        test: &Matrix,
        method: Option<ReduceMethod>,
        settings: &ReduceSettings,
        watch: Watch,
    ) -> Self {
        let steps = method.map(|method| Steps::run(counted, &ReduceSettings { method, ..settings.clone() }, watch));
        let kept = steps.as_ref().map_or_else(|| (0..counted.labels.len()).collect(), |steps| steps.choice.kept());
        let counts = matrix_from_rows(counted.counts.cols(), kept.iter().map(|&at| entries(&counted.counts, at)));
        let labels: Vec<Vec<u32>> = kept.iter().map(|&at| counted.labels[at].clone()).collect();

        let (taxonomy, seed) = (&counted.labelled.taxonomy, settings.seed.into());
        let concepts: Vec<u32> = (0..counted.label_count() as u32).collect();
        let tree =
            Tree::build(Shape::Flat, taxonomy, &concepts, LabelledRows { matrix: &counts, labels: &labels }, seed);
        let rows_by_node = tree.rows_by_node(taxonomy, &labels);
        let count = settings.features.unwrap_or(PAPER_FEATURES);
        let selected = select_features(
            Nodes {
                tree: &tree,
                matrix: &Weighting::Nominal.apply(&counts),
                rows_by_node: &rows_by_node,
                weights: None,
            },
            count,
            seed,
        );
        let leaves = tree.leaves_by_concept(taxonomy);
        Self {
            method,
            times: steps.map_or_else(ReduceTimes::default, |steps| steps.times),
            counts: restrict_features(&counts, &selected),
            positives: leaves.iter().map(|leaves| rows_by_node[leaves[0] as usize].clone()).collect(),
            test_counts: restrict_features(test, &selected),
        }
    }

    /// Some of its rows with the others as their test, and the labels of those others.
    fn part(&self, Split { train, held_out }: &Split, labels: &[Vec<u32>]) -> (Self, Vec<Vec<u32>>) {
        let rows =
            |rows: &[usize]| matrix_from_rows(self.counts.cols(), rows.iter().map(|&at| entries(&self.counts, at)));
        let mut positives = vec![Vec::new(); self.positives.len()];
        for (place, &at) in (0..).zip(train) {
            labels[at].iter().for_each(|&label| positives[label as usize].push(place));
        }
        let part = Self { counts: rows(train), positives, test_counts: rows(held_out), ..*self };
        (part, held_out.iter().map(|&at| labels[at].clone()).collect())
    }

    fn try_out(&self, variant: KernelVariant, cost: f32, truths: &[Vec<u32>], watch: Watch) -> KernelTrial {
        let (vectors, test) = (variant.weighting.apply(&self.counts), variant.weighting.apply(&self.test_counts));
        let ((machine, solutions), classifying) = watch.timed(|| {
            let machine = KernelSvm::new(&vectors, variant.kernel, cost, KERNEL_CACHE_BYTES);
            let solutions = parallel::map(&self.positives, |positives| machine.solve(positives));
            (machine, solutions)
        });
        let (mut right, mut given, mut best_right) = (0, 0, 0);
        for (index, truth) in truths.iter().enumerate() {
            let kernel_row: Vec<f32> = machine.gram().against(row(&test, index));
            let margins: Vec<(u32, f32)> = (0..).zip(solutions.iter().map(|one| one.decide(&kernel_row))).collect();
            let tags = || margins.iter().filter(|&&(_, margin)| margin > 0.0);
            given += tags().count();
            right += tags().filter(|(label, _)| truth.contains(label)).count();
            let best = margins.iter().max_by(|a, b| a.1.total_cmp(&b.1));
            best_right += usize::from(best.is_some_and(|(label, _)| truth.contains(label)));
        }
        KernelTrial {
            variant,
            cost,
            method: self.method,
            documents: vectors.rows(),
            support_vectors: distinct_support(&solutions),
            test_documents: truths.len(),
            micro_f1: Scores::from_counts(right, given, truths.iter().map(Vec::len).sum()).f1,
            accuracy: best_right as f64 / truths.len() as f64,
            times: self.times,
            classifying,
        }
    }
}

fn distinct_support(solutions: &[KernelSolution]) -> usize {
    let rows = solutions.iter().flat_map(|solution| &solution.support).map(|&(row, _)| row);
    rows.collect::<rustc_hash::FxHashSet<u32>>().len()
}
