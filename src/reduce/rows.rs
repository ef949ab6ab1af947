//! Writes the rows that were kept as a corpus: every column, and every cell as it was.

use std::io::{self, Write};

use crate::records::{Cell, Spreadsheet};
use crate::table::{Format, Row, Source};

/// Writes the `kept` records of a file as CSV, or as a workbook. Precomputed vectors stay svmlight, as CSV would make text
/// of them.
pub fn write_rows(
    out: &mut dyn Write,
    source: &Source,
    rows: &[Row],
    kept: &[usize],
    as_workbook: bool,
) -> io::Result<()> {
    let records: Vec<&Row> = rows.iter().filter(|row| source.is_record(row)).collect();
    let mut kept = kept.iter().map(|&index| records[index]);
    if source.format == Format::Svmlight {
        return kept.try_for_each(|row| writeln!(out, "{} {}", row.shown(0).replace('|', ","), row.cell(1)));
    }
    let has_header = source.header_line.is_some() || !source.format.is_grid();
    let cells = |row: &Row| (0..source.columns.len().max(row.cells.len())).map(|column| row.shown(column)).collect();
    let lines = has_header.then(|| source.columns.clone()).into_iter().chain(kept.map(cells));
    if as_workbook {
        let mut sheet = Spreadsheet::xlsx(out)?;
        for line in lines {
            sheet.write(&line.into_iter().map(Cell::Text).collect::<Vec<_>>())?;
        }
        return sheet.finish();
    }
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(out);
    for line in lines {
        writer.write_record(line)?;
    }
    writer.flush()
}
