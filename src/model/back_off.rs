//! Gives a branch of the taxonomy where the label below it is too unsure.
//!
//! A branch's probability comes from the labels under it, not from a classifier of its own, so it exists whether or
//! not the tree has a node for that branch.

use super::ranking::best_first;
use super::tag::Choice;
use super::{Candidate, Model};

impl Model {
    /// Replaces each choice under `least` by its deepest ancestor that reaches it, unless another tag implies that one.
    pub(super) fn back_off(&self, choices: Vec<Choice>, candidates: &[Candidate], least: f32) -> Vec<Choice> {
        let (mut given, unsure): (Vec<Choice>, Vec<Choice>) =
            choices.into_iter().partition(|choice| choice.score >= least);
        if unsure.is_empty() {
            return given;
        }
        let concept = |position: u32| self.taxonomy.positions()[position as usize].concept;
        let concepts_above =
            |label: u32| self.taxonomy.positions_above([label]).into_iter().map(concept).collect::<Vec<_>>();
        let ancestries: Vec<Vec<u32>> = candidates.iter().map(|candidate| concepts_above(candidate.label)).collect();
        let branch_score = |branch: u32| {
            let below = candidates.iter().zip(&ancestries).filter(|(_, above)| above.contains(&branch));
            let scores = below.map(|(candidate, _)| candidate.score);
            if self.decision.single_label {
                // The labels exclude each other, so their probabilities add up, to 1 at most.
                scores.sum::<f32>() / candidates.iter().map(|candidate| candidate.score).sum::<f32>().max(1.0)
            } else {
                1.0 - scores.map(|score| 1.0 - score).product::<f32>()
            }
        };

        let ancestor = |choice: Choice| {
            let above = self.taxonomy.lineage(choice.position).skip(1);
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
