//! What feedback must know of a trained model's labels.

use rustc_hash::FxHashMap;

use crate::taxonomy::Taxonomy;
use crate::tree::Tree;

#[derive(Debug)]
pub(crate) struct Labels {
    by_id: FxHashMap<String, u32>,
    /// By concept. A mere branch has none.
    leaves: Vec<Option<u32>>,
    /// By concept, the share of texts that training would expect it to label.
    pub(super) shares: Vec<f32>,
    /// Whether a text has one label at most.
    pub(super) are_exclusive: bool,
    /// How many positions the trained taxonomy has.
    pub positions: usize,
}

impl Labels {
    pub fn new(taxonomy: &Taxonomy, tree: &Tree, counts: &[u32], are_exclusive: bool) -> Self {
        let mut leaves = vec![None; taxonomy.concepts().len()];
        for node in tree.nodes() {
            tree.label(node, taxonomy).inspect(|&label| _ = leaves[label as usize].get_or_insert(node));
        }
        let smoothed = || leaves.iter().zip(counts).map(|(leaf, &count)| leaf.map_or(0.0, |_| count as f32 + 1.0));
        let total: f32 = smoothed().sum();
        Self {
            by_id: taxonomy.concepts().iter().map(|concept| concept.id.clone()).zip(0..).collect(),
            shares: smoothed().map(|count| count / total).collect(),
            leaves,
            are_exclusive,
            positions: taxonomy.positions().len(),
        }
    }

    /// How many concepts the trained taxonomy has.
    pub fn concepts(&self) -> usize {
        self.leaves.len()
    }

    pub fn concept(&self, id: &str) -> Option<u32> {
        self.by_id.get(id).copied()
    }

    /// Where the tree gives a concept, if it does.
    pub fn leaf(&self, concept: u32) -> Option<u32> {
        self.leaves.get(concept as usize).copied().flatten()
    }
}
