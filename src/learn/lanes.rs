//! Arithmetic on several labels side by side. Lanes never mix and no multiply-add is fused, so the bits are the same
//! on every target.

use super::{Matrix, SparseRow};

/// One number for each of [`LANES`] labels.
pub type Lanes = wide::f32x8;

/// How many labels are solved at once.
pub const LANES: usize = 8;

/// Each row's target: +1 in the lanes where it is positive, else -1. Spare lanes repeat the first label, so that they
/// cost no extra pass.
pub(super) fn targets(rows: usize, positives: &[Vec<u32>]) -> Vec<Lanes> {
    let mut targets = vec![[-1.0; LANES]; rows];
    for (lane, positives) in positives.iter().cycle().take(LANES).enumerate() {
        for &row in positives {
            targets[row as usize][lane] = 1.0;
        }
    }
    targets.into_iter().map(Lanes::from).collect()
}

/// The product of a row with each lane's weights.
#[inline]
pub(super) fn dot(row: SparseRow, weights: &[Lanes]) -> Lanes {
    // Two sums, so that an addition need not wait for the one before it.
    let (mut even, mut odd) = (Lanes::ZERO, Lanes::ZERO);
    let (column_pairs, last_column) = row.columns.as_chunks::<2>();
    let (value_pairs, last_value) = row.values.as_chunks::<2>();
    for (columns, values) in column_pairs.iter().zip(value_pairs) {
        even += weights[columns[0] as usize] * values[0];
        odd += weights[columns[1] as usize] * values[1];
    }
    if let ([column], [value]) = (last_column, last_value) {
        even += weights[*column as usize] * *value;
    }
    even + odd
}

/// Adds `step` times a row to each lane's weights.
#[inline]
pub(super) fn add_row(row: SparseRow, step: Lanes, weights: &mut [Lanes]) {
    for (&column, &value) in row.columns.iter().zip(row.values) {
        weights[column as usize] += step * value;
    }
}

/// `Xᵀ a`: the weights that these coefficients of the rows amount to.
pub(super) fn combine_rows(matrix: &Matrix, coefficient: impl Fn(usize) -> Lanes) -> Vec<Lanes> {
    let mut weights = vec![Lanes::ZERO; matrix.cols()];
    for row in 0..matrix.rows() {
        add_row(super::row(matrix, row), coefficient(row), &mut weights);
    }
    weights
}

/// Up to [`LANES`] numbers from the start of a slice, and zeros after them.
#[inline]
pub(crate) fn from_slice(values: &[f32]) -> Lanes {
    Lanes::from(std::array::from_fn::<f32, LANES, _>(|lane| values.get(lane).copied().unwrap_or(0.0)))
}
