//! Linear least squares fit: minimizes `‖X W - Y‖²` over the `k` leading singular directions of `X = U S Vᵀ`.
//!
//! The solution is `W = V S⁻¹ Uᵀ Y = Xᵀ U S⁻² (Uᵀ Y)` (Yang, Zhang and Kisiel, 2003, section 2.4). The second form
//! needs only `U`, so the largest dense matrix is N-by-k, and the pseudo-inverse is never formed. `U` comes from
//! randomized subspace iteration on `X Xᵀ` (Halko, Martinsson and Tropp, "Finding Structure with Randomness", 2011),
//! at O(N·Lv·k + N·k²). All labels then share it, at O(N·k + N·Lv) each.

use faer::{Mat, MatRef, Side};
use rand::RngExt;

use super::lanes::{combine_rows, dot, from_dense, targets};
use super::{LANES, Lanes, Matrix, Solver, row};
use crate::random::Random;

/// Extra directions, which let the last wanted ones converge.
const OVERSAMPLING: usize = 16;
const POWER_STEPS: usize = 2;
/// A squared singular value this far below the largest is rounding noise.
const NOISE_FLOOR: f32 = 1e-6;

/// The leading left singular vectors of a matrix.
pub struct TruncatedSvd<'a> {
    matrix: &'a Matrix,
    /// `U S⁻¹`, so that its product with its own transpose is `U S⁻² Uᵀ`.
    scaled_left: Mat<f32>,
}

impl<'a> TruncatedSvd<'a> {
    /// Finds at most `rank` directions.
    pub fn new(matrix: &'a Matrix, rank: usize, random: &mut Random) -> Self {
        let width = (rank + OVERSAMPLING).min(matrix.rows());
        let mut basis = Mat::from_fn(matrix.rows(), width, |_, _| random.random::<f32>() - 0.5);
        for _ in 0..POWER_STEPS {
            basis = gram_times(matrix, basis.as_ref()).qr().compute_thin_Q();
        }
        let projected = basis.transpose() * gram_times(matrix, basis.as_ref());
        let Ok(eigen) = projected.self_adjoint_eigen(Side::Lower) else {
            return Self { matrix, scaled_left: Mat::zeros(matrix.rows(), 0) };
        };
        // Eigenvalues ascend.
        let squares = eigen.S().column_vector();
        let leading: Vec<usize> =
            (0..width).rev().take(rank).filter(|&index| squares[index] > NOISE_FLOOR * squares[width - 1]).collect();
        let rotation = Mat::from_fn(width, leading.len(), |row, column| {
            eigen.U()[(row, leading[column])] / squares[leading[column]].sqrt()
        });
        Self { matrix, scaled_left: basis * rotation }
    }
}

/// `X Xᵀ B`, a few columns at a time, so that no dense matrix has a row for each feature.
fn gram_times(matrix: &Matrix, dense: MatRef<'_, f32>) -> Mat<f32> {
    let mut product = Mat::zeros(dense.nrows(), dense.ncols());
    for first in (0..dense.ncols()).step_by(LANES) {
        let columns = dense.subcols(first, LANES.min(dense.ncols() - first));
        let by_feature = combine_rows(matrix, |row| from_dense(columns, row));
        for index in 0..matrix.rows() {
            let values = dot(row(matrix, index), &by_feature).to_array();
            for (lane, &value) in values[..columns.ncols()].iter().enumerate() {
                product[(index, first + lane)] = value;
            }
        }
    }
    product
}

impl Solver for TruncatedSvd<'_> {
    fn solve(&self, positives: &[Vec<u32>], _: &mut Random) -> Vec<Lanes> {
        let targets = targets(self.matrix.rows(), positives);
        let targets = Mat::from_fn(targets.len(), LANES, |row, lane| targets[row].as_array_ref()[lane]);
        let coefficients = &self.scaled_left * (self.scaled_left.transpose() * targets);
        combine_rows(self.matrix, |row| from_dense(coefficients.as_ref(), row))
    }
}
