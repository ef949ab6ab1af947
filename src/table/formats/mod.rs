//! One reader for each format, and the choice among them.

mod annif;
mod blanks;
pub(crate) mod delimited;
mod fasttext;
pub(super) mod folders;
mod header;
pub(crate) mod json;
mod medline;
mod pubmed;
mod svmlight;
pub(crate) mod workbook;

use super::bytes::{Stream, Text};
use super::error::{Fault, Problem};
use super::{Format, Row, Rows, Source, Table, TableOptions};

/// Opens a file that is not gzipped.
pub(crate) fn open<'a>(name: &str, mut input: Stream<'a>, options: &TableOptions) -> Result<Table<'a>, Fault> {
    if options.format == Some(Format::Xlsx) || workbook::recognizes(input.fill_buf()?) {
        return workbook::open(input, options);
    }
    let mut text = Text::decode(input, options.encoding.as_deref())?;
    let encoding = text.encoding;
    // Lines need no looking ahead, so a program can send one and wait for its tags.
    let head = if options.format == Some(Format::Lines) { String::new() } else { text.head()? };
    let format = options.format.map_or_else(|| recognize(name, &head, options), Ok)?;
    let mut table = match format {
        Format::Csv | Format::Xlsx => delimited::open(text, &head, is_called(name, &[".tsv", ".tab"]), options)?,
        Format::Json => json::open_array(text, options)?,
        Format::Jsonl => json::open_lines(text, options)?,
        Format::Fasttext => fasttext::open(text),
        Format::Annif => annif::open(text),
        Format::Medline => medline::open(text),
        Format::Pubmed => pubmed::open(text),
        Format::Svmlight => svmlight::open(text),
        Format::Lines => {
            let rows = Box::new(text.lines().map(|line| line.map(|(line, text)| Row::new(line, vec![text]))));
            if options.header == Some(true) { header::split_off(rows, options)? } else { with_columns(&["text"], rows) }
        }
        Format::Folders => return Err(Problem::expected("a folder", "a file").into()),
    };
    table.source.format = format;
    table.source.encoding = Some(encoding);
    Ok(table)
}

/// The contents decide. The name counts only where they could be of two formats.
fn recognize(name: &str, head: &str, options: &TableOptions) -> Result<Format, Problem> {
    let start = head.trim_start();
    let is_markup = ["<?xml", "<!doctype", "<html"]
        .iter()
        .any(|tag| start.get(..tag.len()).is_some_and(|opening| opening.eq_ignore_ascii_case(tag)));
    Ok(if pubmed::recognizes(start) {
        Format::Pubmed
    } else if is_markup {
        return Err(Problem::expected("records, or XML from PubMed", start));
    } else if is_called(name, &[".jsonl", ".ndjson"])
        && most_lines(head, |line| line.starts_with("{\""))
        && !start.starts_with('[')
    {
        // One record alone looks like any other JSON, and a stray first line like plain text.
        Format::Jsonl
    } else if let Some(format) = json::recognize(start) {
        format
    } else if start.starts_with("PMID- ") {
        Format::Medline
    } else if most_lines(head, fasttext::recognizes) && !is_called(name, &[".csv"]) {
        Format::Fasttext
    } else if most_lines(head, annif::recognizes) && !delimited::has_known_header(head, options) {
        Format::Annif
    } else if most_lines(head, svmlight::recognizes) {
        Format::Svmlight
    } else if is_called(name, &[".csv", ".tsv", ".tab"]) || delimited::recognizes(head, options) {
        Format::Csv
    } else {
        Format::Lines
    })
}

fn is_called(name: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| name.to_lowercase().trim_end_matches(".gz").ends_with(ending))
}

/// Whether at least half of the lines that hold something pass a test.
fn most_lines(head: &str, test: fn(&str) -> bool) -> bool {
    let lines = || head.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    lines().filter(|line| test(line)).count() * 2 >= lines().count().max(1)
}

fn with_columns<'a>(columns: &[&str], rows: Rows<'a>) -> Table<'a> {
    let columns = columns.iter().map(|&name| name.to_owned()).collect();
    Table { source: Source { columns, ..Source::default() }, rows }
}

/// A table with a row for each line that `parse` makes cells of.
fn by_line<'a>(
    text: Text<'a>,
    columns: &[&str],
    mut parse: impl FnMut(&str) -> Result<Option<Vec<String>>, Problem> + 'a,
) -> Table<'a> {
    let mut row = move |(line, text): (u64, String)| {
        let cells = if text.trim().is_empty() { None } else { parse(&text).map_err(|problem| problem.at(line))? };
        Ok(cells.map(|cells| Row::new(line, cells)))
    };
    with_columns(columns, Box::new(text.lines().filter_map(move |line| line.and_then(&mut row).transpose())))
}
