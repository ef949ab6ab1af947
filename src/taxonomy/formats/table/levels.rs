//! Which columns are the levels of a hierarchy.

use std::collections::BTreeSet;

use super::column::{Column, Kind, determines};
use super::heading::{DESCRIPTION, NAME};
use super::{depths, naming};

/// Beyond this many, columns are not compared with one another.
const MAX_COMPARED: usize = 100;

/// A level's column of codes, of names, or both.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub code: Option<&'a Column<'a>>,
    pub name: Option<&'a Column<'a>>,
    /// A second code, such as a URI.
    pub alias: Option<&'a Column<'a>>,
}

impl<'a> Level<'a> {
    fn of(column: &'a Column<'a>) -> Self {
        let is_text = column.kind == Kind::Text;
        Self { code: Some(column).filter(|_| !is_text), name: Some(column).filter(|_| is_text), alias: None }
    }

    pub fn columns(&self) -> impl Iterator<Item = &'a Column<'a>> + use<'a> {
        self.code.into_iter().chain(self.name)
    }

    fn key(&self) -> &'a Column<'a> {
        self.code.or(self.name).expect("a level has a column")
    }
}

/// The levels from the top down, or none. There may be only one, with each row's own concept beneath it.
pub fn find<'a>(free: &[&'a Column<'a>]) -> Vec<Level<'a>> {
    let usable: Vec<&Column> =
        free.iter().copied().filter(|it| it.filled > 0 && !it.is_aside()).take(MAX_COMPARED).collect();
    numbered(&usable)
        .or_else(|| staircase(&usable))
        .or_else(|| ragged(&usable))
        .or_else(|| nested(&usable))
        .unwrap_or_default()
}

/// "Level 1 code", "Level 1 name", "Level 2 code"…
fn numbered<'a>(columns: &[&'a Column<'a>]) -> Option<Vec<Level<'a>>> {
    let numbers: BTreeSet<u32> = columns.iter().filter_map(|column| column.heading.level()).collect();
    let level = |&number: &u32| {
        let own = || columns.iter().copied().filter(move |column| column.heading.level() == Some(number));
        let is_id = |column: &Column| column.kind != Kind::Text || (column.heading.has("id code") && own().count() > 1);
        let code = own().filter(|column| is_id(column)).min_by_key(|column| column.kind == Kind::Uri);
        let name = own().filter(|column| !is_id(column));
        let alias = own().find(|column| is_id(column) && code.is_some_and(|code| code.index != column.index));
        Level { code, alias, name: name.min_by_key(|column| (!naming::is_called_name(column), column.mean_length)) }
    };
    (numbers.len() > 1).then(|| numbers.iter().map(level).collect())
}

/// Columns of which each row fills one. The first branch goes through them in their order.
fn staircase<'a>(columns: &[&'a Column<'a>]) -> Option<Vec<Level<'a>>> {
    let rows = columns.first()?.rows.len();
    let first_row = |column: &Column| (0..rows).find(|&row| !column.value(row).is_empty());
    let mut columns = columns.to_vec();
    columns.sort_by_cached_key(|column| first_row(column));
    (0..columns.len()).take_while(|&top| first_row(columns[top]) == Some(0)).find_map(|top| {
        let mut depths: Vec<Option<usize>> = vec![None; rows];
        let mut steps = Vec::new();
        for &column in &columns[top..] {
            let is_alike = (column.kind == Kind::Text) == (columns[top].kind == Kind::Text);
            if is_alike && !column.is_prose && column.share(|row, _| depths[row].is_some()) <= 0.02 {
                (0..rows).filter(|&row| !column.value(row).is_empty()).for_each(|row| depths[row] = Some(steps.len()));
                steps.push(Level::of(column));
            }
        }
        let depths: Vec<usize> = depths.into_iter().flatten().collect();
        (depths.len() * 10 >= rows * 9 && depths::parents(&depths).is_some()).then_some(steps)
    })
}

/// Neighbouring columns of names, which each row fills from the left as far as its path goes.
fn ragged<'a>(columns: &[&'a Column<'a>]) -> Option<Vec<Level<'a>>> {
    let is_names = |column: &Column| column.kind == Kind::Text && !column.is_prose && !column.heading.is_familiar();
    let run: Vec<&Column> =
        columns.iter().copied().skip_while(|it| !is_names(it)).take_while(|it| is_names(it)).collect();
    let (top, last) = (run.first()?, run.last()?);
    let follows = |pair: &[&Column]| pair[1].share(|row, _| pair[0].value(row).is_empty()) == 0.0;
    let is_ragged = top.filled == top.rows.len() && top.distinct < top.filled && last.filled < top.filled;
    let are_all_texts = columns.iter().filter(|column| column.kind == Kind::Text).count() == run.len();
    (is_ragged && are_all_texts && run.windows(2).all(follows)).then(|| run.into_iter().map(Level::of).collect())
}

