//! Opens a table, and settles whether its first row is a header.

use super::super::codes::is_code;
use super::is_column_name;
use crate::table::{Fault, Format, Lookahead, Row, Source, TableOptions, formats, names};
use crate::taxonomy::TaxonomyOptions;

/// A first row is a header if it has the words of one. Without any, it must stand out and have no code.
pub fn open(bytes: &[u8], format: Option<Format>, options: &TaxonomyOptions) -> Result<(Source, Vec<Row>), Fault> {
    let open = |header: Option<bool>, if_unclear: bool| -> Result<(Source, Vec<Row>), Fault> {
        let options = TableOptions { format, header, header_if_unclear: Some(if_unclear), ..table_options(options) };
        let table = formats::open("", Box::new(bytes), &options)?;
        let mut rows = table.rows.collect::<Result<Vec<Row>, _>>()?;
        rows.retain(|row| table.source.is_record(row));
        Ok((table.source, rows))
    };
    let (source, rows) = open(None, true)?;
    let is_grid = !matches!(source.format, Format::Json | Format::Jsonl);
    if source.is_header_guessed && !source.columns.iter().any(|name| is_column_name(name)) {
        let named = source.columns.iter().filter(|name| !names::is_positional(name)).count();
        let is_record = named == 1 || source.columns.iter().any(|name| is_code(name));
        if is_record || !stands_above_codes(&source.columns, &rows) {
            return open(is_record.then_some(false), false);
        }
    } else if let Some(first) = rows.first().filter(|_| is_grid && source.header_line.is_none()) {
        let is_name = |cell: &str| is_column_name(cell) && cell.split_whitespace().count() <= 3;
        if first.cells.iter().all(is_name) {
            return open(Some(true), true);
        }
    }
    Ok((source, rows))
}

fn stands_above_codes(names: &[String], rows: &[Row]) -> bool {
    let is_numbered = |cell: &str| is_code(cell) && !cell.contains('_');
    (0..names.len()).any(|column| rows.iter().filter(|row| is_numbered(row.cell(column))).count() * 5 > rows.len() * 4)
}

pub fn table_options(options: &TaxonomyOptions) -> TableOptions {
    TableOptions {
        sheet: options.sheet.clone(),
        encoding: options.encoding.clone(),
        chosen_columns: options.chosen_columns().cloned().collect(),
        lookahead: Lookahead::All,
        ..TableOptions::default()
    }
}
