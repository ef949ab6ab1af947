//! Which columns hold the text and the labels: by their names where those are usual, else by their contents.

use std::cmp::Ordering;

use rustc_hash::{FxHashMap, FxHashSet};

use super::ReadOptions;
use crate::OptionName;
use crate::table::{LIST_END, Problem, Row, Source, names};

/// Columns are judged on at most this many rows, evenly spaced.
const SAMPLE: usize = 20_000;

pub(super) struct Columns<'a> {
    source: &'a Source,
    rows: Vec<&'a Row>,
    every_row: &'a [Row],
}

impl<'a> Columns<'a> {
    pub fn new(source: &'a Source, rows: &'a [Row]) -> Self {
        Self { source, rows: rows.iter().step_by(rows.len().div_ceil(SAMPLE).max(1)).collect(), every_row: rows }
    }

    pub fn chosen(&self, names: &[String]) -> Result<Vec<usize>, Problem> {
        names.iter().map(|name| self.source.column(name)).collect()
    }

    pub fn id(&self, options: &ReadOptions) -> Result<Option<usize>, Problem> {
        let chosen = options.id_column.as_ref().map(|name| self.source.column(name)).transpose()?;
        Ok(chosen.or_else(|| self.named(names::ID).first().copied()))
    }

    /// The label columns, given those that are known to be something else.
    pub fn labels(&self, taken: &[usize]) -> Result<Vec<usize>, Problem> {
        let free = |column: &usize| !taken.contains(column);
        let by_name = names::LABELS.iter().map(|tier| self.named(tier).into_iter().filter(free).collect::<Vec<_>>());
        let mut candidates = by_name.into_iter().find(|found| !found.is_empty()).unwrap_or_default();
        candidates.iter().try_for_each(|&column| self.check_labelled(&[column]))?;
        if candidates.is_empty() {
            if let Some(several) = names::numbered(&self.source.columns, &["label", "tag", "topic", "keyword"]) {
                return Ok(several);
            }
            let (filled, empty): (Vec<_>, Vec<_>) =
                self.all().filter(free).partition(|&at| self.values(at).next().is_some());
            candidates = self.labels_by_contents(filled);
            // Texts that were taken for labels would be published, so an empty column is the likelier place for them.
            let named_text = self.named(names::TEXT);
            let unfilled = empty.into_iter().rfind(|&column| !names::is_positional(&self.source.columns[column]));
            let is_doubtful = |&column: &usize| {
                !self.repeats(column) && (named_text.contains(&column) || (unfilled.is_some() && self.is_wordy(column)))
            };
            candidates.retain(|column| !is_doubtful(column));
            if let Some(column) = unfilled.filter(|column| candidates.is_empty() && !named_text.contains(column)) {
                self.check_labelled(&[column])?;
            }
            if self.named(names::PARENT).iter().any(|parent| candidates.contains(parent)) {
                return Err(Problem::TaxonomyAsCorpus);
            }
        }
        // A code and its name are one labelling, and the shorter is the code.
        let shortest = candidates.iter().copied().min_by_key(|&column| self.length(column));
        let is_same = |a: usize, b: usize| a == b || (self.restates(a, &[b]) && self.restates(b, &[a]));
        let only = shortest.filter(|&code| candidates.iter().all(|&other| is_same(code, other)));
        only.map(|column| vec![column]).ok_or_else(|| self.unclear("labels", OptionName::LabelColumns))
    }

    /// The column that is most plainly called labels, if it has none.
    pub fn empty_labels(&self) -> Option<usize> {
        let called = names::LABELS.iter().find_map(|tier| self.named(tier).first().copied());
        called.filter(|&column| self.values(column).next().is_none())
    }

    fn labels_by_contents(&self, mut free: Vec<usize>) -> Vec<usize> {
        free.retain(|&column| !self.is_serial(column));
        let named_text = self.named(names::TEXT);
        let others: Vec<usize> = free.iter().copied().filter(|column| !named_text.contains(column)).collect();
        if others.len() == 1 && free.len() > 1 {
            return others;
        }
        if let [a, b] = free[..] {
            // Of two columns, the labels are the one without words, or the more repetitive. Shortness alone says
            // little: a label's name can be twice as long as a text, and texts taken for labels would be published.
            let is_label = |a, b| {
                let is_plainer = match self.distinct(a).cmp(&self.distinct(b)) {
                    Ordering::Less => {
                        self.distinct(a) * 5 < self.distinct(b) * 4 || self.length(a) * 2 < self.length(b)
                    }
                    Ordering::Equal if self.values(a).any(|cell| cell.contains(' ')) => {
                        self.length(a) * 3 < self.length(b)
                    }
                    Ordering::Equal => self.length(a) * 2 < self.length(b),
                    Ordering::Greater => false,
                };
                self.is_wordy(b) && (!self.is_wordy(a) || is_plainer)
            };
            return [(a, b), (b, a)].into_iter().filter(|&(a, b)| is_label(a, b)).map(|(a, _)| a).collect();
        }
        if free.len() > 1 { others.into_iter().filter(|&column| self.repeats(column)).collect() } else { Vec::new() }
    }

