//! The documents of each node, which is all that solving it needs.

use std::sync::atomic::{AtomicU64, Ordering};

use super::Tree;
use crate::learn::{LANES, Matrix};
use crate::parallel;
use crate::random::{Random, seeded};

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

    /// The work of solving these parents [in batches](Self::in_batches).
    pub(super) fn work_of_batches<'b>(self, parents: &[u32], on_share: OnShare<'b>) -> WorkDone<'b> {
        let work_at = |&parent: &u32| self.rows(parent).len() as u64 * self.undecided(parent).count() as u64;
        WorkDone::new(parents.iter().map(work_at).sum(), on_share)
    }

    /// Solves a node's children [`LANES`] at a time. `solve` gets a batch, each one's positives, and a generator of its own.
    pub(super) fn in_batches<T: Send>(
        self,
        parent: u32,
        seed: u64,
        work: &WorkDone,
        solve: impl Fn(&[u32], &[Vec<u32>], &mut Random) -> T + Sync + Send,
    ) -> Vec<T> {
        let children: Vec<u32> = self.undecided(parent).collect();
        parallel::map(&children.chunks(LANES).collect::<Vec<_>>(), |&batch| {
            let positives: Vec<Vec<u32>> = batch.iter().map(|&child| self.positives(child)).collect();
            let solved = solve(batch, &positives, &mut seeded(seed, u64::from(batch[0])));
            work.add(self.rows(parent).len() as u64 * batch.len() as u64);
            solved
        })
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
