//! Workbooks as they are shown: Excel's `.xlsx` and `.xls`, and OpenDocument's `.ods`.
//!
//! The readers are Tagfall's own. calamine gives neither the number formats of `.xls`, nor the shown text and merged
//! cells of `.ods`, nor raised letters in any of the three.

pub(crate) mod archive;
pub(crate) mod grid;
mod numbers;
mod ods;
mod raised;
mod xls;
pub(crate) mod xlsx;
pub(crate) mod xml;

use std::io::Read;
use std::sync::Arc;

use super::{blanks, header};
use crate::table::bytes::Stream;
use crate::table::limits::MAX_FILE_BYTES;
use crate::table::{Fault, Format, Original, Problem, Row, Table, TableOptions, names};
use archive::Archive;
use grid::{Area, Grid};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

/// A sheet of cells, as its workbook lists it.
#[derive(Clone)]
struct Sheet<Place> {
    name: String,
    is_visible: bool,
    /// Where its reader finds it.
    place: Place,
}

/// An open workbook of some format.
trait Book {
    type Place: Clone;

    fn sheets(&self) -> &[Sheet<Self::Place>];
    fn read(&mut self, place: &Self::Place, grid: &mut Grid) -> Result<(), Fault>;
}

/// Whether a file is in one of the containers that workbooks come in.
pub(crate) fn recognizes(start: &[u8]) -> bool {
    start.starts_with(ZIP) || start.starts_with(COMPOUND_FILE)
}

pub(super) fn open(input: Stream<'_>, options: &TableOptions) -> Result<Table<'static>, Fault> {
    let mut bytes = Vec::new();
    if input.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES {
        return Err(Problem::FileTooLarge.into());
    }
    if bytes.starts_with(COMPOUND_FILE) {
        return Ok(table_of(xls::Workbook::open(&bytes)?, Format::Xls, options)?.0);
    }
    let bytes: Arc<[u8]> = bytes.into();
    let mut archive = Archive::open(bytes.clone())?;
    let format = archive.format()?;
    archive.check_size()?;
    if format == Format::Ods {
        return Ok(table_of(ods::Workbook::open(&mut archive)?, format, options)?.0);
    }
    let extension = xlsx::extension(&mut archive)?;
    let (mut table, sheet_part) = table_of(xlsx::Workbook::open(archive)?, format, options)?;
    table.source.extension = Some(extension);
    table.source.original = Some(Original { bytes, sheet_part });
    Ok(table)
}

/// Reads the chosen sheet, or else the one with the most rows: a workbook often begins with a cover or notes.
fn table_of<B: Book>(mut book: B, format: Format, options: &TableOptions) -> Result<(Table<'static>, B::Place), Fault> {
    let mut sheets = book.sheets().to_vec();
    let names: Vec<String> = sheets.iter().map(|sheet| sheet.name.clone()).collect();
    match &options.sheet {
        Some(name) => sheets = vec![sheets.swap_remove(names::choose("sheet", name, &names)?)],
        None => sheets.retain(|sheet| sheet.is_visible),
    }
    let mut fullest: Option<(Sheet<B::Place>, Grid)> = None;
    for sheet in sheets {
        let mut grid = Grid::default();
        book.read(&sheet.place, &mut grid)?;
        if fullest.as_ref().is_none_or(|(_, most)| grid.height() > most.height()) {
            fullest = Some((sheet, grid));
        }
    }
    let (sheet, grid) = fullest.ok_or_else(|| Problem::expected("a visible sheet", ""))?;
    let (rows, merges) = grid.finish()?;
    let bottom_of = |header: &Row| bottom_of(header, &merges);
    let mut table = header::split_off_merged(Box::new(rows.into_iter().map(Ok)), options, &bottom_of)?;
    table.source.format = format;
    table.source.sheet = Some(sheet.name);
    table.source.sheets = names;
    Ok((blanks::restore(table, |_| 1), sheet.place))
}

/// The last line of a header, if most of its names are merged cells. One alone may be a note beside the records.
fn bottom_of(header: &Row, merges: &[Area]) -> u64 {
    let own = || merges.iter().filter(|area| area.top == header.line);
    let nearest = own().map(|area| area.bottom).filter(|&bottom| bottom > header.line).min();
    nearest.filter(|_| own().count() * 2 > header.filled()).unwrap_or(header.line)
}
