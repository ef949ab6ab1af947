//! Ranks the labels that a descent reached by their probability.

use super::Learner;
use super::Model;
use super::decision::{SIGNALS, Signal, Signals};
use super::descent::Scored;
use super::ranking::best_first;
use super::reading::Reading;

/// Signals are clipped to this size, so that one extreme cannot outweigh the rest.
const SIGNAL_LIMIT: f32 = 12.0;
/// The odds, against the best label, of all those that the descent did not reach.
const UNSEEN_RIVALS: f32 = 0.01;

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
    /// The labels of leaves that are in order of their path scores, likeliest first.
    #[inline(never)]
    pub(super) fn shortlist(&self, reading: &Reading, leaves: &[Scored]) -> Vec<Candidate> {
        let usual = self.decision.shortlist as usize;
        let Some(best) = leaves.first().map(|leaf| leaf.log_path_score) else { return Vec::new() };

        // The hinge loss's path scores are flatter than probabilities.
        let is_flat = !matches!(self.origin.learner, Learner::Logistic | Learner::Knn);
        let (sharpness, best_path_score) = (if is_flat { 2.0 } else { 1.0 }, libm::expf(best));
        let shares_of_best: Vec<f32> = leaves.iter().map(|leaf| libm::expf(leaf.log_path_score - best)).collect();
        let odds = |rank: usize| shares_of_best[rank] * if is_flat { shares_of_best[rank] } else { 1.0 };
        // Rivals are the usual shortlist, so that a score does not depend on how many tags were asked for.
        let rivals_of_best: f32 = (1..usual.min(leaves.len())).map(odds).sum();
        let wording = self.wording(reading);
        let mut shared = [0.0; SIGNALS];
        shared[Signal::Constant as usize] = 1.0;
        shared[Signal::BestLogPathScore as usize] = best.max(-SIGNAL_LIMIT);
        shared[Signal::KnownShare as usize] = reading.known_share() - 1.0;
        shared[Signal::Strangeness as usize] = reading.strangeness();
        shared[Signal::Length as usize] = libm::logf(reading.known.len() as f32);

        let candidate = |(rank, leaf): (usize, &Scored)| {
            let named = self.named(leaf.node);
            let rivals =
                if rank < usual { (rivals_of_best + (1.0 - odds(rank))).max(0.0) } else { rivals_of_best + 1.0 };
            let lead = sharpness * (leaf.log_path_score - best) - libm::logf(rivals + UNSEEN_RIVALS);
            let (name, frequency, path_score) =
                (named.matched(&wording), named.frequency, best_path_score * shares_of_best[rank]);
            let mut signals = shared;
            let mut set = |signal: Signal, value: f32| signals[signal as usize] = value;
            let clipped = |value: f32| value.clamp(-SIGNAL_LIMIT, SIGNAL_LIMIT);
            set(Signal::LogPathScore, clipped(leaf.log_path_score));
            set(Signal::PathScore, path_score);
            set(Signal::Margin, clipped(leaf.margin));
            set(Signal::Yes, leaf.margin.clamp(0.0, SIGNAL_LIMIT));
            set(Signal::Lead, clipped(lead));
            set(Signal::Rank, -libm::logf(1.0 + rank as f32));
            set(Signal::IsBest, f32::from(rank == 0));
            set(Signal::NameInPart, name.share);
            set(Signal::NameInFull, f32::from(name.share == 1.0));
            set(Signal::NameRarity, clipped(name.rarity));
            set(Signal::NameAlike, name.alike);
            set(Signal::Frequency, frequency);
            set(Signal::Unseen, f32::from(frequency == 0.0));
            set(Signal::FrequencyAndName, frequency * name.share);
            set(Signal::FrequencyAndPath, frequency * path_score);
            set(Signal::PathAndName, path_score * name.share);
            let score = self.decision.probability(&signals);
            Candidate { label: named.label, leaf: leaf.node, log_path_score: leaf.log_path_score, signals, score }
        };
        let candidates: Vec<Candidate> = leaves.iter().enumerate().map(candidate).collect();
        best_first(&candidates, usize::MAX, |candidate| candidate.score)
    }
}
