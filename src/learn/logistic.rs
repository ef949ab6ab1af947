//! Logistic regression: minimizes `½‖w‖² + C Σ ln(1 + exp(-yᵢ w·xᵢ))`.
//!
//! Method: [dual coordinate descent](super::dual), which needs an exponential for each row where descent on the
//! weights needs one for each entry. Writing `αᵢ = C σ(t)`, the best `αᵢ` is the root of
//! `t + margin + ‖xᵢ‖² (C σ(t) - αᵢ)`, found by Newton's method. The dual is that of Yu, Huang and Lin, "Dual
//! Coordinate Descent Methods for Logistic Regression and Maximum Entropy Models", Machine Learning 85, 2011.

use wide::{CmpGt, CmpLe};

use super::Lanes;
use super::dual::{DualStep, Loss};

const MAX_NEWTON_STEPS: usize = 20;
/// Newton's method converges quadratically: after a step this small, what remains is negligible.
const NEWTON_TOLERANCE: f32 = 0.02;

/// The logistic loss.
pub struct LogLoss {
    /// `C`: how much errors weigh against the size of the weights.
    pub cost: f32,
}

impl Loss for LogLoss {
    #[inline]
    fn step(&self, alpha: Lanes, margin: Lanes, squared_length: f32, weight: f32) -> DualStep {
        let cost = self.cost * weight;
        let scale = squared_length * cost;
        let offset = margin - alpha * squared_length;
        // The function is convex below 0 and concave above, so Newton's method converges on the root's side of 0.
        let root_is_negative = (offset + 0.5 * scale).cmp_gt(Lanes::ZERO);
        let to_roots_side = |t: Lanes| root_is_negative.blend(t.fast_min(Lanes::ZERO), t.fast_max(Lanes::ZERO));
        let mut t = to_roots_side(-margin);
        let mut share = sigmoid(t);
        for _ in 0..MAX_NEWTON_STEPS {
            let change = (t + offset + share * scale) / (share * (1.0 - share) * scale + 1.0);
            t = to_roots_side(t - change);
            share = sigmoid(t);
            if change.abs().cmp_le(Lanes::splat(NEWTON_TOLERANCE)).all() {
                break;
            }
        }
        let best = share * cost;
        DualStep { alpha: best, violation: (best - alpha).abs() * squared_length }
    }
}

/// `1 / (1 + exp(-t))` from additions, products and quotients alone, which round the same way on every target.
#[inline]
fn sigmoid(t: Lanes) -> Lanes {
    // exp(x) = exp(x / 32)^32, and a short series is enough for so small an argument.
    let x = t.fast_max(Lanes::splat(-24.0)).fast_min(Lanes::splat(24.0)) * (-1.0 / 32.0);
    let series = [1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0];
    let root = series.into_iter().fold(Lanes::splat(1.0 / 720.0), |sum, coefficient: f32| sum * x + coefficient);
    let exponential = (0..5).fold(root, |power, _| power * power);
    1.0 / (exponential + 1.0)
}
