//! Whether one row names the columns below it, or is one more record.

use rustc_hash::{FxHashMap, FxHashSet};

use super::wording;
use crate::table::{Row, TableOptions, is_placeholder, names};

/// A row of short cells is a header if fewer than this share of records would stand out as it does.
const RARE: f64 = 0.02;
/// How much less often a record's cell consists of the words that headers use.
const WORDING_ODDS: f64 = 0.05;
/// A cell with more words is a phrase, and no mere name.
const NAME_WORDS: usize = 3;
/// Not even a survey's question is longer.
const MAX_HEADING_WORDS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    /// It has names that are usual or expected.
    Named,
    /// It has none, but differs from the rows below.
    Guessed,
    Record,
    Unclear,
}

pub(super) fn judge(row: &Row, below: &[Row], options: &TableOptions) -> Verdict {
    if names_text_and_labels(row, options) {
        return Verdict::Named;
    }
    let columns = columns_of(row, below);
    let (known, unknown): (Vec<&Column>, Vec<&Column>) =
        columns.iter().partition(|column| is_known(column.top, options));
    let names = known.iter().filter(|column| !column.has_as_category()).count();
    let tops_codes = columns.iter().any(Column::is_name_above_codes);
    if names > 0 {
        let has_record_cells = names < known.len() || unknown.iter().any(|column| column.fits() || column.is_alike());
        return match has_record_cells {
            true if names < 2 && !tops_codes => Verdict::Unclear,
            _ => Verdict::Named,
        };
    }
    let is_repeated = below.iter().any(|other| other.cells == row.cells);
    let fits = columns.iter().any(|column| column.fits() || column.is_number_above_numbers());
    if tops_codes {
        let is_worded = columns.iter().any(|column| wording::has_header_word(column.top) && !column.is_alike());
        return if !fits && (is_worded || !columns.iter().any(Column::is_alike)) {
            Verdict::Guessed
        } else {
            Verdict::Unclear
        };
    }
    if fits || is_repeated {
        return Verdict::Record;
    }
    judge_words(&columns)
}

/// The verdict where no value comes again and no column holds codes.
fn judge_words<'a>(columns: &[Column<'a>]) -> Verdict {
    if columns.iter().any(|column| wording::length(column.top) > MAX_HEADING_WORDS) {
        return Verdict::Record;
    }
    // A record with a new label tends to have a new text too, so the columns do not count as separate evidence.
    let least = |share: fn(&Column<'a>) -> f64| columns.iter().map(share).fold(1.0, f64::min);
    let worded = columns.iter().filter(|column| wording::is_header_wording(column.top)).count();
    let odds = WORDING_ODDS.powi(worded as i32);
    let (is_short, is_new) = (least(Column::share_as_short) * odds < RARE, least(Column::share_as_new) * odds < RARE);
    let is_alike = columns.iter().any(Column::is_alike);
    let has_phrase = columns.iter().any(|column| column.is_phrase() && !wording::has_header_word(column.top));
    let tops: Vec<&str> = columns.iter().map(|column| column.top).collect();
    let most_words = if is_short && is_new { NAME_WORDS } else { 1 };
    if !is_alike && !has_phrase && (is_short || is_new) && wording::could_be_headings(&tops, most_words) {
        return Verdict::Guessed;
    }
    let reads_like_records = is_alike || (has_phrase && !tops.iter().any(|top| wording::asks(top)));
    if reads_like_records && worded == 0 && !is_short && !is_new { Verdict::Record } else { Verdict::Unclear }
}

/// Whether a cell of the row holds a value of its column's own kind, as no title does.
pub(super) fn has_record_value(row: &Row, below: &[Row]) -> bool {
    columns_of(row, below).iter().any(Column::fits)
}

pub(super) fn has_name_above_codes(row: &Row, below: &[Row]) -> bool {
    columns_of(row, below).iter().any(Column::is_name_above_codes)
}

/// Whether a cell is a usual name for a column, or one that the caller looks for.
pub(super) fn is_known(cell: &str, options: &TableOptions) -> bool {
    names::is_known(cell) || options.expects(cell)
}

/// Whether a row has a name for texts and another for labels, which no record has by chance.
pub(super) fn names_text_and_labels(row: &Row, options: &TableOptions) -> bool {
    let is_label = |cell: &str| names::LABELS.iter().any(|tier| names::is_one_of(cell, tier));
    let is_text = |cell: &str| !is_label(cell) && (names::is_one_of(cell, names::TEXT) || options.expects(cell));
    row.cells.iter().any(is_label) && row.cells.iter().any(is_text)
}

/// A cell, and those below it that hold something.
struct Column<'a> {
    top: &'a str,
    cells: Vec<&'a str>,
    /// How many rows there are below, with those that leave it empty.
    rows: usize,
}

