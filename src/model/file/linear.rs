//! The section of linear weights: for each feature, its weights in *blocks* of siblings.
//!
//! A feature that speaks for a branch usually has weights among that branch's children too, so a block's parent is
//! coded, where it can be, by its place in the queue of such branches.

use std::collections::VecDeque;

use super::coder::{Decoder, Encoder, Odds};
use super::numbers::{Gaps, Numbers, SCALES, WeightValues, scale_of};
use super::{Loaded, MAX_COUNT, ModelError};
use crate::model::scorer::{Linear, Weights};
use crate::text::Vocabulary;
use crate::tree::Tree;

const RARITY_CONTEXTS: usize = 16;
const SIZE_CONTEXTS: usize = 3;

/// The adaptive distributions of the section, which writer and reader keep in step.
struct Contexts {
    inner_nodes: Vec<u32>,
    biases: [Numbers; 2],
    block_counts: Vec<Numbers>,
    is_expected: [[Odds; 3]; RARITY_CONTEXTS],
    skips: Vec<Numbers>,
    parents: Gaps,
    block_sizes: Vec<Numbers>,
    children: Gaps,
    values: Vec<WeightValues>,
}

impl Contexts {
    fn new(tree: &Tree) -> Self {
        Self {
            inner_nodes: tree.nodes().filter(|&node| !tree.is_leaf(node)).collect(),
            biases: Default::default(),
            block_counts: Numbers::contexts(RARITY_CONTEXTS),
            is_expected: Default::default(),
            skips: Numbers::contexts(SCALES),
            parents: Gaps::default(),
            block_sizes: Numbers::contexts(RARITY_CONTEXTS * SCALES * 2),
            children: Gaps::default(),
            values: vec![WeightValues::default(); RARITY_CONTEXTS * SIZE_CONTEXTS * 4],
        }
    }

    fn rank_of(&self, inner_node: u32) -> u32 {
        self.inner_nodes.partition_point(|&node| node < inner_node) as u32
    }

    fn is_expected(&mut self, rarity: usize, queued: usize) -> &mut Odds {
        &mut self.is_expected[rarity][(queued - 1).min(2)]
    }

    fn block_size(&mut self, rarity: usize, children: usize, expected: bool) -> &mut Numbers {
        &mut self.block_sizes[(rarity * SCALES + scale_of(children as u32)) * 2 + usize::from(expected)]
    }

    fn value(&mut self, rarity: usize, block_size: u32, is_leaf: bool, had_positive: bool) -> &mut WeightValues {
        let size = (scale_of(block_size) - 1).min(SIZE_CONTEXTS - 1);
        &mut self.values[(rarity * SIZE_CONTEXTS + size) * 4 + usize::from(is_leaf) * 2 + usize::from(had_positive)]
    }
}

/// Each feature's context: how far it is from the rarest.
pub(super) fn rarity_contexts(vocabulary: &Vocabulary) -> impl Iterator<Item = usize> {
    let rarest = vocabulary.rarities().iter().copied().max().unwrap_or(0);
    vocabulary.rarities().iter().map(move |&rarity| usize::from(rarest - rarity).min(RARITY_CONTEXTS - 1))
}

