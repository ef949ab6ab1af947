//! Margins as `b + Σ yᵢ αᵢ k(xᵢ, x)` over a node's support vectors.
//!
//! The coefficients add up to 0, so the kernel's floor can be taken off every term. Then only documents that share a
//! feature with the text count, and each one's term can be divided among those features.

use super::{Arithmetic, Scoring, Voter, Weights, weight_at};
use crate::features::Vector;
use crate::learn::{Kernel, Overlap, Size};
use crate::tree::Tree;

/// An explanation lists this many support vectors at most: those that move the margin most.
const VOTERS_LISTED: usize = 45;

/// A kernel SVM for each node, all over one inverted index.
#[derive(Debug)]
pub struct Support {
    /// The kernel.
    pub kernel: Kernel,
    /// A column for each document that supports some node.
    pub index: Weights,
    /// What a stored weight of 1 is worth.
    pub step: f32,
    /// Each document's concepts.
    pub labels: Vec<Vec<u32>>,
    /// Each node's classifier.
    pub machines: Vec<Machine>,
    sizes: Vec<Size>,
}

/// One node's classifier.
#[derive(Debug)]
pub struct Machine {
    /// The margin of a text that shares nothing with any document.
    pub bias: f32,
    /// What a stored coefficient of 1 is worth.
    pub step: f32,
    /// Its support vectors, ascending, each with its `yᵢ αᵢ` in steps.
    pub coefficients: Vec<(u32, i8)>,
}

impl Support {
    /// Measures each document for the kernel.
    pub fn new(kernel: Kernel, index: Weights, step: f32, labels: Vec<Vec<u32>>, machines: Vec<Machine>) -> Self {
        let mut sizes = vec![Size::default(); labels.len()];
        for (&document, &weight) in index.indices().iter().zip(index.data()) {
            sizes[document as usize].add(f32::from(weight) * step);
        }
        Self { kernel, index, step, labels, machines, sizes }
    }

    pub(super) fn scoring<'a>(&'a self, tree: &'a Tree, vector: &'a Vector) -> impl Scoring + 'a {
        let mut overlaps = vec![Overlap::default(); self.sizes.len()];
        for entry in &vector.entries {
            let postings = self.index.indptr().outer_inds_sz(entry.feature as usize);
            for (&document, &weight) in self.index.indices()[postings.clone()].iter().zip(&self.index.data()[postings])
            {
                overlaps[document as usize].add(entry.value * self.step * f32::from(weight));
            }
        }
        let (kernel, floor) = (self.kernel, self.kernel.floor());
        let stretched = |size: Size| {
            let stretch = kernel.stretch(size);
            (stretch, Size { squares: size.squares * stretch * stretch, ..size })
        };
        let (text_stretch, text) = stretched(Size::of(vector.entries.iter().map(|entry| entry.value)));
        let above_floor = |(overlap, &size): (Overlap, &Size)| {
            if overlap.features == 0 {
                return 0.0;
            }
            let (stretch, document) = stretched(size);
            kernel.value(Overlap { dot: overlap.dot * stretch * text_stretch, ..overlap }, text, document) - floor
        };
        let likeness = overlaps.into_iter().zip(&self.sizes).map(above_floor).collect();
        SupportScoring { support: self, tree, vector, likeness, margins: Vec::new() }
    }
}

struct SupportScoring<'a> {
    support: &'a Support,
    tree: &'a Tree,
    vector: &'a Vector,
    /// How far the kernel of the text with each document lies above its floor.
    likeness: Vec<f32>,
    margins: Vec<f32>,
}

impl SupportScoring<'_> {
    /// What each support vector of a node adds to its margin.
    fn terms(&self, node: u32) -> impl Iterator<Item = (u32, i8, f32)> {
        let machine = &self.support.machines[node as usize];
        machine.coefficients.iter().map(|&(document, steps)| {
            (document, steps, f32::from(steps) * machine.step * self.likeness[document as usize])
        })
    }

    /// What each entry of the text's vector adds to its dot product with a document.
    fn products(&self, document: u32) -> Vec<f32> {
        let Support { index, step, .. } = self.support;
        self.vector.entries.iter().map(|entry| entry.value * step * weight_at(index, entry.feature, document)).collect()
    }
}

impl Scoring for SupportScoring<'_> {
    fn open(&mut self, parent: u32) -> &[f32] {
        let margin = |node: u32| {
            self.support.machines[node as usize].bias + self.terms(node).map(|(_, _, term)| term).sum::<f32>()
        };
        self.margins = self.tree.children(parent).map(margin).collect();
        &self.margins
    }

    fn arithmetic(&self, node: u32) -> Arithmetic {
        let mut terms: Vec<_> = self.terms(node).filter(|&(_, _, term)| term != 0.0).collect();
        terms.sort_by(|a, b| b.2.abs().total_cmp(&a.2.abs()));
        let mut shares = vec![0.0; self.vector.entries.len()];
        let mut voters = Vec::new();
        for (document, steps, term) in terms {
            let products = self.products(document);
            let whole: f32 = products.iter().map(|product| product.abs()).sum::<f32>().max(f32::MIN_POSITIVE);
            shares.iter_mut().zip(&products).for_each(|(share, product)| *share += term * product.abs() / whole);
            if voters.len() < VOTERS_LISTED {
                let labels = self.support.labels[document as usize].clone();
                voters.push(Voter { similarity: products.iter().sum(), agrees: steps > 0, labels, shares: products });
            }
        }
        voters.sort_by(|a, b| b.similarity.total_cmp(&a.similarity));
        Arithmetic { bias: self.support.machines[node as usize].bias, shares, voters }
    }
}
