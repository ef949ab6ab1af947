//! Which row is the header, if any is. Only a title may stand above it.

use super::evidence::{self, Verdict, judge};
use super::{MAX_TITLE_ROWS, is_prose, survey};
use crate::table::{Fault, Problem, Row, TableOptions, names};

/// Above a single column, more rows than this are records and no title.
const MAX_ROWS_ABOVE_ONE_COLUMN: usize = 3;

pub(super) struct Header {
    /// Its place in the sample.
    pub index: usize,
    pub is_guessed: bool,
    /// How many of the rows below it are no records either.
    pub more_rows: usize,
}

/// The sample has at least one row that holds something.
pub(super) fn locate(sample: &[Row], options: &TableOptions) -> Result<Option<Header>, Fault> {
    if options.header == Some(false) {
        return Ok(None);
    }
    let mut widths: Vec<usize> = sample.iter().map(Row::filled).filter(|&filled| filled > 0).collect();
    widths.sort_unstable();
    let top = (0..sample.len()).filter(|&index| sample[index].filled() > 0).take(MAX_TITLE_ROWS).collect();
    let usual = if super::is_one_column(sample) { 1 } else { widths[widths.len() / 2] };
    let grid = Grid { sample, options, top, usual };

    let sure = |index| Ok(Some(Header { index, is_guessed: false, more_rows: 0 }));
    if let Some((first, more_rows)) = survey::locate(sample) {
        // The user may know the columns by their questions.
        let index = grid.row_of_chosen_names().filter(|&index| index == first + 1).unwrap_or(first);
        return Ok(Some(Header { index, is_guessed: false, more_rows: first + more_rows - index }));
    }
    if let Some(index) = grid.row_of_chosen_names().or_else(|| grid.named_row_below_title()) {
        return sure(index);
    }
    let (first, index) = (grid.top[0], grid.first_full_row());
    match (grid.verdict(index), options.header) {
        (Verdict::Record, Some(true)) if sample[first].cells.len() >= sample[index].filled() => sure(first),
        (Verdict::Named, _) | (_, Some(true)) => sure(index),
        (Verdict::Record, _) => Ok(None),
        (Verdict::Guessed, _) => Ok(Some(Header { index, is_guessed: true, more_rows: 0 })),
        (Verdict::Unclear, _) => match options.header_if_unclear {
            Some(is_header) => Ok(is_header.then_some(Header { index, is_guessed: true, more_rows: 0 })),
            None => Err(Problem::UnclearHeader(sample[index].cells.to_vec()).at(sample[index].line)),
        },
    }
}

struct Grid<'a> {
    sample: &'a [Row],
    options: &'a TableOptions,
    /// The first rows that hold something.
    top: Vec<usize>,
    /// How many cells most rows fill.
    usual: usize,
}

impl Grid<'_> {
    /// The first row that has every name that the user chose. A title may have one of them too, so a full row wins.
    fn row_of_chosen_names(&self) -> Option<usize> {
        self.options.chosen_names().next()?;
        let has_all =
            |row: &Row| self.options.chosen_names().all(|name| row.cells.iter().any(|cell| names::matches(name, cell)));
        let rows = self.top.iter().copied().filter(|&index| has_all(&self.sample[index]));
        rows.min_by_key(|&index| !self.is_full(index))
    }

    /// A row of known names, if all that stands above it is a title. Further down, such a row is a record.
    fn named_row_below_title(&self) -> Option<usize> {
        let is_named = |&index: &usize| {
            let row = &self.sample[index];
            super::known_names(row, self.options)
                >= if self.is_full(index) && row.filled() >= self.usual.min(2) { 1 } else { 2 }
        };
        let place = self.top.iter().position(is_named)?;
        let (index, above) = (self.top[place], &self.top[..place]);
        let row = &self.sample[index];
        let is_narrower = |&other: &usize| {
            self.sample[other].filled() < row.filled() || (is_prose(&self.sample[other]) && !is_prose(row))
        };
        let is_below_title =
            above.iter().all(is_narrower) || (self.options.header.is_none() && self.stands_apart(place));
        (is_below_title && self.verdict(index) == Verdict::Named).then_some(index)
    }

    /// Whether a row shows that it starts the table, although rows as wide stand above it.
    fn stands_apart(&self, place: usize) -> bool {
        let follows_gap = |place: usize| {
            let [before, row] = [place - 1, place].map(|place| self.top.get(place).map(|&index| &self.sample[index]));
            before.zip(row).is_some_and(|(before, row)| row.line > before.line + before.height())
        };
        let (row, below) = (&self.sample[self.top[place]], &self.sample[self.top[place] + 1..]);
        let is_set_off = follows_gap(place) && !follows_gap(place + 1);
        match row.filled() {
            1 => is_set_off && place <= MAX_ROWS_ABOVE_ONE_COLUMN,
            _ => {
                (is_set_off && super::known_names(row, self.options) > 1)
                    || evidence::names_text_and_labels(row, self.options)
                    || (evidence::has_name_above_codes(row, below) && super::known_names(row, self.options) > 1)
            }
        }
    }

    fn is_full(&self, index: usize) -> bool {
        self.sample[index].filled() * 2 > self.usual
    }

    /// A header may leave cells empty, and so counts as full if it has nothing but known names.
    fn first_full_row(&self) -> usize {
        let is_start = |&index: &usize| {
            let row = &self.sample[index];
            self.is_full(index) || super::known_names(row, self.options) == row.filled()
        };
        self.top.iter().copied().find(is_start).unwrap_or(self.top[0])
    }

    fn verdict(&self, index: usize) -> Verdict {
        let (above, row, below) = (&self.sample[..index], &self.sample[index], &self.sample[index + 1..]);
        let is_named = super::known_names(row, self.options) > 0;
        // In a single column nothing tells an unknown name from a text, and a lost record is the greater harm.
        if self.usual == 1 && (row.filled() == 1 || is_prose(row)) {
            return if super::known_names(row, self.options) == row.filled() {
                Verdict::Named
            } else {
                Verdict::Record
            };
        }
        let verdict = judge(row, below, self.options);
        let follows_records = || {
            !evidence::names_text_and_labels(row, self.options)
                && above.iter().any(|other| evidence::has_record_value(other, below))
                && !(is_named && evidence::has_name_above_codes(row, below))
        };
        if verdict != Verdict::Record && follows_records() { Verdict::Unclear } else { verdict }
    }
}
