//! Cells as a workbook spells them.

use std::fmt::Write as _;
use std::io::{self, Seek, Write};

use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use super::Cell;
use crate::table::formats::workbook::xlsx::places;

/// Excel's own limits.
const MAX_ROWS: u64 = 1 << 20;
const MAX_COLUMNS: usize = 1 << 14;
const MAX_CELL_LENGTH: usize = 32_767;

pub(super) fn begin_part<W: Write + Seek>(archive: &mut ZipWriter<W>, name: &str, content: &str) -> io::Result<()> {
    let options = SimpleFileOptions::default().last_modified_time(DateTime::default()).compression_level(Some(3));
    archive.start_file(name, options)?;
    write!(archive, "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n{content}")
}

/// Cells side by side, from a line and column on. `prefix` is that of the sheet's elements, such as `x:`.
pub(super) fn cells_xml(
    prefix: &str,
    (line, first): (u64, usize),
    cells: &[Cell],
    text_style: Option<&str>,
) -> io::Result<String> {
    let too_long = |cell: &Cell| matches!(cell, Cell::Text(text) if text.encode_utf16().count() > MAX_CELL_LENGTH);
    if line > MAX_ROWS || first + cells.len() > MAX_COLUMNS || cells.iter().any(too_long) {
        let limits = format!("{MAX_ROWS} rows, {MAX_COLUMNS} columns, and {MAX_CELL_LENGTH} characters in a cell");
        return Err(io::Error::other(format!("row {line} does not fit: a workbook holds {limits}; save as CSV")));
    }
    let (p, style) = (prefix, text_style.map(|style| format!(r#" s="{style}""#)).unwrap_or_default());
    let cell_xml = |(column, cell): (usize, &Cell)| {
        let start = || format!(r#"<{p}c r="{}""#, places::name(line, column));
        match cell {
            Cell::Text(text) if text.is_empty() => String::new(),
            Cell::Text(text) => format!(
                r#"{}{style} t="inlineStr"><{p}is><{p}t xml:space="preserve">{}</{p}t></{p}is></{p}c>"#,
                start(),
                escape(text)
            ),
            Cell::Score(score) => format!("{}><{p}v>{score:.3}</{p}v></{p}c>", start()),
        }
    };
    Ok((first..).zip(cells).map(cell_xml).collect())
}

/// A workbook spells the characters that XML forbids as `_x0001_`, and so must escape whatever begins like that.
fn escape(text: &str) -> String {
    let escaped = quick_xml::escape::partial_escape(text);
    let mut spelled = String::with_capacity(escaped.len());
    for (at, letter) in escaped.char_indices() {
        let is_forbidden = (letter < ' ' && !"\t\n".contains(letter)) || "\u{fffe}\u{ffff}".contains(letter);
        let digits = escaped[at..].strip_prefix("_x").and_then(|rest| rest.get(..4));
        if is_forbidden || digits.is_some_and(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit())) {
            let _ = write!(spelled, "_x{:04X}_", u32::from(letter));
        } else {
            spelled.push(letter);
        }
    }
    spelled
}
