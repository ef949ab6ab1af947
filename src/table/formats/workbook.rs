//! Excel's `.xlsx`.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};

use super::{blanks, header};
use crate::table::bytes::Stream;
use crate::table::error::{Fault, Problem};
use crate::table::limits::{MAX_CELLS, MAX_COLUMNS, MAX_FILE_BYTES};
use crate::table::{Format, Row, Table, TableOptions, names};

type Workbook = Xlsx<Cursor<Vec<u8>>>;

pub(crate) fn recognizes(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04")
}

/// Opens the chosen sheet, or else the one with the most rows: a workbook often begins with a cover or notes.
pub(super) fn open<'a>(input: Stream<'a>, options: &TableOptions) -> Result<Table<'a>, Fault> {
    let mut bytes = Vec::new();
    input.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    check_archive(&bytes)?;
    let mut workbook: Workbook = Xlsx::new(Cursor::new(bytes)).map_err(Problem::damaged)?;
    let worksheets = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let (sheets, visibility): (Vec<String>, Vec<_>) =
        worksheets.map(|sheet| (sheet.name.clone(), sheet.visible)).unzip();
    let candidates = match &options.sheet {
        Some(name) => vec![names::choose("sheet", name, &sheets)?],
        None => (0..sheets.len()).filter(|&sheet| visibility[sheet] == SheetVisible::Visible).collect(),
    };

    let mut fullest = (None, Vec::new());
    for sheet in candidates {
        let rows = read_sheet(&mut workbook, &sheets[sheet])?;
        if rows.len() > fullest.1.len() {
            fullest = (Some(sheets[sheet].clone()), rows);
        }
    }
    let mut table = header::split_off(Box::new(fullest.1.into_iter().map(Ok)), options)?;
    table.source.format = Format::Xlsx;
    table.source.sheet = fullest.0;
    table.source.sheets = sheets;
    Ok(blanks::restore(table, |_| 1))
}

/// Measures what the archive really holds, whatever its index says.
fn check_archive(bytes: &[u8]) -> Result<(), Problem> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(Problem::damaged)?;
    if archive.index_for_name("[Content_Types].xml").is_none() {
        return Err(Problem::NotText);
    }
    let mut size = archive.decompressed_size().filter(|&size| size > MAX_FILE_BYTES.into()).map_or(0, |_| u64::MAX);
    for index in 0..archive.len() {
        if size <= MAX_FILE_BYTES {
            let part = archive.by_index(index).map_err(Problem::damaged)?;
            size += io::copy(&mut part.take(MAX_FILE_BYTES + 1 - size), &mut io::sink())?;
        }
    }
    if size > MAX_FILE_BYTES { Err(Problem::FileTooLarge) } else { Ok(()) }
}

fn read_sheet(workbook: &mut Workbook, name: &str) -> Result<Vec<Row>, Fault> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(Problem::damaged)?;
    let formats = cells.styles().iter().map(|style| style.number_format.as_ref().map(|format| &format.format_code));
    let formats: Vec<String> = formats.map(|code| code.cloned().unwrap_or_default()).collect();
    let mut rows = Vec::<Row>::new();
    let (mut cell_count, mut size) = (0, 0);
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(Problem::damaged)? {
        let (line, column) = (u64::from(cell.get_position().0) + 1, cell.get_position().1 as usize);
        let text = shown(cell.get_value(), formats.get(style).map_or("", String::as_str));
        if text.is_empty() {
            continue;
        }
        if rows.last().is_none_or(|row| row.line != line) {
            rows.push(Row::new(line, Vec::new()));
        }
        let last = rows.len() - 1;
        let row = &mut rows[last].cells;
        // A small file can name far-off cells, or repeat one long shared string.
        cell_count += (column + 1).saturating_sub(row.len());
        size += text.len() as u64;
        if column >= MAX_COLUMNS {
            return Err(Problem::TooManyColumns.at(line));
        } else if cell_count > MAX_CELLS || size > MAX_FILE_BYTES {
            return Err(Problem::FileTooLarge.into());
        }
        row.resize(row.len().max(column + 1), String::new());
        row[column] = text;
    }
    // The grid is as wide as its widest row, whether or not the header names every column.
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let top = rows.iter_mut().filter(|row| row.filled() > 0).take(header::MAX_TITLE_ROWS);
    top.for_each(|row| row.cells.resize(width, String::new()));
    Ok(rows)
}

/// A cell as Excel shows it, as far as that matters to a code.
fn shown(value: &DataRef, format: &str) -> String {
    match value {
        DataRef::Int(number) => shown_number(*number as f64, format),
        DataRef::Float(number) => shown_number(*number, format),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::Bool(truth) => truth.to_string().to_uppercase(),
        DataRef::DateTime(date) => shown_date(date),
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    }
}

/// A format of zeros, such as `0000` or `00.00`, restores the zeros that a number loses. It never drops a digit.
fn shown_number(number: f64, format: &str) -> String {
    let is_zeros = format.len() < 32 && format.starts_with('0') && format.chars().all(|c| c == '0' || c == '.');
    let decimals = format.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    let padded = is_zeros.then(|| format!("{number:0width$.decimals$}", width = format.len()));
    padded.filter(|padded| padded.parse() == Ok(number)).unwrap_or_else(|| number.to_string())
}

fn shown_date(date: &ExcelDateTime) -> String {
    const LAST_DAY: f64 = 2_958_465.0;
    if date.is_duration() || !(0.0..=LAST_DAY).contains(&date.as_f64()) {
        return date.as_f64().to_string();
    }
    let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
    let (day, time) = (format!("{year:04}-{month:02}-{day:02}"), format!("{hour:02}:{minute:02}:{second:02}"));
    match date.as_f64() {
        days if days < 1.0 => time,
        days if days.fract() == 0.0 => day,
        _ => format!("{day} {time}"),
    }
}
