//! Confines a descent to some branches of the taxonomy.

use super::{Model, TagError, TagOptions};

impl Model {
    /// Whether each node has a label below it that the options allow; `None` if they allow all. A label with several
    /// positions is in a branch if any of them is.
    pub(super) fn allowed_nodes(&self, options: &TagOptions) -> Result<Option<Vec<bool>>, TagError> {
        if options.within.is_empty() && options.exclude.is_empty() {
            return Ok(None);
        }
        let is_allowed = self.allowed_labels(options)?;
        let mut allowed = vec![false; self.tree.nodes().len()];
        for node in self.tree.nodes().rev() {
            allowed[node as usize] |= self.tree.label(node, &self.taxonomy).is_some_and(&is_allowed);
            allowed[self.tree.parent(node) as usize] |= allowed[node as usize];
        }
        Ok(Some(allowed))
    }

    /// Whether the options allow a concept.
    pub(super) fn allowed_labels(&self, options: &TagOptions) -> Result<impl Fn(u32) -> bool + use<>, TagError> {
        let (within, excluded) = (self.concepts_under(&options.within)?, self.concepts_under(&options.exclude)?);
        Ok(move |label: u32| within.get(label as usize) != Some(&false) && excluded.get(label as usize) != Some(&true))
    }

    pub(super) fn concept_with_id(&self, id: &str) -> Result<u32, TagError> {
        let found = self.taxonomy.concepts().iter().position(|concept| concept.id == id);
        found.map(|concept| concept as u32).ok_or_else(|| TagError::UnknownBranch(id.to_owned()))
    }

    /// Whether each concept is one of `ids` or lies below one. Empty if they are.
    fn concepts_under(&self, ids: &[String]) -> Result<Vec<bool>, TagError> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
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
