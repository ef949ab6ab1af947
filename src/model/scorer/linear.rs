//! Margins as `w·x + b`.
//!
//! Most features have few weights, and adding them all up at once is quicker than finding those of the open nodes. A
//! feature with many has a directory, and its weights are read only where the text goes.

use std::ops::Range;

use super::{Arithmetic, Scoring, Weights, weight_at};
use crate::text::Vector;
use crate::tree::Tree;

/// Below this many weights a directory saves no time.
const MIN_LONG_ROW: usize = 256;

/// A linear classifier for each node.
#[derive(Debug)]
pub struct Linear {
    /// A column for each node, so that the weights of siblings lie together in a feature's row.
    pub weights: Weights,
    /// Each node's bias, in steps of `step / BIAS_DIVISIONS`.
    pub biases: Vec<i32>,
    /// What a stored weight of 1 is worth.
    pub step: f32,
    margins_of_nothing: Vec<f32>,
    directories: Directories,
}

/// For each long row, where the weights of each inner node's children start.
#[derive(Debug)]
struct Directories {
    /// A row is long from this many weights. It is no less than `width`, so directories never outgrow their rows.
    long_row: usize,
    features: Vec<u32>,
    /// How many inner nodes come before each node.
    ranks: Vec<u32>,
    width: usize,
    starts: Vec<u32>,
}

impl Directories {
    fn new(weights: &Weights, tree: &Tree) -> Self {
        let (mut ranks, mut first_children) = (Vec::with_capacity(tree.nodes().len()), Vec::new());
        for node in tree.nodes() {
            ranks.push(first_children.len() as u32);
            first_children.extend(tree.children(node).next());
        }
        first_children.push(tree.nodes().end);
        let long_row = MIN_LONG_ROW.max(first_children.len());
        let (mut features, mut starts) = (Vec::new(), Vec::new());
        for feature in (0..weights.rows() as u32).filter(|&feature| row(weights, feature).len() >= long_row) {
            features.push(feature);
            let mut rest = row(weights, feature);
            for &first_child in &first_children {
                rest.start += weights.indices()[rest.clone()].iter().take_while(|&&node| node < first_child).count();
                starts.push(rest.start as u32);
            }
        }
        starts.shrink_to_fit();
        Self { long_row, features, ranks, width: first_children.len(), starts }
    }

    fn of(&self, feature: u32) -> &[u32] {
        &self.starts[self.features.partition_point(|&other| other < feature) * self.width..][..self.width]
    }
}

fn row(weights: &Weights, feature: u32) -> Range<usize> {
    weights.indptr().outer_inds_sz(feature as usize)
}

impl Linear {
    /// A bias meets a feature of 1 where a weight meets a fraction, so it is stored more finely.
    pub const BIAS_DIVISIONS: f32 = 4.0;

    /// Indexes the weights for descent.
    pub fn new((weights, step): (Weights, f32), biases: Vec<i32>, tree: &Tree) -> Self {
        let margins_of_nothing = biases.iter().map(|&bias| bias as f32 / Self::BIAS_DIVISIONS * step).collect();
        Self { directories: Directories::new(&weights, tree), weights, biases, step, margins_of_nothing }
    }

    pub(super) fn scoring<'a>(&'a self, tree: &'a Tree, vector: &'a Vector) -> impl Scoring + 'a {
        let (mut margins, mut long_rows) = (self.margins_of_nothing.clone(), Vec::new());
        for entry in &vector.entries {
            let (row, value) = (row(&self.weights, entry.feature), entry.value * self.step);
            if row.len() < self.directories.long_row {
                self.add(row, value, &mut margins);
            } else {
                long_rows.push((self.directories.of(entry.feature), value));
            }
        }
        LinearScoring { linear: self, tree, vector, margins, long_rows }
    }

    #[inline(always)]
    fn add(&self, weights: Range<usize>, value: f32, margins: &mut [f32]) {
        for (&node, &weight) in self.weights.indices()[weights.clone()].iter().zip(&self.weights.data()[weights]) {
            margins[node as usize] += value * f32::from(weight);
        }
    }
}

struct LinearScoring<'a> {
    linear: &'a Linear,
    tree: &'a Tree,
    vector: &'a Vector,
    /// Each node's margin, short of the long rows until its parent is opened.
    margins: Vec<f32>,
    long_rows: Vec<(&'a [u32], f32)>,
}

impl Scoring for LinearScoring<'_> {
    fn open(&mut self, parent: u32) -> &[f32] {
        let rank = self.linear.directories.ranks[parent as usize] as usize;
        for &(directory, value) in &self.long_rows {
            self.linear.add(directory[rank] as usize..directory[rank + 1] as usize, value, &mut self.margins);
        }
        let children = self.tree.children(parent);
        &self.margins[children.start as usize..children.end as usize]
    }

    fn arithmetic(&self, node: u32) -> Arithmetic {
        let entries = self.vector.entries.iter();
        let shares =
            entries.map(|entry| entry.value * self.linear.step * weight_at(&self.linear.weights, entry.feature, node));
        Arithmetic { bias: self.linear.margins_of_nothing[node as usize], shares: shares.collect(), voters: Vec::new() }
    }
}
