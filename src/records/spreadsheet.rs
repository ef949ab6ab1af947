//! Writes rows that a spreadsheet opens as they are: text stays text, and is never run as a formula.

use std::borrow::Cow;
use std::fmt::Write as _;
use std::io::{self, Seek, Write};

use zip::write::{SimpleFileOptions, StreamWriter};
use zip::{DateTime, ZipWriter};

/// Excel's own limits.
const MAX_ROWS: usize = 1 << 20;
const MAX_CELL_LENGTH: usize = 32_767;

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
    Xlsx { archive: Box<ZipWriter<StreamWriter<W>>>, rows: usize },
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
                archive.write_all(row_xml(*rows, cells)?.as_bytes())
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

fn begin_part<W: Write + Seek>(archive: &mut ZipWriter<W>, name: &str, content: &str) -> io::Result<()> {
    let options = SimpleFileOptions::default().last_modified_time(DateTime::default()).compression_level(Some(3));
    archive.start_file(name, options)?;
    write!(archive, "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n{content}")
}

fn row_xml(number: usize, cells: &[Cell]) -> io::Result<String> {
    let too_long = |cell: &Cell| matches!(cell, Cell::Text(text) if text.encode_utf16().count() > MAX_CELL_LENGTH);
    if number > MAX_ROWS || cells.iter().any(too_long) {
        let limits = format!("a workbook holds {MAX_ROWS} rows, and {MAX_CELL_LENGTH} characters in a cell");
        return Err(io::Error::other(format!("row {number} does not fit: {limits}; save as CSV")));
    }
    let style = if number == 1 { 2 } else { 1 };
    let cell_xml = |(column, cell): (usize, &Cell)| {
        let place = format!("{}{number}", column_letters(column));
        match cell {
            Cell::Text(text) if text.is_empty() => String::new(),
            Cell::Text(text) => format!(
                r#"<c r="{place}" s="{style}" t="inlineStr"><is><t xml:space="preserve">{}</t></is></c>"#,
                escape(text)
            ),
            Cell::Score(score) => format!(r#"<c r="{place}"><v>{score:.3}</v></c>"#),
        }
    };
    Ok(format!(r#"<row r="{number}">{}</row>"#, cells.iter().enumerate().map(cell_xml).collect::<String>()))
}

fn column_letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.to_string() } else { format!("{}{last}", column_letters(column / 26 - 1)) }
}

/// A workbook spells the characters that XML forbids as `_x0001_`, and so must escape that spelling too.
fn escape(text: &str) -> String {
    let escaped = quick_xml::escape::partial_escape(text);
    let mut spelled = String::with_capacity(escaped.len());
    for (at, letter) in escaped.char_indices() {
        let is_forbidden = (letter < ' ' && !"\t\n".contains(letter)) || "\u{fffe}\u{ffff}".contains(letter);
        if is_forbidden || (escaped[at..].starts_with("_x") && escaped.as_bytes().get(at + 6) == Some(&b'_')) {
            let _ = write!(spelled, "_x{:04X}_", u32::from(letter));
        } else {
            spelled.push(letter);
        }
    }
    spelled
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
