//! The cut-off that a person is offered before they choose their own.

use crate::eval::Evaluation;
use crate::model::Summary;

const WANTED_PRECISION: f64 = 0.8;
const FALLBACK: f64 = 0.5;

/// The lowest cut-off that promises a precision of 80% and is not below the model's own threshold, or else 0.5.
pub fn first_cutoff(model: &Summary, evaluation: Option<&Evaluation>) -> f64 {
    let threshold = f64::from(model.threshold);
    let mut cutoffs = evaluation.iter().flat_map(|evaluation| &evaluation.cutoffs);
    let promising = cutoffs.find(|at| at.cutoff >= threshold && at.precision >= Some(WANTED_PRECISION));
    promising.map_or(FALLBACK, |at| at.cutoff)
}
