//! Finds the row that names a grid's columns, below any title.

use rustc_hash::FxHashSet;

use crate::table::Rows;
use crate::table::error::{Fault, Problem};
use crate::table::{Row, Source, Table, TableOptions, names};

/// How many rows are looked at.
const SAMPLE: usize = 50;
/// A header lies among this many rows that hold something.
pub(super) const MAX_TITLE_ROWS: usize = 12;

/// Turns a grid into a table. Without a header, its columns are `column 1` and so on.
pub(super) fn split_off<'a>(mut rows: Rows<'a>, options: &TableOptions) -> Result<Table<'a>, Fault> {
    let not_blank = |row: &Result<Row, Fault>| !row.as_ref().is_ok_and(|row| row.filled() == 0);
    let first = rows.find(not_blank).ok_or_else(|| Problem::expected("rows of text and labels", ""))?;
    let mut sample: Vec<Row> = [first].into_iter().chain(rows.by_ref().take(SAMPLE)).collect::<Result<_, _>>()?;
    sample.drain(..start_of_table(&sample, options));

    // In a single column nothing tells an unknown name from a text, and a lost record is the greater harm.
    let looks_like_header = || sample[0].cells.len() > 1 && !starts_with_data(&sample);
    let has_header = options.header.unwrap_or_else(|| known_names(&sample[0], options) > 0 || looks_like_header());
    let header = has_header.then(|| sample.remove(0));
    let count = match &header {
        Some(header) => header.cells.len(),
        None => sample.iter().map(|row| row.cells.len()).max().unwrap_or(0),
    };
    let columns = column_names(header.as_ref().unwrap_or(&Row::default()), count);
    let source = Source { header_line: header.map(|header| header.line), columns, ..Source::default() };
    Ok(Table { source, rows: Box::new(sample.into_iter().map(Ok).chain(rows)) })
}

/// The number of cells up to the last that holds something.
pub(super) fn width(row: &Row) -> usize {
    row.cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1)
}

/// How many of a row's cells are usual names for columns, or names that the user gave.
pub(super) fn known_names(row: &Row, options: &TableOptions) -> usize {
    let given = options.chosen_columns.iter().chain(&options.expected_columns);
    let given = given.filter(|name| name.parse::<usize>().is_err() && names::find(name, &row.cells).is_some());
    row.cells.iter().filter(|cell| names::is_known(cell)).count().max(given.count())
}

fn median(values: impl Iterator<Item = usize>) -> usize {
    let mut values: Vec<usize> = values.collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or(0)
}

/// A title fills fewer cells than the rows below it, or stands above a row of known names.
fn start_of_table(sample: &[Row], options: &TableOptions) -> usize {
    let usual = median(sample.iter().map(Row::filled).filter(|&filled| filled > 0));
    let top = || sample.iter().enumerate().filter(|(_, row)| row.filled() > 0).take(MAX_TITLE_ROWS);
    let named =
        |least: usize| top().find(|(_, row)| known_names(row, options) >= least && row.filled() >= usual.min(2));
    let wide = || top().find(|(_, row)| known_names(row, options) == row.filled() || row.filled() * 2 > usual);
    let start = if usual == 1 { named(1) } else { named(2) }.or_else(wide);
    start.map_or(0, |(index, _)| index)
}

/// A name does not come again in its column, and is not a number above numbers or a code above such codes.
fn starts_with_data(sample: &[Row]) -> bool {
    let is_number = |cell: &str| !cell.is_empty() && cell.chars().all(|c| c.is_ascii_digit() || ".-".contains(c));
    sample[0].cells.iter().enumerate().filter(|(_, cell)| !cell.trim().is_empty()).any(|(column, cell)| {
        let mut below = sample[1..].iter().map(|row| row.cell(column));
        let is_code = cell.contains(|c: char| c.is_ascii_digit());
        let is_alike = |other: &str| other.trim().starts_with(cell.trim()) || shape(other).eq(shape(cell));
        let fits = |other: &str| other == cell || (is_number(cell) && is_number(other)) || (is_code && is_alike(other));
        cell.contains("://") || below.any(fits)
    })
}

fn shape(code: &str) -> impl Iterator<Item = char> {
    code.chars().map(|c| if c.is_ascii_digit() { '0' } else { c })
}

fn column_names(header: &Row, count: usize) -> Vec<String> {
    let mut taken = FxHashSet::default();
    let name = |column: usize| {
        let mut name = header.cell(column).split_whitespace().collect::<Vec<_>>().join(" ");
        if name.is_empty() {
            name = format!("column {}", column + 1);
        }
        while !taken.insert(name.clone()) {
            name = format!("{name} ({})", column + 1);
        }
        name
    };
    (0..count).map(name).collect()
}
