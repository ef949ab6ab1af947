//! Margins as `w·x + b`.
//!
//! Most features have few weights, and adding them all up at once is quicker than finding those of the open nodes. A
//! feature with many also has them as a dense row, which is read only where the text goes.

use std::hint::black_box;
use std::sync::OnceLock;

use super::{Arithmetic, Scoring, Weights, weight_at};
use crate::features::Vector;
use crate::tree::Tree;

/// How many features make a page. In a file, each page costs about 5 bytes.
pub const PAGE_FEATURES: usize = 64;
/// A row gets a dense copy if it has this many weights, and one for every so many nodes.
const MIN_DENSE_WEIGHTS: usize = 256;
const MAX_NODES_PER_WEIGHT: usize = 24;

/// Weights that are unpacked a page at a time, when a text first needs them.
pub trait PackedWeights: std::fmt::Debug + Send + Sync {
    fn page_count(&self) -> usize;

    /// A row for each of the page's features.
    fn unpack(&self, page: usize, tree: &Tree) -> Weights;
}

/// A linear classifier for each node.
#[derive(Debug)]
pub struct Linear {
    /// Each node's bias, in steps of `step / BIAS_DIVISIONS`.
    pub biases: Vec<i32>,
    /// What a stored weight of 1 is worth.
    pub step: f32,
    /// How many weights there are.
    pub weight_count: u32,
    margins_of_nothing: Vec<f32>,
    pages: Vec<OnceLock<Page>>,
    /// Where a loaded model's pages come from. One that was just trained has them all.
    packed: Option<Box<dyn PackedWeights>>,
}

/// The weights of [`PAGE_FEATURES`] features.
#[derive(Debug)]
struct Page {
    /// A column for each node, so that the weights of siblings lie together in a feature's row.
    weights: Weights,
    dense_rows: Vec<(usize, Box<[i8]>)>,
}

impl Page {
    fn new(weights: Weights) -> Self {
        let least = MIN_DENSE_WEIGHTS.max(weights.cols() / MAX_NODES_PER_WEIGHT);
        let long_rows = weights.outer_iterator().enumerate().filter(|(_, row)| row.nnz() >= least);
        let dense_rows = long_rows.map(|(index, row)| {
            let mut dense = vec![0; weights.cols()];
            row.iter().for_each(|(node, &weight)| dense[node] = weight);
            (index, dense.into())
        });
        Self { dense_rows: dense_rows.collect(), weights }
    }

    #[inline(always)]
    fn sparse_row(&self, index: usize) -> (&[u32], &[i8]) {
        let row = self.weights.indptr().outer_inds_sz(index);
        (&self.weights.indices()[row.clone()], &self.weights.data()[row])
    }
}

impl Linear {
    /// A bias meets a feature of 1 where a weight meets a fraction, so it is stored more finely.
    pub const BIAS_DIVISIONS: f32 = 4.0;

    /// From a row of weights for each feature.
    #[cfg(feature = "full")]
    pub fn new(weights: Weights, step: f32, biases: Vec<i32>) -> Self {
        let page = |first: usize| {
            let rows = weights.slice_outer(first..weights.rows().min(first + PAGE_FEATURES));
            let starts = rows.proper_indptr().into_owned();
            Page::new(Weights::new(rows.shape(), starts, rows.indices().to_vec(), rows.data().to_vec())).into()
        };
        let pages = (0..weights.rows()).step_by(PAGE_FEATURES).map(page).collect();
        Self { pages, weight_count: weights.nnz() as u32, ..Self::of_biases(biases, step) }
    }

    pub(crate) fn packed(packed: Box<dyn PackedWeights>, weight_count: u32, step: f32, biases: Vec<i32>) -> Self {
        let pages = (0..packed.page_count()).map(|_| OnceLock::new()).collect();
        Self { pages, weight_count, packed: Some(packed), ..Self::of_biases(biases, step) }
    }

    fn of_biases(biases: Vec<i32>, step: f32) -> Self {
        let margins_of_nothing = biases.iter().map(|&bias| bias as f32 / Self::BIAS_DIVISIONS * step).collect();
        Self { biases, step, weight_count: 0, margins_of_nothing, pages: Vec::new(), packed: None }
    }

