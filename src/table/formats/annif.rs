//! Annif's short-text corpus: a text, a tab, and subject URIs in angle brackets.

use crate::table::Table;
use crate::table::bytes::Text;
use crate::table::error::Problem;
use crate::table::list_cell;

pub(super) fn recognizes(line: &str) -> bool {
    uris(split(line).1).is_some_and(|uris| !uris.is_empty())
}

/// A title may have tabs of its own.
fn split(line: &str) -> (&str, &str) {
    line.find("\t<").or_else(|| line.rfind('\t')).map_or((line, ""), |at| line.split_at(at))
}

fn uris(subjects: &str) -> Option<Vec<&str>> {
    subjects.split_whitespace().map(|subject| subject.strip_prefix('<')?.strip_suffix('>')).collect()
}

pub(super) fn open(text: Text<'_>) -> Table<'_> {
    super::by_line(text, &["text", "labels"], |line| {
        let (text, subjects) = split(line);
        let uris =
            uris(subjects).ok_or_else(|| Problem::expected("URIs in angle brackets after the tab", subjects.trim()))?;
        Ok(Some(vec![text.to_owned(), list_cell(uris)]))
    })
}
