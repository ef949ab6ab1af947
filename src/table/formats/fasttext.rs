//! fastText: a line of words, of which those marked `__label__` are labels.

use super::most_lines;
use crate::table::bytes::Text;
use crate::table::{Table, list_cell};

const MARK: &str = "__label__";

pub(super) fn has_label(line: &str) -> bool {
    line.split_whitespace().any(|word| word.starts_with(MARK))
}

pub(super) fn starts_with_label(line: &str) -> bool {
    line.trim_start().starts_with(MARK)
}

/// A label may have a comma in it, unless that is how the file sets labels apart from the text.
fn joins_text_by_comma(line: &str) -> bool {
    let last = line.split_whitespace().rfind(|word| word.contains(MARK)).and_then(|word| word.rsplit(MARK).next());
    last.is_some_and(|label| label.trim_end_matches(',').contains(',') && !label.contains(",_"))
}

pub(super) fn open<'a>(text: Text<'a>, head: &str) -> Table<'a> {
    let comma_ends_label = !most_lines(head, |line| !joins_text_by_comma(line));
    super::by_line(text, &["labels", "text"], move |line| {
        let (mut labels, mut words) = (Vec::new(), Vec::new());
        for word in line.split_whitespace() {
            let Some(marked) = word.strip_prefix(MARK) else {
                // fastText's own scripts put a comma after the labels.
                words.extend((word != "," || !words.is_empty()).then_some(word));
                continue;
            };
            for label in marked.split(MARK) {
                let (label, rest) = label.split_once(',').filter(|_| comma_ends_label).unwrap_or((label, ""));
                labels.push(label.trim_end_matches(','));
                words.extend((!rest.is_empty()).then_some(rest));
            }
        }
        Ok(Some(vec![list_cell(labels), words.join(" ")]))
    })
}
