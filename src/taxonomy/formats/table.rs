//! A table with a row for each concept: with its parent, its path, its levels, or only its code and name.

use rustc_hash::{FxHashMap, FxHashSet};

use super::graph::Graph;
use super::paths::{self, Entry};
use super::{mesh, prefixes};
use crate::table::error::{Fault, Problem};
use crate::table::{LIST_END, Row, Source, is_placeholder, names, without_point};
use crate::taxonomy::{Taxonomy, TaxonomyFormat};

pub fn read(source: &Source, mut rows: Vec<Row>) -> Result<(Taxonomy, TaxonomyFormat), Fault> {
    rows.retain(|row| row.filled() > 0 && row.cells != source.columns);
    let sheet = Sheet { columns: &source.columns, rows: &rows };
    let synonyms = sheet.named(names::SYNONYMS, &[]);
    let parent = sheet.named(names::PARENT, &[]).or_else(|| sheet.containing("parent", &[]));
    let mut taken: Vec<usize> = [synonyms, parent].into_iter().flatten().collect();
    let id = sheet.named(names::CODE, &taken);

    if let Some(numbers) = sheet.free(&taken).find(|&column| parent.is_none() && mesh::recognizes(sheet.values(column)))
    {
        let headings =
            sheet.named(names::NAME, &[numbers]).or_else(|| (0..source.columns.len()).find(|&c| c != numbers));
        return Ok((mesh::read(&rows, headings.unwrap_or(numbers), numbers)?, TaxonomyFormat::Mesh));
    }

    let has_paths = |&column: &usize| sheet.values(column).filter(|cell| cell.contains(" > ")).count() * 3 > rows.len();
    let path = || sheet.free(&taken).find(has_paths).map(|column| vec![column]);
    if let Some(levels) = names::numbered(&source.columns, names::LEVELS).or_else(path).filter(|_| parent.is_none()) {
        let id = id.or_else(|| sheet.containing("id", &levels)).filter(|id| !levels.contains(id));
        return Ok((sheet.read_paths(&levels, id, synonyms)?, TaxonomyFormat::Paths));
    }

    let unclear = || Problem::expected("the columns id, parent and name", source.columns.join(", "));
    let id = id.or_else(|| sheet.containing("code", &taken)).or_else(|| sheet.likely_id(&taken)).ok_or_else(unclear)?;
    taken.push(id);
    let name = sheet.named(names::NAME, &taken);
    taken.extend(name);
    let parent = parent.or_else(|| sheet.referring_to(id, &taken));
    taken.extend(parent);
    let name = name.or_else(|| sheet.free(&taken).find(|&column| sheet.is_wordy(column)));

    let mut graph = Graph::default();
    for row in &rows {
        if concept_id(row.cell(id)).is_empty() {
            return Err(Problem::expected("a concept's id in every row", row.cells.join(", ")).at(row.line));
        }
        let concept = graph.concept(concept_id(row.cell(id)));
        graph.name(concept, name.map_or("", |name| row.cell(name).trim()));
        graph.concepts[concept as usize].synonyms.extend(items(row, synonyms).map(String::from));
    }
    let format = match parent {
        Some(parent) => {
            link_parents(&mut graph, &rows, id, parent);
            TaxonomyFormat::Parents
        }
        None if prefixes::link_if_nested(&mut graph) => TaxonomyFormat::Prefixes,
        None => TaxonomyFormat::Flat,
    };
    Ok((graph.finish()?, format))
}

