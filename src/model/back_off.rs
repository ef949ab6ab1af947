//! Gives a branch of the taxonomy where the label below it is too unsure.
//!
//! A branch's probability comes from the labels under it, not from a classifier of its own, so it exists whether or
//! not the tree has a node for that branch.

use super::ranking::best_first;
use super::tag::Choice;
use super::{Model, Shortlist};

impl Model {
    /// Replaces each choice under `least` by its deepest ancestor that reaches it, unless another tag implies that one
    /// or it lies above all that `within` names.
    pub(super) fn back_off(
        &self,
        choices: Vec<Choice>,
        offered: &Shortlist,
        least: f32,
        within: &[String],
    ) -> Vec<Choice> {
        let (mut given, unsure): (Vec<Choice>, Vec<Choice>) =
            choices.into_iter().partition(|choice| choice.score >= least);
        if unsure.is_empty() {
            return given;
        }
        let concept = |position: u32| self.taxonomy.positions()[position as usize].concept;
        let concepts_above =
            |label: u32| self.taxonomy.positions_above([label]).into_iter().map(concept).collect::<Vec<_>>();
        let candidates = offered.rivals();
        let is_offered = |label: u32| offered.iter().any(|candidate| candidate.label == label);
        let ancestry = |label: u32| if is_offered(label) { concepts_above(label) } else { Vec::new() };
        let ancestries: Vec<Vec<u32>> = candidates.iter().map(|candidate| ancestry(candidate.label)).collect();
        let is_within = |position: &u32| {
            let is_named = |above: u32| within.contains(&self.taxonomy.concepts()[above as usize].id);
            within.is_empty() || concepts_above(concept(*position)).into_iter().any(is_named)
        };
        let branch_score = |branch: u32| {
            let below = candidates.iter().zip(&ancestries).filter(|(_, above)| above.contains(&branch));
            let scores = below.map(|(candidate, _)| candidate.score);
            if self.calibrator.single_label {
                // The labels exclude each other, so their probabilities add up, to 1 at most.
                scores.sum::<f32>() / candidates.iter().map(|candidate| candidate.score).sum::<f32>().max(1.0)
            } else {
                1.0 - scores.map(|score| 1.0 - score).product::<f32>()
            }
        };

        let ancestor = |choice: Choice| {
            let above = self.taxonomy.lineage(choice.position).skip(1).filter(is_within);
            #[cfg(feature = "feedback")]
            let above = above.filter(|&position| !offered.rejected.contains(&concept(position)));
            let mut scored = above.map(|position| Choice {
                position,
                score: branch_score(concept(position)),
                backed_off: true,
                ..choice
            });
            scored.find(|ancestor| ancestor.score >= least)
        };
        let ancestors: Vec<Choice> = unsure.into_iter().filter_map(ancestor).collect();
        for ancestor in best_first(&ancestors, usize::MAX, |ancestor| self.taxonomy.depth(ancestor.position) as f32) {
            if !given.iter().any(|tag| concepts_above(concept(tag.position)).contains(&concept(ancestor.position))) {
                given.push(ancestor);
            }
        }
        best_first(&given, usize::MAX, |tag| tag.score)
    }
}
