//! Whitening by the covariance within labels, shrunk towards the identity (Friedman, "Regularized Discriminant
//! Analysis", 1989).

use nalgebra::DMatrix;

use super::dense::Dense;
use super::examples::Classes;
use crate::model::meaning::{Rounded, Whitening};

/// The identity's share. Encoders' vectors are nearly white already.
const SHRINKAGE: f64 = 0.8;
/// The matrix of a wider encoder would take too long, and too many bytes.
const MAX_DIMENSIONS: usize = 1024;

/// If the documents are private, there is a matrix only if they outnumber its rows, and so cannot be told apart in it.
pub(super) fn fit(classes: &Classes, dimensions: usize, is_private: bool) -> Whitening {
    let members = || classes.values().flatten();
    let centre = Dense::mean(members().map(|member| member.vector), dimensions).values(dimensions);
    let documents = members().filter(|member| member.example.is_some()).count();
    let is_fit = dimensions <= MAX_DIMENSIONS && (!is_private || documents >= dimensions);
    let rows = is_fit.then(|| inverse_root(scatter(classes, dimensions))).flatten().unwrap_or_default();
    Whitening { centre: Rounded::coarse(&centre), rows }
}

/// The lower triangle of the sum of each member's outer product with itself, about its label's mean.
fn scatter(classes: &Classes, dimensions: usize) -> DMatrix<f64> {
    let mut rows: Vec<Dense> = (1..=dimensions).map(Dense::zeros).collect();
    for members in classes.values().filter(|members| members.len() > 1) {
        let mean = Dense::mean(members.iter().map(|member| member.vector), dimensions);
        for member in members {
            let mut residual = Dense::new(member.vector);
            residual.add(-1.0, &mean);
            rows.iter_mut().zip(residual.values(dimensions)).for_each(|(row, value)| row.add(value, &residual));
        }
    }
    let rows: Vec<Vec<f32>> = rows.iter().zip(1..).map(|(row, length)| row.values(length)).collect();
    DMatrix::from_fn(dimensions, dimensions, |row, column| rows[row].get(column).map_or(0.0, |&value| value.into()))
}

/// The inverse of the Cholesky factor, less the identity. There is none if no label's members differ.
fn inverse_root(scatter: DMatrix<f64>) -> Option<Vec<Rounded>> {
    let (size, trace) = (scatter.nrows(), Some(scatter.trace()).filter(|&trace| trace > 1e-6)?);
    let shrunk = scatter * ((1.0 - SHRINKAGE) * size as f64 / trace) + DMatrix::identity(size, size) * SHRINKAGE;
    let root = shrunk.cholesky()?.unpack();
    // Forward substitution, a row at a time.
    let mut rows: Vec<Dense> = Vec::new();
    for index in 0..size {
        let mut row = Dense::new(&[vec![0.0; index], vec![(1.0 / root[(index, index)]) as f32]].concat());
        let factor = |column: usize| (-root[(index, column)] / root[(index, index)]) as f32;
        rows.iter().enumerate().for_each(|(column, above)| row.add(factor(column), above));
        rows.push(row);
    }
    let less_identity = |(index, row): (usize, &Dense)| {
        let mut values = row.values(index + 1);
        values[index] -= 1.0;
        Rounded::coarse(&values)
    };
    Some(rows.iter().enumerate().map(less_identity).collect())
}
