//! The labels in a cell.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::table::LIST_END;
use crate::table::formats::json;

/// Stands for cells such as `['a', 'b']`, which is how Python and R save a list.
const BRACKETS: &str = "[]";

/// A cell's labels. It may be a list that was written out as JSON, since `|` would have lost some of it.
pub(super) fn of_cell(cell: &str, separator: &str) -> Vec<String> {
    let is_json = [BRACKETS, "|"].contains(&separator) && (cell.starts_with("[{") || cell.starts_with("[\""));
    match is_json.then(|| json::list_items(cell)).flatten() {
        Some(items) => items.into_iter().filter(|item| !item.trim().is_empty()).collect(),
        None => split(cell, separator).into_iter().map(Into::into).collect(),
    }
}

/// Splits a cell. An empty separator leaves it whole.
pub(super) fn split<'a>(cell: &'a str, separator: &str) -> Vec<&'a str> {
    let mut labels: Vec<&str> = if cell.contains(LIST_END) {
        cell.split(LIST_END).collect()
    } else if separator == BRACKETS {
        bracketed(cell).unwrap_or_else(|| vec![cell])
    } else if separator == " " {
        cell.split_whitespace().map(|uri| uri.trim_start_matches('<').trim_end_matches('>')).collect()
    } else if separator.is_empty() || !cell.contains(separator) {
        vec![cell]
    } else {
        cell.split(separator).map(str::trim).collect()
    };
    labels.retain(|label| !label.trim().is_empty());
    labels
}

fn bracketed(cell: &str) -> Option<Vec<&str>> {
    let mut rest = cell.trim().strip_prefix('[')?.strip_suffix(']')?.trim();
    let mut labels = Vec::new();
    while !rest.is_empty() {
        let (label, after) = match rest.chars().next().filter(|first| "'\"".contains(*first)) {
            Some(quote) => rest[1..].split_once(quote)?,
            None => rest.split_once(',').unwrap_or((rest, "")),
        };
        labels.push(label);
        rest = after.trim_start_matches([',', ' ']);
    }
    Some(labels)
}

/// What stands between labels in these cells, or nothing. A comma or a semicolon may also be part of a label, so it
/// counts only if the pieces that it makes are used on their own or in other company.
pub(super) fn find_separator<'a>(cells: impl Iterator<Item = &'a str>) -> &'static str {
    let cells: FxHashSet<&str> = cells.filter(|cell| !cell.trim().is_empty() && !cell.contains(LIST_END)).collect();
    if !cells.is_empty() && cells.iter().all(|cell| bracketed(cell).is_some() || json::list_items(cell).is_some()) {
        return BRACKETS;
    }
    if cells.iter().any(|cell| cell.contains('|')) {
        return "|";
    }
    let words = || cells.iter().flat_map(|cell| cell.split_whitespace());
    // Angle brackets show where a URI ends, and so it may have a comma in it.
    let is_enclosed = |word: &str| word.starts_with('<') && word.find('>') == Some(word.len() - 1);
    let is_uri =
        |word: &str| word.contains(':') && (is_enclosed(word) || (word.contains("://") && !word.contains([',', ';'])));
    if words().next().is_some() && words().all(is_uri) {
        return " ";
    }
    let separates = |separator: &&str| {
        let mut uses = FxHashMap::<&str, usize>::default();
        let lists: Vec<Vec<&str>> = cells.iter().map(|cell| split(cell, separator)).collect();
        lists.iter().flatten().for_each(|piece| *uses.entry(piece).or_default() += 1);
        let several: Vec<_> = lists.iter().filter(|list| list.len() > 1).collect();
        let is_reused = |piece: &&str| uses[piece] > 1;
        let is_list = |list: &&&Vec<&str>| match *separator {
            "," => list.iter().all(is_reused),
            _ => list.iter().any(is_reused),
        };
        several.iter().filter(is_list).count() * 2 > several.len()
    };
    ["\n", ";", ","].into_iter().find(separates).unwrap_or("")
}
