//! The answers' part in an explanation.

use crate::feedback::Neighbourhood;
use crate::model::{Candidate, ExplainedTag};

impl ExplainedTag {
    /// With the answers behind it, and what they made of each word.
    pub(in crate::model) fn with_answers(mut self, around: &Neighbourhood, candidate: &Candidate) -> Self {
        let (answers, shares) = around.explain(candidate.label);
        // The answers read the same words in the same order, though only the first of a long text.
        self.shares.iter_mut().zip(shares).for_each(|(sum, share)| *sum += share);
        let was_reached = candidate.log_path_score.is_finite();
        Self { answers, meaning_share: self.meaning_share.filter(|_| was_reached), ..self }
    }
}
