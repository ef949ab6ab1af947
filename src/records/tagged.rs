//! A file of records with its tags added.

use std::io::{self, Write};

use super::columns::{added_cells, added_names};
use super::extended::ExtendedWorkbook;
use super::{Cell, Spreadsheet, Verdict};
use crate::table::{Row, Source};

/// The tagged file, as it is being written. Rows must come in their order.
pub struct TaggedFile<W: Write>(Kind<W>);

enum Kind<W: Write> {
    /// The original's columns, of which there are this many, are written again as they were shown.
    New(Spreadsheet<W>, usize),
    Own(Box<ExtendedWorkbook<W>>),
}

impl<W: Write> TaggedFile<W> {
    /// Starts a CSV file. See [`Spreadsheet::csv`] for the byte order mark.
    pub fn csv(out: W, source: &Source, byte_order_mark: bool) -> io::Result<Self> {
        Self::new(Spreadsheet::csv(out, byte_order_mark)?, source)
    }

    /// Starts a workbook. If the records came in an `.xlsx` file, it is that one, with columns added to their sheet.
    pub fn xlsx(out: W, source: &Source) -> io::Result<Self> {
        let Some(original) = &source.original else { return Self::new(Spreadsheet::xlsx(out)?, source) };
        let workbook = ExtendedWorkbook::new(out, original, source.header_line, added_names(source))?;
        Ok(Self(Kind::Own(Box::new(workbook))))
    }

    fn new(mut sheet: Spreadsheet<W>, source: &Source) -> io::Result<Self> {
        let names = source.columns.iter().cloned().chain(added_names(source));
        sheet.write(&names.map(Cell::Text).collect::<Vec<_>>())?;
        Ok(Self(Kind::New(sheet, source.columns.len())))
    }

    /// The ranges, such as `A1:C9`, of the workbook's filters and tables that could not take in the added columns.
    /// Sorting by one of them parts the rows from their tags.
    pub fn ranges_left_behind(&self) -> &[String] {
        match &self.0 {
            Kind::New(..) => &[],
            Kind::Own(workbook) => workbook.left_behind(),
        }
    }

    /// Adds a row with its verdict.
    pub fn write(&mut self, row: &Row, verdict: &Verdict) -> io::Result<()> {
        match &mut self.0 {
            Kind::New(sheet, width) => {
                let own_cells = (0..*width).map(|column| Cell::Text(row.shown(column)));
                sheet.write(&own_cells.chain(added_cells(verdict)).collect::<Vec<_>>())
            }
            Kind::Own(workbook) => workbook.write(row.line, &added_cells(verdict)),
        }
    }

    /// Passes on the rows of a CSV file so far.
    pub fn flush(&mut self) -> io::Result<()> {
        match &mut self.0 {
            Kind::New(sheet, _) => sheet.flush(),
            Kind::Own(_) => Ok(()),
        }
    }

    /// Ends the file.
    pub fn finish(self) -> io::Result<()> {
        match self.0 {
            Kind::New(sheet, _) => sheet.finish(),
            Kind::Own(workbook) => workbook.finish(),
        }
    }
}
