//! A row's cells, stored so that the empty ones cost nothing.

use std::fmt;

/// The cells of a row. A record may fill three of two thousand columns, so only those that hold something are kept.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Cells {
    text: String,
    /// Each filled column, ascending, and where its cell ends in `text`.
    ends: Vec<(u32, u32)>,
    len: usize,
}

impl Cells {
    /// How many there are, with the empty ones.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none at all.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The cell in a column. Past the end, it is empty.
    pub fn get(&self, column: usize) -> &str {
        self.place_of(column).map_or("", |place| self.at(place))
    }

    /// Every cell in turn.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator + Clone {
        (0..self.len).map(|column| self.get(column))
    }

    /// The cells that hold more than spaces, each with its column.
    pub fn filled(&self) -> impl DoubleEndedIterator<Item = (usize, &str)> {
        let stored = self.ends.iter().enumerate().map(|(place, &(column, _))| (column as usize, self.at(place)));
        stored.filter(|(_, cell)| !cell.trim().is_empty())
    }

    /// Every cell as a string of its own.
    pub fn to_vec(&self) -> Vec<String> {
        self.iter().map(String::from).collect()
    }

    /// Every cell, with a separator between them.
    pub fn join(&self, separator: &str) -> String {
        self.iter().collect::<Vec<_>>().join(separator)
    }

    /// Puts a cell in a column, lengthening the row if need be.
    pub(crate) fn set(&mut self, column: usize, cell: &str) {
        self.len = self.len.max(column + 1);
        let (place, replaced) = self.place_of(column).map_or_else(|place| (place, 0), |place| (place, 1));
        let old = self.start_of(place)..self.start_of(place + replaced);
        self.text.replace_range(old.clone(), cell);
        for (_, end) in &mut self.ends[place + replaced..] {
            *end = (*end as usize - old.len() + cell.len()) as u32;
        }
        let new = (!cell.is_empty()).then_some((column as u32, (old.start + cell.len()) as u32));
        self.ends.splice(place..place + replaced, new);
    }

    /// Keeps the first bytes of a column's cell.
    pub(crate) fn truncate(&mut self, column: usize, length: usize) {
        if let Some(kept) = self.get(column).get(..length).filter(|_| column < self.len).map(String::from) {
            self.set(column, &kept);
        }
    }

    /// Adds empty cells, or cuts the row short.
    pub(crate) fn resize(&mut self, len: usize) {
        let kept = self.ends.partition_point(|&(column, _)| (column as usize) < len);
        self.text.truncate(self.start_of(kept));
        self.ends.truncate(kept);
        self.len = len;
    }

    /// Gives back the room that building it left over.
    pub(crate) fn shrink(&mut self) {
        self.text.shrink_to_fit();
        self.ends.shrink_to_fit();
    }

    /// All of the cells, with nothing between them.
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    fn place_of(&self, column: usize) -> Result<usize, usize> {
        self.ends.binary_search_by_key(&column, |&(column, _)| column as usize)
    }

    fn start_of(&self, place: usize) -> usize {
        place.checked_sub(1).map_or(0, |before| self.ends[before].1 as usize)
    }

    fn at(&self, place: usize) -> &str {
        &self.text[self.start_of(place)..self.start_of(place + 1)]
    }
}

impl<S: AsRef<str>> From<&[S]> for Cells {
    fn from(given: &[S]) -> Self {
        let filled = || (0..).zip(given.iter().map(S::as_ref)).filter(|(_, cell)| !cell.is_empty());
        let mut text = String::with_capacity(filled().map(|(_, cell)| cell.len()).sum());
        let mut ends = Vec::with_capacity(filled().count());
        for (column, cell) in filled() {
            text.push_str(cell);
            ends.push((column, text.len() as u32));
        }
        Self { text, ends, len: given.len() }
    }
}

impl PartialEq<Vec<String>> for Cells {
    fn eq(&self, other: &Vec<String>) -> bool {
        self.len == other.len() && self.iter().eq(other)
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_list().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::Cells;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn cells_behave_as_a_vector_of_strings(edits in prop::collection::vec((0..8usize, "[aé ]{0,3}", 0..8u8), 0..30)) {
            let (mut cells, mut plain) = (Cells::default(), Vec::new());
            for (column, text, kind) in edits {
                if kind == 0 {
                    cells.resize(column);
                    plain.resize(column, String::new());
                } else {
                    cells.set(column, &text);
                    plain.resize(plain.len().max(column + 1), String::new());
                    plain[column] = text;
                }
                prop_assert_eq!(&cells.to_vec(), &plain);
                prop_assert_eq!(&cells, &Cells::from(&plain[..]));
            }
        }
    }
}
