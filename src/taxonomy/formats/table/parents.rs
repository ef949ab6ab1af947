//! A column that names each row's parents.

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::graph::Graph;
use super::column::{Column, Kind, items};
use super::{build, unclear};
use crate::OptionName;
use crate::table::{Fault, Problem, is_placeholder, without_point};
use crate::text::fold;

#[derive(Clone, Copy)]
pub struct Parents<'a> {
    pub column: &'a Column<'a>,
    /// The column whose values it holds, if it has any other's.
    key: Option<&'a Column<'a>>,
    /// The names of parents that have no row of their own.
    names: Option<&'a Column<'a>>,
}

/// The share of a column's values that stand in another column, in another row.
pub fn share_found(column: &Column, key: &Column) -> f64 {
    let keys: FxHashSet<&str> = key.values().collect();
    let is_key = |cell: &str| keys.contains(cell) || keys.contains(without_point(cell));
    column.share(|row, cell| cell != key.cell(row) && (is_key(cell) || items(cell).any(is_key)))
}

/// Of the columns that are called parents, the one that best matches one of `keys`, the first of which is the id.
pub fn among<'a>(called: &[&'a Column<'a>], keys: &[&'a Column<'a>]) -> Result<Option<Parents<'a>>, Problem> {
    let is_usable = |column: &&Column| !column.is_aside() && !column.heading.has("level has is");
    let usable: Vec<&Column> = called.iter().copied().filter(|column| called.len() == 1 || is_usable(column)).collect();
    let pairs = keys.iter().flat_map(|&key| usable.iter().map(move |&column| (share_found(column, key), column, key)));
    let best = pairs.reduce(|best, next| if next.0 > best.0 + 0.1 { next } else { best }).filter(|best| best.0 > 0.0);
    let (texts, codes): (Vec<&Column>, Vec<&Column>) = usable.iter().partition(|column| column.kind == Kind::Text);
    let column = match (best, &codes[..], &texts[..]) {
        (Some((_, column, _)), ..) | (None, &[column], _) | (None, [], &[column]) => column,
        (None, [], []) => return Ok(None),
        _ => return Err(unclear("parents", OptionName::TaxonomyParentColumn, usable)),
    };
    let names = texts.first().copied().filter(|_| column.kind != Kind::Text);
    Ok(Some(Parents { column, key: best.map(|(.., key)| key), names }))
}

/// A column of any name that holds the ids of other rows, and nothing for those at the top.
pub fn referring<'a>(free: &[&'a Column<'a>], id: &'a Column<'a>) -> Option<Parents<'a>> {
    let have_nested_codes = || build::parent_rows(id).iter().any(Option::is_some);
    let refers = |column: &&Column| {
        let links =
            (0..id.rows.len()).filter(|&row| !means_none(column.cell(row)) && column.cell(row) != id.cell(row)).count();
        // Among serial ids any small number is some row's id, and beside nested codes such a column tells the top one.
        let is_own_parent = || !id.is_serial() && links < id.rows.len() && !have_nested_codes();
        let has_top = (0..id.rows.len()).any(|row| means_none(column.cell(row))) || is_own_parent();
        let found = share_found(column, id) * column.filled as f64;
        !column.is_aside() && has_top && links * 3 >= id.rows.len() && found > 0.9 * links as f64
    };
    let column = free.iter().copied().filter(refers).max_by_key(|column| column.distinct)?;
    Some(Parents { column, key: Some(id), names: None })
}

fn means_none(cell: &str) -> bool {
    is_placeholder(cell) || ["0", "-1", "root"].contains(&without_point(&cell.to_lowercase()))
}

/// Spreadsheets drop the zeros before a number, pandas adds `.0`, and some keyboards type wide digits.
fn as_number(cell: &str) -> Option<u64> {
    without_point(&fold(cell)).parse().ok().filter(|&number| number > 0)
}

/// Finds a concept by a key, unless two have that key.
fn index<K: std::hash::Hash + Eq>(entries: impl Iterator<Item = (K, u32)>) -> FxHashMap<K, Option<u32>> {
    let mut index = FxHashMap::<K, Option<u32>>::default();
    for (key, concept) in entries {
        index.entry(key).and_modify(|found| *found = found.filter(|&it| it == concept)).or_insert(Some(concept));
    }
    index
}

impl Parents<'_> {
    /// A parent is given by its id or else by its name. One that has no row of its own stands at the top.
    pub fn link(&self, graph: &mut Graph, concepts: &[Option<u32>]) -> Result<(), Fault> {
        let rows = || concepts.iter().enumerate().filter_map(|(row, concept)| Some((row, (*concept)?)));
        let keyed = || self.key.into_iter().flat_map(|key| rows().map(|(row, concept)| (key.cell(row), concept)));
        let by_key = index(keyed());
        let by_name = index((0..).zip(&graph.concepts).map(|(at, concept)| (concept.name.to_lowercase(), at)));
        let by_number =
            index((0..).zip(&graph.concepts).filter_map(|(at, concept)| Some((as_number(&concept.id)?, at))));
        let find = |graph: &Graph, cell: &str| {
            let exact = by_key.get(cell).or_else(|| by_key.get(without_point(cell))).copied();
            let loose = || by_name.get(&cell.to_lowercase()).or_else(|| by_number.get(&as_number(cell)?)).copied();
            exact.or_else(|| graph.find(cell).map(Some)).or_else(loose)
        };
        for (row, child) in rows().filter(|&(row, _)| !self.column.cell(row).is_empty()) {
            let whole = self.column.cell(row);
            let mut cells: Vec<&str> = items(whole).collect();
            if find(graph, whole).is_some() {
                cells = vec![whole];
            } else if whole.split(',').all(|cell| find(graph, cell.trim()).is_some()) {
                cells = whole.split(',').map(str::trim).collect();
            }
            for &cell in &cells {
                let parent = match find(graph, cell) {
                    Some(Some(parent)) => parent,
                    _ if means_none(cell) => continue,
                    Some(None) => {
                        let problem =
                            Problem::expected("a parent that only one concept is called, such as its id", cell);
                        return Err(problem.at(self.column.rows[row].line));
                    }
                    None => {
                        let parent = graph.concept(cell);
                        graph
                            .name(parent, self.names.filter(|_| cells.len() == 1).map_or("", |names| names.value(row)));
                        parent
                    }
                };
                graph.link(child, parent);
            }
        }
        Ok(())
    }
}
