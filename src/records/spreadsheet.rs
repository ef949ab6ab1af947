//! Writes rows that a spreadsheet opens as they are: text stays text, and is never run as a formula.

use std::borrow::Cow;
use std::io::{self, Write};

use zip::ZipWriter;
use zip::write::StreamWriter;

use super::sheet_xml::{begin_part, cells_xml};

/// What a cell holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Words or a code.
    Text(String),
    /// A probability.
    Score(f32),
}

/// A CSV file or a workbook that is being written, one row at a time.
pub struct Spreadsheet<W: Write>(Kind<W>);

enum Kind<W: Write> {
    Csv(Box<csv::Writer<W>>),
    Xlsx { archive: Box<ZipWriter<StreamWriter<W>>>, rows: u64 },
}

impl<W: Write> Spreadsheet<W> {
    /// Starts a CSV file. Excel misreads UTF-8 without a byte order mark, which other programs may not expect.
    pub fn csv(mut out: W, byte_order_mark: bool) -> io::Result<Self> {
        out.write_all(if byte_order_mark { "\u{feff}".as_bytes() } else { b"" })?;
        Ok(Self(Kind::Csv(Box::new(csv::WriterBuilder::new().flexible(true).from_writer(out)))))
    }

    /// Starts a workbook of one sheet, whose first row is a header.
    pub fn xlsx(out: W) -> io::Result<Self> {
        let mut archive = ZipWriter::new_stream(out);
        for (name, content) in PARTS {
            begin_part(&mut archive, name, content)?;
        }
        Ok(Self(Kind::Xlsx { archive: Box::new(archive), rows: 0 }))
    }

    /// Adds a row.
    pub fn write(&mut self, cells: &[Cell]) -> io::Result<()> {
        match &mut self.0 {
            Kind::Csv(writer) => {
                let fields = cells.iter().map(|cell| match cell {
                    Cell::Text(text) => defuse(text).into_owned(),
                    Cell::Score(score) => format!("{score:.3}"),
                });
                // The plain I/O error lets a caller see that a pipe was closed.
                writer.write_record(fields).map_err(|error| match error.into_kind() {
                    csv::ErrorKind::Io(error) => error,
                    other => io::Error::other(format!("{other:?}")),
                })
            }
            Kind::Xlsx { archive, rows } => {
                *rows += 1;
                let style = if *rows == 1 { "2" } else { "1" };
                write!(archive, r#"<row r="{rows}">{}</row>"#, cells_xml("", (*rows, 0), cells, Some(style))?)
            }
        }
    }

    /// Passes on the rows of a CSV file so far.
    pub fn flush(&mut self) -> io::Result<()> {
        match &mut self.0 {
            Kind::Csv(writer) => writer.flush(),
            Kind::Xlsx { .. } => Ok(()),
        }
    }

    /// Ends the file.
    pub fn finish(self) -> io::Result<()> {
        match self.0 {
            Kind::Csv(mut writer) => writer.flush(),
            Kind::Xlsx { mut archive, .. } => {
                archive.write_all(b"</sheetData></worksheet>")?;
                archive.finish()?.flush()
            }
        }
    }
}

/// Puts an apostrophe before what a spreadsheet would run. Signed numbers and telephone numbers are left alone.
fn defuse(text: &str) -> Cow<'_, str> {
    let is_number = |rest: &str| rest.chars().all(|c| c.is_ascii_digit() || " .,()-%".contains(c));
    let is_formula = match text.strip_prefix(['+', '-']) {
        Some(rest) => !is_number(rest) && text.parse::<f64>().is_err(),
        None => text.starts_with(['=', '@', '\t', '\r']),
    };
    if is_formula { format!("'{text}").into() } else { text.into() }
}

/// The parts of a workbook. The last is the sheet, which stays open for its rows.
const PARTS: [(&str, &str); 6] = [
    ("[Content_Types].xml", include_str!("workbook/content-types.xml")),
    ("_rels/.rels", include_str!("workbook/root-relations.xml")),
    ("xl/workbook.xml", include_str!("workbook/workbook.xml")),
    ("xl/_rels/workbook.xml.rels", include_str!("workbook/workbook-relations.xml")),
    ("xl/styles.xml", include_str!("workbook/styles.xml")),
    ("xl/worksheets/sheet1.xml", include_str!("workbook/sheet-start.xml")),
];
