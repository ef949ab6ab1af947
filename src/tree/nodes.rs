//! The documents of each node, which is all that solving it needs.

use std::sync::atomic::{AtomicU64, Ordering};

use super::Tree;
use crate::learn::Matrix;

/// Is told the share of some work that is done.
pub(crate) type OnShare<'a> = &'a (dyn Fn(f64) + Sync);

/// A tree, and the rows that it is trained on.
#[derive(Clone, Copy)]
pub(crate) struct Nodes<'a> {
    /// The tree.
    pub tree: &'a Tree,
    /// A row for each document.
    pub matrix: &'a Matrix,
    /// As [`Tree::rows_by_node`] gives them.
    pub rows_by_node: &'a [Vec<u32>],
    /// How much each row's errors count, unless all count once. Only the learners that descend on the dual heed it.
    pub weights: Option<&'a [f32]>,
}

impl<'a> Nodes<'a> {
    pub(super) fn rows(self, node: u32) -> &'a [u32] {
        &self.rows_by_node[node as usize]
    }

    /// The children that need a classifier: one that has all of its parent's documents does not.
    pub(super) fn undecided(self, parent: u32) -> impl Iterator<Item = u32> {
        self.tree.children(parent).filter(move |&child| self.rows(child).len() < self.rows(parent).len())
    }

    /// The nodes with a child that needs a classifier. Each can be solved without the others.
    pub fn parents(self) -> Vec<u32> {
        self.tree.nodes().filter(|&node| self.undecided(node).next().is_some()).collect()
    }

    /// Where a node's rows stand among its parent's.
    pub(super) fn positives(self, child: u32) -> Vec<u32> {
        let among = self.rows(self.tree.parent(child));
        self.rows(child).iter().map(|row| among.partition_point(|other| other < row) as u32).collect()
    }
}

/// Adds up the work that threads have done.
pub(super) struct WorkDone<'a> {
    done: AtomicU64,
    total: u64,
    on_share: OnShare<'a>,
}

impl<'a> WorkDone<'a> {
    pub fn new(total: u64, on_share: OnShare<'a>) -> Self {
        Self { done: AtomicU64::new(0), total, on_share }
    }

    pub fn add(&self, work: u64) {
        (self.on_share)((self.done.fetch_add(work, Ordering::Relaxed) + work) as f64 / self.total as f64);
    }
}
