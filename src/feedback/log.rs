//! The answers in the order given, up to a limit.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::Answer;

/// The most answers that are kept. One more drops the oldest that a later one overrules or repeats, or else the oldest.
pub const MAX_ANSWERS: usize = 5000;

#[derive(Debug)]
pub(super) struct Log {
    answers: Vec<Answer>,
    /// What each of the latest answers pushed out, and from where, for undo.
    dropped: VecDeque<(usize, Answer)>,
}

impl Log {
    pub fn of(answers: Vec<Answer>) -> Self {
        Self { answers, dropped: VecDeque::new() }
    }

    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// Gives the answer that had to go.
    pub fn push(&mut self, answer: Answer, labels_are_exclusive: bool) -> Option<&Answer> {
        self.answers.push(answer);
        if self.answers.len() <= MAX_ANSWERS {
            return None;
        }
        let at = in_force(&self.answers, labels_are_exclusive).iter().position(|in_force| !in_force).unwrap_or(0);
        if self.dropped.len() == MAX_ANSWERS {
            self.dropped.pop_front();
        }
        self.dropped.push_back((at, self.answers.remove(at)));
        self.dropped.back().map(|(_, dropped)| dropped)
    }

    /// Gives the latest answer, and the one that is back in its place.
    pub fn pop(&mut self) -> Option<(Answer, Option<&Answer>)> {
        let undone = self.answers.pop()?;
        let Some((at, dropped)) = self.dropped.pop_back() else { return Some((undone, None)) };
        self.answers.insert(at, dropped);
        Some((undone, self.answers.get(at)))
    }
}

/// Whether each answer is the last about its text and label and, if labels exclude each other, its text's last accept.
pub(super) fn in_force(answers: &[Answer], labels_are_exclusive: bool) -> Vec<bool> {
    let mut settled = FxHashSet::with_capacity_and_hasher(2 * answers.len(), Default::default());
    let mut in_force = vec![false; answers.len()];
    for (answer, in_force) in answers.iter().zip(&mut in_force).rev() {
        let takes_the_text = answer.is_accepted && labels_are_exclusive;
        *in_force = settled.insert((answer.phrase.key, Some(answer.label.as_str())))
            && (!takes_the_text || settled.insert((answer.phrase.key, None)));
    }
    in_force
}
