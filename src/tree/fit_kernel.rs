//! Trains a kernel SVM for each node of a tree, on the documents of its parent.

use std::sync::atomic::{AtomicU64, Ordering};

use super::Tree;
use crate::learn::kernel_svm::{CACHE_BYTES, Kernel, KernelSvm};
use crate::learn::{Matrix, submatrix};
use crate::parallel;

/// The margin of a child that has all of its parent's documents, and so needs no classifier.
const SURE: f32 = 2.0;
/// Siblings are solved this many at a time, to bound the memory that their margins take.
const BATCH: usize = 64;

/// The kernel classifiers of a tree.
#[derive(Clone, Debug, PartialEq)]
pub struct KernelWeights {
    /// Each node's support vectors as `(row, yᵢ αᵢ)`, ascending.
    pub support: Vec<Vec<(u32, f32)>>,
    /// Each node's bias.
    pub biases: Vec<f32>,
    /// For each row, the least `yᵢ f(xᵢ)` of any classifier that learned from it.
    pub least_margins: Vec<f32>,
}

/// Trains every node. Parents take turns, so there is one cache at a time, which their children share.
/// `on_progress` gets the share that is done.
pub fn fit_kernel(
    tree: &Tree,
    (matrix, rows_by_node): (&Matrix, &[Vec<u32>]),
    kernel: Kernel,
    cost: f32,
    on_progress: &(dyn Fn(f64) + Sync),
) -> KernelWeights {
    let rows_of = |node: u32| &rows_by_node[node as usize];
    let undecided =
        |parent: u32| tree.children(parent).filter(move |&child| rows_of(child).len() < rows_of(parent).len());
    let work_of = |child: u32| rows_of(tree.parent(child)).len() as u64 * (1 + rows_of(child).len() as u64);
    let total_work: u64 = tree.nodes().flat_map(undecided).map(work_of).sum();
    let work_done = AtomicU64::new(0);

    let mut fitted = KernelWeights {
        support: vec![Vec::new(); tree.nodes().len()],
        biases: vec![SURE; tree.nodes().len()],
        least_margins: vec![f32::MAX; matrix.rows()],
    };
    for parent in tree.nodes().filter(|&node| undecided(node).next().is_some()) {
        let rows = rows_of(parent);
        let (local, _) = submatrix(matrix, rows, None);
        let machine = KernelSvm::new(&local, kernel, cost, CACHE_BYTES);
        let solve = |&child: &u32| {
            let positives = rows_of(child).iter().map(|row| rows.partition_point(|other| other < row) as u32);
            let solution = machine.solve(&positives.collect::<Vec<_>>());
            let done = work_done.fetch_add(work_of(child), Ordering::Relaxed) + work_of(child);
            on_progress(done as f64 / total_work as f64);
            (child as usize, solution)
        };
        let children: Vec<u32> = undecided(parent).collect();
        for (child, solution) in children.chunks(BATCH).flat_map(|batch| parallel::map(batch, solve)) {
            fitted.support[child] = solution.support.iter().map(|&(at, value)| (rows[at as usize], value)).collect();
            fitted.biases[child] = solution.bias;
            for (&row, margin) in rows.iter().zip(solution.margins) {
                fitted.least_margins[row as usize] = fitted.least_margins[row as usize].min(margin);
            }
        }
    }
    fitted
}
