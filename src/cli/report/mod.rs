//! Results in words and tables.

mod corrections;
pub mod evaluation;
mod meaning;
pub mod model;
pub mod plot;
pub mod reading;
pub mod reduction;
pub mod sampling;
pub mod scaling;
pub mod taxonomy;
pub mod training;

use std::io::{self, Write};

use indicatif::HumanCount;
use serde::Serialize;

use crate::error::Result;

/// Prints a result to stdout, as one line of JSON or for a person.
pub fn print(as_json: bool, value: &impl Serialize, readable: impl FnOnce() -> String) -> Result {
    let text = if as_json { serde_json::to_string(value).map_err(io::Error::from)? + "\n" } else { readable() };
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

/// Prints a message to stderr. If that cannot take it, there is nowhere to say so, and the work goes on.
pub fn note(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Aligned columns under an optional header. `alignment` has an `l` or an `r` for each column.
pub fn table<const N: usize>(
    alignment: &str,
    header: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let header = header.iter().any(|name| !name.is_empty()).then(|| header.map(String::from));
    let rows: Vec<[String; N]> = header.into_iter().chain(rows).map(|row| row.map(|cell| printable(&cell))).collect();
    let widths: [usize; N] =
        std::array::from_fn(|at| rows.iter().map(|row| row[at].chars().count()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).zip(alignment.chars()).map(|((cell, width), side)| match side {
            'r' => format!("  {cell:>width$}"),
            _ => format!("  {cell:width$}"),
        });
        format!("{}\n", cells.collect::<String>().trim_end())
    };
    rows.iter().map(line).collect()
}

/// A file's text must not steer the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// `"a", "b", "c" and 7 more`.
pub fn some_of<'a>(items: impl IntoIterator<Item = &'a String>) -> String {
    const SHOWN: usize = 5;
    let items: Vec<_> = items.into_iter().collect();
    let shown: Vec<String> = items.iter().take(SHOWN).map(|item| format!("\"{}\"", printable(item))).collect();
    match items.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {} more", shown.join(", "), number(more)),
    }
}

/// `1 row`, `2,000 rows`.
pub fn count(how_many: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(how_many), if how_many == 1 { "" } else { "s" })
}

pub fn number(value: usize) -> String {
    HumanCount(value as u64).to_string()
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

pub fn size(bytes: usize) -> String {
    match bytes {
        0..1000 => count(bytes, "byte"),
        1000..1_000_000 => format!("{:.1} kB", bytes as f64 / 1e3),
        _ => format!("{:.2} MB", bytes as f64 / 1e6),
    }
}

/// A choice as its option spells it.
pub fn spelled(choice: &impl clap::ValueEnum) -> String {
    choice.to_possible_value().map_or_else(String::new, |value| value.get_name().to_owned())
}
