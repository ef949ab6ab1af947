//! Takes a text down the tree, a level at a time.

use serde::{Deserialize, Serialize};

use super::Model;
use super::ranking::{TopK, best_first};
use super::scorer::Scoring;
use crate::tree::{ROOT, Shape};

/// How many branches stay open at each level, unless the caller says otherwise.
pub const DEFAULT_BEAM: usize = 10;
const TIE_BREAK: f32 = 1e-5;
const TIE_BREAK_MARGINS: f32 = 10.0;
const MOST_FROM_TIE_BREAK: f32 = TIE_BREAK * TIE_BREAK_MARGINS;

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

/// Where a descent may go, and what it looks for.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub rule: Rule,
    pub beam: usize,
    /// Whether each node may be entered; `None` if all may.
    pub allowed: Option<&'a [bool]>,
    /// How many labels.
    pub wanted: usize,
}

/// Sees each level's scored nodes, ascending, and those of its inner nodes that stay open.
pub(super) type OnLevel<'a> = &'a mut dyn FnMut(&[Scored], &[Scored]);

impl Model {
    /// The best leaves of the best labels that a text reaches, best first.
    #[inline(never)]
    pub(super) fn descend(
        &self,
        scoring: &mut dyn Scoring,
        search: Search,
        mut on_level: Option<OnLevel>,
    ) -> Vec<Scored> {
        let Search { rule, allowed, wanted, .. } = search;
        let beam = if rule == Rule::Beam { search.beam } else { usize::MAX };
        // Only the taxonomy shape has several leaves for a label.
        let label_of = |leaf: &Scored| self.tree.label(leaf.node, &self.taxonomy).map_or(0, u64::from);
        let mut leaves = TopK::new(wanted, (self.origin.shape == Shape::Taxonomy).then_some(&label_of));
        let mut open = vec![Scored { node: ROOT, margin: 0.0, log_path_score: 0.0 }];
        while !open.is_empty() {
            let (mut inner, mut watched) = (TopK::new(beam, None), on_level.as_ref().map(|_| Vec::new()));
            for parent in &open {
                // Path scores only fall, so what lies below the last wanted leaf cannot change the result. It is
                // skipped unless someone is watching.
                let floor = if watched.is_some() { f32::NEG_INFINITY } else { leaves.floor() - MOST_FROM_TIE_BREAK };
                if parent.log_path_score < floor {
                    continue;
                }
                let least = self.origin.learner.least_margin(floor - parent.log_path_score);
                for (node, &margin) in self.tree.children(parent.node).zip(scoring.open(parent.node)) {
                    if margin < least {
                        continue;
                    }
                    let log_path_score = parent.log_path_score + self.origin.learner.log_score(margin);
                    if log_path_score < floor || allowed.is_some_and(|allowed| !allowed[node as usize]) {
                        continue;
                    }
                    let child = Scored { node, margin, log_path_score };
                    if let Some(watched) = &mut watched {
                        watched.push(child);
                    }
                    if rule.admits(margin) {
                        if self.tree.is_leaf(node) { &mut leaves } else { &mut inner }.offer(child, child.merit());
                    }
                }
            }
            open = inner.into_best_first();
            if let (Some(on_level), Some(watched)) = (&mut on_level, watched) {
                let ascending = |nodes: &[Scored]| best_first(nodes, usize::MAX, |scored| -(scored.node as f32));
                on_level(&ascending(&watched), &ascending(&open));
            }
        }
        leaves.into_best_first()
    }
}

impl Rule {
    pub(super) fn admits(self, margin: f32) -> bool {
        self == Self::Beam || margin > 0.0
    }
}
