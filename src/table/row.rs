//! One record of a table.

use super::Cells;

/// Ends each item of a cell that the format itself gives as a list.
pub(crate) const LIST_END: char = '\u{1e}';

/// One record.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// Where it starts in its file, counted from 1.
    pub line: u64,
    /// Its cells. Empty ones at the end may be left out.
    pub cells: Cells,
    others: Option<Box<OtherForms>>,
}

/// What a file says of some cells beyond their text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct OtherForms {
    verbatim: Cells,
    unformatted: Cells,
}

/// A cell, in each of its forms. The last two are empty unless they differ from the first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Content {
    pub text: String,
    /// What an output must have so that nothing is lost: a list's JSON, or a text with its footnote marks.
    pub verbatim: String,
    /// A sheet's number without its format, or its date as ISO 8601 spells it.
    pub unformatted: String,
}

impl<S: Into<String>> From<S> for Content {
    fn from(text: S) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

impl Content {
    pub fn size(&self) -> usize {
        self.text.len() + self.verbatim.len() + self.unformatted.len()
    }
}

impl Row {
    /// A row of plain cells.
    pub fn new(line: u64, cells: Vec<String>) -> Self {
        Self { line, cells: cells[..].into(), others: None }
    }

    /// The cell in a column.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column)
    }

    /// The cell as a person would write it: a list has `|` between its items, or stays JSON if that would lose something.
    pub fn shown(&self, column: usize) -> String {
        let cell = self.cell(column);
        let verbatim = self.other(|forms| &forms.verbatim, column);
        verbatim.map_or_else(|| cell.strip_suffix(LIST_END).unwrap_or(cell).replace(LIST_END, "|"), String::from)
    }

    /// The cell without its sheet's number format: `0.25` for 25%, and `2024-02-01` for 1/2/24.
    pub fn unformatted(&self, column: usize) -> &str {
        self.other(|forms| &forms.unformatted, column).unwrap_or(self.cell(column))
    }

    /// How many cells hold something.
    pub fn filled(&self) -> usize {
        self.cells.filled().count()
    }

    /// How many lines it takes in a text file.
    pub(crate) fn height(&self) -> u64 {
        1 + self.cells.text().matches('\n').count() as u64
    }

    pub(crate) fn content(&self, column: usize) -> Content {
        let other = |form| self.other(form, column).unwrap_or_default().to_owned();
        let (verbatim, unformatted) = (other(|forms| &forms.verbatim), other(|forms| &forms.unformatted));
        Content { text: self.cell(column).to_owned(), verbatim, unformatted }
    }

    pub(crate) fn set(&mut self, column: usize, content: &Content) {
        self.cells.set(column, &content.text);
        if self.others.is_some() || content.size() > content.text.len() {
            let others = self.others.get_or_insert_default();
            others.verbatim.set(column, &content.verbatim);
            others.unformatted.set(column, &content.unformatted);
        }
    }

    fn other(&self, form: fn(&OtherForms) -> &Cells, column: usize) -> Option<&str> {
        Some(form(self.others.as_ref()?).get(column)).filter(|cell| !cell.is_empty())
    }
}

pub(crate) fn list_cell<S: AsRef<str>>(items: impl IntoIterator<Item = S>) -> String {
    items.into_iter().fold(String::new(), |mut cell, item| {
        cell.push_str(item.as_ref());
        cell.push(LIST_END);
        cell
    })
}
