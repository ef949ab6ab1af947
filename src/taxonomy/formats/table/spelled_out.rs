//! Hierarchies that each row spells out in full.

use super::super::mesh;
use super::column::{Column, Kind};
use super::layout::{Free, Tree};
use super::levels::{self, Level};
use super::{build, ids, parents};

/// The hierarchy, if each row has all of its own: a tree number, a path, or a cell for each level. A column of parents
/// comes first, unless it is the path or one of several levels.
pub fn find<'a>(
    free: &mut Free<'a>,
    called_parent: &[&'a Column<'a>],
    id: Option<&'a Column<'a>>,
    name: Option<&'a Column<'a>>,
) -> Option<Tree<'a>> {
    if let &[parent] = called_parent {
        let keys = || free.0.iter().copied().chain(id).chain(name);
        let ranks = free.0.iter().filter(|column| column.heading.has_rank() && column.kind == Kind::Text).count();
        if parent.values().any(|cell| cell.contains(" > "))
            && !keys().any(|key| key.values().any(|it| it.contains('>')))
        {
            return Some(Tree::Paths(parent));
        }
        let is_level = parent.filled > 0 && parent.heading.has_rank() && ranks > 1;
        if !is_level || keys().any(|key| parents::share_found(parent, key) > 0.0) {
            return None;
        }
        free.0.push(parent);
        free.0.sort_by_key(|column| column.index);
    } else if !called_parent.is_empty() {
        return None;
    }
    if let Some(numbers) =
        free.0.iter().copied().find(|column| mesh::recognizes(column.values())).filter(|_| id.is_none())
    {
        free.remove([numbers]);
        return Some(Tree::MeshNumbers(numbers));
    }
    if let Some(paths) =
        free.0.iter().copied().chain(name).filter(|column| has_paths(column)).max_by_key(|it| it.kind == Kind::Text)
    {
        free.remove([paths]);
        return Some(Tree::Paths(paths));
    }
    // The chosen columns show what the others are levels above.
    let mut all = free.0.clone();
    all.extend(id.into_iter().chain(name));
    all.sort_by_key(|column| column.index);
    let levels = levels::find(&all);
    let key = id.or_else(|| ids::choose(&free.0, true).ok().flatten());
    let is_parent = |level: &Level| {
        let is_group = level.code.is_some_and(|code| code.heading.has_rank() && code.filled == code.rows.len());
        !is_group && key.is_some_and(|key| parents::referring(&Vec::from_iter(level.code), key).is_some())
    };
    if levels.is_empty()
        || (levels.len() == 1 && (is_parent(&levels[0]) || key.is_some_and(|key| cuts_across(&levels[0], key))))
    {
        free.remove(called_parent.iter().copied());
        return None;
    }
    free.remove(levels.iter().flat_map(Level::columns));
    free.take(|column| column.heading.level().is_some());
    Some(Tree::Levels(levels))
}

/// Whether most codes lie under a code of another group. Such a column tells each row's level, and no branch.
fn cuts_across(level: &Level, ids: &Column) -> bool {
    let parents = build::parent_rows(ids);
    let links = || parents.iter().enumerate().filter_map(|(row, parent)| Some((row, (*parent)?)));
    let differ = |&(row, parent): &(usize, usize)| {
        level.columns().any(|it| !it.value(row).is_empty() && it.value(row) != it.value(parent))
    };
    links().filter(differ).count() * 2 > links().count()
}

pub fn has_paths(column: &Column) -> bool {
    // "Age > 50" compares.
    let is_path = |cell: &str| {
        cell.split_once('>').is_some_and(|(above, rest)| {
            !above.is_empty()
                && !cell.contains('<')
                && (column.kind == Kind::Code || rest.contains(char::is_alphabetic))
                && !rest.starts_with('=')
        })
    };
    !column.is_aside() && column.share(|_, cell| is_path(cell)) * column.filled as f64 * 3.0 > column.rows.len() as f64
}
