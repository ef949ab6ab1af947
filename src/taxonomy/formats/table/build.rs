//! From rows and their layout to concepts and links.

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::codes;
use super::super::graph::Graph;
use super::column::{Column, items, tidy};
use super::layout::{Layout, Tree};
use super::{branches, depths};
use crate::table::{Fault, Problem, Row};
use crate::taxonomy::TaxonomyFormat;
use crate::taxonomy::languages::{UNTAGGED, normalize};

/// The concept of each row that has one.
pub type Concepts = Vec<Option<u32>>;

impl Layout<'_> {
    pub fn build(&self, rows: &[Row]) -> Result<(Graph, Concepts, TaxonomyFormat), Fault> {
        let (mut graph, concepts, format) = match &self.tree {
            Tree::Levels(levels) => branches::from_levels(self, levels, rows)?,
            Tree::Paths(column) => branches::from_paths(self, column, rows)?,
            Tree::Nested(depths) => branches::from_outline(self, &depths::nest(depths), rows)?,
            Tree::Implied(depth) => self.implied(*depth, rows)?,
            Tree::Parents(parents) => {
                let (mut graph, concepts) = self.concepts(rows, Some(parents.column))?;
                parents.link(&mut graph, &concepts)?;
                (graph, concepts, TaxonomyFormat::Parents)
            }
            Tree::Flat | Tree::MeshNumbers(_) => {
                let (graph, concepts) = self.concepts(rows, None)?;
                (graph, concepts, TaxonomyFormat::Flat)
            }
        };
        for (row, concept) in concepts.iter().enumerate().filter_map(|(row, concept)| Some((row, (*concept)?))) {
            self.describe(&mut graph, concept, row);
        }
        Ok((graph, concepts, format))
    }

    /// A concept for each id, or else for each name. One name under two parents is two concepts, unless it is a parent.
    fn concepts(&self, rows: &[Row], parent: Option<&Column>) -> Result<(Graph, Concepts), Fault> {
        let key = self.id.or(self.name).expect("a layout has ids or names");
        let parent = parent.filter(|_| self.id.is_none());
        let mut parents_of = FxHashMap::<&str, FxHashSet<&str>>::default();
        if let Some(parent) = parent {
            for row in 0..rows.len() {
                parents_of.entry(key.cell(row)).or_default().insert(parent.cell(row));
            }
            parent.values().for_each(|name| drop(parents_of.remove(name)));
        }
        let mut graph = Graph::default();
        let concept = |(at, row): (usize, &Row)| {
            let (id, name) = (key.cell(at), self.name.map_or("", |name| name.cell(at)));
            if id.is_empty() {
                let is_aside = name.is_empty() && self.name.is_some();
                let problem = || Problem::expected("a concept's id in every row", row.cells.join(", ")).at(row.line);
                return if is_aside { Ok(None) } else { Err(problem()) };
            }
            let concept = match parent.filter(|_| parents_of.get(id).is_some_and(|parents| parents.len() > 1)) {
                Some(parent) if !parent.cell(at).is_empty() => graph.concept(&format!("{} > {id}", parent.cell(at))),
                _ => graph.concept(id),
            };
            match self.language {
                Some(_) => graph.name(concept, name),
                None => graph.name_once(concept, name).map_err(|error| Problem::from(error).at(row.line))?,
            }
            Ok(Some(concept))
        };
        let concepts = rows.iter().enumerate().map(concept).collect::<Result<_, Fault>>()?;
        Ok((graph, concepts))
    }

    /// An outline knows the exceptions to its codes, so it counts if the codes mostly agree with it or say nothing.
    fn implied(&self, depth: Option<&Column>, rows: &[Row]) -> Result<(Graph, Concepts, TaxonomyFormat), Fault> {
        let keys =
            self.id.into_iter().chain(self.aliases.iter().copied()).chain(self.name.filter(|_| self.id.is_none()));
        let by_codes = keys.map(parent_rows).find(|parents| parents.iter().any(Option::is_some)).unwrap_or_default();
        let indented = || self.id.into_iter().chain(self.name).find_map(depths::of_indentation);
        if let Some(outline) = depth.and_then(depths::in_column).or_else(indented).and_then(|it| depths::parents(&it)) {
            let above = |row: usize| std::iter::successors(outline[row], |&parent| outline[parent]).take(32);
            let linked = || by_codes.iter().enumerate().filter_map(|(row, parent)| Some((row, (*parent)?)));
            if linked().filter(|&(row, parent)| !above(row).any(|it| it == parent)).count() * 10 <= linked().count() {
                return branches::from_outline(self, &outline, rows);
            }
        }
        let (mut graph, concepts) = self.concepts(rows, None)?;
        for (child, parent) in
            concepts.iter().zip(&by_codes).filter_map(|(child, parent)| child.zip(concepts[(*parent)?]))
        {
            graph.link(child, parent);
        }
        Ok((graph, concepts, if by_codes.is_empty() { TaxonomyFormat::Flat } else { TaxonomyFormat::Prefixes }))
    }

    /// The levels' own codes and names come before those of a row, and the report must say so.
    pub fn forget_unused(&mut self, graph: &Graph) {
        self.aliases.extend(self.id.take_if(|ids| ids.values().all(|id| graph.find(id).is_none())));
        let names: FxHashSet<&str> = graph.concepts.iter().map(|concept| concept.name.as_str()).collect();
        self.name.take_if(|column| !column.values().any(|name| names.contains(name)));
    }

    fn describe(&self, graph: &mut Graph, concept: u32, row: usize) {
        self.aliases.iter().for_each(|alias| graph.alias(concept, alias.value(row)));
        let language = self.language.map(|language| normalize(language.value(row))).filter(|tag| !tag.is_empty());
        if let Some(name) = self.name {
            translate(graph, concept, name, row);
        }
        let concept = &mut graph.concepts[concept as usize];
        if let Some((language, name)) = language.as_ref().zip(self.name) {
            concept.add_name(language, name.cell(row), true);
        }
        for column in &self.synonyms {
            let own = [(language.clone().unwrap_or_else(|| UNTAGGED.into()), column.index)];
            for (language, index) in if column.translations.is_empty() { &own[..] } else { &column.translations } {
                items(column.rows[row].cell(*index)).for_each(|synonym| concept.add_name(language, synonym, false));
            }
        }
    }
}

/// Gives a concept the names that a row has in each of a column's languages.
pub fn translate(graph: &mut Graph, concept: u32, names: &Column, row: usize) {
    for (language, index) in &names.translations {
        graph.concepts[concept as usize].add_name(language, tidy(names.rows[row].cell(*index)), true);
    }
}

/// For each row, the first row with the code that its own lies under.
pub fn parent_rows(column: &Column) -> Vec<Option<usize>> {
    let mut seen = FxHashSet::default();
    let firsts: Vec<usize> =
        (0..column.rows.len()).filter(|&row| !column.cell(row).is_empty() && seen.insert(column.cell(row))).collect();
    let codes: Vec<&str> = firsts.iter().map(|&row| column.cell(row)).collect();
    let parents: FxHashMap<&str, Option<usize>> = codes.iter().copied().zip(codes::parents(&codes)).collect();
    (0..column.rows.len()).map(|row| Some(firsts[(*parents.get(column.cell(row))?)?])).collect()
}
