//! Gathers concepts and parent links in any order.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::table::names;
use crate::taxonomy::{Concept, Taxonomy, TaxonomyError};
use crate::text::fold;

#[derive(Default)]
pub(super) struct Graph {
    pub concepts: Vec<Concept>,
    /// Each a child and its parent.
    pub links: Vec<(u32, u32)>,
    /// Concepts to leave out. Their children move up.
    pub deprecated: FxHashSet<u32>,
    indices: FxHashMap<String, u32>,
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
            name.clone_into(&mut self.concepts[concept as usize].name);
        }
    }

    /// Names a concept, unless it has another name already: then two concepts would become one.
    pub fn name_once(&mut self, concept: u32, name: &str) -> Result<(), TaxonomyError> {
        let Concept { id, name: known, .. } = &self.concepts[concept as usize];
        if known == id {
            self.name(concept, name);
        } else if !name.is_empty() && known != name && names::fold(&fold(known)) != names::fold(&fold(name)) {
            return Err(TaxonomyError::SharedId { id: id.clone(), names: [known.clone(), name.to_owned()] });
        }
        Ok(())
    }

    pub fn alias(&mut self, concept: u32, alias: &str) {
        let concept = &mut self.concepts[concept as usize];
        if !alias.is_empty() && alias != concept.id && concept.aliases.last().is_none_or(|last| last != alias) {
            concept.aliases.push(alias.to_owned());
        }
    }

    /// A concept that is its own parent gains no link.
    pub fn link(&mut self, child: u32, parent: u32) {
        if child != parent {
            self.links.push((child, parent));
        }
    }

    pub fn finish(mut self) -> Result<Taxonomy, TaxonomyError> {
        if !self.deprecated.is_empty() {
            self.remove_deprecated();
        }
        Taxonomy::from_links(self.concepts, &self.links)
    }

    fn remove_deprecated(&mut self) {
        let mut parents = vec![Vec::new(); self.concepts.len()];
        std::mem::take(&mut self.links).into_iter().for_each(|(child, parent)| parents[child as usize].push(parent));
        let kept = (0..self.concepts.len() as u32).filter(|concept| !self.deprecated.contains(concept));
        let renumbered: FxHashMap<u32, u32> = kept.clone().zip(0..).collect();
        for child in kept {
            let (mut above, mut seen) = (std::mem::take(&mut parents[child as usize]), FxHashSet::default());
            while let Some(parent) = above.pop() {
                match renumbered.get(&parent) {
                    Some(&new) if parent != child => self.links.push((renumbered[&child], new)),
                    None if seen.insert(parent) => above.extend(&parents[parent as usize]),
                    _ => {}
                }
            }
        }
        let mut old = 0..;
        self.concepts.retain(|_| old.next().is_some_and(|concept| renumbered.contains_key(&concept)));
    }
}