    /// The weights of one page's features.
    pub(crate) fn page(&self, index: usize, tree: &Tree) -> &Weights {
        &self.unpacked(index, tree).weights
    }

    #[inline]
    fn unpacked(&self, index: usize, tree: &Tree) -> &Page {
        self.pages[index].get_or_init(|| {
            Page::new(self.packed.as_ref().expect("a page that is missing is packed").unpack(index, tree))
        })
    }

    pub(super) fn scoring<'a>(&'a self, tree: &'a Tree, vector: &'a Vector) -> impl Scoring + 'a {
        let (mut margins, mut dense_rows) = (vec![0.0; self.biases.len()], Vec::with_capacity(vector.entries.len()));
        let mut sparse_rows = Vec::with_capacity(vector.entries.len());
        // All rows are found before any is added, so that the waits for memory overlap.
        for entry in &vector.entries {
            let (page, index) = place(entry.feature);
            let (page, value) = (self.unpacked(page, tree), entry.value * self.step);
            match page.dense_rows.iter().find(|&&(dense, _)| dense == index) {
                Some((_, row)) => dense_rows.push((&row[..], value)),
                None => sparse_rows.push((page.sparse_row(index), value)),
            }
        }
        for ((nodes, weights), value) in sparse_rows {
            for (&node, &weight) in nodes.iter().zip(weights) {
                margins[node as usize] += value * f32::from(weight);
            }
        }
        LinearScoring { linear: self, tree, vector, margins, dense_rows }
    }
}

/// A feature's page, and its row there.
fn place(feature: u32) -> (usize, usize) {
    (feature as usize / PAGE_FEATURES, feature as usize % PAGE_FEATURES)
}

struct LinearScoring<'a> {
    linear: &'a Linear,
    tree: &'a Tree,
    vector: &'a Vector,
    /// Each node's margin, short of the bias and the dense rows until its parent is opened.
    margins: Vec<f32>,
    dense_rows: Vec<(&'a [i8], f32)>,
}

fn add_weights(margins: &mut [f32], weights: &[i8], value: f32) {
    #[cfg(target_arch = "wasm32")]
    let (margins, weights) = add_fours(margins, weights, value);
    for (margin, &weight) in margins.iter_mut().zip(weights) {
        *margin += value * f32::from(weight);
    }
}

/// The tag-only wasm is optimized for size, which vectorizes no loop. Gives what is left over.
#[cfg(target_arch = "wasm32")]
fn add_fours<'a>(margins: &'a mut [f32], weights: &'a [i8], value: f32) -> (&'a mut [f32], &'a [i8]) {
    use bytemuck::cast;
    use std::arch::wasm32::*;

    let ((margins, last_margins), (weights, last_weights)) = (margins.as_chunks_mut::<4>(), weights.as_chunks::<4>());
    for (margins, &weights) in margins.iter_mut().zip(weights) {
        let weights = f32x4_convert_i32x4(i32x4_extend_low_i16x8(i16x8_extend_low_i8x16(u32x4_splat(cast(weights)))));
        *margins = cast(f32x4_add(cast(*margins), f32x4_mul(f32x4_splat(value), weights)));
    }
    (last_margins, last_weights)
}

impl Scoring for LinearScoring<'_> {
    fn open(&mut self, parent: u32) -> &[f32] {
        let children = self.tree.children(parent);
        let children = children.start as usize..children.end as usize;
        // Touching every row first lets the waits for memory overlap.
        black_box(self.dense_rows.iter().fold(0, |seen, (row, _)| seen ^ row[children.start] ^ row[children.end - 1]));
        let margins = &mut self.margins[children.clone()];
        margins
            .iter_mut()
            .zip(&self.linear.margins_of_nothing[children.clone()])
            .for_each(|(margin, bias)| *margin += bias);
        for &(row, value) in &self.dense_rows {
            add_weights(margins, &row[children.clone()], value);
        }
        margins
    }

    fn arithmetic(&self, node: u32) -> Arithmetic {
        let shares = self.vector.entries.iter().map(|entry| {
            let (page, index) = place(entry.feature);
            entry.value * self.linear.step * weight_at(self.linear.page(page, self.tree), index as u32, node)
        });
        Arithmetic { bias: self.linear.margins_of_nothing[node as usize], shares: shares.collect(), voters: Vec::new() }
    }
}