    /// Refuses label columns in which no row has a label. R writes `NA` for an empty cell, and Python `[]`.
    pub fn check_labelled(&self, columns: &[usize]) -> Result<(), Problem> {
        let is_blank =
            |cell: &str| matches!(cell.trim_matches(|c: char| c.is_whitespace() || c == LIST_END), "" | "[]" | "NA");
        let are_blank = self.every_row.iter().all(|row| columns.iter().all(|&column| is_blank(row.cell(column))));
        match columns.first() {
            Some(&first) if are_blank => {
                let name = self.source.columns[first].clone();
                Err(Problem::EmptyColumn { name, role: "labels", option: OptionName::LabelColumns })
            }
            _ => Ok(()),
        }
    }

    fn repeats(&self, column: usize) -> bool {
        (2..=self.values(column).count() * 4 / 5).contains(&self.distinct(column))
    }

    /// The text columns, given those that are known to be something else and those that restate the labels.
    pub fn text(&self, taken: &[usize], restating: &[usize]) -> Result<Vec<usize>, Problem> {
        let mut free: Vec<usize> = self.all().filter(|column| !taken.contains(column)).collect();
        let is_usable = |column: &usize| !restating.contains(column) && self.is_wordy(*column);
        // With one text for each label, the text itself seems to restate them.
        if free.iter().any(is_usable) {
            free.retain(|column| !restating.contains(column));
        }
        let mut named = self.named(names::TEXT);
        named.retain(|column| free.contains(column));
        if !named.is_empty() {
            return Ok(named);
        }
        if free.len() > 1 {
            free.retain(|&column| self.is_wordy(column) && self.distinct(column) > 1.min(self.rows.len() / 2));
        }
        if free.len() == 1 { Ok(free) } else { Err(self.unclear("text", OptionName::TextColumns)) }
    }

    /// Whether the labels settle a column's value, so that it would give the answer away.
    pub fn restates(&self, column: usize, labels: &[usize]) -> bool {
        let mut first_value = FxHashMap::default();
        let (mut repeats, mut agreeing) = (0, 0);
        for row in self.rows.iter().filter(|row| !row.cell(column).trim().is_empty()) {
            let key: Vec<&str> = labels.iter().map(|&label| row.cell(label).trim()).collect();
            if let Some(&first) = first_value.get(&key) {
                repeats += 1;
                agreeing += usize::from(first == row.cell(column).trim());
            } else if key.iter().any(|label| !label.is_empty()) {
                first_value.insert(key, row.cell(column).trim());
            }
        }
        repeats >= 2 && agreeing * 100 >= repeats * 95 && self.distinct(column) > 1
    }

    pub fn all(&self) -> std::ops::Range<usize> {
        0..self.source.columns.len()
    }

    pub fn values(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.rows.iter().map(move |row| row.cell(column).trim_matches(' ')).filter(|cell| !cell.is_empty())
    }

    /// In the order of the known names, so that the order of a file's columns does not change the model.
    fn named(&self, known: &[&str]) -> Vec<usize> {
        let called = |name| self.all().filter(move |&column| names::is_one_of(&self.source.columns[column], &[name]));
        known.iter().copied().flat_map(called).collect()
    }

    fn distinct(&self, column: usize) -> usize {
        self.values(column).collect::<FxHashSet<_>>().len()
    }

    fn length(&self, column: usize) -> usize {
        self.values(column).map(str::len).sum()
    }

    /// Mostly letters, unlike codes, dates and amounts, and not URIs.
    fn is_wordy(&self, column: usize) -> bool {
        let words = self.values(column).take(500).flat_map(str::split_whitespace).filter(|word| !word.contains("://"));
        let letters = words.flat_map(str::chars).filter(|c| c.is_alphanumeric());
        letters.map(|letter| if letter.is_alphabetic() { 1 } else { -2 }).sum::<i64>() > 0
    }

    /// Row numbers.
    fn is_serial(&self, column: usize) -> bool {
        let numbers: Option<Vec<u64>> = self.values(column).map(|cell| cell.parse().ok()).collect();
        let counts_up = |numbers: Vec<u64>| numbers[0] <= 1 && numbers.is_sorted_by(|a, b| a < b);
        self.source.columns.len() > 2 && numbers.filter(|numbers| numbers.len() > 2).is_some_and(counts_up)
    }

    fn unclear(&self, role: &'static str, option: OptionName) -> Problem {
        Problem::UnclearColumn { role, option, columns: self.source.columns.clone() }
    }
}
