//! Annif's short-text corpus: a text, a tab, and subject URIs in angle brackets.

use crate::corpus::Table;
use crate::corpus::bytes::Text;
use crate::corpus::error::Problem;
use crate::corpus::table::list_cell;

pub(super) fn recognizes(line: &str) -> bool {
    line.split_once('\t').and_then(|(_, subjects)| uris(subjects)).is_some_and(|uris| !uris.is_empty())
}

fn uris(subjects: &str) -> Option<Vec<&str>> {
    subjects.split_whitespace().map(|subject| subject.strip_prefix('<')?.strip_suffix('>')).collect()
}

pub(super) fn open(text: Text<'_>) -> Table<'_> {
    super::by_line(text, &["text", "labels"], |line| {
        let (text, subjects) = line.split_once('\t').unwrap_or((line, ""));
        let uris = uris(subjects).ok_or_else(|| Problem::expected("URIs in angle brackets after the tab", subjects))?;
        Ok(Some(vec![text.to_owned(), list_cell(uris)]))
    })
}
