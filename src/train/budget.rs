//! Finds how hard to prune for a size limit.

use super::TrainError;
use super::fitted::Fitted;

/// Calibration comes later, and its numbers can code a little longer.
const RESERVE_BYTES: usize = 2;
/// The search ends when it has the number of weights to within this share.
const PRECISION: f64 = 0.005;

/// The least salience to keep so that the file fits, or `None` if it fits when pruned to `usual`.
pub(super) fn min_salience(fitted: &Fitted, usual: f32, max_size: usize) -> Result<Option<f32>, TrainError> {
    let size = |min_salience: f32| fitted.model(min_salience).to_bytes().len() + RESERVE_BYTES;
    if size(usual) <= max_size {
        return Ok(None);
    }
    let mut saliences: Vec<f32> = fitted.saliences().filter(|&salience| salience >= usual).collect();
    saliences.sort_unstable_by(|a, b| b.total_cmp(a));
    let (mut fitting, mut too_many) = (0, saliences.len());
    while too_many - fitting > 1.max((fitting as f64 * PRECISION) as usize) {
        let count = fitting.midpoint(too_many);
        *(if size(saliences[count - 1]) <= max_size { &mut fitting } else { &mut too_many }) = count;
    }
    match fitting.checked_sub(1) {
        Some(last) => Ok(Some(saliences[last])),
        None => Err(TrainError::TooSmall { max_size, smallest: size(f32::INFINITY) }),
    }
}