/// Columns in which each value comes with one value of the level above. A status does that too, so a level must also be
/// called like one, have codes that longer ones begin with, or stand before the rows' own codes or names.
fn nested<'a>(columns: &[&'a Column<'a>]) -> Option<Vec<Level<'a>>> {
    let groups = paired(columns);
    let codes = || columns.iter().filter(|column| column.kind != Kind::Text);
    let last_code = codes().map(|column| column.index).max();
    let is_level = |level: &Level| {
        let key = level.key();
        let is_shared = key.distinct < key.filled || key.filled < key.rows.len();
        let begins = |other: &&Column| {
            other.distinct > key.distinct && other.share(|row, code| begins_with(code, key.value(row))) > 0.8
        };
        let is_other_text = level.code.is_none() && (key.is_prose || key.heading.subject().is_empty());
        let is_pair_before_codes = level.columns().count() == 2 && Some(key.index) < last_code;
        let is_before_names = last_code.is_none()
            && columns.iter().any(|it| {
                it.index > key.index && it.distinct > key.distinct && !it.is_prose && !it.heading.has(DESCRIPTION)
            });
        let is_before_codes = key.kind == Kind::Text
            && codes().all(|code| code.index > key.index)
            && last_code.is_some()
            && is_in_blocks(key);
        let is_called = level.columns().any(|column| column.heading.has_rank());
        let looks_it =
            is_pair_before_codes || is_before_names || is_before_codes || (level.code.is_some() && codes().any(begins));
        !is_other_text && (is_called || (is_shared && looks_it))
    };
    let mut levels: Vec<Level> = groups.into_iter().filter(is_level).collect();
    if levels.iter().all(|level| level.key().filled == level.key().rows.len()) {
        levels.sort_by_key(|level| (level.key().distinct, level.code.map(|code| code.mean_length)));
    }
    // The columns that tell the rows apart are the rows' own.
    while levels.pop_if(|level| level.key().distinct == level.key().rows.len()).is_some() {}
    let top = levels.first()?.key();
    let has_more_below = levels.len() > 1 || columns.iter().any(|column| column.distinct > top.distinct);
    let is_grouping = top.distinct * 10 < top.rows.len() * 9 && (levels.len() > 1 || !top.value(0).is_empty());
    (has_more_below && is_grouping && levels.windows(2).all(|pair| lies_under(pair[1].key(), pair[0].key())))
        .then_some(levels)
}

/// Whether it has several values, each in one run of rows.
fn is_in_blocks(column: &Column) -> bool {
    let mut runs: Vec<&str> = column.values().collect();
    runs.dedup();
    runs.len() > 1 && runs.len() == column.distinct && runs.len() * 2 <= column.rows.len()
}

fn begins_with(code: &str, start: &str) -> bool {
    let start = start.trim_end_matches(['0', '-', '.']);
    !start.is_empty() && code.starts_with(start)
}

/// Codes that are counted anew under each parent say nothing of it, and neither does a name such as "Other".
fn lies_under(lower: &Column, upper: &Column) -> bool {
    let mut above = "";
    let filled_down = (0..lower.rows.len()).map(|row| {
        above = Some(upper.value(row)).filter(|cell| !cell.is_empty()).unwrap_or(above);
        (lower.value(row), above)
    });
    determines(filled_down) || (lower.heading.has_rank() && upper.heading.has_rank())
}

/// Each column of codes with the column that names them, and the other columns alone, in the table's order.
fn paired<'a>(columns: &[&'a Column<'a>]) -> Vec<Level<'a>> {
    let mut names: Vec<&Column> = columns.iter().copied().filter(|column| column.kind == Kind::Text).collect();
    let mut levels: Vec<Level> =
        columns.iter().filter(|column| column.kind != Kind::Text).map(|&it| Level::of(it)).collect();
    for by_subject in [true, false] {
        for level in levels.iter_mut().filter(|level| level.name.is_none()) {
            let code = level.key();
            let fits = |name: &Column| match by_subject {
                true => !code.heading.subject().is_empty() && code.heading.subject() == name.heading.subject(),
                false => {
                    let are_as_many = name.filled == code.filled
                        && (code.distinct * 7..=code.distinct * 11).contains(&(name.distinct * 10));
                    are_as_many && determines((0..code.rows.len()).map(|row| (code.value(row), name.value(row))))
                }
            };
            let distance = |name: &Column| {
                (by_subject && !name.heading.has(NAME), name.index.abs_diff(code.index), name.index < code.index)
            };
            let best = (0..names.len()).filter(|&at| fits(names[at])).min_by_key(|&at| distance(names[at]));
            level.name = best.map(|at| names.remove(at));
        }
    }
    // A level may have a definition or a second code beside its first.
    let subjects: Vec<String> =
        levels.iter().filter(|level| level.name.is_some()).map(|level| level.key().heading.subject()).collect();
    levels.extend(names.into_iter().map(Level::of));
    levels.retain(|level| level.columns().count() == 2 || !subjects.contains(&level.key().heading.subject()));
    levels.sort_by_key(|level| level.key().index);
    levels
}
