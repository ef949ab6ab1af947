//! The paper's ways of turning word counts into a vector.

use serde::{Deserialize, Serialize};

use crate::learn::{Matrix, entries, matrix_from_rows, row};

/// What a count `n` above 0 becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Weighting {
    /// 1.
    Binary,
    /// `n` over the document's largest count.
    Nominal,
    /// Cornell SMART: `1 + ln(1 + ln n)`.
    Smart,
    /// `n` over the sum of the document's counts. Groups are made of these vectors.
    Frequency,
}

impl Weighting {
    /// Weighs each row of counts.
    pub fn apply(self, counts: &Matrix) -> Matrix {
        let weighed = |index: usize| {
            let sizes = || row(counts, index).values.iter().map(|count| count.abs());
            let (largest, sum) = (sizes().fold(0.0, f32::max), sizes().sum::<f32>());
            // A precomputed vector may hold any numbers in place of counts. They keep their signs.
            let weight = move |count: f32| match self {
                Self::Binary => count.signum(),
                Self::Nominal => count / largest,
                Self::Smart if count.abs() < 1.0 => count,
                Self::Smart => count.signum() * (1.0 + libm::logf(1.0 + libm::logf(count.abs()))),
                Self::Frequency => count / sum,
            };
            entries(counts, index).map(move |(feature, count)| (feature, weight(count)))
        };
        matrix_from_rows(counts.cols(), (0..counts.rows()).map(weighed))
    }
}
