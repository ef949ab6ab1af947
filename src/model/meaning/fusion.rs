//! Brings meaning into the ranking that words began.

use super::{Meaning, MeaningError, Sense, unit_vector};
use crate::InputRef;
use crate::features::Featurized;
use crate::model::descent::Scored;
use crate::model::{Candidate, Model, Signal, Signals};
use crate::tree::ROOT;

/// Cosines differ by little, and a calibrator would hold back the large weight that they need.
const LIKENESS_SCALE: f32 = 5.0;
/// A text that falls short by a quarter then needs odds of hundreds to one for a tag.
const STRANGENESS_SCALE: f32 = 12.0;
const MAX_LOG_ODDS: f32 = 15.0;
const OF_MEANING: [Signal; 2] = [Signal::MeaningLead, Signal::Likeness];

impl Sense<'_> {
    /// An encoder understands words that the model has never seen, so only a strange meaning makes a text strange.
    pub(in crate::model) fn add_signals(&self, label: u32, signals: &mut Signals) {
        let (log_odds, shortfall) = self.evidence(label);
        signals[Signal::MeaningLead as usize] = log_odds.max(-MAX_LOG_ODDS);
        signals[Signal::Likeness as usize] = LIKENESS_SCALE * shortfall;
        signals[Signal::Strangeness as usize] = STRANGENESS_SCALE * self.strangeness();
    }
}

impl Model {
    /// What a text means, if the model reads meaning and the text has words.
    pub(in crate::model) fn sense(&self, input: InputRef, words: &Featurized) -> crate::Result<Option<Sense<'_>>> {
        let Some(Meaning { head, embed, .. }) = &self.meaning else { return Ok(None) };
        let embed = embed.as_ref().ok_or_else(|| MeaningError::NoEncoder(head.encoder.name.clone()))?;
        if words.known.is_empty() {
            return Ok(None);
        }
        Ok(Some(Sense::new(head, &unit_vector(embed.embed(&input.passage())?, Some(head.dimensions))?)))
    }

    /// Adds the leaves of the labels that are near in meaning, where the descent missed them.
    pub(in crate::model) fn add_missed(
        &self,
        sense: &Sense,
        words: &Featurized,
        allowed: Option<&[bool]>,
        leaves: &mut Vec<Scored>,
    ) {
        let Some(Meaning { leaves: by_concept, .. }) = &self.meaning else { return };
        let by_concept = by_concept.get_or_init(|| self.tree.leaves_by_concept(&self.taxonomy));
        let leaf_of = |label: u32| {
            by_concept[label as usize].iter().copied().find(|&leaf| allowed.is_none_or(|it| it[leaf as usize]))
        };
        let mut missed = sense.nearest(|label| leaf_of(label).is_some());
        missed.retain(|&label| !leaves.iter().any(|leaf| by_concept[label as usize].contains(&leaf.node)));
        let mut scoring = self.scorer.scoring(&self.tree, &words.vector);
        let mut opened = rustc_hash::FxHashMap::<u32, Vec<f32>>::default();
        let mut margin_of = |node: u32| {
            let parent = self.tree.parent(node);
            let margins = opened.entry(parent).or_insert_with(|| scoring.open(parent).to_vec());
            margins[(node - self.tree.children(parent).start) as usize]
        };
        for node in missed.into_iter().filter_map(leaf_of) {
            let mut path: Vec<u32> = self.tree.lineage(node).filter(|&node| node != ROOT).collect();
            path.sort_unstable();
            let log_path_score = path.into_iter().map(|node| self.origin.learner.log_score(margin_of(node))).sum();
            leaves.push(Scored { node, margin: margin_of(node), log_path_score });
        }
    }

    /// Of what lifts a candidate's log-odds above the mean of its rivals', the share that is meaning's.
    pub(in crate::model) fn share_of_meaning(&self, candidate: &Candidate, rivals: &[Candidate]) -> Option<f32> {
        self.meaning.as_ref()?;
        let lift = |signal: usize| {
            let mean = rivals.iter().map(|rival| rival.signals[signal]).sum::<f32>() / rivals.len() as f32;
            self.calibrator.weights[signal] * (candidate.signals[signal] - mean)
        };
        let meaning: f32 = OF_MEANING.iter().map(|&signal| lift(signal as usize)).sum();
        let words = (0..candidate.signals.len()).map(lift).sum::<f32>() - meaning;
        Some(meaning.max(0.0) / (meaning.max(0.0) + words.max(0.0)).max(f32::MIN_POSITIVE))
    }
}
