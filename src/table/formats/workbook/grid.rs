//! A sheet's cells as they are gathered, in any order.

use std::collections::BTreeMap;

use crate::table::formats::header::MAX_TITLE_ROWS;
use crate::table::limits::{MAX_CELLS, MAX_COLUMNS, MAX_FILE_BYTES};
use crate::table::{Content, Fault, Problem, Row};

/// A block of cells, with its edges. Lines count from 1, and columns from 0.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub top: u64,
    pub bottom: u64,
    pub left: usize,
    pub right: usize,
}

#[derive(Default)]
pub(super) struct Grid {
    rows: BTreeMap<u64, Row>,
    merges: Vec<Area>,
    cells: u64,
    bytes: u64,
}

impl Grid {
    pub fn set(&mut self, line: u64, column: usize, content: &Content) -> Result<(), Fault> {
        self.fill(Area { top: line, bottom: line, left: column, right: column }, content)
    }

    /// Puts the same in every cell of an area.
    pub fn fill(&mut self, area: Area, content: &Content) -> Result<(), Fault> {
        if content.size() == 0 {
            return Ok(());
        } else if area.right >= MAX_COLUMNS {
            return Err(Problem::TooManyColumns.at(area.top));
        }
        self.charge((area.bottom - area.top + 1).saturating_mul((area.right - area.left + 1) as u64), content)?;
        for line in area.top..=area.bottom {
            let row = self.rows.entry(line).or_insert_with(|| Row::new(line, Vec::new()));
            (area.left..=area.right).for_each(|column| row.set(column, content));
        }
        Ok(())
    }

    pub fn merge(&mut self, area: Area) {
        let is_sound = area.top <= area.bottom && area.left <= area.right;
        self.merges.extend(is_sound.then_some(area));
    }

    /// How many rows hold something.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// The rows, and the areas that are merged.
    pub fn finish(mut self) -> Result<(Vec<Row>, Vec<Area>), Fault> {
        let merges = std::mem::take(&mut self.merges);
        merges.iter().try_for_each(|&area| self.spread(area))?;
        let mut rows: Vec<Row> = self.rows.into_values().collect();
        rows.iter_mut().for_each(|row| row.cells.shrink());
        // The grid is as wide as its widest row, whether or not the header names every column.
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        rows.iter_mut().filter(|row| row.filled() > 0).take(MAX_TITLE_ROWS).for_each(|row| row.cells.resize(width));
        Ok((rows, merges))
    }

    /// A merged cell belongs to each row beside it that holds something else, and hides what it covers. It stays in
    /// its first column, or a title would look like a record.
    fn spread(&mut self, area: Area) -> Result<(), Fault> {
        let content = self.rows.get(&area.top).map(|row| row.content(area.left)).unwrap_or_default();
        self.charge(self.rows.range(area.top..=area.bottom).count() as u64, &content)?;
        for (&line, row) in self.rows.range_mut(area.top..=area.bottom) {
            let columns = row.cells.filled().map(|(column, _)| column);
            let covered: Vec<usize> = columns.filter(|column| (area.left..=area.right).contains(column)).collect();
            covered.into_iter().for_each(|column| row.set(column, &Content::default()));
            if content.size() > 0 && (line == area.top || row.filled() > 0) {
                row.set(area.left, &content);
            }
        }
        Ok(())
    }

    /// A small file can repeat a cell, or one long shared string, without end.
    fn charge(&mut self, count: u64, content: &Content) -> Result<(), Problem> {
        self.cells = self.cells.saturating_add(count);
        self.bytes = self.bytes.saturating_add(count.saturating_mul(content.size() as u64));
        if self.cells > MAX_CELLS as u64 || self.bytes > MAX_FILE_BYTES { Err(Problem::FileTooLarge) } else { Ok(()) }
    }
}
