//! Breaks the cycles of a graph.

use rustc_hash::FxHashSet;

use super::graph::Graph;

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    NotYet,
    Open,
    Done,
}

impl Graph {
    /// Descends from the top, and drops each link that leads back up: the back edges of a depth-first search. Where a
    /// cycle hangs from nothing, one of `tops` stays above the rest. Gives the ids of each dropped child and parent.
    pub fn break_cycles(&mut self, tops: &[u32]) -> Vec<(String, String)> {
        self.links.sort_unstable();
        self.links.dedup();
        let count = self.concepts.len();
        let (mut children, mut has_parent) = (vec![Vec::new(); count], vec![false; count]);
        for &(child, parent) in self.links.iter().rev() {
            children[parent as usize].push(child);
            has_parent[child as usize] = true;
        }
        let roots = (0..count as u32).filter(|&concept| !has_parent[concept as usize]);
        let (mut visits, mut dropped) = (vec![Visit::NotYet; count], Vec::new());
        for start in roots.chain(tops.iter().copied()).chain(0..count as u32) {
            let mut stack = vec![start];
            while let Some(&parent) = stack.last() {
                visits[parent as usize] = Visit::Open;
                match children[parent as usize].pop().map(|child| (child, visits[child as usize])) {
                    Some((child, Visit::NotYet)) => stack.push(child),
                    Some((child, Visit::Open)) => dropped.push((child, parent)),
                    Some((_, Visit::Done)) => {}
                    None => {
                        visits[parent as usize] = Visit::Done;
                        stack.pop();
                    }
                }
            }
        }
        let is_dropped: FxHashSet<_> = dropped.iter().collect();
        self.links.retain(|link| !is_dropped.contains(link));
        let id = |concept: u32| self.concepts[concept as usize].id.clone();
        dropped.iter().map(|&(child, parent)| (id(child), id(parent))).collect()
    }
}
