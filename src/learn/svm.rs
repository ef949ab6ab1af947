//! The linear support vector machine: minimizes `½‖w‖² + C Σ max(0, 1 - yᵢ w·xᵢ)²`.
//!
//! Method: [dual coordinate descent](super::dual) with shrinking. The dual is a quadratic with `αᵢ ≥ 0`, so a step is
//! one Newton step, clipped at 0. Most rows lie beyond the margin, keep `αᵢ = 0` and leave the sweeps early.

use wide::CmpGt;

use super::Lanes;
use super::dual::{DualStep, Loss};

/// The plain hinge divides by it.
const MIN_SQUARED_LENGTH: f32 = 1e-3;

/// The squared hinge loss.
pub struct SquaredHinge {
    /// `C`: how much errors weigh against the size of the weights.
    pub cost: f32,
}

impl Loss for SquaredHinge {
    #[inline]
    fn step(&self, alpha: Lanes, margin: Lanes, squared_length: f32, weight: f32) -> DualStep {
        let cost = self.cost * weight;
        let diagonal = 0.5 / cost;
        let curvature = squared_length + diagonal;
        let gradient = margin - 1.0 + alpha * diagonal;
        let best = (alpha - gradient * curvature.recip()).fast_max(Lanes::ZERO);
        DualStep { alpha: best, violation: (best - alpha).abs() * curvature }
    }

    #[inline]
    fn is_idle(&self, margin: Lanes) -> bool {
        is_beyond_the_margin(margin)
    }
}

/// The plain hinge loss `max(0, 1 - yᵢ w·xᵢ)`, whose dual bounds each `αᵢ` by `C`.
pub struct Hinge {
    /// `C`.
    pub cost: f32,
}

impl Loss for Hinge {
    #[inline]
    fn step(&self, alpha: Lanes, margin: Lanes, squared_length: f32, weight: f32) -> DualStep {
        let squared_length = squared_length.max(MIN_SQUARED_LENGTH);
        let free = alpha - (margin - 1.0) * squared_length.recip();
        let best = free.fast_max(Lanes::ZERO).fast_min(Lanes::splat(self.cost * weight));
        DualStep { alpha: best, violation: (best - alpha).abs() * squared_length }
    }

    #[inline]
    fn is_idle(&self, margin: Lanes) -> bool {
        is_beyond_the_margin(margin)
    }
}

#[inline]
fn is_beyond_the_margin(margin: Lanes) -> bool {
    margin.cmp_gt(Lanes::splat(1.05)).all()
}
