//! Margins as `w·x + b`.

use super::{Arithmetic, Scoring, Weights, weight_at};
use crate::text::Vector;
use crate::tree::Tree;

/// A linear classifier for each node.
#[derive(Debug)]
pub struct Linear {
    /// A column for each node, so that the weights of siblings lie together in a feature's row.
    pub weights: Weights,
    /// Each node's bias, in steps of `step / BIAS_DIVISIONS`.
    pub biases: Vec<i32>,
    /// What a stored weight of 1 is worth.
    pub step: f32,
}

impl Linear {
    /// A bias meets a feature of 1 where a weight meets a fraction, so it is stored more finely.
    pub const BIAS_DIVISIONS: f32 = 4.0;

    pub(super) fn scoring<'a>(&'a self, tree: &'a Tree, vector: &'a Vector) -> impl Scoring + 'a {
        let unread = |feature: u32| {
            let row = self.weights.indptr().outer_inds_sz(feature as usize);
            (&self.weights.indices()[row.clone()], &self.weights.data()[row])
        };
        LinearScoring {
            linear: self,
            tree,
            vector,
            unread: vector.entries.iter().map(|entry| unread(entry.feature)).collect(),
        }
    }

    fn bias(&self, node: u32) -> f32 {
        self.biases[node as usize] as f32 / Self::BIAS_DIVISIONS * self.step
    }
}

struct LinearScoring<'a> {
    linear: &'a Linear,
    tree: &'a Tree,
    vector: &'a Vector,
    /// For each entry of the vector, the nodes and weights that the descent has not yet passed.
    unread: Vec<(&'a [u32], &'a [i8])>,
}

impl Scoring for LinearScoring<'_> {
    fn margins(&mut self, parent: u32) -> Vec<f32> {
        let children = self.tree.children(parent);
        let mut margins: Vec<f32> = children.clone().map(|child| self.linear.bias(child)).collect();
        for (entry, (nodes, weights)) in self.vector.entries.iter().zip(&mut self.unread) {
            if nodes.first().is_none_or(|&node| node >= children.end) {
                continue;
            }
            let value = entry.value * self.linear.step;
            let mut at = nodes.partition_point(|&node| node < children.start);
            while at < nodes.len() && nodes[at] < children.end {
                margins[(nodes[at] - children.start) as usize] += value * f32::from(weights[at]);
                at += 1;
            }
            (*nodes, *weights) = (&nodes[at..], &weights[at..]);
        }
        margins
    }

    fn arithmetic(&self, node: u32) -> Arithmetic {
        let entries = self.vector.entries.iter();
        let shares =
            entries.map(|entry| entry.value * self.linear.step * weight_at(&self.linear.weights, entry.feature, node));
        Arithmetic { bias: self.linear.bias(node), shares: shares.collect(), voters: Vec::new() }
    }
}
