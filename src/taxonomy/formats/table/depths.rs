//! Outlines, in which each row follows its parent and says how deep it lies.

use super::super::codes::is_code;
use super::column::{Column, Kind};
use super::heading::{Heading, LEVEL};
use crate::table::Row;

const MAX_LEVELS: usize = 16;

/// Each row's depth, if a column holds numbers such as "Tier 2", or words such as "Major" and "Minor".
pub fn in_column(column: &Column) -> Option<Vec<usize>> {
    if column.distinct > MAX_LEVELS || column.heading.level().is_some() || column.filled * 10 < column.rows.len() * 9 {
        return None;
    }
    let cells = || (0..column.rows.len()).map(|row| column.cell(row));
    let number = |cell: &str| {
        crate::table::without_point(cell).trim_start_matches(|letter: char| !letter.is_ascii_digit()).parse().ok()
    };
    let is_called = column.heading.has(LEVEL) || column.heading.has("hierarchy hierarchical");
    if is_called && column.values().all(|cell| number(cell).is_some_and(|depth| depth <= MAX_LEVELS)) {
        return Some(cells().map(|cell| number(cell).unwrap_or(0)).collect());
    }
    let is_rank = |cell: &str| Heading::new(cell, false).is_only_rank();
    if column.kind != Kind::Text || column.distinct == column.filled || !column.values().all(is_rank) {
        return None;
    }
    // The first branch goes through the levels in their order.
    let mut ranks = Vec::new();
    let rank = |cell| {
        ranks.iter().position(|&known| known == cell).unwrap_or_else(|| {
            ranks.push(cell);
            ranks.len() - 1
        })
    };
    Some(cells().map(rank).collect())
}

/// Each row's indentation in a column, if it varies and is more than a stray space.
pub fn of_indentation(column: &Column) -> Option<Vec<usize>> {
    let indentation = |row: &Row| row.cell(column.index).chars().take_while(|letter| letter.is_whitespace()).count();
    let depths: Vec<usize> = column.rows.iter().map(indentation).collect();
    (depths.iter().filter(|&&depth| depth > depths[0]).count() * 5 >= depths.len() * 2).then_some(depths)
}

/// If each row is a code and a name that move to the right together, gives their depths and moves them back.
pub fn straighten(rows: &mut [Row]) -> Option<Vec<usize>> {
    let depth = |row: &Row| {
        let first = row.cells.iter().position(|cell| !cell.trim().is_empty())?;
        let (code, name) = (row.cell(first).trim(), row.cell(first + 1).trim());
        (row.filled() == 2 && is_code(code) && !name.is_empty()).then_some(first)
    };
    let depths: Vec<usize> = rows.iter().map(depth).collect::<Option<_>>()?;
    let has_names =
        rows.iter().zip(&depths).filter(|&(row, depth)| !is_code(row.cell(depth + 1).trim())).count() * 2 > rows.len();
    if !has_names || parents(&depths).is_none() {
        return None;
    }
    rows.iter_mut().zip(&depths).for_each(|(row, &depth)| row.cells = row.cells.to_vec()[depth..].into());
    Some(depths)
}

/// Each row's parent row, unless the rows are not in the order of an outline.
pub fn parents(depths: &[usize]) -> Option<Vec<Option<usize>>> {
    let mut levels = depths.to_vec();
    levels.sort_unstable();
    levels.dedup();
    let rank = |depth: usize| levels.partition_point(|&other| other < depth);
    let leaps = depths.windows(2).filter(|pair| rank(pair[1]) > rank(pair[0]) + 1).count();
    // A table that is sorted by level would put everything under the last row of each.
    let is_by_level =
        depths.is_sorted() && depths.windows(3).any(|run| run[0] == run[1] && Some(&run[1]) < depths.last());
    (levels.len() > 1 && rank(depths[0]) == 0 && leaps * 10 <= depths.len() && !is_by_level).then(|| nest(depths))
}

/// Puts each row under the last one before it that lies less deep.
pub fn nest(depths: &[usize]) -> Vec<Option<usize>> {
    let mut open: Vec<usize> = Vec::new();
    let parent = |row: usize| {
        open.truncate(open.partition_point(|&above| depths[above] < depths[row]));
        let parent = open.last().copied();
        open.push(row);
        parent
    };
    (0..depths.len()).map(parent).collect()
}
