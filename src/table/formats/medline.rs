//! MEDLINE records, as PubMed saves them in `.nbib` files: `TAG - value` lines, continued by indented ones.

use crate::table::bytes::Text;
use crate::table::error::{Fault, Problem};
use crate::table::limits::MAX_ROW_BYTES;
use crate::table::list_cell;
use crate::table::{Row, Table};

/// `labels` has every MeSH heading, and `major` those that the indexer marked as main topics.
pub(super) const COLUMNS: &[&str] = &["pmid", "title", "abstract", "labels", "major"];

/// What both of PubMed's formats say of an article.
#[derive(Default)]
pub(super) struct Article {
    pub pmid: String,
    pub title: String,
    /// The title of a book, which stands for that of a record that is the whole book.
    pub book: String,
    pub summary: String,
    /// Each with whether it is major.
    pub headings: Vec<(String, bool)>,
}

impl Article {
    pub fn into_row(self, line: u64) -> Row {
        let tidy = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let all = list_cell(self.headings.iter().map(|(heading, _)| tidy(heading)));
        let major = list_cell(self.headings.iter().filter(|(_, major)| *major).map(|(heading, _)| tidy(heading)));
        let title = if self.title.trim().is_empty() { &self.book } else { &self.title };
        Row::new(line, vec![tidy(&self.pmid), tidy(title), tidy(&self.summary), all, major])
    }
}

pub(super) fn open(text: Text<'_>) -> Table<'_> {
    let mut lines = text.lines().filter(|line| !line.as_ref().is_ok_and(|(_, text)| text.trim().is_empty())).peekable();
    let rows = std::iter::from_fn(move || {
        let first = lines.next()?;
        let is_inside = |line: &Result<(u64, String), Fault>| !line.as_ref().is_ok_and(|(_, l)| l.starts_with("PMID-"));
        Some(record(std::iter::once(first).chain(std::iter::from_fn(|| lines.next_if(is_inside)))))
    });
    super::with_columns(COLUMNS, Box::new(rows))
}

fn record(lines: impl Iterator<Item = Result<(u64, String), Fault>>) -> Result<Row, Fault> {
    let mut fields = Vec::<(String, String)>::new();
    let (mut start, mut length) = (None, 0);
    for line in lines {
        let (number, line) = line?;
        let start = *start.get_or_insert(number);
        length += line.len();
        if length > MAX_ROW_BYTES {
            return Err(Problem::RowTooLong.at(start));
        }
        match (fields.last_mut(), line.split_once('-')) {
            (Some((_, value)), _) if line.starts_with([' ', '\t']) => value.extend([" ", line.trim()]),
            (_, Some((tag, value))) if tag.len() <= 4 => fields.push((tag.trim().into(), value.trim().into())),
            _ => return Err(Problem::expected("a MEDLINE field such as \"TI  - A title\"", line).at(number)),
        }
    }
    let mut article = Article::default();
    for (tag, value) in fields {
        match tag.as_str() {
            "PMID" => article.pmid = value,
            "TI" => article.title = value,
            "BTI" => article.book = value,
            "AB" => article.summary.extend([" ", &value]),
            // Qualifiers follow slashes, and a star on any part makes the heading major.
            "MH" => article.headings.extend(value.split('/').next().map(|h| (h.replace('*', ""), value.contains('*')))),
            _ => {}
        }
    }
    Ok(article.into_row(start.unwrap_or(1)))
}
