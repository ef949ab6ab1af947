//! Takes a text down the tree, a level at a time.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::ranking::best_first;
use super::scorer::Scoring;
use super::{Model, TagOptions};
use crate::tree::{ROOT, Shape};

/// How many branches stay open at each level, unless the caller says otherwise.
pub const DEFAULT_BEAM: usize = 10;
const TIE_BREAK: f32 = 1e-5;
const TIE_BREAK_MARGINS: f32 = 10.0;

/// Which children a text goes on to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Rule {
    /// The few with the best path scores at each level.
    #[default]
    Beam,
    /// Those whose classifier says yes.
    Pachinko,
}

/// A node whose classifier ran.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scored {
    pub node: u32,
    pub margin: f32,
    /// The sum of the logarithms of the scores on its path.
    pub log_path_score: f32,
}

impl Scored {
    /// Every margin above 1 has the same score, so margins break ties.
    fn merit(&self) -> f32 {
        self.log_path_score + TIE_BREAK * self.margin.clamp(0.0, TIE_BREAK_MARGINS)
    }
}

/// Sees each level's scored nodes, ascending, and those of its inner nodes that stay open.
pub(super) type OnLevel<'a> = &'a mut dyn FnMut(&[Scored], &[Scored]);

impl Model {
    /// The best leaves of the best `wanted` labels that a text reaches among the `allowed` nodes, best first.
    pub(super) fn descend(
        &self,
        scoring: &mut dyn Scoring,
        options: &TagOptions,
        (allowed, wanted): (Option<&[bool]>, usize),
        mut on_level: Option<OnLevel>,
    ) -> Vec<Scored> {
        let beam = options.beam.unwrap_or(DEFAULT_BEAM.max(options.top.unwrap_or(0)));
        let learner = self.origin.learner;
        let (mut leaves, mut scored, mut inner) = (Vec::new(), Vec::new(), Vec::new());
        let mut open = vec![Scored { node: ROOT, margin: 0.0, log_path_score: 0.0 }];
        while !open.is_empty() {
            // Path scores only fall, so what lies below the last wanted leaf cannot change the result. It is skipped
            // unless someone is watching.
            let last_wanted = leaves.get(wanted - 1).filter(|_| on_level.is_none());
            let floor =
                last_wanted.map_or(f32::NEG_INFINITY, |leaf: &Scored| leaf.merit() - TIE_BREAK * TIE_BREAK_MARGINS);
            scored.clear();
            for parent in open.iter().filter(|parent| parent.log_path_score >= floor) {
                for (node, margin) in self.tree.children(parent.node).zip(scoring.margins(parent.node)) {
                    let log_path_score = parent.log_path_score + learner.log_score(margin);
                    if log_path_score >= floor && allowed.is_none_or(|allowed| allowed[node as usize]) {
                        scored.push(Scored { node, margin, log_path_score });
                    }
                }
            }
            inner.clear();
            for &child in scored.iter().filter(|child| options.rule.admits(child.margin)) {
                if self.tree.is_leaf(child.node) { &mut leaves } else { &mut inner }.push(child);
            }
            leaves = self.best_leaf_of_each_label(&leaves, wanted);
            open = best_first(&inner, if options.rule == Rule::Beam { beam } else { usize::MAX }, Scored::merit);
            open = best_first(&open, usize::MAX, |scored| -(scored.node as f32));
            on_level.iter_mut().for_each(|on_level| on_level(&scored, &open));
        }
        leaves
    }

    fn best_leaf_of_each_label(&self, leaves: &[Scored], count: usize) -> Vec<Scored> {
        // Only the taxonomy shape has several leaves for a label.
        if self.origin.shape != Shape::Taxonomy {
            return best_first(leaves, count, Scored::merit);
        }
        let mut seen = FxHashSet::default();
        let is_new =
            |leaf: &Scored| seen.insert(self.tree.label(leaf.node, &self.taxonomy).map(u64::from).unwrap_or_default());
        best_first(leaves, usize::MAX, Scored::merit).into_iter().filter(is_new).take(count).collect()
    }
}

impl Rule {
    pub(super) fn admits(self, margin: f32) -> bool {
        self == Self::Beam || margin > 0.0
    }
}
