//! Coordinate descent on the dual of `½‖w‖² + C Σ loss(yᵢ w·xᵢ)`, shared by the SVM, logistic and ridge regression.
//!
//! With `w = Σ αᵢ yᵢ xᵢ`, a sweep visits the rows in random order and moves each `αᵢ` to its best value given the
//! rest, using every update at once as Gauss-Seidel does. A sweep costs O(N·Lv), for N rows of Lv entries.
//! Source: Hsieh, Chang, Lin, Keerthi and Sundararajan, "A Dual Coordinate Descent Method for Large-scale Linear
//! SVM", ICML 2008, algorithm 3.

use rand::seq::SliceRandom;
use wide::{CmpEq, CmpLe};

use super::lanes::{add_row, dot, squared_lengths, targets};
use super::{Lanes, Matrix, Solver, row};
use crate::random::Random;

/// A bound on the work for problems that barely converge, counted in sweeps over all rows.
const MAX_SWEEPS: usize = 300;

/// What one coordinate's subproblem gives.
pub struct Step {
    /// The best `αᵢ`.
    pub alpha: Lanes,
    /// How far the old `αᵢ` was from optimal, in units of the margin.
    pub violation: Lanes,
}

/// The part of the method that depends on the loss.
pub trait Loss: Sync {
    /// Minimizes over one `αᵢ`, given the row's margin `yᵢ w·xᵢ` and squared length.
    fn step(&self, alpha: Lanes, margin: Lanes, squared_length: f32) -> Step;

    /// Whether a row with this margin has no loss, and so can be left out of the next sweeps.
    fn is_idle(&self, _margin: Lanes) -> bool {
        false
    }
}

/// Solves until no row violates the optimality conditions by more than `tolerance`.
pub struct DualDescent<'a, L> {
    matrix: &'a Matrix,
    squared_lengths: Vec<f32>,
    loss: L,
    tolerance: f32,
}

impl<'a, L: Loss> DualDescent<'a, L> {
    /// A solver over these rows.
    pub fn new(matrix: &'a Matrix, loss: L, tolerance: f32) -> Self {
        Self { matrix, squared_lengths: squared_lengths(matrix), loss, tolerance }
    }
}

impl<L: Loss> Solver for DualDescent<'_, L> {
    fn solve(&self, positives: &[Vec<u32>], random: &mut Random) -> Vec<Lanes> {
        let rows = self.matrix.rows();
        let targets = targets(rows, positives);
        let mut weights = vec![Lanes::ZERO; self.matrix.cols()];
        let mut alphas = vec![Lanes::ZERO; rows];
        let mut active: Vec<u32> = (0..rows as u32).collect();
        let mut visits = 0;
        while visits < MAX_SWEEPS * rows {
            let may_shrink = visits > 0;
            let visits_all = active.len() == rows;
            visits += active.len();
            let mut worst = Lanes::ZERO;
            active.shuffle(random);
            active.retain(|&index| {
                let index = index as usize;
                let (row, target, alpha) = (row(self.matrix, index), targets[index], alphas[index]);
                let margin = target * dot(row, &weights);
                let step = self.loss.step(alpha, margin, self.squared_lengths[index]);
                worst = worst.fast_max(step.violation);
                if step.alpha.cmp_eq(alpha).all() {
                    return !(may_shrink && self.loss.is_idle(margin));
                }
                add_row(row, (step.alpha - alpha) * target, &mut weights);
                alphas[index] = step.alpha;
                true
            });
            if worst.cmp_le(Lanes::splat(self.tolerance)).all() {
                if visits_all {
                    break;
                }
                // The rows that were left out may have become violators since.
                active = (0..rows as u32).collect();
            }
        }
        weights
    }
}
