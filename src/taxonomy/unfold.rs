//! Turns a graph of parent links into a tree of positions.

use super::{Concept, Position, Taxonomy, TaxonomyError};

/// Paths to a concept can double at every level, so beyond one for each parent only this many are kept.
const MAX_POSITIONS: usize = 16;

impl Taxonomy {
    /// A taxonomy from `(child, parent)` indices into `concepts`. A concept that is nobody's child is at the top.
    pub fn from_links(concepts: Vec<Concept>, links: &[(u32, u32)]) -> Result<Self, TaxonomyError> {
        let mut links = links.to_vec();
        links.sort_unstable();
        links.dedup();
        let mut parents = vec![Vec::new(); concepts.len()];
        let mut children = vec![Vec::new(); concepts.len()];
        for (child, parent) in links {
            parents.get_mut(child as usize).ok_or(TaxonomyError::Inconsistent)?.push(parent as usize);
            children.get_mut(parent as usize).ok_or(TaxonomyError::Inconsistent)?.push(child as usize);
        }

        let mut unplaced_parents: Vec<usize> = parents.iter().map(Vec::len).collect();
        let mut ready: Vec<usize> = (0..concepts.len()).rev().filter(|&concept| parents[concept].is_empty()).collect();
        let mut placed = vec![0..0; concepts.len()];
        let mut positions = Vec::new();
        while let Some(concept) = ready.pop() {
            let start = positions.len() as u32;
            let above = parent_positions(parents[concept].iter().map(|&parent| placed[parent].clone()).collect());
            positions.extend(above.into_iter().map(|parent| Position { concept: concept as u32, parent }));
            placed[concept] = start..positions.len() as u32;
            for &child in children[concept].iter().rev() {
                unplaced_parents[child] -= 1;
                if unplaced_parents[child] == 0 {
                    ready.push(child);
                }
            }
        }
        match unplaced_parents.iter().position(|&count| count > 0) {
            Some(stuck) => {
                let cycle = cycle_above(stuck, &parents, &unplaced_parents);
                Err(TaxonomyError::Cycle(cycle.into_iter().map(|concept| concepts[concept].id.clone()).collect()))
            }
            None => Self::from_positions(concepts, positions),
        }
    }
}

/// Takes the parents' positions in turns, so that the cap never loses a parent.
fn parent_positions(parents: Vec<std::ops::Range<u32>>) -> Vec<Option<u32>> {
    if parents.is_empty() {
        return vec![None];
    }
    let in_turns = (0..MAX_POSITIONS).flat_map(|turn| parents.iter().filter_map(move |range| range.clone().nth(turn)));
    in_turns.take(MAX_POSITIONS.max(parents.len())).map(Some).collect()
}

/// Every unplaced concept has an unplaced parent, so following those must come round.
fn cycle_above(start: usize, parents: &[Vec<usize>], unplaced_parents: &[usize]) -> Vec<usize> {
    let mut step_of = vec![None; parents.len()];
    let mut walk = vec![start];
    loop {
        let at = walk[walk.len() - 1];
        if let Some(step) = step_of[at] {
            return walk.split_off(step);
        }
        step_of[at] = Some(walk.len() - 1);
        walk.extend(parents[at].iter().find(|&&parent| unplaced_parents[parent] > 0));
    }
}