/// A parent is given by its id or else by its name. One that has no row of its own stands at the top.
fn link_parents(graph: &mut Graph, rows: &[Row], id: usize, parent: usize) {
    let mut by_name = FxHashMap::<String, Option<u32>>::default();
    for (index, concept) in (0..).zip(&graph.concepts) {
        by_name.entry(concept.name.clone()).and_modify(|found| *found = None).or_insert(Some(index));
    }
    for row in rows {
        let child = graph.concept(concept_id(row.cell(id)));
        let find = |graph: &Graph, name: &str| {
            graph.find(concept_id(name)).or_else(|| *by_name.get(name)?).or_else(|| graph.find(without_point(name)))
        };
        let whole = row.cell(parent).trim();
        let names = if find(graph, whole).is_some() { vec![whole] } else { items(row, Some(parent)).collect() };
        for name in names {
            let means_none = is_placeholder(name) || ["0", "-1", "root"].contains(&without_point(&name.to_lowercase()));
            let found = find(graph, name).or_else(|| (!means_none).then(|| graph.concept(concept_id(name))));
            found.into_iter().for_each(|parent| graph.link(child, parent));
        }
    }
}

/// Annif writes a URI in angle brackets.
fn concept_id(cell: &str) -> &str {
    let cell = cell.trim();
    cell.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')).filter(|uri| uri.contains(':')).unwrap_or(cell)
}

fn items(row: &Row, column: Option<usize>) -> impl Iterator<Item = &str> {
    let cell = column.map_or("", |column| row.cell(column));
    cell.split(['|', ';', '\n', LIST_END]).map(str::trim).filter(|item| !item.is_empty())
}

struct Sheet<'a> {
    columns: &'a [String],
    rows: &'a [Row],
}

impl Sheet<'_> {
    fn read_paths(&self, levels: &[usize], id: Option<usize>, synonyms: Option<usize>) -> Result<Taxonomy, Fault> {
        let mut above: Vec<&str> = Vec::new();
        let mut entries = Vec::new();
        for row in self.rows {
            let mut names: Vec<&str> = levels.iter().flat_map(|&level| row.cell(level).split('>')).collect();
            // In an outline, empty cells at the left stand for those of the row above.
            names.iter_mut().take_while(|name| name.trim().is_empty()).zip(&above).for_each(|(name, up)| *name = up);
            above.clone_from(&names);
            let synonyms = items(row, synonyms).map(String::from).collect();
            entries.push(Entry { id: id.map(|id| concept_id(row.cell(id))), names, synonyms });
        }
        Ok(paths::from_entries(entries)?)
    }

    fn free(&self, taken: &[usize]) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(move |column| !taken.contains(column))
    }

    fn values(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column).trim()).filter(|cell| !cell.is_empty())
    }

    fn named(&self, known: &[&str], taken: &[usize]) -> Option<usize> {
        known.iter().find_map(|name| self.free(taken).find(|&column| names::is_one_of(&self.columns[column], &[name])))
    }

    fn containing(&self, word: &str, taken: &[usize]) -> Option<usize> {
        self.free(taken).find(|&column| names::fold(&self.columns[column]).contains(word))
    }

    fn is_wordy(&self, column: usize) -> bool {
        self.values(column).filter(|cell| cell.contains(char::is_alphabetic) && !cell.contains("://")).count() * 2
            > self.rows.len()
    }

    /// The first column whose values differ, and not one of names if there is a choice.
    fn likely_id(&self, taken: &[usize]) -> Option<usize> {
        let merit = |column: usize| {
            let distinct = self.values(column).collect::<FxHashSet<_>>().len();
            let is_name = names::is_one_of(&self.columns[column], names::NAME);
            (distinct * 5 >= self.rows.len() * 4, !is_name, !self.is_wordy(column))
        };
        self.free(taken).min_by_key(|&column| std::cmp::Reverse(merit(column)))
    }

    /// A column whose values are the ids of other rows.
    fn referring_to(&self, id: usize, taken: &[usize]) -> Option<usize> {
        let ids: FxHashSet<&str> = self.values(id).collect();
        self.free(taken).filter(|&column| !names::fold(&self.columns[column]).contains("level")).find(|&column| {
            let refers = |row: &&Row| row.cell(column) != row.cell(id) && ids.contains(row.cell(column).trim());
            self.rows.iter().filter(refers).count() * 10 > self.values(column).count() * 9
        })
    }
}
