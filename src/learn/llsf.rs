//! Linear least squares fit: minimizes `‖X W - Y‖²` over the `k` leading singular directions of `X = U S Vᵀ`.
//!
//! The solution is `W = V S⁻¹ Uᵀ Y = Xᵀ U S⁻² (Uᵀ Y)` (Yang, Zhang and Kisiel, 2003, section 2.4). The second form
//! needs only `U`, so the largest dense matrix is N-by-k, and the pseudo-inverse is never formed. `U` comes from
//! randomized subspace iteration on `X Xᵀ` (Halko, Martinsson and Tropp, "Finding Structure with Randomness", 2011),
//! at O(N·Lv·k + N·k²). All labels then share it, at O(N·k + N·Lv) each.

use nalgebra::{DMatrix, DVector};
use rand::RngExt;

use super::lanes::{combine_rows, dot, from_slice};
use super::{LANES, Lanes, Matrix, Solver, row};
use crate::random::Random;

/// Extra directions, which let the last wanted ones converge.
const OVERSAMPLING: usize = 16;
const POWER_STEPS: usize = 2;
/// A squared singular value this far below the largest is rounding noise.
const NOISE_FLOOR: f64 = 1e-6;
/// Added to the diagonal, relative to the trace, so that directions which depend on the others fade away.
const DAMPING: f64 = 1e-13;
const DOCUMENTS_AT_ONCE: usize = 1024;

/// Vectors over the documents: a row for each vector, so that a document's numbers lie together.
type Directions = DMatrix<f32>;

/// The leading left singular vectors of a matrix.
pub struct TruncatedSvd<'a> {
    matrix: &'a Matrix,
    /// `S⁻¹ Uᵀ`, so that its transpose times itself is `U S⁻² Uᵀ`.
    scaled_left: Directions,
    /// Its product with a target of -1 for every document.
    all_negative: DVector<f32>,
}

impl<'a> TruncatedSvd<'a> {
    /// Finds at most `rank` directions.
    pub fn new(matrix: &'a Matrix, rank: usize, random: &mut Random) -> Self {
        let width = (rank + OVERSAMPLING).min(matrix.rows());
        let mut basis = Directions::identity(width, matrix.rows());
        if width < matrix.rows() {
            basis.apply(|value| *value = random.random::<f32>() - 0.5);
            for _ in 0..POWER_STEPS {
                basis = orthonormal(&gram_times(matrix, &basis));
            }
        }
        let eigen = products(&basis, &gram_times(matrix, &basis)).symmetric_eigen();
        let (squares, floor) = (&eigen.eigenvalues, NOISE_FLOOR * eigen.eigenvalues.max());
        let mut leading: Vec<usize> = (0..width).filter(|&index| squares[index] > floor).collect();
        leading.sort_by(|&a, &b| squares[b].total_cmp(&squares[a]));
        leading.truncate(rank);
        let rotation = DMatrix::from_fn(leading.len(), width, |row, column| {
            (eigen.eigenvectors[(column, leading[row])] / squares[leading[row]].sqrt()) as f32
        });
        let scaled_left = rotation * basis;
        Self { matrix, all_negative: -scaled_left.column_sum(), scaled_left }
    }
}

/// The dot product of each of `left` with each of `right`, in double precision.
fn products(left: &Directions, right: &Directions) -> DMatrix<f64> {
    let mut sum = DMatrix::zeros(left.nrows(), right.nrows());
    for first in (0..left.ncols()).step_by(DOCUMENTS_AT_ONCE) {
        let count = DOCUMENTS_AT_ONCE.min(left.ncols() - first);
        let [left, right] = [left, right].map(|directions| directions.columns(first, count).map(f64::from));
        sum += left * right.transpose();
    }
    sum
}

/// Perpendicular unit vectors with the same span, by the Cholesky factor of their products.
fn orthonormal(directions: &Directions) -> Directions {
    let (gram, identity) =
        (products(directions, directions), DMatrix::identity(directions.nrows(), directions.nrows()));
    let damped = &identity * (DAMPING * gram.trace()) + gram;
    match damped.cholesky().and_then(|cholesky| cholesky.l_dirty().solve_lower_triangular(&identity)) {
        Some(inverse) => inverse.map(|value| value as f32) * directions,
        None => directions * 0.0,
    }
}

/// `X Xᵀ` times each direction, a few at a time, so that no dense matrix has a row for each feature.
fn gram_times(matrix: &Matrix, directions: &Directions) -> Directions {
    let width = directions.nrows();
    let mut product = Directions::zeros(width, directions.ncols());
    for first in (0..width).step_by(LANES) {
        let count = LANES.min(width - first);
        let place = |document: usize| document * width + first..document * width + first + count;
        let by_feature = combine_rows(matrix, |document| from_slice(&directions.as_slice()[place(document)]));
        for document in 0..matrix.rows() {
            let values = dot(row(matrix, document), &by_feature).to_array();
            product.as_mut_slice()[place(document)].copy_from_slice(&values[..count]);
        }
    }
    product
}

impl Solver for TruncatedSvd<'_> {
    fn solve(&self, positives: &[Vec<u32>], _: &mut Random) -> Vec<Lanes> {
        let mut projections = DMatrix::zeros(LANES, self.scaled_left.nrows());
        for (lane, documents) in positives.iter().enumerate() {
            let mut projection = self.all_negative.clone();
            documents
                .iter()
                .for_each(|&document| projection.axpy(2.0, &self.scaled_left.column(document as usize), 1.0));
            projections.set_row(lane, &projection.transpose());
        }
        let coefficients = projections * &self.scaled_left;
        combine_rows(self.matrix, |document| from_slice(&coefficients.as_slice()[document * LANES..]))
    }
}
