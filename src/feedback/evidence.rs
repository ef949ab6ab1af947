//! What the answers say about one text.

use serde::Serialize;

use super::fusion::{Evidence, Setting, fuse};
use super::index::Entry;
use super::reader::{Reader, Reading};
use super::{Feedback, Phrase, regression};
use crate::features::WordBlock;
use crate::{Input, InputRef, Result};

/// Concepts with their probabilities, likeliest first.
pub(crate) type Scores = Vec<(u32, f32)>;

/// How many of the trained model's best labels stand for its view of a text. Any shortlist has them, whatever `top` is.
const LEADING: usize = 10;
/// Stands in each view, so that two in which no label is likely are alike.
const NO_LABEL: f32 = 0.1;
/// A weight of 1 in the regression is shown as this much margin: all the way from no to yes.
const MARGIN: f32 = 2.0;

/// An earlier answer that took part in a score.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct AnswerEvidence {
    /// The text that it was about, as it is kept: in lower case, and cut short if long.
    pub text: String,
    /// Whether the label was accepted for that text, or rejected.
    pub accepted: bool,
    /// That text's cosine with this one.
    pub similarity: f32,
}

struct Neighbour<'a> {
    entry: &'a Entry,
    cosine: f32,
    weight: f32,
}

/// The answers about a text, and about those like it.
pub(crate) struct Neighbourhood<'a> {
    feedback: &'a Feedback,
    key: u64,
    reading: Reading,
    neighbours: Vec<Neighbour<'a>>,
}

impl Feedback {
    pub fn around(&self, words: &WordBlock, text: InputRef) -> Neighbourhood<'_> {
        let phrase = Phrase::of(text);
        let reading = Reader::new(words).read(&phrase.text);
        let nearest = self.index.nearest(&reading.vector);
        let to_text: Vec<f32> = nearest.iter().map(|&(_, cosine)| regression::kernel(cosine)).collect();
        let between = |a: usize, b: usize| regression::kernel(nearest[a].0.vector.dot(&nearest[b].0.vector));
        let weighed = nearest.iter().zip(regression::weights(&to_text, between)).filter(|&(_, weight)| weight > 0.0);
        let neighbours = weighed.map(|(&(entry, cosine), weight)| Neighbour { entry, cosine, weight }).collect();
        Neighbourhood { feedback: self, key: phrase.key, reading, neighbours }
    }
}

impl Neighbourhood<'_> {
    /// The concepts that were accepted for this very text, or those that were rejected.
    pub fn answered(&self, is_accepted: bool) -> Vec<u32> {
        let verdicts = self.feedback.standing.verdicts(self.key);
        verdicts.filter(|verdict| verdict.is_accepted == is_accepted).map(|verdict| verdict.concept).collect()
    }

    /// Whether a label was accepted for this text or a neighbour.
    pub fn speaks_for(&self, label: u32) -> bool {
        let mut keys = self.neighbours.iter().map(|neighbour| neighbour.entry.phrase.key).chain([self.key]);
        keys.any(|key| self.feedback.standing.accepted(key).any(|other| other == label))
    }

    /// New scores for the trained model's, in their order, and then for the labels that only answers speak for. The first
    /// `rivals` are those of the usual descent. `trained` gives that model's scores for another text.
    pub fn rescore(
        &self,
        scores: &[(u32, f32)],
        rivals: usize,
        is_ruled_out: &dyn Fn(u32) -> bool,
        trained: &dyn Fn(&Input) -> Result<Scores>,
    ) -> Result<Scores> {
        let Feedback { standing, labels, .. } = self.feedback;
        let leading = &scores[..rivals.min(LEADING)];
        let mut all: Vec<Evidence> = scores.iter().map(|&(label, score)| Evidence::new(label, score)).collect();
        all.iter_mut().take(leading.len()).for_each(|evidence| evidence.is_leading = true);
        let mut coverage = 0.0;
        for &Neighbour { entry, cosine, weight } in &self.neighbours {
            let mut accepted = standing.accepted(entry.phrase.key).peekable();
            if accepted.peek().is_some() {
                coverage += weight * regression::kernel(cosine);
                let theirs = entry.trained_scores(trained)?;
                let likeness = likeness(leading, theirs);
                for label in accepted {
                    let evidence = Evidence::among(&mut all, label);
                    evidence.support += weight;
                    evidence.foreseen += weight * score_in(theirs, label);
                    evidence.alike += weight * likeness;
                }
            }
        }
        for &Neighbour { entry, weight, .. } in &self.neighbours {
            for verdict in standing.verdicts(entry.phrase.key).filter(|verdict| !verdict.is_accepted) {
                all.iter_mut().filter(|it| it.label == verdict.concept).for_each(|it| it.against += weight);
            }
        }
        self.answered(true).into_iter().for_each(|label| Evidence::among(&mut all, label).is_accepted = true);
        for evidence in &mut all {
            evidence.is_new = labels.leaf(evidence.label).is_none();
            evidence.is_ruled_out = !evidence.is_accepted && is_ruled_out(evidence.label);
        }
        let setting = Setting {
            coverage: coverage.min(1.0),
            best_score: leading.first().map_or(0.0, |&(_, score)| score),
            trust: standing.trust,
            lopsidedness: standing.lopsidedness,
            are_exclusive: labels.are_exclusive,
        };
        Ok(fuse(&all, &setting))
    }

    /// The answers about a label, nearest first, and what each word added through them.
    pub fn explain(&self, label: u32) -> (Vec<AnswerEvidence>, Vec<f32>) {
        let mut shares = vec![0.0; self.reading.words];
        let mut answers = Vec::new();
        for &Neighbour { entry, cosine, weight } in &self.neighbours {
            let mut verdicts = self.feedback.standing.verdicts(entry.phrase.key);
            let Some(verdict) = verdicts.find(|verdict| verdict.concept == label) else { continue };
            let scale = if verdict.is_accepted { MARGIN } else { -MARGIN } * weight / cosine;
            let parts = self.reading.shares(&entry.vector);
            shares.iter_mut().zip(parts).for_each(|(share, part)| *share += scale * part);
            let text = entry.phrase.input().borrowed().fields().collect::<Vec<_>>().join(" ");
            answers.push(AnswerEvidence { text, accepted: verdict.is_accepted, similarity: cosine.min(1.0) });
        }
        (answers, shares)
    }
}

impl Entry {
    fn trained_scores(&self, trained: &dyn Fn(&Input) -> Result<Scores>) -> Result<&Scores> {
        if let Some(scores) = self.scores.get() {
            return Ok(scores);
        }
        let scores = trained(&self.phrase.input())?;
        Ok(self.scores.get_or_init(|| scores[..scores.len().min(LEADING)].to_vec()))
    }
}

fn score_in(scores: &[(u32, f32)], label: u32) -> f32 {
    scores.iter().find(|&&(other, _)| other == label).map_or(0.0, |&(_, score)| score)
}

/// The cosine between the trained model's views of two texts.
fn likeness(ours: &[(u32, f32)], theirs: &[(u32, f32)]) -> f32 {
    let dot = |a: &[(u32, f32)], b| {
        a.iter().map(|&(label, score)| score * score_in(b, label)).sum::<f32>() + NO_LABEL * NO_LABEL
    };
    dot(ours, theirs) / (dot(ours, ours) * dot(theirs, theirs)).sqrt()
}
