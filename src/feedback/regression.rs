//! How much each of a text's neighbours has to say: non-negative kernel ridge regression.
//!
//! Objective: the weights a ≥ 0 that minimize ½ aᵀ(K + λI)a − aᵀk, where K has the likenesses among the neighbours and k
//! theirs to the text. Neighbours that say the same share one say, and one that a nearer one explains has none.
//!
//! Method: cyclic coordinate descent. Cost: a row of K for each neighbour that gets a weight.

const RIDGE: f32 = 0.3;
const MAX_SWEEPS: usize = 30;
const TOLERANCE: f32 = 1e-4;

/// The likeness of two texts. The power keeps many faint resemblances from adding up to a close one.
pub(super) fn kernel(cosine: f32) -> f32 {
    cosine * cosine.sqrt()
}

/// `to_text` is k, and `between` gives an entry of K, whose diagonal is 1.
pub(super) fn weights(to_text: &[f32], between: impl Fn(usize, usize) -> f32) -> Vec<f32> {
    let count = to_text.len();
    let (mut weights, mut unexplained, mut rows) = (vec![0.0; count], to_text.to_vec(), vec![Vec::new(); count]);
    for _ in 0..MAX_SWEEPS {
        let mut largest_step = 0.0f32;
        for at in 0..count {
            let step = ((unexplained[at] + weights[at]) / (1.0 + RIDGE)).max(0.0) - weights[at];
            if step == 0.0 {
                continue;
            }
            if rows[at].is_empty() {
                let entry = |other: usize| rows[other].get(at).copied().unwrap_or_else(|| between(at, other));
                rows[at] = (0..count).map(entry).collect();
            }
            weights[at] += step;
            unexplained.iter_mut().zip(&rows[at]).for_each(|(left, likeness)| *left -= step * likeness);
            largest_step = largest_step.max(step.abs());
        }
        if largest_step < TOLERANCE {
            break;
        }
    }
    weights
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn the_weights_meet_the_conditions_of_the_optimum() {
        for seed in 0..50 {
            let random = &mut crate::random::seeded(seed, 0);
            let mut point = || nalgebra::DVector::from_fn(12, |_, _| random.random::<f32>().powi(4)).normalize();
            let (text, points) = (point(), Vec::from_iter((0..24).map(|_| point())));
            let to_text: Vec<f32> = points.iter().map(|point| point.dot(&text)).collect();
            let weights = weights(&to_text, |a, b| points[a].dot(&points[b]));
            let blend: nalgebra::DVector<f32> =
                points.iter().zip(&weights).map(|(point, &weight)| point * weight).sum();
            for (point, weight) in points.iter().zip(weights) {
                let gradient = point.dot(&(&blend - &text)) + RIDGE * weight;
                assert!(weight >= 0.0 && gradient > -5e-3 && (weight == 0.0 || gradient < 5e-3), "{weight} {gradient}");
            }
        }
    }
}
