//! fastText: a line of words, of which those marked `__label__` are labels.

use crate::table::Table;
use crate::table::bytes::Text;
use crate::table::list_cell;

const MARK: &str = "__label__";

pub(super) fn recognizes(line: &str) -> bool {
    line.split_whitespace().any(|word| word.starts_with(MARK))
}

pub(super) fn open(text: Text<'_>) -> Table<'_> {
    super::by_line(text, &["labels", "text"], |line| {
        let labels = line.split_whitespace().filter_map(|word| word.strip_prefix(MARK));
        let words: Vec<&str> = line.split_whitespace().filter(|word| !word.starts_with(MARK)).collect();
        Ok(Some(vec![list_cell(labels), words.join(" ")]))
    })
}
