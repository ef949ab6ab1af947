//! Ridge regression: minimizes `½‖w‖² + C Σ (yᵢ - w·xᵢ)²`, whose solution is `w = Xᵀ α` with `(X Xᵀ + I/2C) α = y`.
//!
//! Two methods solve that system. [Dual coordinate descent](super::dual) is Gauss-Seidel on it, at O(I·N·Lv) a
//! label. [`Factorized`] shares one Cholesky factorization among all labels, at O(N³) once and O(N²) a label:
//! the idea that Yang, Zhang and Kisiel (2003, section 2.5) leave as future work, in the N-by-N form.

use nalgebra::{Cholesky, DMatrix, Dyn};

use super::dual::{DualStep, Loss};
use super::lanes::{combine_rows, targets};
use super::{LANES, Lanes, Matrix, Solver, entries};
use crate::random::Random;

/// The usual `C`.
pub const RIDGE_COST: f32 = 0.5;
/// Where descent stops. Every row has a loss, so small errors add up more than in the SVM.
pub const RIDGE_TOLERANCE: f32 = 0.1;

/// The squared loss.
pub struct SquaredError {
    /// `C`: how much errors weigh against the size of the weights.
    pub cost: f32,
}

impl Loss for SquaredError {
    #[inline]
    fn step(&self, alpha: Lanes, margin: Lanes, squared_length: f32, weight: f32) -> DualStep {
        let cost = self.cost * weight;
        let diagonal = 0.5 / cost;
        let gradient = margin - 1.0 + alpha * diagonal;
        DualStep { alpha: alpha - gradient * (squared_length + diagonal).recip(), violation: gradient.abs() }
    }
}

/// Ridge regression with one factorization for all labels.
pub struct Factorized<'a> {
    matrix: &'a Matrix,
    cholesky: Cholesky<f32, Dyn>,
}

impl<'a> Factorized<'a> {
    /// Whether sharing is likely to be faster than descent for so many labels. The constants are relative costs of
    /// dense and sparse operations, which the benchmark `ridge` checks.
    pub fn is_faster(matrix: &Matrix, labels: usize) -> bool {
        const MAX_ROWS: usize = 4096;
        let (rows, entries) = (matrix.rows() as f64, matrix.nnz() as f64);
        let batches = labels.div_ceil(LANES) as f64;
        let shared = rows * rows * (rows / 20.0 + 8.0 + batches * 2.0) + batches * entries;
        let descent = batches * (entries * 14.0 + rows * 100.0);
        matrix.rows() <= MAX_ROWS && shared < descent
    }

    /// Factorizes, or gives `None` where rounding leaves the system singular.
    pub fn new(matrix: &'a Matrix, cost: f32) -> Option<Self> {
        let by_column = matrix.to_csc();
        let mut gram = DMatrix::<f32>::zeros(matrix.rows(), matrix.rows());
        for row in 0..matrix.rows() {
            let products = &mut gram.as_mut_slice()[row * matrix.rows()..];
            for (column, value) in entries(matrix, row) {
                for (other, other_value) in
                    entries(&by_column, column as usize).take_while(|&(other, _)| other as usize <= row)
                {
                    products[other as usize] += value * other_value;
                }
            }
            products[row] += 0.5 / cost;
        }
        gram.transpose().cholesky().map(|cholesky| Self { matrix, cholesky })
    }
}

impl Solver for Factorized<'_> {
    fn solve(&self, positives: &[Vec<u32>], _: &mut Random) -> Vec<Lanes> {
        let targets = targets(self.matrix.rows(), positives);
        let mut alphas = DMatrix::from_fn(targets.len(), LANES, |row, lane| targets[row].as_array_ref()[lane]);
        self.cholesky.solve_mut(&mut alphas);
        combine_rows(self.matrix, |row| Lanes::from(std::array::from_fn::<f32, LANES, _>(|lane| alphas[(row, lane)])))
    }
}
