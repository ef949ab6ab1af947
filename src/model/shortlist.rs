//! Ranks the labels that a descent reached by their probability.

use std::sync::OnceLock;

use super::Learner;
use super::Model;
use super::decision::{SIGNALS, Signal, Signals};
use super::descent::{Scored, keep_best};
use super::reading::Reading;

/// Signals are clipped to this size, so that one extreme cannot outweigh the rest.
const SIGNAL_LIMIT: f32 = 12.0;

/// A label that a text might get.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// Its concept in [`Model::taxonomy`].
    pub label: u32,
    /// The best of its leaves.
    pub leaf: u32,
    /// The logarithm of that leaf's path score.
    pub log_path_score: f32,
    /// What its probability is made from.
    pub signals: Signals,
    /// The probability that it is right.
    pub score: f32,
}

impl Model {
    /// The labels of the best leaves, likeliest first: at least `wanted` of them, if so many were reached.
    pub(super) fn shortlist(&self, reading: &Reading, leaves: Vec<Scored>, wanted: usize) -> Vec<Candidate> {
        let usual = self.decision.shortlist as usize;
        let leaves = self.best_leaf_of_each_label(leaves, usual.max(wanted));
        let Some(best) = leaves.first().map(|(_, leaf)| leaf.log_path_score) else { return Vec::new() };

        // The hinge loss's path scores are flatter than probabilities.
        let sharpness = if matches!(self.origin.learner, Learner::Logistic | Learner::Knn) { 1.0 } else { 2.0 };
        let odds: Vec<f32> =
            leaves.iter().map(|(_, leaf)| libm::expf(sharpness * (leaf.log_path_score - best))).collect();
        // Rivals are the usual shortlist, so that a score does not depend on how many tags were asked for.
        let rivals_of_best: f32 = odds.iter().take(usual).skip(1).sum();
        let stems = self.stems_in(reading);
        let mut shared = [0.0; SIGNALS];
        shared[Signal::Constant as usize] = 1.0;
        shared[Signal::KnownShare as usize] = reading.known_share() - 1.0;
        shared[Signal::Length as usize] = libm::logf(reading.words.len() as f32);

        let candidate = |(rank, &(label, leaf)): (usize, &(u32, Scored))| {
            let rivals =
                if rank < usual { (rivals_of_best + (1.0 - odds[rank])).max(0.0) } else { rivals_of_best + 1.0 };
            let lag = leaf.log_path_score - best;
            let name_share = self.name_share(label, &stems);
            let documents = self.label_counts[label as usize];
            let mut signals = shared;
            for (signal, value) in [
                (Signal::LogPathScore, leaf.log_path_score),
                (Signal::PathScore, libm::expf(leaf.log_path_score)),
                (Signal::Margin, leaf.margin),
                (Signal::Lead, sharpness * lag - libm::logf(rivals + 0.01)),
                (Signal::Lag, lag),
                (Signal::Rank, -libm::logf(1.0 + rank as f32)),
                (Signal::NameInPart, name_share),
                (Signal::NameInFull, f32::from(name_share == 1.0)),
                (Signal::Frequency, libm::logf(1.0 + documents as f32)),
                (Signal::Unseen, f32::from(documents == 0)),
            ] {
                signals[signal as usize] = value.clamp(-SIGNAL_LIMIT, SIGNAL_LIMIT);
            }
            let score = self.decision.probability(&signals);
            Candidate { label, leaf: leaf.node, log_path_score: leaf.log_path_score, signals, score }
        };
        let mut candidates: Vec<Candidate> = leaves.iter().enumerate().map(candidate).collect();
        candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
        candidates
    }

    /// The best `count` labels, best first.
    fn best_leaf_of_each_label(&self, mut leaves: Vec<Scored>, count: usize) -> Vec<(u32, Scored)> {
        let label = |leaf: &Scored| self.tree.label(leaf.node, &self.taxonomy);
        if self.origin.shape == crate::tree::Shape::Taxonomy {
            leaves.sort_unstable_by(|a, b| label(a).cmp(&label(b)).then_with(|| a.by_merit(b)));
            leaves.dedup_by_key(|leaf| label(leaf));
        }
        keep_best(&mut leaves, count);
        leaves.sort_unstable_by(Scored::by_merit);
        leaves.into_iter().filter_map(|leaf| Some((label(&leaf)?, leaf))).collect()
    }

    /// The text's stems, ascending, hashed as if all were in the first field.
    fn stems_in(&self, reading: &Reading) -> Vec<u64> {
        let words = reading.words.iter().zip(&reading.tokens);
        let stem = words
            .map(|(word, token)| if word.field == 0 { token.stem } else { self.analyzer.stem_hash(&word.text, 0) });
        let mut stems: Vec<u64> = stem.collect();
        stems.sort_unstable();
        stems
    }

    fn name_share(&self, label: u32, stems: &[u64]) -> f32 {
        let concepts = self.taxonomy.concepts();
        let cache = self.name_stems.get_or_init(|| vec![OnceLock::new(); concepts.len()]);
        let name = cache[label as usize].get_or_init(|| {
            let words = self.analyzer.words(&concepts[label as usize].name);
            words.iter().map(|word| self.analyzer.stem_hash(&word.text, 0)).collect()
        });
        name.iter().filter(|stem| stems.binary_search(stem).is_ok()).count() as f32 / name.len().max(1) as f32
    }
}
