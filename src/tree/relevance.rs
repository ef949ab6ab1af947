//! Trains a linear SVM for each node of a tree, only to learn which documents support them.

use serde::Serialize;

use super::nodes::{Nodes, OnShare};
use crate::learn::{DualDescent, Hinge, submatrix};
use crate::parallel;

/// The constant feature, whose weight is the bias.
const BIAS_FEATURE: f32 = 1.0;
/// In units of the margin.
const TOLERANCE: f32 = 0.1;

/// How much a row matters to some SVMs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Relevance {
    /// Its largest Lagrange multiplier in any classifier. Above 0, it is a support vector.
    pub multiplier: f32,
    /// Its least `y f(x)` in any classifier: 1 on the margin, and under 0 on the wrong side.
    pub margin: f32,
}

impl Relevance {
    const NONE: Self = Self { multiplier: 0.0, margin: f32::MAX };

    fn greater(self, other: Self) -> Self {
        Self { multiplier: self.multiplier.max(other.multiplier), margin: self.margin.min(other.margin) }
    }

    /// Of each row of the matrix, under the hinge loss with this cost.
    pub(crate) fn of_rows(nodes: Nodes, cost: f32, seed: u64, on_share: OnShare) -> Vec<Self> {
        let parents = nodes.parents();
        let work = nodes.work_of_batches(&parents, on_share);
        let solved = parallel::map(&parents, |&parent| {
            let (local, _) = submatrix(nodes.matrix, nodes.rows(parent), Some(BIAS_FEATURE));
            let solver = DualDescent::new(&local, Hinge { cost }, TOLERANCE);
            nodes.in_batches(parent, seed, &work, |_, positives, random| {
                let rows = solver.multipliers_and_margins(positives, random);
                let lanes = rows.iter().map(|(alphas, margins)| alphas.to_array().into_iter().zip(margins.to_array()));
                let each = lanes.map(|lanes| lanes.map(|(multiplier, margin)| Self { multiplier, margin }));
                each.map(|lanes| lanes.fold(Self::NONE, Self::greater)).collect::<Vec<_>>()
            })
        });
        let mut all = vec![Self::NONE; nodes.matrix.rows()];
        for (&parent, batches) in parents.iter().zip(solved) {
            for (&row, relevance) in batches.into_iter().flat_map(|batch| nodes.rows(parent).iter().zip(batch)) {
                all[row as usize] = all[row as usize].greater(relevance);
            }
        }
        all
    }
}
