//! The paper's cost formulas on the real counts of a tree. A classifier on `n` documents costs `nᶜ`, and every cost is
//! given in units of `N₀ᶜ`: one classifier on all documents.

use libm::pow;
use serde::{Deserialize, Serialize};

use super::sums::{g, level_bound};
use super::{HEAD_SHARE, PowerLaw};
use crate::model::Learner;
use crate::tree::{ROOT, Tree};

/// Where a tree's classifiers stand (section 3.1).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Allocation {
    /// A yes-or-no classifier on each edge.
    #[default]
    Binary,
    /// One classifier at each inner node, for all its children.
    MWay,
}

impl From<Learner> for Allocation {
    fn from(learner: Learner) -> Self {
        if matches!(learner, Learner::Knn | Learner::Llsf) { Self::MWay } else { Self::Binary }
    }
}

/// How many classifiers a tree needs under each allocation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ClassifierCounts {
    /// One for each inner node.
    pub m_way: f64,
    /// One for each edge.
    pub binary: f64,
}

impl ClassifierCounts {
    /// For a tree of `leaves` whose inner nodes have `branching` children on average: `1 + (b - 1)K′ = K`.
    pub fn of(leaves: f64, branching: f64) -> Self {
        let inner = ((leaves - 1.0) / (branching - 1.0)).round();
        Self { m_way: inner, binary: leaves + inner - 1.0 }
    }
}

/// The inner nodes of one level.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct LevelCost {
    /// 0 for the root.
    pub level: usize,
    /// `mᵢ`: how many there are.
    pub nodes: usize,
    /// `Nᵢ`: their documents, added up. Where documents have several labels or positions, it passes `N₀`.
    pub documents: u64,
    /// `βᵢ`, or 0 where one node is the whole head.
    pub beta: f64,
    /// Formula 1: an m-way classifier at each node.
    pub m_way: f64,
    /// Formula 2, with each node's own number of children for `b`: a binary classifier on each edge.
    pub binary: f64,
    /// Formula 5: `m_way` as estimated from the largest node and `βᵢ`.
    pub estimate: f64,
    /// Formula 6, with the measured `Nᵢ`. It bounds `m_way` as far as the sizes follow the power law.
    pub bound: f64,
}

/// What a tree costs to train.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TreeCosts {
    /// `c`.
    pub exponent: f64,
    /// `b`: the mean number of children of an inner node.
    pub branching: f64,
    /// How many classifiers there are.
    pub classifiers: ClassifierCounts,
    /// From the root down.
    pub levels: Vec<LevelCost>,
    /// Formula 1.
    pub m_way: f64,
    /// Formula 2, with each node's own number of children.
    pub binary: f64,
    /// Formula 5.
    pub estimate: f64,
    /// Formula 6.
    pub bound: f64,
}

/// An inner node, as far as its cost goes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Junction {
    pub level: usize,
    pub documents: u32,
    pub children: u32,
    pub leaves: u32,
    /// The children that have fewer documents than it has. The others need no training.
    pub undecided: u32,
}

impl Junction {
    /// The inner nodes of a tree, level by level.
    pub fn all_of(tree: &Tree, rows_by_node: &[Vec<u32>]) -> Vec<Self> {
        let size = |node: u32| rows_by_node[node as usize].len() as u32;
        let junction = |node| Self {
            level: tree.lineage(node).count(),
            documents: size(node),
            children: tree.children(node).len() as u32,
            leaves: tree.leaf_count(node),
            undecided: tree.children(node).filter(|&child| size(child) < size(node)).count() as u32,
        };
        tree.nodes().filter(|&node| !tree.is_leaf(node)).map(junction).collect()
    }
}

impl TreeCosts {
    /// The costs of a tree whose nodes have these rows, for the exponent `c`.
    pub fn of(tree: &Tree, rows_by_node: &[Vec<u32>], c: f64) -> Self {
        let junctions = Junction::all_of(tree, rows_by_node);
        let all_documents = rows_by_node[ROOT as usize].len().max(1) as f64;
        let levels: Vec<LevelCost> =
            junctions.chunk_by(|a, b| a.level == b.level).map(|level| LevelCost::of(level, all_documents, c)).collect();
        let total = |part: fn(&LevelCost) -> f64| levels.iter().map(part).sum();
        let classifiers = ClassifierCounts { m_way: junctions.len() as f64, binary: tree.nodes().len() as f64 - 1.0 };
        Self {
            exponent: c,
            branching: classifiers.binary / classifiers.m_way,
            classifiers,
            m_way: total(|level| level.m_way),
            binary: total(|level| level.binary),
            estimate: total(|level| level.estimate),
            bound: total(|level| level.bound),
            levels,
        }
    }
}

impl LevelCost {
    fn of(junctions: &[Junction], all_documents: f64, c: f64) -> Self {
        let cost = |documents: f64| pow(documents / all_documents, c);
        let sizes: Vec<u32> = junctions.iter().map(|junction| junction.documents).collect();
        let fit = PowerLaw::of_head(&sizes, HEAD_SHARE);
        let (nodes, beta) = (junctions.len() as f64, fit.beta.unwrap_or(0.0));
        Self {
            level: junctions[0].level,
            nodes: junctions.len(),
            documents: fit.pairs,
            beta,
            m_way: sizes.iter().map(|&size| cost(size.into())).sum(),
            binary: junctions.iter().map(|node| f64::from(node.children) * cost(node.documents.into())).sum(),
            estimate: cost(sizes.iter().copied().max().unwrap_or(0).into()) * g(nodes, c * beta),
            bound: cost(fit.pairs as f64) * level_bound(nodes, beta, c),
        }
    }
}
