//! Codes such as `31-33` and `A00-B99`, which stand above all that they span.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::has_digit;

const DASHES: [char; 2] = ['-', '–'];

struct Range<'a> {
    index: usize,
    first: &'a str,
    last: &'a str,
    /// The narrowest range around it.
    outer: Option<usize>,
}

impl Range<'_> {
    fn spans(&self, code: &str) -> bool {
        code.get(..self.first.len()).is_some_and(|start| (self.first..=self.last).contains(&start))
    }
}

/// In ascending order, and the wider first.
#[derive(Default)]
pub(super) struct Ranges<'a> {
    ranges: Vec<Range<'a>>,
    indices: FxHashSet<usize>,
}

impl<'a> Ranges<'a> {
    /// There are none if the dashes separate a code's parts, as in `1-2` and `11-1011`.
    pub fn among(codes: &[&'a str]) -> Self {
        let mut ranges: Vec<Range> = codes.iter().enumerate().filter_map(|(index, code)| parse(index, code)).collect();
        let dashed = codes.iter().filter(|code| code.contains(DASHES)).count();
        let places: FxHashMap<&str, usize> = codes.iter().copied().zip(0..).collect();
        let is_child = |range: &Range| {
            !range.first.starts_with(char::is_alphabetic) && places.get(range.first).is_some_and(|&at| at < range.index)
        };
        if ranges.len() * 10 < dashed * 9 || ranges.iter().all(is_child) {
            return Self::default();
        }
        ranges.sort_by_key(|range| (range.first, Reverse(range.last)));
        for at in 1..ranges.len() {
            let mut outwards = std::iter::successors(Some(at - 1), |&inner| ranges[inner].outer);
            let outer = outwards.find(|&outer| ranges[outer].spans(ranges[at].last));
            ranges[at].outer = outer;
        }
        let found = Self { indices: ranges.iter().map(|range| range.index).collect(), ranges };
        let spans_a_code = (0..codes.len()).any(|index| !found.has(index) && found.around(codes[index]).is_some());
        if spans_a_code { found } else { Self::default() }
    }

    pub fn has(&self, index: usize) -> bool {
        self.indices.contains(&index)
    }

    /// The index of the narrowest range that spans a code.
    pub fn around(&self, code: &str) -> Option<usize> {
        let nearest = self.ranges.partition_point(|range| range.first <= code).checked_sub(1);
        let mut outwards = std::iter::successors(nearest, |&inner| self.ranges[inner].outer).map(|at| &self.ranges[at]);
        outwards.find(|range| range.spans(code)).map(|range| range.index)
    }

    /// For each range the wider one around it, or else a shorter code that both of its ends begin with.
    pub fn parents(&self, codes: &[&str]) -> Vec<Option<usize>> {
        let places: FxHashMap<&str, usize> = codes.iter().copied().zip(0..).collect();
        let mut parents = vec![None; codes.len()];
        for range in &self.ranges {
            let starts = (1..range.first.len()).rev().map(|end| &range.first[..end]);
            let shared =
                || starts.filter(|start| range.last.starts_with(start)).find_map(|start| places.get(start).copied());
            parents[range.index] = range.outer.map(|outer| self.ranges[outer].index).or_else(shared);
        }
        parents
    }
}

fn parse(index: usize, code: &str) -> Option<Range<'_>> {
    let (first, last) = code.trim_matches(['(', ')']).split_once(DASHES)?;
    let (first, last) = (first.trim(), last.trim());
    let starts_alike = first.starts_with(char::is_alphabetic) == last.starts_with(char::is_alphabetic);
    let is_range = first.len() == last.len() && first <= last && starts_alike && has_digit(first) && first.is_ascii();
    is_range.then_some(Range { index, first, last, outer: None })
}