pub fn write(linear: &Linear, vocabulary: &Vocabulary, tree: &Tree) -> Vec<u8> {
    let (mut encoder, mut contexts) = (Encoder::new(), Contexts::new(tree));
    encoder.float(linear.step);
    for node in tree.nodes() {
        contexts.biases[usize::from(tree.is_leaf(node))].write_signed(&mut encoder, linear.biases[node as usize]);
    }
    for (row, rarity) in linear.weights.outer_iterator().zip(rarity_contexts(vocabulary)) {
        let blocks: Vec<&[u32]> = row.indices().chunk_by(|&a, &b| tree.parent(a) == tree.parent(b)).collect();
        contexts.block_counts[rarity].write(&mut encoder, blocks.len() as u32);
        let mut values = row.data().iter().copied();
        let mut queue = VecDeque::new();
        let mut later_parents = 0..contexts.inner_nodes.len() as u32;
        for (blocks_left, block) in (1..=blocks.len() as u32).rev().zip(blocks) {
            let parent = tree.parent(block[0]);
            let (rank, place) = (contexts.rank_of(parent), queue.binary_search(&parent).ok());
            if !queue.is_empty() {
                encoder.bit(contexts.is_expected(rarity, queue.len()), place.is_some());
            }
            match place {
                Some(place) => contexts.skips[scale_of(queue.len() as u32)].write(&mut encoder, place as u32),
                None => contexts.parents.write(&mut encoder, &mut later_parents, blocks_left, rank),
            }
            later_parents.start = rank + 1;
            queue.drain(..queue.partition_point(|&node| node <= parent));

            let (mut room, size, mut had_positive) = (tree.children(parent), block.len() as u32, false);
            contexts.block_size(rarity, room.len(), place.is_some()).write(&mut encoder, size - 1);
            for ((left, &node), value) in (1..=size).rev().zip(block).zip(&mut values) {
                contexts.children.write(&mut encoder, &mut room, left, node);
                contexts.value(rarity, size, tree.is_leaf(node), had_positive).write(&mut encoder, value);
                had_positive |= value > 0;
                queue.extend((value > 0 && !tree.is_leaf(node)).then_some(node));
            }
        }
    }
    encoder.finish()
}

pub fn read(payload: &[u8], vocabulary: &Vocabulary, tree: &Tree) -> Loaded<Linear> {
    let (mut decoder, mut contexts) = (Decoder::new(payload)?, Contexts::new(tree));
    let step = decoder.float()?;
    let biases = tree.nodes().map(|node| contexts.biases[usize::from(tree.is_leaf(node))].read_signed(&mut decoder));
    let biases = biases.collect::<Loaded<_>>()?;
    let (mut starts, mut nodes, mut values) = (vec![0], Vec::new(), Vec::new());
    let mut queue = VecDeque::new();
    for rarity in rarity_contexts(vocabulary) {
        queue.clear();
        let mut later_parents = 0..contexts.inner_nodes.len() as u32;
        for blocks_left in (1..=contexts.block_counts[rarity].read(&mut decoder)?).rev() {
            let expected = !queue.is_empty() && decoder.bit(contexts.is_expected(rarity, queue.len()));
            let rank = if expected {
                let place =
                    contexts.skips[scale_of(queue.len() as u32)].read_below(&mut decoder, queue.len() as u32)?;
                contexts.rank_of(queue[place as usize])
            } else {
                contexts.parents.read(&mut decoder, &mut later_parents, blocks_left)?
            };
            let parent = contexts.inner_nodes[rank as usize];
            later_parents.start = rank + 1;
            queue.drain(..queue.partition_point(|&node| node <= parent));

            let (mut room, mut had_positive) = (tree.children(parent), false);
            let size = contexts.block_size(rarity, room.len(), expected).read(&mut decoder)? + 1;
            for left in (1..=size).rev() {
                let node = contexts.children.read(&mut decoder, &mut room, left)?;
                let value = contexts.value(rarity, size, tree.is_leaf(node), had_positive).read(&mut decoder)?;
                had_positive |= value > 0;
                queue.extend((value > 0 && !tree.is_leaf(node)).then_some(node));
                nodes.push(node);
                values.push(value);
            }
        }
        starts.push(checked_count(nodes.len())?);
    }
    Ok(Linear::new((matrix(tree.nodes().len(), starts, nodes, values)?, step), biases, tree))
}

pub(super) fn checked_count(count: usize) -> Loaded<u32> {
    if (count as u64) < MAX_COUNT { Ok(count as u32) } else { Err(ModelError::Corrupted) }
}

pub(super) fn matrix(columns: usize, starts: Vec<u32>, mut indices: Vec<u32>, mut values: Vec<i8>) -> Loaded<Weights> {
    indices.shrink_to_fit();
    values.shrink_to_fit();
    Weights::try_new((starts.len() - 1, columns), starts, indices, values).map_err(|_| ModelError::Corrupted)
}
