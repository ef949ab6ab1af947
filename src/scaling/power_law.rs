//! Fits formula 3, `n = α · rank^(-β)`, to the head of a rank-size curve.

use serde::Serialize;

use super::error::{ScalingError, check};
use super::line::LogLine;

/// The share of the document-label pairs that the head holds, unless the caller says otherwise.
pub const HEAD_SHARE: f64 = 0.85;
/// Fewer falling points than this lie near some line whatever made them.
const MIN_POINTS: usize = 10;
/// Sorting alone gives a high R², so the bar is high too.
const MIN_R2: f64 = 0.95;
/// A steep curve has a high R² even where the line misses it widely, so the typical miss has a limit too.
const MAX_MISS: f64 = 1.2;
/// Below this slope, a label at a hundred times the rank still has half as many documents.
const MIN_BETA: f64 = 0.15;

/// Whether a power law describes a curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum FitVerdict {
    /// The head is close to a falling line on log-log axes.
    PowerLaw,
    /// The head bends.
    NoPowerLaw,
    /// The labels of the head are of much the same size.
    Even,
    /// The head has too few labels to tell.
    TooFew,
}

impl FitVerdict {
    /// The verdict in plain words.
    pub fn in_words(self) -> &'static str {
        match self {
            Self::PowerLaw => "a power law",
            Self::NoPowerLaw => "no power law: the curve bends",
            Self::Even => "no power law: the sizes are about even",
            Self::TooFew => "too few labels to say",
        }
    }
}

/// The line that best fits the head of a curve on log-log axes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PowerLaw {
    /// How many labels have a document.
    pub labels: usize,
    /// How many document-label pairs they hold.
    pub pairs: u64,
    /// How many of the largest labels were fitted.
    pub head: usize,
    /// The line's size at rank 1. Like `beta` and `r2`, it is missing where the head is a single label.
    pub alpha: Option<f64>,
    /// How steeply the line falls: 0 for even sizes, 1 for Zipf's law.
    pub beta: Option<f64>,
    /// The share of the variance of the sizes' logarithms that the line explains.
    pub r2: Option<f64>,
    /// Whether that is a power law.
    pub verdict: FitVerdict,
    /// The verdict in plain words.
    pub verdict_text: &'static str,
}

impl PowerLaw {
    /// Fits the shortest head that holds `share` of the pairs. The sizes may come in any order.
    pub fn fit(sizes: &[u32], share: f64) -> Result<Self, ScalingError> {
        check("the head's share", share, 0.01..=1.0)?;
        Ok(Self::of_head(sizes, share))
    }

    pub(super) fn of_head(sizes: &[u32], share: f64) -> Self {
        let mut sizes: Vec<u32> = sizes.iter().copied().filter(|&size| size > 0).collect();
        sizes.sort_unstable_by(|a, b| b.cmp(a));
        let pairs: u64 = sizes.iter().copied().map(u64::from).sum();
        let (mut head, mut held) = (0, 0);
        while head < sizes.len() && (held as f64 / pairs as f64) < share {
            held += u64::from(sizes[head]);
            head += 1;
        }
        let line = LogLine::through((1..).zip(&sizes[..head]).map(|(rank, &size)| (f64::from(rank), f64::from(size))));
        let verdict = match line.filter(|_| head >= MIN_POINTS) {
            None => FitVerdict::TooFew,
            Some(line) if -line.slope < MIN_BETA => FitVerdict::Even,
            Some(line) if line.r2 < MIN_R2 || line.miss > MAX_MISS => FitVerdict::NoPowerLaw,
            Some(_) => FitVerdict::PowerLaw,
        };
        Self {
            labels: sizes.len(),
            pairs,
            head,
            alpha: line.map(|line| libm::exp(line.intercept)),
            beta: line.map(|line| line.slope.abs()),
            r2: line.map(|line| line.r2),
            verdict,
            verdict_text: verdict.in_words(),
        }
    }
}
