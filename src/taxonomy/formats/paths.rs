//! Paths such as `A > B > C`. One name under two parents makes two concepts.

use rustc_hash::FxHashMap;

use super::graph::Graph;
use crate::taxonomy::{MAX_DEPTH, Taxonomy, TaxonomyError};

impl Taxonomy {
    /// The taxonomy of labels that are paths. A concept's id is its path.
    pub fn from_paths<'a>(paths: impl IntoIterator<Item = &'a str>) -> Result<Self, TaxonomyError> {
        let mut tree = Paths::default();
        for path in paths {
            tree.add(&steps(path))?;
        }
        tree.graph.finish()
    }
}

/// One concept on a path. Either part may be empty.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Step<'a> {
    pub id: &'a str,
    pub name: &'a str,
}

impl Step<'_> {
    pub fn is_empty(&self) -> bool {
        self.id.is_empty() && self.name.is_empty()
    }
}

pub(super) fn steps(path: &str) -> Vec<Step<'_>> {
    path.split('>').map(|name| Step { id: "", name: name.trim() }).filter(|step| !step.is_empty()).collect()
}

#[derive(Default)]
pub(super) struct Paths {
    pub graph: Graph,
    /// From a parent and a name in lower case to the first concept with that path.
    named: FxHashMap<(Option<u32>, String), u32>,
}

impl Paths {
    /// Adds paths, and gives the concepts along each. An error comes with the index of its path.
    pub fn add_all(&mut self, paths: &[Vec<Step>]) -> Result<Vec<Vec<u32>>, (usize, TaxonomyError)> {
        // Parents go first, so that each has its id before a child refers to it by name.
        let mut order: Vec<usize> = (0..paths.len()).collect();
        order.sort_by_key(|&index| paths[index].len());
        let mut concepts = vec![Vec::new(); paths.len()];
        for index in order {
            concepts[index] = self.add(&paths[index]).map_err(|error| (index, error))?;
        }
        Ok(concepts)
    }

    /// Steps with the same id are one concept, and two ids on one path stay two.
    fn add(&mut self, steps: &[Step]) -> Result<Vec<u32>, TaxonomyError> {
        let shown = |step: &Step| if step.name.is_empty() { step.id } else { step.name }.to_owned();
        if let Some(too_deep) = steps.get(MAX_DEPTH) {
            return Err(TaxonomyError::TooDeep(shown(too_deep)));
        }
        let mut concepts: Vec<u32> = Vec::with_capacity(steps.len());
        for (level, step) in steps.iter().enumerate() {
            let parent = concepts.last().copied();
            let key = (parent, shown(step).to_lowercase());
            let known = self.named.get(&key).copied();
            let concept = match (step.id, known) {
                ("", Some(known)) => known,
                ("", None) => self.graph.concept(&steps[..=level].iter().map(shown).collect::<Vec<_>>().join(" > ")),
                (id, _) => self.graph.concept(id),
            };
            if known != Some(concept) {
                self.graph.name_once(concept, step.name)?;
                parent.into_iter().for_each(|parent| self.graph.link(concept, parent));
                self.named.entry(key).or_insert(concept);
            }
            concepts.push(concept);
        }
        Ok(concepts)
    }
}
