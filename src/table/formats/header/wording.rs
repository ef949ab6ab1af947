//! What cells look like, apart from their columns.

use rustc_hash::FxHashSet;

pub(super) use crate::table::names::{has_header_word, is_header_wording, words};

/// Its length in words. Scripts that have no spaces take about two characters for one.
pub(super) fn length(cell: &str) -> usize {
    let is_unspaced = |letter: &char| matches!(letter, '\u{e00}'..='\u{eff}' | '\u{3040}'..='\u{9fff}');
    cell.split_whitespace().count().max(cell.chars().filter(is_unspaced).count() / 2)
}

pub(super) fn asks(cell: &str) -> bool {
    cell.ends_with(['?', ':'])
}

/// Whether cells are written as headings are. A rare record is new in every way too, but its label and its text tend
/// to have several words, to differ in case, or to echo each other.
pub(super) fn could_be_headings(cells: &[&str], most_words: usize) -> bool {
    let others: Vec<&str> = cells.iter().copied().filter(|cell| !has_header_word(cell)).collect();
    let starts: FxHashSet<String> = others.iter().map(|cell| cell.to_lowercase().chars().take(4).collect()).collect();
    let is_capital = |cell: &&str| cell.starts_with(char::is_uppercase);
    let are_names = others.iter().all(|cell| length(cell) <= most_words) && starts.len() == others.len();
    cells.iter().any(|cell| is_header_wording(cell))
        || (are_names && (cells.iter().all(is_capital) || !cells.iter().any(is_capital)))
}

/// An amount, a date, or a code or list of codes without letters.
pub(super) fn is_number(cell: &str) -> bool {
    has_digit(cell) && !cell.contains(char::is_alphabetic)
}

/// A number, a URI, or one word with a digit in it.
pub(super) fn is_code(cell: &str) -> bool {
    is_number(cell) || (!cell.contains(' ') && cell.is_ascii() && (has_digit(cell) || cell.contains("://")))
}

/// Such as `p12` and `p3456`, or `I21.0` and `J45.9`, but not `Q1` and `p12`, nor `2019` and `7`.
pub(super) fn are_codes_of_one_form(a: &str, b: &str) -> bool {
    let class = |c: char| {
        if c.is_ascii_digit() {
            '0'
        } else if c.is_alphabetic() {
            'a'
        } else {
            c
        }
    };
    let has_same_classes = a.chars().map(class).eq(b.chars().map(class));
    let has_same_letters = || a.chars().filter(|c| !c.is_ascii_digit()).eq(b.chars().filter(|c| !c.is_ascii_digit()));
    is_code(a) && if is_number(a) { has_same_classes } else { has_same_letters() || (has_same_classes && a.len() > 2) }
}

fn has_digit(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
}
