//! Which column holds the names.

use super::column::{Column, Kind};
use super::heading::{DESCRIPTION, NAME};
use super::unclear;
use crate::OptionName;
use crate::table::{Problem, names};

/// The column of text that is called like one of names, or else the one that looks it. Names differ from concept to
/// concept, and are shorter than definitions. `concepts` is about how many there are.
pub fn choose<'a>(free: &[&'a Column<'a>], concepts: usize) -> Result<Option<&'a Column<'a>>, Problem> {
    let is_varied = |column: &Column| column.distinct * 2 > column.filled.min(concepts);
    let is_usable = |column: &&Column| match column.heading.place_in(names::NAME) {
        Some(_) if is_called_name(column) => column.kind != Kind::Uri && column.filled > 0,
        _ => column.kind == Kind::Text && !column.is_aside() && is_varied(column) && column.filled * 2 >= concepts,
    };
    let mut candidates: Vec<&Column> = free.iter().copied().filter(is_usable).collect();
    let most = candidates.iter().map(|column| column.distinct.min(concepts)).max().unwrap_or(0);
    prefer(&mut candidates, |column| column.distinct * 2 > most || column.heading.place_in(&["name"]).is_some());
    prefer(&mut candidates, is_called_name);
    prefer(&mut candidates, |column| column.kind == Kind::Text);
    let usual = candidates.iter().filter(|column| is_called_name(column));
    if let Some((_, column)) =
        usual.filter_map(|&column| Some((column.heading.place_in(names::NAME)?, column))).min_by_key(|it| it.0)
    {
        return Ok(Some(column));
    }
    prefer(&mut candidates, |column| !column.is_prose);
    prefer(&mut candidates, |column| column.heading.has("preferred pref"));
    prefer(&mut candidates, |column| !column.heading.has("short abbreviated abbreviation abbr kurz old former"));
    prefer(&mut candidates, |column| column.distinct * 5 >= most * 4);

    let Some(&first) = candidates.first() else { return Ok(None) };
    // An abbreviation begins as the full name does.
    let begins_alike =
        |other: &&Column| other.share(|row, cell| cell.chars().take(3).eq(first.cell(row).chars().take(3))) > 0.7;
    if candidates.iter().all(begins_alike) {
        return Ok(candidates.into_iter().rev().max_by_key(|column| column.mean_length));
    }
    let is_definition = |other: &&Column| other.mean_length * 2 >= first.mean_length * 5;
    if !first.heading.has(DESCRIPTION) && candidates[1..].iter().all(is_definition) {
        return Ok(Some(first));
    }
    Err(unclear("names", OptionName::TaxonomyNameColumn, candidates))
}

pub fn is_called_name(column: &Column) -> bool {
    column.heading.has(NAME) || (column.heading.stem().is_empty() && column.heading.language.is_some())
}

/// Keeps the columns that pass a test, if any does.
fn prefer(columns: &mut Vec<&Column>, test: impl Fn(&Column) -> bool) {
    if columns.iter().any(|column| test(column)) {
        columns.retain(|column| test(column));
    }
}
