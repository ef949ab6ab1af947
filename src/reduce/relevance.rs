//! Steps 4 and 5: how much each representative matters to an SVM.

use super::features::{restrict_features, select_features};
use super::weighting::Weighting;
use crate::learn::Matrix;
use crate::taxonomy::Taxonomy;
use crate::tree::{LabelledRows, Nodes, Relevance, Shape, Tree};

/// The bound on every multiplier.
pub(crate) const SVM_COST: f32 = 1.0;

/// The features that were selected, and the relevance of each representative.
///
/// The paper's kernel here is a polynomial of degree 1, so the SVM is linear, and needs no kernel matrix.
///
/// Up to 100 labels, each is trained against the rest. More are arranged in a learned tree, as training arranges
/// them, and a representative can then support a branch as well as a label.
pub(super) fn judge(
    representatives: &Matrix,
    labels: &[Vec<u32>],
    taxonomy: &Taxonomy,
    feature_count: usize,
    seed: u64,
    on_progress: &(dyn Fn(f64) + Sync),
) -> (Vec<(u32, f32)>, Vec<Relevance>) {
    let vectors = Weighting::Nominal.apply(representatives);
    let concepts: Vec<u32> = (0..taxonomy.concepts().len() as u32).collect();
    let tree = Tree::build(Shape::Learned, taxonomy, &concepts, LabelledRows { matrix: &vectors, labels }, seed);
    let rows_by_node = tree.rows_by_node(taxonomy, labels);
    let selected = select_features(
        Nodes { tree: &tree, matrix: &vectors, rows_by_node: &rows_by_node, weights: None },
        feature_count,
        seed,
    );
    let vectors = Weighting::Nominal.apply(&restrict_features(representatives, &selected));
    let nodes = Nodes { tree: &tree, matrix: &vectors, rows_by_node: &rows_by_node, weights: None };
    (selected, Relevance::of_rows(nodes, SVM_COST, seed, on_progress))
}
