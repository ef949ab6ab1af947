//! The cost of a taxonomy that does not exist yet, from `b`, `h`, `β`, `c` and `N` alone (section 4).

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::error::{ScalingError, check};
use super::sums::{g, level_bound, level_cost, level_floor};
use super::{Allocation, ClassifierCounts};
use crate::taxonomy::Taxonomy;

const MAX_BRANCHING: f64 = 1000.0;
const MAX_DEPTH: f64 = 20.0;

/// An even tree, whose nodes at each level share the documents by a power law.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Outline {
    /// `b`: the children of each inner node.
    pub branching: u32,
    /// `h`: the levels below the root.
    pub depth: u32,
    /// `β`: how unevenly the nodes of a level share the documents.
    pub beta: f64,
    /// `c`: a classifier on `n` documents costs `nᶜ`.
    pub exponent: f64,
    /// `N`: the training documents.
    pub documents: u32,
    /// `M`: the labels of the flat alternative. By default the leaves, or the documents if those are fewer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub labels: Option<u32>,
}

/// The classifiers at one level of an outline. Costs are in units of `Nᶜ`: one classifier on all documents.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct OutlineLevel {
    /// 0 for the root.
    pub level: u32,
    /// `mᵢ = bⁱ`.
    pub nodes: f64,
    /// Formula 7: the share of the documents that the largest node has.
    pub largest: f64,
    /// A lower bound on `exact`.
    pub lower: f64,
    /// The cost with the sums `g` themselves.
    pub exact: f64,
    /// Formula 6: an upper bound on `exact`.
    pub bound: f64,
}

/// What an outline costs to train, in units of `Nᶜ`: one classifier on all documents.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct OutlineCosts {
    /// `bʰ`.
    pub leaves: f64,
    /// The labels of the flat alternative.
    pub labels: f64,
    /// How many classifiers the tree has.
    pub classifiers: ClassifierCounts,
    /// From the root down.
    pub levels: Vec<OutlineLevel>,
    /// The cost without a tree.
    pub flat: f64,
    /// A lower bound on `exact`.
    pub lower: f64,
    /// The tree's cost with the sums `g` themselves.
    pub exact: f64,
    /// Formula 6, times `b` for binary classifiers.
    pub bound: f64,
}

impl Outline {
    /// The even tree nearest to a taxonomy: as deep as its mean leaf, and with about as many leaves.
    pub fn like(taxonomy: &Taxonomy, documents: u32, beta: f64, exponent: f64) -> Self {
        let children = taxonomy.children();
        let leaves = (0..taxonomy.positions().len() as u32).filter(|&position| children[position as usize].is_empty());
        let count = leaves.clone().count().max(1) as f64;
        let depth = (leaves.clone().map(|leaf| taxonomy.depth(leaf)).sum::<usize>() as f64 / count).round();
        let depth = depth.clamp(1.0, MAX_DEPTH);
        let branching = libm::pow(count, depth.recip()).round().clamp(2.0, MAX_BRANCHING);
        let labels: BTreeSet<u32> = leaves.map(|leaf| taxonomy.positions()[leaf as usize].concept).collect();
        let labels = (!labels.is_empty()).then_some(documents.min(labels.len() as u32));
        Self { branching: branching as u32, depth: depth as u32, beta, exponent, documents, labels }
    }

    /// Its costs, flat and level by level.
    pub fn costs(&self, allocation: Allocation) -> Result<OutlineCosts, ScalingError> {
        self.check()?;
        let (beta, c, per_node) = (self.beta, self.exponent, self.classifiers_per_node(allocation));
        let levels: Vec<OutlineLevel> = (0..self.depth)
            .map(|level| {
                let nodes = self.nodes_at(level);
                let [lower, exact, bound] =
                    [level_floor, level_cost, level_bound].map(|cost| per_node * cost(nodes, beta, c));
                OutlineLevel { level, nodes, largest: g(nodes, beta).recip(), lower, exact, bound }
            })
            .collect();
        let total = |part: fn(&OutlineLevel) -> f64| levels.iter().map(part).sum();
        let leaves = self.nodes_at(self.depth);
        let labels = self.labels.map_or(leaves.min(self.documents.into()), f64::from);
        Ok(OutlineCosts {
            leaves,
            labels,
            classifiers: ClassifierCounts::of(leaves, self.branching.into()),
            flat: if allocation == Allocation::Binary { labels } else { 1.0 },
            lower: total(|level| level.lower),
            exact: total(|level| level.exact),
            bound: total(|level| level.bound),
            levels,
        })
    }

    pub(crate) fn nodes_at(&self, level: u32) -> f64 {
        (0..level).map(|_| f64::from(self.branching)).product()
    }

    pub(crate) fn classifiers_per_node(&self, allocation: Allocation) -> f64 {
        if allocation == Allocation::Binary { self.branching.into() } else { 1.0 }
    }

    fn check(&self) -> Result<(), ScalingError> {
        let most = f64::from(u32::MAX);
        check("the branching factor", self.branching, 2.0..=MAX_BRANCHING)?;
        check("the depth", self.depth, 1.0..=MAX_DEPTH)?;
        check("beta", self.beta, 0.0..=4.0)?;
        check("the exponent", self.exponent, 0.5..=3.0)?;
        check("the number of documents", self.documents, 1.0..=most)?;
        check("the number of labels", self.labels.unwrap_or(1), 1.0..=most)
    }
}
