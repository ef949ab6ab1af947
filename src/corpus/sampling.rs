//! The columns that say how rows were sampled: their groups, times and weights.

use super::{Document, ReadOptions};
use crate::table::{Fault, Problem, Row, Source};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sampling {
    group: Option<usize>,
    time: Option<usize>,
    weight: Option<usize>,
}

impl Sampling {
    pub fn new(source: &Source, options: &ReadOptions) -> Result<Self, Problem> {
        let find = |name: &Option<String>| name.as_ref().map(|name| source.column(name)).transpose();
        Ok(Self {
            group: find(&options.group_column)?,
            time: find(&options.time_column)?,
            weight: find(&options.weight_column)?,
        })
    }

    pub fn columns(self) -> impl Iterator<Item = usize> {
        [self.group, self.time, self.weight].into_iter().flatten()
    }

    /// Fails at the first weight that is no number.
    pub fn check(self, rows: &[Row]) -> Result<(), Fault> {
        let bad = rows
            .iter()
            .find_map(|row| Some((row.line, filled(row, self.weight).filter(|cell| weight(cell).is_none())?)));
        bad.map_or(Ok(()), |(line, cell)| {
            Err(Problem::expected("a weight: a number of 0 or more, such as 2.5", cell).at(line))
        })
    }

    /// A document with nothing else in it.
    pub fn of(self, row: &Row) -> Document {
        let (group, time) = (filled(row, self.group).map(Into::into), filled(row, self.time).map(Into::into));
        Document { group, time, weight: filled(row, self.weight).and_then(weight), ..Document::default() }
    }
}

fn filled(row: &Row, column: Option<usize>) -> Option<&str> {
    Some(row.unformatted(column?).trim()).filter(|cell| !cell.is_empty())
}

/// A decimal comma is taken as a point, unless it could mark thousands.
fn weight(cell: &str) -> Option<f32> {
    let is_ambiguous = cell.split_once(',').is_some_and(|(whole, rest)| rest.len() == 3 && whole != "0");
    cell.replace(',', ".").parse().ok().filter(|weight: &f32| weight.is_finite() && *weight >= 0.0 && !is_ambiguous)
}
