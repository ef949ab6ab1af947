//! Takes a text down the tree, a level at a time.

use serde::{Deserialize, Serialize};

use super::scorer::Scoring;
use super::{Model, TagOptions};
use crate::tree::ROOT;

/// How many branches stay open at each level, unless the caller says otherwise.
pub const DEFAULT_BEAM: usize = 16;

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
    /// Best first. Every margin above 1 has the same score, so margins break ties.
    pub fn by_merit(&self, other: &Self) -> std::cmp::Ordering {
        let by_score = other.log_path_score.total_cmp(&self.log_path_score);
        by_score.then_with(|| other.margin.total_cmp(&self.margin)).then(self.node.cmp(&other.node))
    }
}

/// Keeps the best `count`, in no order, in linear time.
pub(super) fn keep_best(nodes: &mut Vec<Scored>, count: usize) {
    if nodes.len() > count {
        nodes.select_nth_unstable_by(count, Scored::by_merit);
        nodes.truncate(count);
    }
}

impl Model {
    /// The leaves that a text reaches, among the `allowed` nodes. `on_level` sees each level's scored nodes and those
    /// of its inner nodes that stay open, both ascending.
    pub(super) fn descend(
        &self,
        scoring: &mut dyn Scoring,
        options: &TagOptions,
        allowed: Option<&[bool]>,
        on_level: &mut dyn FnMut(&[Scored], &[Scored]),
    ) -> Vec<Scored> {
        let beam = options.beam.unwrap_or(DEFAULT_BEAM.max(options.top.unwrap_or(0)));
        let mut leaves = Vec::new();
        let mut scored = Vec::new();
        let mut open = vec![Scored { node: ROOT, margin: 0.0, log_path_score: 0.0 }];
        while !open.is_empty() {
            scored.clear();
            for parent in open.drain(..) {
                let children = self.tree.children(parent.node).zip(scoring.margins(parent.node));
                let children = children.filter(|&(node, _)| allowed.is_none_or(|allowed| allowed[node as usize]));
                scored.extend(children.map(|(node, margin)| Scored {
                    node,
                    margin,
                    log_path_score: parent.log_path_score + self.origin.learner.log_score(margin),
                }));
            }
            for &child in scored.iter().filter(|child| options.rule.admits(child.margin)) {
                if self.tree.is_leaf(child.node) { &mut leaves } else { &mut open }.push(child);
            }
            if options.rule == Rule::Beam {
                keep_best(&mut open, beam);
                open.sort_unstable_by_key(|scored| scored.node);
            }
            on_level(&scored, &open);
        }
        leaves
    }
}

impl Rule {
    pub(super) fn admits(self, margin: f32) -> bool {
        self == Self::Beam || margin > 0.0
    }
}
