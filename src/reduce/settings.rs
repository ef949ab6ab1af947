//! What a caller may choose about reduction.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::grouping::Update;
use crate::learn::Kernel;
use crate::text::Language;
use crate::train::TrainError;

/// How the documents to keep are found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum ReduceMethod {
    /// Groups whose representative jumps towards each new member (learning vector quantization).
    #[default]
    Lvq,
    /// Groups whose representative is the mean of their members.
    Mean,
    /// A random subset: the baseline to beat.
    Random,
}

/// How to reduce. What is left open is found from the data, and the result says how.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", default)]
pub struct ReduceSettings {
    /// The method.
    pub method: ReduceMethod,
    /// The share of the documents to keep.
    pub keep: f64,
    /// A document joins the nearest group if that is nearer than this.
    pub distance: Option<f64>,
    /// How far LVQ moves a representative towards a new member: 1 is all the way.
    pub rate: f64,
    /// Keep the groups with a Lagrange multiplier above this, whatever share that makes. Multipliers run from 0 to 1.
    pub cut: Option<f32>,
    /// How many features SVM_FS keeps.
    pub features: Option<usize>,
    /// The stemmer.
    pub language: Language,
    /// Take rows without a label as examples of no label, instead of leaving them out.
    pub unlabelled_as_negatives: bool,
    /// Seeds every random choice.
    pub seed: u32,
}

impl Default for ReduceSettings {
    fn default() -> Self {
        Self {
            method: ReduceMethod::default(),
            keep: 0.6,
            distance: None,
            rate: 0.9,
            cut: None,
            features: None,
            language: Language::default(),
            unlabelled_as_negatives: false,
            seed: 1,
        }
    }
}

impl ReduceSettings {
    pub(crate) fn check(&self) -> Result<(), TrainError> {
        check_range("keep", self.keep, 0.01..=1.0, "0.01 to 1")?;
        check_range("distance", self.distance.unwrap_or(0.0), 0.0..=100.0, "0 to 100")?;
        check_range("rate", self.rate, 0.0..=1.0, "0 to 1")?;
        check_range("cut", self.cut.unwrap_or(0.0), 0.0..=0.999, "0 to 0.999")?;
        check_range("features", self.features.unwrap_or(1), 1..=usize::MAX, "1 up")
    }

    pub(crate) fn update(&self) -> Update {
        if self.method == ReduceMethod::Mean { Update::Mean } else { Update::Lvq { rate: self.rate } }
    }
}

pub(crate) fn check_kernel(kernel: Kernel) -> Result<(), TrainError> {
    let error = || TrainError::Setting { name: "kernel", value: kernel.to_string(), range: Kernel::RANGE };
    kernel.is_valid().then_some(()).ok_or_else(error)
}

pub(crate) fn check_range<T: PartialOrd + ToString>(
    name: &'static str,
    value: T,
    allowed: RangeInclusive<T>,
    range: &'static str,
) -> Result<(), TrainError> {
    if allowed.contains(&value) {
        return Ok(());
    }
    Err(TrainError::Setting { name, value: value.to_string(), range })
}
