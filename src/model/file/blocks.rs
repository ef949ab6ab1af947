//! One feature's linear weights, in *blocks* of siblings.
//!
//! A feature that speaks for a branch usually has weights among that branch's children too, so a block's parent is
//! coded, where it can be, by its place in the queue of such branches.

use std::collections::VecDeque;
use std::ops::Range;

use crate::codec::{Decoder, SCALES, Tables, scale_of};
use crate::features::IDF_CONTEXTS;
use crate::tree::Tree;

const QUEUE_CONTEXTS: usize = 3;
const SIZE_CONTEXTS: usize = 3;

// Where the tables of each kind of number start.
const BLOCK_COUNTS: usize = 0;
const IS_QUEUED: usize = BLOCK_COUNTS + IDF_CONTEXTS;
const PLACES: usize = IS_QUEUED + IDF_CONTEXTS * QUEUE_CONTEXTS;
const PARENT_GAPS: usize = PLACES + SCALES;
const BLOCK_SIZES: usize = PARENT_GAPS + SCALES;
const CHILD_GAPS: usize = BLOCK_SIZES + IDF_CONTEXTS * SCALES * 2;
const VALUES: usize = CHILD_GAPS + SCALES;
pub const TABLES: usize = VALUES + IDF_CONTEXTS * SIZE_CONTEXTS * 4;

/// How far one feature has come. Writer and reader keep it in step, and it chooses each number's table.
pub struct Walk<'a> {
    tree: &'a Tree,
    context: usize,
    queue: VecDeque<u32>,
    /// The ranks of the inner nodes that may still have a block.
    later_parents: Range<u32>,
    later_children: Range<u32>,
    had_positive: bool,
}

impl<'a> Walk<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        Self {
            tree,
            context: 0,
            queue: VecDeque::new(),
            later_parents: 0..0,
            later_children: 0..0,
            had_positive: false,
        }
    }

    /// Gives each number of a feature to `write`, with its table.
    pub fn write(&mut self, context: u8, nodes: &[u32], values: &[i8], write: &mut dyn FnMut(usize, u32)) {
        let tree = self.tree;
        let blocks = nodes.chunk_by(|&a, &b| tree.parent(a) == tree.parent(b));
        let (block_count, mut values) = (blocks.clone().count() as u32, values.iter());
        write(self.start(context), block_count);
        for (blocks_left, block) in (1..=block_count).rev().zip(blocks) {
            let (parent, size) = (tree.parent(block[0]), block.len() as u32);
            let place = self.queue.binary_search(&parent).ok();
            if !self.queue.is_empty() {
                write(self.is_queued(), place.is_some().into());
            }
            match place {
                Some(place) => write(self.place(), place as u32),
                None => write(self.parent_gap(blocks_left), tree.inner_rank(parent) - self.later_parents.start),
            }
            write(self.enter(parent, place.is_some()), size - 1);
            for ((left, &node), &value) in (1..=size).rev().zip(block).zip(&mut values) {
                write(self.child_gap(left), node - self.later_children.start);
                write(self.value(node, size), 2 * u32::from(value.unsigned_abs() - 1) + u32::from(value < 0));
                self.pass(node, value);
            }
        }
    }

    /// Appends a feature's nodes and weights, or gives `None` if they are malformed.
    #[inline(never)]
    pub fn read(
        &mut self,
        context: u8,
        tables: &Tables,
        decoder: &mut Decoder,
        nodes: &mut Vec<u32>,
        values: &mut Vec<i8>,
    ) -> Option<()> {
        let mut below = |table: usize, limit: usize| tables.below(decoder, table, limit as u32);
        let inner_nodes = self.tree.inner_nodes();
        for blocks_left in (0..below(self.start(context), inner_nodes.len() + 1)?).rev() {
            let is_queued = !self.queue.is_empty() && below(self.is_queued(), 2)? == 1;
            let parent = if is_queued {
                self.queue[below(self.place(), self.queue.len())? as usize]
            } else {
                let gap = below(self.parent_gap(blocks_left + 1), self.later_parents.len())?;
                inner_nodes[(self.later_parents.start + gap) as usize]
            };
            let size = below(self.enter(parent, is_queued), self.later_children.len())? + 1;
            for left in (0..size).rev() {
                let node = self.later_children.start + below(self.child_gap(left + 1), self.later_children.len())?;
                let folded = below(self.value(node, size), 2 * i8::MAX as usize)?;
                let value = ((folded / 2) as i8 + 1) * if folded % 2 == 1 { -1 } else { 1 };
                self.pass(node, value);
                nodes.push(node);
                values.push(value);
            }
        }
        Some(())
    }

    /// Gives the table of the count of blocks.
    fn start(&mut self, context: u8) -> usize {
        (self.context, self.later_parents) = (context.into(), 0..self.tree.inner_nodes().len() as u32);
        self.queue.clear();
        BLOCK_COUNTS + self.context
    }

    fn is_queued(&self) -> usize {
        IS_QUEUED + self.context * QUEUE_CONTEXTS + self.queue.len().min(QUEUE_CONTEXTS) - 1
    }

    fn place(&self) -> usize {
        PLACES + scale_of(self.queue.len() as u32)
    }

    fn parent_gap(&self, blocks_left: u32) -> usize {
        PARENT_GAPS + scale_of(self.later_parents.len() as u32 / blocks_left)
    }

    /// Gives the table of the block's size.
    fn enter(&mut self, parent: u32, was_queued: bool) -> usize {
        self.later_parents.start = self.tree.inner_rank(parent) + 1;
        while self.queue.front().is_some_and(|&node| node <= parent) {
            self.queue.pop_front();
        }
        (self.later_children, self.had_positive) = (self.tree.children(parent), false);
        BLOCK_SIZES + (self.context * SCALES + scale_of(self.later_children.len() as u32)) * 2 + usize::from(was_queued)
    }

    fn child_gap(&self, weights_left: u32) -> usize {
        CHILD_GAPS + scale_of(self.later_children.len() as u32 / weights_left)
    }

    fn value(&self, node: u32, block_size: u32) -> usize {
        let size = scale_of(block_size).min(SIZE_CONTEXTS) - 1;
        let flags = 2 * usize::from(self.tree.is_leaf(node)) + usize::from(self.had_positive);
        VALUES + (self.context * SIZE_CONTEXTS + size) * 4 + flags
    }

    fn pass(&mut self, node: u32, value: i8) {
        self.later_children.start = node + 1;
        self.had_positive |= value > 0;
        if value > 0 && !self.tree.is_leaf(node) {
            self.queue.push_back(node);
        }
    }
}
