//! Margins from the votes of a node's nearest documents. Each votes with its squared similarity, and a child's margin
//! is its share of the votes, stretched to run from -1 to 1.

use super::{Arithmetic, Scoring, Voter, Weights, weight_at};
use crate::features::Vector;
use crate::learn::{Neighbour, nearest, similarities};
use crate::taxonomy::Taxonomy;
use crate::tree::{ROOT, Tree};

/// One m-way kNN classifier for each inner node, all over one inverted index.
#[derive(Debug)]
pub struct Neighbours {
    /// How many neighbours vote.
    pub k: u32,
    /// A column for each document.
    pub index: Weights,
    /// What a stored weight of 1 is worth.
    pub step: f32,
    /// Each document's concepts.
    pub labels: Vec<Vec<u32>>,
    documents_by_node: Vec<Vec<u32>>,
    nodes_by_document: Vec<Vec<u32>>,
}

impl Neighbours {
    /// Files each document under the nodes above its labels.
    pub fn new(k: u32, index: Weights, step: f32, labels: Vec<Vec<u32>>, tree: &Tree, taxonomy: &Taxonomy) -> Self {
        let documents_by_node = tree.rows_by_node(taxonomy, &labels);
        let mut nodes_by_document = vec![Vec::new(); labels.len()];
        for node in tree.nodes().filter(|&node| node != ROOT) {
            documents_by_node[node as usize]
                .iter()
                .for_each(|&document| nodes_by_document[document as usize].push(node));
        }
        Self { k, index, step, labels, documents_by_node, nodes_by_document }
    }

    pub(super) fn scoring<'a>(&'a self, tree: &'a Tree, vector: &'a Vector) -> impl Scoring + 'a {
        let query = vector.entries.iter().map(|entry| (entry.feature, entry.value * self.step));
        NeighbourScoring {
            neighbours: self,
            tree,
            vector,
            similarities: similarities(&self.index, query),
            margins: Vec::new(),
        }
    }
}

struct NeighbourScoring<'a> {
    neighbours: &'a Neighbours,
    tree: &'a Tree,
    vector: &'a Vector,
    similarities: Vec<f32>,
    margins: Vec<f32>,
}

impl NeighbourScoring<'_> {
    /// The voters at a node, and what turns a vote into a margin.
    fn electorate(&self, parent: u32) -> (Vec<Neighbour>, f32) {
        let documents = &self.neighbours.documents_by_node[parent as usize];
        let voters = nearest(&self.similarities, documents, self.neighbours.k as usize);
        let votes: f32 = voters.iter().map(|voter| voter.similarity * voter.similarity).sum();
        (voters, 2.0 / votes.max(f32::MIN_POSITIVE))
    }
}

impl Scoring for NeighbourScoring<'_> {
    fn open(&mut self, parent: u32) -> &[f32] {
        let children = self.tree.children(parent);
        let (voters, scale) = self.electorate(parent);
        self.margins = vec![-1.0; children.len()];
        for voter in voters {
            let nodes = &self.neighbours.nodes_by_document[voter.document as usize];
            let from_first_child = &nodes[nodes.partition_point(|&node| node < children.start)..];
            for child in from_first_child.iter().take_while(|&&node| node < children.end) {
                let margin = &mut self.margins[(child - children.start) as usize];
                *margin = (*margin + voter.similarity * voter.similarity * scale).min(1.0);
            }
        }
        &self.margins
    }

    fn arithmetic(&self, node: u32) -> Arithmetic {
        let Neighbours { index, step, labels, nodes_by_document, .. } = self.neighbours;
        let (nearest, scale) = self.electorate(self.tree.parent(node));
        let voter = |Neighbour { document, similarity }| Voter {
            similarity,
            agrees: nodes_by_document[document as usize].binary_search(&node).is_ok(),
            labels: labels[document as usize].clone(),
            shares: self
                .vector
                .entries
                .iter()
                .map(|entry| entry.value * step * weight_at(index, entry.feature, document))
                .collect(),
        };
        let voters: Vec<Voter> = nearest.into_iter().map(voter).collect();
        let mut shares = vec![0.0; self.vector.entries.len()];
        for voter in voters.iter().filter(|voter| voter.agrees) {
            shares.iter_mut().zip(&voter.shares).for_each(|(share, own)| *share += own * voter.similarity * scale);
        }
        Arithmetic { bias: -1.0, shares, voters }
    }
}
