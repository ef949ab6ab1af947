//! A table with a row for each concept, or for each of its parents.

use super::graph::Graph;
use crate::corpus::error::{Fault, Problem};
use crate::corpus::{Row, Source, names};
use crate::taxonomy::Taxonomy;

pub fn read(source: &Source, rows: &[Row]) -> Result<Taxonomy, Fault> {
    let find = |known: &[&str]| source.columns.iter().position(|name| names::is_one_of(name, known));
    let (Some(id), Some(parent)) = (find(&["id", "code"]), find(names::PARENT)) else {
        return Err(Problem::expected("the columns id, parent and name", source.columns.join(", ")).into());
    };
    let name = find(names::NAME).unwrap_or(id);
    let mut graph = Graph::default();
    for row in rows.iter().filter(|row| !row.cell(id).trim().is_empty()) {
        let concept = graph.concept(row.cell(id).trim());
        graph.name(concept, row.cell(name).trim());
        if !row.cell(parent).trim().is_empty() {
            let parent = graph.concept(row.cell(parent).trim());
            graph.link(concept, parent);
        }
    }
    Ok(graph.finish()?)
}
