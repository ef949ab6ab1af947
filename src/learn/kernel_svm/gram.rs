//! Rows of the kernel matrix, through an inverted index: a row costs O(N) plus the postings of its features.

use super::{Kernel, Overlap, Size};
use crate::learn::{Matrix, SparseRow, row};

/// A kernel over the rows of a matrix.
pub struct Gram<'a> {
    matrix: &'a Matrix,
    /// For each feature, the rows that have it.
    index: Matrix,
    sizes: Vec<Size>,
    kernel: Kernel,
}

impl<'a> Gram<'a> {
    /// Indexes the rows.
    pub fn new(matrix: &'a Matrix, kernel: Kernel) -> Self {
        let sizes = (0..matrix.rows()).map(|index| Size::of(row(matrix, index).values.iter().copied())).collect();
        Self { matrix, index: matrix.to_other_storage(), sizes, kernel }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.sizes.len()
    }

    /// The kernel of a vector with every row.
    pub fn against<Row: FromIterator<f32>>(&self, vector: SparseRow) -> Row {
        let mut overlaps = vec![Overlap::default(); self.rows()];
        for (&feature, value) in vector.columns.iter().zip(vector.values) {
            let SparseRow { columns: rows, values: weights } = row(&self.index, feature as usize);
            rows.iter().zip(weights).for_each(|(&row, weight)| overlaps[row as usize].add(value * weight));
        }
        let size = Size::of(vector.values.iter().copied());
        overlaps.iter().zip(&self.sizes).map(|(&overlap, &other)| self.kernel.value(overlap, size, other)).collect()
    }

    /// The kernel of one row with every row.
    pub fn row<Row: FromIterator<f32>>(&self, index: usize) -> Row {
        self.against(row(self.matrix, index))
    }

    pub(super) fn diagonal(&self, index: usize) -> f32 {
        self.kernel.with_itself(self.sizes[index])
    }
}
