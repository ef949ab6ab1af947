//! Every format as named columns and a stream of rows. The readers of corpora and of taxonomies both stand on this.

pub(crate) mod bytes;
mod cells;
pub(crate) mod error;
mod foreign;
pub(crate) mod formats;
pub mod limits;
mod marks;
pub(crate) mod names;
mod options;
mod row;

use std::io::BufRead;
use std::sync::Arc;

use serde::Serialize;

use crate::Result;
use bytes::{Stream, Text};
pub use cells::Cells;
pub(crate) use error::Fault;
pub use error::{Problem, ReadError};
pub use formats::folders::{File, read_folder};
pub(crate) use marks::{is_placeholder, without_point};
pub use options::{Format, Lookahead, TableOptions};
pub use row::Row;
pub(crate) use row::{Content, LIST_END, list_cell};

/// What kind of file a table came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Source {
    /// The file's name.
    pub file: String,
    /// Its format.
    pub format: Format,
    /// Its encoding, if it is text.
    pub encoding: Option<&'static str>,
    /// What stands between its cells.
    pub delimiter: Option<char>,
    /// A workbook's sheets.
    pub sheets: Vec<String>,
    /// The sheet that was read.
    pub sheet: Option<String>,
    /// The line that names the columns, if one does.
    pub header_line: Option<u64>,
    /// Whether that line has no name that is usual or was given, and only looks unlike the records.
    pub is_header_guessed: bool,
    /// How many rows above the header were passed over as a title.
    pub title_rows: usize,
    /// How many more rows belong to the header: a survey's questions, or the lower half of merged cells.
    pub extra_header_rows: usize,
    /// The columns' names, all different.
    pub columns: Vec<String>,
    /// For a workbook that tags can be added to, how its name must end: `xlsx`, or `xlsm` if it has macros.
    pub extension: Option<&'static str>,
    /// That workbook.
    #[serde(skip)]
    pub original: Option<Original>,
}

/// An `.xlsx` file as it was given.
#[derive(Clone, PartialEq, Eq)]
pub struct Original {
    pub(crate) bytes: Arc<[u8]>,
    /// The part of its archive that was read.
    pub(crate) sheet_part: String,
}

impl std::fmt::Debug for Original {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} in {} bytes", self.sheet_part, self.bytes.len())
    }
}

impl Source {
    /// Whether a row becomes a document. Files that were joined end to end repeat their header.
    pub fn is_record(&self, row: &Row) -> bool {
        row.filled() > 0 && (self.header_line.is_none() || row.cells != self.columns)
    }

    /// A column's index, from its name in any case or from its number.
    pub(crate) fn column(&self, name: &str) -> Result<usize, Problem> {
        names::choose("column", name, &self.columns)
    }
}

/// Reads every row of a file, without deciding what its columns mean.
pub fn read(name: &str, bytes: &[u8], options: &TableOptions) -> Result<(Source, Vec<Row>)> {
    let bytes = bytes::unpack(bytes).map_err(|problem| Fault::from(problem).in_file(name))?;
    let options = TableOptions { lookahead: Lookahead::All, ..options.clone() };
    let mut table = Table::open_unpacked(name, Box::new(&bytes[..]), &options)?;
    let rows = table.by_ref().collect::<Result<_>>()?;
    Ok((table.source, rows))
}

/// Every key of a file of JSON Lines, in one pass that keeps no record.
pub fn json_keys(name: &str, input: impl BufRead, options: &TableOptions) -> Result<Vec<String>> {
    let text = bytes::unpack_stream(Box::new(input)).and_then(|input| Text::decode(input, options.encoding.as_deref()));
    text.map_err(Fault::from).and_then(formats::json::keys_of_lines).map_err(|fault| fault.in_file(name))
}

pub(crate) type Rows<'a> = Box<dyn Iterator<Item = Result<Row, Fault>> + 'a>;

/// An open file. Iterating gives its rows, and ends after an error.
pub struct Table<'a> {
    /// What kind of file it is.
    pub source: Source,
    pub(crate) rows: Rows<'a>,
}

impl<'a> Table<'a> {
    /// Opens a file or a stream, which may be gzipped. Only as much is read as shows its format.
    pub fn open(name: &str, input: impl BufRead + 'a, options: &TableOptions) -> Result<Self> {
        let input = bytes::unpack_stream(Box::new(input)).map_err(|problem| Fault::from(problem).in_file(name))?;
        Self::open_unpacked(name, input, options)
    }

    fn open_unpacked(name: &str, input: Stream<'a>, options: &TableOptions) -> Result<Self> {
        let mut table = formats::open(name, input, options).map_err(|fault| fault.in_file(name))?;
        table.source.file = name.to_owned();
        Ok(table)
    }

    /// The next rows, which stay in the table.
    pub fn peek(&mut self, count: usize) -> Result<Vec<Row>> {
        let first: Vec<Row> = self.by_ref().take(count).collect::<Result<_>>()?;
        let rest = std::mem::replace(&mut self.rows, Box::new(std::iter::empty()));
        self.rows = Box::new(first.clone().into_iter().map(Ok).chain(rest));
        Ok(first)
    }
}

impl From<(Source, Vec<Row>)> for Table<'_> {
    fn from((source, rows): (Source, Vec<Row>)) -> Self {
        Self { source, rows: Box::new(rows.into_iter().map(Ok)) }
    }
}

impl Iterator for Table<'_> {
    type Item = Result<Row>;

    fn next(&mut self) -> Option<Self::Item> {
        let row = self.rows.next()?;
        if row.is_err() {
            self.rows = Box::new(std::iter::empty());
        }
        Some(row.map_err(|fault| fault.in_file(&self.source.file)))
    }
}
