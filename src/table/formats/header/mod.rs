//! Finds the row that names a grid's columns, below any title.

mod evidence;
mod locate;
mod survey;
mod wording;

use rustc_hash::FxHashSet;

use crate::table::{Fault, Lookahead, Problem, Row, Rows, Source, Table, TableOptions};

/// A header lies among this many rows that hold something.
pub(super) const MAX_TITLE_ROWS: usize = 12;
/// The rows that are looked at hold about this much at most.
const SAMPLE_BYTES: usize = 2 << 20;

/// Turns a grid into a table. Without a header every row is a record, and the columns are `column 1` and so on.
pub(super) fn split_off<'a>(rows: Rows<'a>, options: &TableOptions) -> Result<Table<'a>, Fault> {
    split_off_merged(rows, options, &|header| header.line)
}

/// The same for a sheet. `bottom_of` tells how far down a header's merged cells reach.
pub(super) fn split_off_merged<'a>(
    mut rows: Rows<'a>,
    options: &TableOptions,
    bottom_of: &dyn Fn(&Row) -> u64,
) -> Result<Table<'a>, Fault> {
    let (mut sample, fault) = take_sample(&mut rows, options.lookahead);
    let located = match sample.iter().any(|row| row.filled() > 0) {
        true => locate::locate(&sample, options),
        false => Err(Problem::expected("rows of text and labels", "").into()),
    };
    let mut source = Source::default();
    match located {
        Err(unclear) => return Err(fault.unwrap_or(unclear)),
        Ok(None) => source.columns = column_names(&Row::default(), count_columns(&sample)),
        Ok(Some(header)) => {
            source.title_rows = sample.drain(..header.index).filter(|row| row.filled() > 0).count();
            let mut names = sample.remove(0);
            source.header_line = Some(names.line);
            let merged = (bottom_of(&names) - names.line) as usize;
            source.extra_header_rows = header.more_rows.max(if merged < MAX_TITLE_ROWS { merged } else { 0 });
            if header.more_rows == 0 {
                // Below a heading that spans several columns, each has its own name.
                let last_line = names.line + source.extra_header_rows as u64;
                for lower in sample.drain(..sample.partition_point(|row| row.line <= last_line)) {
                    lower.cells.filled().for_each(|(column, name)| names.cells.set(column, name));
                }
            }
            sample.drain(..header.more_rows);
            source.columns = column_names(&names, names.cells.len());
            source.is_header_guessed = header.is_guessed;
        }
    }
    Ok(Table { source, rows: Box::new(sample.into_iter().map(Ok).chain(fault.map(Err)).chain(rows)) })
}

/// The first rows, and the fault that cut them short if one did.
fn take_sample(rows: &mut Rows, lookahead: Lookahead) -> (Vec<Row>, Option<Fault>) {
    let most = if lookahead == Lookahead::Little { 100 } else { 20_000 };
    let (mut sample, mut filled, mut size) = (Vec::new(), 0, 0);
    while filled < most && (size < SAMPLE_BYTES || filled <= MAX_TITLE_ROWS) {
        match rows.next() {
            None => break,
            Some(Err(fault)) => return (sample, Some(fault)),
            Some(Ok(row)) => {
                filled += usize::from(row.filled() > 0);
                size += row.cells.text().len();
                sample.push(row);
            }
        }
    }
    (sample, None)
}

fn count_columns(sample: &[Row]) -> usize {
    if is_one_column(sample) { 1 } else { sample.iter().map(|row| row.cells.len()).max().unwrap_or(0) }
}

/// Texts that have a comma here and there are one column. A single row without one could be a title.
fn is_one_column(sample: &[Row]) -> bool {
    let top = sample.iter().filter(|row| row.filled() > 0).take(MAX_TITLE_ROWS);
    top.filter(|row| row.cells.len() == 1).count() > 1 && sample.iter().all(|row| row.cells.len() == 1 || is_prose(row))
}

/// Whether a row is a sentence that was split at its commas.
fn is_prose(row: &Row) -> bool {
    width(row) > 1 && row.cells.iter().take(width(row)).skip(1).all(|cell| cell.starts_with(' '))
}

/// The number of cells up to the last that holds something.
pub(super) fn width(row: &Row) -> usize {
    row.cells.filled().next_back().map_or(0, |(last, _)| last + 1)
}

/// How many of a row's cells are usual names for columns, or names that the caller looks for.
pub(super) fn known_names(row: &Row, options: &TableOptions) -> usize {
    row.cells.filled().filter(|(_, cell)| evidence::is_known(cell, options)).count()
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