fn columns_of<'a>(row: &'a Row, below: &'a [Row]) -> Vec<Column<'a>> {
    // Files that were joined end to end repeat their header.
    let records: Vec<&Row> = below.iter().filter(|other| other.filled() > 0 && other.cells != row.cells).collect();
    let column = |index: usize| {
        let cells = records.iter().map(|record| record.cell(index).trim()).filter(|cell| !cell.is_empty());
        Column { top: row.cell(index).trim(), cells: cells.collect(), rows: records.len() }
    };
    (0..row.cells.len()).filter(|&index| !row.cell(index).trim().is_empty()).map(column).collect()
}

impl Column<'_> {
    /// The top comes again, or is a code of the same form as another.
    fn fits(&self) -> bool {
        let is_same_form = |cell: &&str| wording::are_codes_of_one_form(self.top, cell);
        let is_code_above_codes = || self.mostly(wording::is_code) && self.cells.iter().any(is_same_form);
        self.top.contains("://") || self.cells.contains(&self.top) || is_code_above_codes()
    }

    /// The top comes again in a column that has few values. One text among many may be "title" by chance.
    fn has_as_category(&self) -> bool {
        let repeats = self.cells.iter().filter(|&&cell| cell == self.top).count();
        let distinct = || self.cells.iter().collect::<FxHashSet<_>>().len();
        repeats > 0 && (repeats + 1) * distinct() >= self.cells.len() / 2 && distinct() * 2 <= self.cells.len()
    }

    fn is_number_above_numbers(&self) -> bool {
        wording::is_number(self.top) && self.cells.iter().any(|cell| wording::is_number(cell))
    }

    fn is_name_above_codes(&self) -> bool {
        let is_word = self.top.contains(char::is_alphabetic) && !is_placeholder(self.top);
        is_word
            && !self.fits()
            && self.mostly(if wording::is_code(self.top) { wording::is_number } else { wording::is_code })
    }

    fn is_phrase(&self) -> bool {
        wording::length(self.top) > NAME_WORDS
    }

    /// The top reads like the texts below: it is a phrase of their length, or several words that they all use.
    fn is_alike(&self) -> bool {
        let length = wording::length(self.top);
        if length < 2 || wording::is_header_wording(self.top) {
            return false;
        }
        let is_usual =
            |test: &dyn Fn(&str) -> bool| self.cells.iter().filter(|cell| test(cell)).count() * 20 > self.cells.len();
        if self.is_phrase() {
            let is_as_long = |cell: &str| (length / 2..=length * 2).contains(&wording::length(cell));
            return is_usual(&is_as_long) && (!wording::asks(self.top) || is_usual(&wording::asks));
        }
        let uses = self.word_uses();
        !wording::has_header_word(self.top) && wording::words(self.top).all(|word| uses.contains_key(&word))
    }

    /// The share of records that, like the top, bring a new value, or nothing but new words.
    fn share_as_new(&self) -> f64 {
        let mut values = FxHashMap::<&str, usize>::default();
        self.cells.iter().for_each(|cell| *values.entry(cell).or_default() += 1);
        let uses = self.word_uses();
        let has_new_words = |text: &str, own| wording::words(text).all(|word| uses.get(&word).unwrap_or(&0) == &own);
        match has_new_words(self.top, 0) {
            true => self.share(|cell| values[cell] == 1 && has_new_words(cell, 1)),
            false => self.share(|cell| values[cell] == 1),
        }
    }

    /// The share of records whose text is about as short as the top.
    fn share_as_short(&self) -> f64 {
        let are_texts = self.cells.iter().collect::<FxHashSet<_>>().len() * 2 > self.cells.len();
        let most = wording::length(self.top) + 1;
        if are_texts { self.share(|cell| wording::length(cell) <= most) } else { 1.0 }
    }

    /// The top counts too, so that a few rows prove little.
    fn share(&self, test: impl Fn(&str) -> bool) -> f64 {
        (self.cells.iter().filter(|cell| test(cell)).count() + 1) as f64 / (self.rows + 1) as f64
    }

    /// How many cells have each word.
    fn word_uses(&self) -> FxHashMap<String, usize> {
        let mut uses = FxHashMap::default();
        for word in self.cells.iter().flat_map(|cell| wording::words(cell).collect::<FxHashSet<_>>()) {
            *uses.entry(word).or_default() += 1;
        }
        uses
    }

    fn mostly(&self, test: fn(&str) -> bool) -> bool {
        let values = || self.cells.iter().filter(|cell| !is_placeholder(cell));
        values().filter(|cell| test(cell)).count() * 20 > values().count() * 19
    }
}
