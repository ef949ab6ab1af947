//! Why an analysis cannot go ahead.

use std::ops::RangeInclusive;

/// A parameter of an analysis is out of range.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{name} is {value}, and must be from {} to {}", .range.start(), .range.end())]
pub struct ScalingError {
    name: &'static str,
    value: f64,
    range: RangeInclusive<f64>,
}

pub(super) fn check(name: &'static str, value: impl Into<f64>, range: RangeInclusive<f64>) -> Result<(), ScalingError> {
    let value = value.into();
    if range.contains(&value) { Ok(()) } else { Err(ScalingError { name, value, range }) }
}
