//! The part of a taxonomy that a model needs.

use super::{Concept, Position, Taxonomy};

impl Taxonomy {
    /// The children of each position, then those of the root.
    pub fn children(&self) -> Vec<Vec<u32>> {
        let root = self.positions.len();
        let mut children = vec![Vec::new(); root + 1];
        for (index, position) in (0..).zip(&self.positions) {
            children[position.parent.map_or(root, |parent| parent as usize)].push(index);
        }
        children
    }

    /// The positions of `labels` and all above them, in depth-first order and without synonyms; and for each concept
    /// of the result, its index here.
    pub fn restricted_to(&self, labels: &[u32]) -> (Self, Vec<u32>) {
        let mut is_needed = vec![false; self.positions.len()];
        for position in self.positions_above(labels.iter().copied()) {
            is_needed[position as usize] = true;
        }
        let children = self.children();
        let mut renumbered = vec![None; self.concepts.len()];
        let (mut originals, mut positions) = (Vec::new(), Vec::new());
        let mut stack = vec![(self.positions.len() as u32, None)];
        while let Some((old, parent)) = stack.pop() {
            let new = self.positions.get(old as usize).map(|position| {
                let concept = *renumbered[position.concept as usize].get_or_insert_with(|| {
                    originals.push(position.concept);
                    originals.len() as u32 - 1
                });
                positions.push(Position { concept, parent });
                positions.len() as u32 - 1
            });
            let below = children[old as usize].iter().rev().filter(|&&child| is_needed[child as usize]);
            stack.extend(below.map(|&child| (child, new)));
        }
        let concepts = originals.iter().map(|&old| &self.concepts[old as usize]);
        let concepts = concepts.map(|concept| Concept::new(&concept.id, &concept.name)).collect();
        (Self::from_positions(concepts, positions).expect("a part of a tree is a tree"), originals)
    }
}
