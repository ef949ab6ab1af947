//! What a column holds.

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::codes::is_code;
use super::heading::{self, Heading};
use crate::table::{LIST_END, Row, is_placeholder};

/// Texts that have this many words on average are sentences.
const PROSE_WORDS: usize = 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Code,
    Uri,
    Text,
}

pub struct Column<'a> {
    pub index: usize,
    pub name: &'a str,
    pub heading: Heading,
    pub kind: Kind,
    /// How many cells hold something, and how many different things.
    pub filled: usize,
    pub distinct: usize,
    pub mean_length: usize,
    /// It holds definitions, and no names.
    pub is_prose: bool,
    /// Columns that say the same in other languages, each with its language. Its own is among them.
    pub translations: Vec<(String, usize)>,
    pub rows: &'a [Row],
}

impl<'a> Column<'a> {
    pub fn new(index: usize, name: &'a str, rows: &'a [Row]) -> Self {
        let cells: Vec<&str> = rows.iter().map(|row| tidy(row.cell(index))).filter(|cell| !is_blank(cell)).collect();
        let most = |test: &dyn Fn(&str) -> bool| cells.iter().filter(|cell| test(cell)).count() * 2 > cells.len();
        let kind = if most(&|cell| cell.contains("://") || cell.starts_with("urn:")) {
            Kind::Uri
        } else if most(&|cell| is_code(cell) || !cell.contains(char::is_alphabetic)) {
            Kind::Code
        } else {
            Kind::Text
        };
        let mean = |size: fn(&str) -> usize| cells.iter().map(|cell| size(cell)).sum::<usize>() / cells.len().max(1);
        let words = mean(|cell| cell.split_whitespace().count());
        Self {
            index,
            name,
            heading: Heading::new(name, kind == Kind::Text),
            kind,
            filled: cells.len(),
            distinct: cells.iter().collect::<FxHashSet<_>>().len(),
            mean_length: mean(str::len),
            is_prose: words >= PROSE_WORDS || (words >= 3 && most(&|cell| cell.ends_with(['.', '。']))),
            translations: Vec::new(),
            rows,
        }
    }

    /// A cell, or its translation where it is empty.
    pub fn cell(&self, row: usize) -> &'a str {
        let columns = [self.index].into_iter().chain(self.translations.iter().map(|&(_, column)| column));
        columns.map(|column| tidy(self.rows[row].cell(column))).find(|cell| !cell.is_empty()).unwrap_or("")
    }

    /// A cell, unless it is a mark for nothing.
    pub fn value(&self, row: usize) -> &'a str {
        Some(self.cell(row)).filter(|cell| !is_blank(cell)).unwrap_or("")
    }

    pub fn values(&self) -> impl Iterator<Item = &'a str> {
        (0..self.rows.len()).map(|row| self.value(row)).filter(|cell| !cell.is_empty())
    }

    /// The share of its values that pass a test, which is given the row too.
    pub fn share(&self, test: impl Fn(usize, &'a str) -> bool) -> f64 {
        let passes = |&row: &usize| !self.value(row).is_empty() && test(row, self.value(row));
        (0..self.rows.len()).filter(passes).count() as f64 / self.filled.max(1) as f64
    }

    /// Whether nearly every row has a value of its own.
    pub fn is_unique(&self) -> bool {
        self.distinct * 10 >= self.rows.len() * 9
    }

    /// Whether it counts the rows.
    pub fn is_serial(&self) -> bool {
        let first = self.cell(0).parse::<usize>().ok().filter(|&first| first <= 1);
        first.is_some_and(|first| self.values().zip(first..).all(|(cell, number)| cell.parse() == Ok(number)))
    }

    /// Whether its name says that it is about something else than the concept's id and name.
    pub fn is_aside(&self) -> bool {
        let is_named_role = self.heading.has(heading::NAME) || self.heading.has("code");
        let is_about_others = self.heading.has("mapping match related replaced reference wikidata image icon");
        is_about_others || self.heading.has(heading::NOTE) || (self.heading.has(heading::OTHER) && !is_named_role)
    }
}

/// Whether nearly every key comes with one value only. Pairs with an empty key are left out.
pub fn determines<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> bool {
    let mut values = FxHashMap::<&str, Option<&str>>::default();
    for (key, value) in pairs.filter(|(key, _)| !key.is_empty()) {
        let known = values.entry(key).or_insert(Some(value));
        *known = known.filter(|&known| known == value);
    }
    values.values().filter(|value| value.is_none()).count() * 5 <= values.len()
}

/// The items of a cell that holds several.
pub fn items(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(['|', ';', '\n', LIST_END]).map(tidy).filter(|item| !item.is_empty())
}

/// Annif writes a URI in angle brackets, and `="01"` keeps Excel from dropping a zero.
pub fn tidy(cell: &str) -> &str {
    let cell = cell.trim().trim_end_matches([LIST_END, '\0']);
    let cell = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell);
    let uri = cell.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
    uri.filter(|uri| uri.contains(':') && !uri.contains('>')).unwrap_or(cell)
}

/// "Unknown" and "None" may be categories, but `n/a` and `NULL` are not.
fn is_blank(cell: &str) -> bool {
    let is_category = || ["none", "unknown", "missing", "uncoded"].iter().any(|word| word.eq_ignore_ascii_case(cell));
    is_placeholder(cell) && !is_category()
}
