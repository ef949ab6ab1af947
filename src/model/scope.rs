//! Confines a descent to some branches of the taxonomy.

use super::{Model, TagError, TagOptions};

impl Model {
    /// Whether each node has a label below it that the options allow; `None` if they allow all. A label with several
    /// positions is in a branch if any of them is.
    pub(super) fn allowed_nodes(&self, options: &TagOptions) -> Result<Option<Vec<bool>>, TagError> {
        if options.within.is_empty() && options.exclude.is_empty() {
            return Ok(None);
        }
        let within = self.concepts_under(&options.within)?;
        let excluded = self.concepts_under(&options.exclude)?;
        let is_allowed =
            |label: u32| (options.within.is_empty() || within[label as usize]) && !excluded[label as usize];
        let mut allowed = vec![false; self.tree.nodes().len()];
        for node in self.tree.nodes().rev() {
            allowed[node as usize] |= self.tree.label(node, &self.taxonomy).is_some_and(is_allowed);
            allowed[self.tree.parent(node) as usize] |= allowed[node as usize];
        }
        Ok(Some(allowed))
    }

    pub(super) fn concept_with_id(&self, id: &str) -> Result<u32, TagError> {
        let found = self.taxonomy.concepts().iter().position(|concept| concept.id == id);
        found.map(|concept| concept as u32).ok_or_else(|| TagError::UnknownBranch(id.to_owned()))
    }

    /// Whether each concept is one of `ids` or lies below one.
    fn concepts_under(&self, ids: &[String]) -> Result<Vec<bool>, TagError> {
        let mut under = vec![false; self.taxonomy.concepts().len()];
        for id in ids {
            under[self.concept_with_id(id)? as usize] = true;
        }
        let is_named = under.clone();
        let mut inside = Vec::<bool>::new();
        for position in self.taxonomy.positions() {
            let is_inside =
                is_named[position.concept as usize] || position.parent.is_some_and(|parent| inside[parent as usize]);
            under[position.concept as usize] |= is_inside;
            inside.push(is_inside);
        }
        Ok(under)
    }
}
