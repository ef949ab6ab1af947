//! Tables that give each row its whole branch: in levels, in a path, or by its place in an outline.

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::graph::Graph;
use super::super::paths::{self, Paths, Step};
use super::build::{Concepts, parent_rows, translate};
use super::column::{Column, Kind};
use super::ladder::Ladder;
use super::layout::Layout;
use super::levels::Level;
use super::naming;
use crate::table::{Fault, Problem, Row};
use crate::taxonomy::{MAX_DEPTH, TaxonomyFormat};

type Built = Result<(Graph, Concepts, TaxonomyFormat), Fault>;

pub fn from_levels(layout: &Layout, levels: &[Level], rows: &[Row]) -> Built {
    let ladder = Ladder::new(levels, rows.len());
    let paths = (0..rows.len()).map(|row| ladder.path(row).map(|(_, step)| step).collect()).collect();
    let (mut graph, along) = with_own_steps(layout, paths, rows)?;
    for (row, concepts) in along.iter().enumerate() {
        for ((level, _), &concept) in ladder.path(row).zip(concepts) {
            levels[level].name.into_iter().for_each(|names| translate(&mut graph, concept, names, row));
            levels[level].alias.into_iter().for_each(|alias| graph.alias(concept, alias.value(row)));
        }
    }
    Ok((graph, ends(&along), TaxonomyFormat::Paths))
}

pub fn from_paths(layout: &Layout, column: &Column, rows: &[Row]) -> Built {
    let mut paths: Vec<Vec<Step>> = (0..rows.len()).map(|row| paths::steps(column.value(row))).collect();
    let ends_in_id = |row: usize, id| paths[row].last().is_some_and(|last| last.name == id);
    if layout.name.is_some() && layout.id.is_some_and(|ids| ids.share(ends_in_id) > 0.9) {
        paths.iter_mut().flatten().for_each(|step| *step = Step { id: step.name, name: "" });
    }
    let (graph, along) = with_own_steps(layout, paths, rows)?;
    Ok((graph, ends(&along), TaxonomyFormat::Paths))
}

pub fn from_outline(layout: &Layout, parents: &[Option<usize>], rows: &[Row]) -> Built {
    let path = |row: usize| {
        let upwards = std::iter::successors(Some(row), |&row| parents[row]).take(MAX_DEPTH + 1);
        let mut steps: Vec<Step> =
            upwards.map(|row| own_step(layout, row)).take_while(|step| !step.is_empty()).collect();
        steps.reverse();
        steps
    };
    let (graph, along) = add(&Vec::from_iter((0..rows.len()).map(path)), rows)?;
    Ok((graph, ends(&along), TaxonomyFormat::Outline))
}

fn own_step<'a>(layout: &Layout<'a>, row: usize) -> Step<'a> {
    Step { id: layout.id.map_or("", |id| id.cell(row)), name: layout.name.map_or("", |name| name.cell(row)) }
}

/// A row's own id and name are those of its path's last step, or else of one more step beneath it.
fn with_own_steps<'a>(
    layout: &Layout<'a>,
    mut paths: Vec<Vec<Step<'a>>>,
    rows: &[Row],
) -> Result<(Graph, Vec<Vec<u32>>), Fault> {
    let is_path = |name: &str| name.contains('>') && layout.choices.name.is_some();
    let own = |row: usize| {
        Some(own_step(layout, row))
            .map(|own| if is_path(own.name) { Step { name: "", ..own } } else { own })
            .unwrap_or_default()
    };
    let is_last = |own: Step, path: &[Step]| {
        path.last().is_some_and(|last| match own.id.is_empty() || last.id.is_empty() {
            true => !own.name.is_empty() && own.name.eq_ignore_ascii_case(last.name),
            false => own.id == last.id,
        })
    };
    let described: Vec<usize> = (0..rows.len()).filter(|&row| !own(row).is_empty()).collect();
    let others = || described.iter().filter(|&&row| !is_last(own(row), &paths[row]));
    let has_shared_paths = others().map(|&row| &paths[row]).collect::<FxHashSet<_>>().len() * 10 < others().count() * 9;
    let has_other_names = layout.name.is_some_and(naming::is_called_name)
        && others().filter(|&&row| paths[row].last().is_none_or(|last| !last.name.is_empty())).count() * 2
            > described.len();
    let are_named = layout.name.is_some()
        || layout.id.is_some_and(|id| id.kind == Kind::Text)
        || paths.iter().filter_map(|path| path.last()).any(|last| !last.id.is_empty())
        || paths.iter().all(|path| path.len() < 2);
    let lie_beneath = has_other_names || (has_shared_paths && are_named);

    // Among the rows of one branch, the codes may go on nesting.
    let by_codes = layout.id.filter(|_| lie_beneath).map(parent_rows).unwrap_or_default();
    let inner = |row: usize| {
        by_codes
            .get(row)
            .copied()
            .flatten()
            .filter(|&parent| paths[parent] == paths[row] && !is_last(own(parent), &paths[row]))
    };
    let beneath =
        |row: usize| Vec::from_iter(std::iter::successors(Some(row), |&row| inner(row)).take(MAX_DEPTH).map(own));
    let tails: Vec<Vec<Step>> = described
        .iter()
        .map(|&row| if lie_beneath && !is_last(own(row), &paths[row]) { beneath(row) } else { Vec::new() })
        .collect();

    let (mut chosen_ids, mut aliases) = (FxHashMap::default(), Vec::new());
    for (&row, tail) in described.iter().zip(tails) {
        let own = own(row);
        match paths[row].last_mut() {
            Some(last) if tail.is_empty() => {
                last.name = if last.name.is_empty() { own.name } else { last.name };
                match (last.id, own.id) {
                    ("", id) => last.id = id,
                    (_, "") => {}
                    (code, id) if layout.choices.id.is_some() => drop(chosen_ids.insert(code, id)),
                    (_, id) => aliases.push((row, id)),
                }
            }
            Some(_) => paths[row].extend(tail.into_iter().rev()),
            None => paths[row].push(own),
        }
    }
    paths.iter_mut().flatten().for_each(|step| step.id = chosen_ids.get(step.id).unwrap_or(&step.id));
    let (mut graph, along) = add(&paths, rows)?;
    aliases.into_iter().for_each(|(row, id)| along[row].last().into_iter().for_each(|&it| graph.alias(it, id)));
    Ok((graph, along))
}

/// The graph, and the concepts along each path.
fn add(paths: &[Vec<Step>], rows: &[Row]) -> Result<(Graph, Vec<Vec<u32>>), Fault> {
    let mut tree = Paths::default();
    let along = tree.add_all(paths).map_err(|(row, error)| Problem::from(error).at(rows[row].line))?;
    Ok((tree.graph, along))
}

fn ends(along: &[Vec<u32>]) -> Concepts {
    along.iter().map(|concepts| concepts.last().copied()).collect()
}
