//! Sets a text's vector against the labels'.

use super::{EncoderId, Rounded};
use crate::model::ranking::best_first;

/// From a product with a label's weights to its logit.
const SHARPNESS: f32 = 15.0;
/// How many of the labels that are nearest in meaning are weighed, whatever the words say.
const NEAREST_LABELS: usize = 8;

pub(crate) struct Head {
    pub encoder: EncoderId,
    pub dimensions: usize,
    /// The vector of [`super::PROBE`].
    pub probe: Rounded,
    /// A text that is less like every prototype is strange.
    pub least_likeness: f32,
    pub whitening: Whitening,
    /// Ascending.
    pub labels: Vec<LabelVectors>,
}

/// Plays down the directions in which the texts of one label differ among themselves.
pub(crate) struct Whitening {
    pub centre: Rounded,
    /// The rows of a lower triangular matrix less the identity, which would take all of a row's precision. It may have none.
    pub rows: Vec<Rounded>,
}

pub(crate) struct LabelVectors {
    /// Its concept, or none for the texts that have no label.
    pub label: Option<u32>,
    pub weights: Rounded,
    /// Of length 1, and not whitened: that would play down what all labels share, which a text on another subject lacks.
    pub prototypes: Vec<Rounded>,
}

impl Whitening {
    /// The result has length 1.
    pub fn apply(&self, vector: &[f32]) -> Vec<f32> {
        let centre = self.centre.integers().map(|value| f32::from(value) * self.centre.scale);
        let mut moved: Vec<f32> = vector.iter().zip(centre).map(|(value, centre)| value - centre).collect();
        let rounded = Rounded::fine(&moved);
        moved.iter_mut().zip(&self.rows).for_each(|(value, row)| *value += row.dot(&rounded));
        let length = moved.iter().map(|value| value * value).sum::<f32>().sqrt().max(1e-6);
        moved.iter_mut().for_each(|value| *value /= length);
        moved
    }
}

/// What a text means to a model.
pub(crate) struct Sense<'a> {
    head: &'a Head,
    vector: Rounded,
    /// For each of the head's labels, the logarithm of its probability by meaning alone.
    log_shares: Vec<f32>,
    /// The greatest [likeness](Self::likeness) among the nearest labels.
    best_likeness: f32,
}

impl<'a> Sense<'a> {
    pub fn new(head: &'a Head, vector: &[f32]) -> Self {
        let (whitened, vector) = (Rounded::fine(&head.whitening.apply(vector)), Rounded::fine(vector));
        let mut logits: Vec<f32> = head.labels.iter().map(|label| SHARPNESS * label.weights.dot(&whitened)).collect();
        let greatest = logits.iter().copied().fold(f32::MIN, f32::max);
        let log_total = libm::logf(logits.iter().map(|logit| libm::expf(logit - greatest)).sum());
        logits.iter_mut().for_each(|logit| *logit = *logit - greatest - log_total);
        let mut sense = Self { head, vector, log_shares: logits, best_likeness: 0.0 };
        sense.best_likeness = sense.nearest(|_| true).into_iter().map(|it| sense.likeness(it)).fold(0.0, f32::max);
        sense
    }

    /// The likeliest of the labels that are allowed.
    pub fn nearest(&self, is_allowed: impl Fn(u32) -> bool) -> Vec<u32> {
        let labels = self.head.labels.iter().zip(&self.log_shares).filter_map(|(it, &share)| Some((it.label?, share)));
        let allowed: Vec<(u32, f32)> = labels.filter(|&(label, _)| is_allowed(label)).collect();
        best_first(&allowed, NEAREST_LABELS, |&(_, share)| share).into_iter().map(|(label, _)| label).collect()
    }

    fn index_of(&self, label: u32) -> Option<usize> {
        self.head.labels.binary_search_by_key(&Some(label), |it| it.label).ok()
    }

    /// The cosine with a label's nearest prototype.
    fn likeness(&self, label: u32) -> f32 {
        let prototypes = self.index_of(label).map_or(&[][..], |index| &self.head.labels[index].prototypes);
        prototypes.iter().map(|prototype| prototype.dot(&self.vector)).fold(0.0, f32::max)
    }

    /// How unlike all labels the text is, from 0 to 1.
    pub fn surprise(&self) -> f32 {
        (1.0 - self.best_likeness).max(0.0)
    }

    /// By what share its likeness falls short of the least that is usual; mostly 0.
    pub fn strangeness(&self) -> f32 {
        let least = self.head.least_likeness;
        if self.best_likeness < least { 1.0 - self.best_likeness / least } else { 0.0 }
    }

    /// A label's log-odds by meaning alone, and how far its likeness falls short of the best. A label that has no vectors
    /// is as likely as the average one, and no worse for it.
    pub fn evidence(&self, label: u32) -> (f32, f32) {
        let Some(index) = self.index_of(label) else { return (-libm::logf(self.head.labels.len().max(1) as f32), 0.0) };
        let log_share = self.log_shares[index];
        (log_share - libm::logf(1.001 - libm::expf(log_share)), self.likeness(label) - self.best_likeness)
    }
}
