//! Paths such as `A > B > C`. One name under two parents makes two concepts.

use rustc_hash::FxHashMap;

use super::graph::Graph;
use crate::taxonomy::{MAX_DEPTH, Taxonomy, TaxonomyError};

impl Taxonomy {
    /// The taxonomy of labels that are paths. A concept's id is its path.
    pub fn from_paths<'a>(paths: impl IntoIterator<Item = &'a str>) -> Result<Self, TaxonomyError> {
        let mut tree = Paths::default();
        for path in paths {
            tree.add(path.split('>'), None)?;
        }
        tree.graph.finish()
    }
}

#[derive(Default)]
struct Paths {
    graph: Graph,
    /// From a parent and a name in lower case to the node with that path.
    nodes: FxHashMap<(Option<usize>, String), usize>,
    /// Each node's path and concept.
    known: Vec<(String, u32)>,
}

impl Paths {
    /// Adds a path and its ancestors, and gives its concept. Paths with the same id are one concept.
    fn add<'a>(
        &mut self,
        names: impl IntoIterator<Item = &'a str>,
        id: Option<&str>,
    ) -> Result<Option<u32>, TaxonomyError> {
        let names: Vec<&str> = names.into_iter().map(str::trim).filter(|name| !name.is_empty()).collect();
        if let Some(too_deep) = names.get(MAX_DEPTH) {
            return Err(TaxonomyError::TooDeep((*too_deep).to_owned()));
        }
        let mut parent = None;
        for (level, name) in names.iter().enumerate() {
            let key = (parent, name.to_lowercase());
            let own_id = id.filter(|id| level + 1 == names.len() && !id.is_empty());
            let node = self.nodes.get(&key).copied();
            // Two ids on one path stay two labels.
            let is_other = |node: usize| own_id.is_some_and(|id| self.graph.find(id) != Some(self.known[node].1));
            parent = Some(match node {
                Some(node) if !is_other(node) => node,
                _ => {
                    self.nodes.entry(key).or_insert(self.known.len());
                    self.add_node(parent, name, own_id)
                }
            });
        }
        Ok(parent.map(|node| self.known[node].1))
    }

    fn add_node(&mut self, parent: Option<usize>, name: &str, id: Option<&str>) -> usize {
        let path = parent.map_or_else(|| name.to_owned(), |parent| format!("{} > {name}", self.known[parent].0));
        let concept = self.graph.concept(id.unwrap_or(&path));
        self.graph.name(concept, name);
        if let Some(parent) = parent {
            self.graph.link(concept, self.known[parent].1);
        }
        self.known.push((path, concept));
        self.known.len() - 1
    }
}

/// A path's names, with its id and its synonyms.
pub(super) struct Entry<'a> {
    pub id: Option<&'a str>,
    pub names: Vec<&'a str>,
    pub synonyms: Vec<String>,
}

pub(super) fn from_entries(mut entries: Vec<Entry>) -> Result<Taxonomy, TaxonomyError> {
    // Parents go first, so that each has its id before a child refers to it.
    entries.sort_by_key(|entry| entry.names.iter().filter(|name| !name.trim().is_empty()).count());
    let mut tree = Paths::default();
    for entry in entries {
        if let Some(concept) = tree.add(entry.names, entry.id)? {
            tree.graph.concepts[concept as usize].synonyms.extend(entry.synonyms);
        }
    }
    tree.graph.finish()
}
