//! Trains a linear classifier for each node of a tree, on the documents of its parent.

use std::sync::atomic::{AtomicU64, Ordering};

use wide::CmpLt;

use super::Tree;
use crate::learn::dual::DualDescent;
use crate::learn::llsf::TruncatedSvd;
use crate::learn::logistic::LogLoss;
use crate::learn::ridge::{self, Factorized, SquaredError};
use crate::learn::svm::SquaredHinge;
use crate::learn::{LANES, Lanes, Matrix, Solver, submatrix};
use crate::parallel;
use crate::random::{Random, mix, seeded};

/// The value of the constant feature, whose weight is the bias. At 1 it would be half of every row, and slow the descent.
pub const BIAS_FEATURE: f32 = 0.4;
/// Where descent stops. Going further takes longer, and gains nothing on held-out documents.
const SVM_TOLERANCE: f32 = 0.5;
const LOGISTIC_TOLERANCE: f32 = 0.4;

/// A linear learner with its settings.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum LinearMethod {
    Svm { cost: f32 },
    Logistic { cost: f32 },
    Ridge { cost: f32 },
    Llsf { rank: usize },
}

impl LinearMethod {
    fn solver<'a>(self, matrix: &'a Matrix, labels: usize, random: &mut Random) -> Box<dyn Solver + 'a> {
        match self {
            Self::Svm { cost } => Box::new(DualDescent::new(matrix, SquaredHinge { cost }, SVM_TOLERANCE)),
            Self::Logistic { cost } => Box::new(DualDescent::new(matrix, LogLoss { cost }, LOGISTIC_TOLERANCE)),
            Self::Ridge { cost } => {
                match Factorized::is_faster(matrix, labels).then(|| Factorized::new(matrix, cost)).flatten() {
                    Some(factorized) => Box::new(factorized),
                    None => Box::new(DualDescent::new(matrix, SquaredError { cost }, ridge::TOLERANCE)),
                }
            }
            Self::Llsf { rank } => {
                Box::new(TruncatedSvd::new(matrix, Self::rank_at(rank, matrix.rows(), labels), random))
            }
        }
    }

    /// The rank of LLSF at a node. Truncation is all that regularizes: at full rank a small node would learn its rows
    /// by heart.
    pub fn rank_at(rank: usize, rows: usize, labels: usize) -> usize {
        rank.min(rows.div_ceil(3).max(labels))
    }

    /// How large a margin means "sure", and so the scale of the weights.
    pub fn margin_scale(self) -> f32 {
        if matches!(self, Self::Logistic { .. }) { 4.0 } else { 1.0 }
    }
}

/// One weight of a model that is not yet pruned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weight {
    /// The feature that it multiplies.
    pub feature: u32,
    /// The node that it scores, or the stored document that it belongs to.
    pub column: u32,
    /// Its value.
    pub value: f32,
    /// How much would be lost without it. Pruning goes by this.
    pub salience: f32,
}

/// The classifiers of a tree.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LinearWeights {
    /// The weights of each batch of siblings, batches in the order of their nodes.
    pub batches: Vec<Vec<Weight>>,
    /// Each node's bias.
    pub biases: Vec<f32>,
}

/// Trains every node, keeping the weights of at least `min_salience`. `on_progress` gets the share that is done.
pub fn fit_linear(
    tree: &Tree,
    (matrix, rows_by_node): (&Matrix, &[Vec<u32>]),
    method: LinearMethod,
    min_salience: f32,
    seed: u64,
    on_progress: &(dyn Fn(f64) + Sync),
) -> LinearWeights {
    let rows_of = |node: u32| &rows_by_node[node as usize];
    // A child that has all of its parent's documents needs no classifier.
    let undecided =
        |parent: u32| tree.children(parent).filter(move |&child| rows_of(child).len() < rows_of(parent).len());
    let parents: Vec<u32> = tree.nodes().filter(|&node| undecided(node).next().is_some()).collect();
    let total_work: u64 = parents.iter().map(|&node| rows_of(node).len() as u64 * undecided(node).count() as u64).sum();
    let work_done = AtomicU64::new(0);

    let solved = parallel::map(&parents, |&parent| {
        let rows = rows_of(parent);
        let (local, features) = submatrix(matrix, rows, Some(BIAS_FEATURE));
        let reach = reach(&local, method);
        let children: Vec<u32> = undecided(parent).collect();
        let solver = method.solver(&local, children.len(), &mut seeded(mix(seed, 1), u64::from(parent)));
        parallel::map(&children.chunks(LANES).collect::<Vec<_>>(), |&batch| {
            let local_rows = |&child: &u32| {
                rows_of(child).iter().map(|row| rows.partition_point(|other| other < row) as u32).collect()
            };
            let positives: Vec<Vec<u32>> = batch.iter().map(local_rows).collect();
            let dense = solver.solve(&positives, &mut seeded(seed, u64::from(batch[0])));
            let work = rows.len() as u64 * batch.len() as u64;
            on_progress((work_done.fetch_add(work, Ordering::Relaxed) + work) as f64 / total_work as f64);
            let biases = (dense[features.len()] * BIAS_FEATURE).to_array();
            let biases: Vec<(u32, f32)> = batch.iter().copied().zip(biases).collect();
            (sparsify(&dense, &features, &reach, batch, min_salience), biases)
        })
    });

    let sure = 2.0 * method.margin_scale();
    let mut fitted = LinearWeights { batches: Vec::new(), biases: vec![sure; tree.nodes().len()] };
    for (weights, biases) in solved.into_iter().flatten() {
        fitted.batches.push(weights);
        biases.into_iter().for_each(|(node, bias)| fitted.biases[node as usize] = bias);
    }
    fitted
}

/// What turns each column's weights into saliences: a weight matters more where its feature is large and frequent.
fn reach(matrix: &Matrix, method: LinearMethod) -> Vec<f32> {
    let mut squares = vec![0.0f32; matrix.cols()];
    for (&column, value) in matrix.indices().iter().zip(matrix.data()) {
        squares[column as usize] += value * value;
    }
    squares.into_iter().map(|squares| squares.sqrt().sqrt() / method.margin_scale()).collect()
}

fn sparsify(dense: &[Lanes], features: &[u32], reach: &[f32], nodes: &[u32], min_salience: f32) -> Vec<Weight> {
    let mut weights = Vec::new();
    for ((&feature, values), &reach) in features.iter().zip(dense).zip(reach) {
        if (values.abs() * reach).cmp_lt(Lanes::splat(min_salience)).all() {
            continue;
        }
        let weight = |(&column, value): (&u32, f32)| Weight { feature, column, value, salience: value.abs() * reach };
        weights
            .extend(nodes.iter().zip(values.to_array()).map(weight).filter(|weight| weight.salience >= min_salience));
    }
    weights.shrink_to_fit();
    weights
}
