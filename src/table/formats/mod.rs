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
use super::foreign::{self, is_called};
use super::{Format, Row, Rows, Source, Table, TableOptions};

/// Opens a file that is not gzipped.
pub(crate) fn open<'a>(name: &str, mut input: Stream<'a>, options: &TableOptions) -> Result<Table<'a>, Fault> {
    if options.format.is_some_and(Format::is_workbook) || workbook::recognizes(input.fill_buf()?) {
        return workbook::open(input, options);
    }
    let mut text = Text::decode(input, options.encoding.as_deref())?;
    let encoding = text.encoding;
    // Lines need no looking ahead, so a program can send one and wait for its tags.
    let head = if options.format == Some(Format::Lines) { String::new() } else { text.head()? };
    let format = options.format.map_or_else(|| recognize(name, &head, options), Ok)?;
    let mut table = match format {
        Format::Csv | Format::Xlsx | Format::Xls | Format::Ods => {
            delimited::open(text, &head, is_called(name, &[".tsv", ".tab"]), options)?
        }
        Format::Json => json::open_array(text, options)?,
        Format::Jsonl => json::open_lines(text, options)?,
        Format::Fasttext => fasttext::open(text, &head),
        Format::Annif => annif::open(text),
        Format::Medline => medline::open(text),
        Format::Pubmed => pubmed::open(text),
        Format::Svmlight => svmlight::open(text, &head),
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
    if pubmed::recognizes(start) {
        return Ok(Format::Pubmed);
    }
    foreign::check_markup(start)?;
    Ok(
        if is_called(name, &[".jsonl", ".ndjson"])
            && most_lines(head, |line| line.starts_with("{\""))
            && !start.starts_with('[')
        {
            // One record alone looks like any other JSON, and a stray first line like plain text.
            Format::Jsonl
        } else if let Some(format) = json::recognize(start) {
            format
        } else if start.starts_with("PMID- ") {
            Format::Medline
        } else if is_fasttext(name, start, options) {
            Format::Fasttext
        } else if most_lines(head, annif::recognizes) && !delimited::has_known_header(head, options) {
            Format::Annif
        } else if most_lines(head, svmlight::recognizes) || is_called(name, &[".svm", ".svmlight", ".libsvm"]) {
            Format::Svmlight
        } else {
            foreign::check_text(name, head)?;
            let is_table = is_called(name, &[".csv", ".tsv", ".tab"]) || delimited::recognizes(head, options);
            if is_table { Format::Csv } else { Format::Lines }
        },
    )
}

/// A table may hold fastText's labels too, but then it has a header or, if it is called CSV, begins with other cells.
fn is_fasttext(name: &str, head: &str, options: &TableOptions) -> bool {
    let has_header =
        !head.lines().next().is_some_and(fasttext::has_label) && delimited::has_known_header(head, options);
    let test = if is_called(name, &[".csv"]) { fasttext::starts_with_label } else { fasttext::has_label };
    most_lines(head, test) && !has_header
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
