//! The answers that known rows give for one text.

use crate::eval::{ONE_SIDED_95, wilson};

/// Each set of labels that a text had, with the weight of its rows.
#[derive(Debug, Default)]
pub(super) struct Votes {
    answers: Vec<(Vec<u32>, f64)>,
    squared_weights: f64,
}

impl Votes {
    pub fn add(&mut self, labels: Vec<u32>, weight: f64) {
        match self.answers.iter_mut().find(|(answer, _)| *answer == labels) {
            Some((_, votes)) => *votes += weight,
            None => self.answers.push((labels, weight)),
        }
        self.squared_weights += weight * weight;
    }

    /// The answers, those with most votes first.
    pub fn ranked(&self) -> Vec<&[u32]> {
        let mut ranked: Vec<_> = self.answers.iter().collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked.into_iter().map(|(answer, _)| &answer[..]).collect()
    }

    /// The only answer, or one whose share of such rows is above a half with 95% confidence.
    pub fn winner(&self) -> Option<&[u32]> {
        let (answer, votes) = self.answers.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let total: f64 = self.answers.iter().map(|(_, votes)| votes).sum();
        let least_share = wilson(votes / total, total * total / self.squared_weights, ONE_SIDED_95).lower;
        (self.answers.len() == 1 || least_share > 0.5).then_some(answer)
    }
}
