//! Gathers concepts and parent links in any order.

use rustc_hash::FxHashMap;

use crate::taxonomy::{Concept, Taxonomy, TaxonomyError};

#[derive(Default)]
pub(super) struct Graph {
    pub concepts: Vec<Concept>,
    indices: FxHashMap<String, u32>,
    links: Vec<(u32, u32)>,
}

impl Graph {
    /// The index of a concept, which is added if it is new. Its id serves as its name until it is given one.
    pub fn concept(&mut self, id: &str) -> u32 {
        if let Some(index) = self.find(id) {
            return index;
        }
        self.indices.insert(id.to_owned(), self.concepts.len() as u32);
        self.concepts.push(Concept::new(id, id));
        self.concepts.len() as u32 - 1
    }

    pub fn find(&self, id: &str) -> Option<u32> {
        self.indices.get(id).copied()
    }

    pub fn name(&mut self, concept: u32, name: &str) {
        if !name.is_empty() {
            self.concepts[concept as usize].name = name.to_owned();
        }
    }

    pub fn link(&mut self, child: u32, parent: u32) {
        self.links.push((child, parent));
    }

    pub fn finish(self) -> Result<Taxonomy, TaxonomyError> {
        Taxonomy::from_links(self.concepts, &self.links)
    }
}
