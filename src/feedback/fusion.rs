//! From the trained model's probabilities and the answers' evidence to new probabilities.
//!
//! The evidence gives each label a *lift* in log-odds, which is 0 where there is none. The coefficients are those of a
//! logistic model, fitted to simulated users on training splits: see `docs/reference/feedback.md`.

use libm::{expf, logf};

use super::Scores;

/// The score of an accepted tag, for the very text that it was accepted for.
const ACCEPTED: f32 = 0.999;
/// What a label starts from, if answers speak for it and the trained model gives it less.
const LEAST_SCORE: f32 = 0.002;
/// The share of a score that stays the trained model's, since an answer may be a slip.
const DOUBT: f32 = 0.02;
/// The least probability that no weighed label is right.
const LEAST_REST: f32 = 0.01;
/// How quickly lopsided answers lose their say over texts that are not close to theirs.
const RESTRAINT: f32 = 5.3;
/// The trained model is blind to a label if it gave the accepted neighbours less than about 1 in this many.
const BLINDNESS: f32 = 14.0;

/// What is known of one label for one text. Each sum is over neighbours, by their weights.
#[derive(Clone, Copy, Default)]
pub(super) struct Evidence {
    pub label: u32,
    /// The trained model's.
    score: f32,
    /// The neighbours that it was accepted for.
    pub support: f32,
    /// The same, each times the trained model's score for it there: what is no news.
    pub foreseen: f32,
    /// The same, each times how alike that model finds the neighbour and this text.
    pub alike: f32,
    /// The neighbours that it was rejected for.
    pub against: f32,
    /// It is among that model's best.
    pub is_leading: bool,
    /// That model lacks it.
    pub is_new: bool,
    pub is_accepted: bool,
    pub is_ruled_out: bool,
}

/// What holds for all the labels of one text.
pub(super) struct Setting {
    /// How much of the text the accepted neighbours explain, from 0 to 1.
    pub coverage: f32,
    pub best_score: f32,
    pub trust: f32,
    pub lopsidedness: f32,
    pub are_exclusive: bool,
}

impl Evidence {
    pub fn new(label: u32, score: f32) -> Self {
        Self { label, score, ..Self::default() }
    }

    /// That of a label, which is added if need be.
    pub fn among(all: &mut Vec<Self>, label: u32) -> &mut Self {
        let at = all.iter().position(|evidence| evidence.label == label).unwrap_or(all.len());
        if at == all.len() {
            all.push(Self::new(label, 0.0));
        }
        &mut all[at]
    }

    fn prior(&self) -> f32 {
        if self.support > 0.0 { self.score.max(LEAST_SCORE) } else { self.score }
    }

    fn lift(&self, setting: &Setting) -> f32 {
        let Self { support, foreseen, alike, against, .. } = *self;
        let [log_score, log_best] = [self.score, setting.best_score].map(|score| logf(score.max(LEAST_SCORE)));
        // The nearer the answers, the less the trained model's doubts count.
        let usual = if setting.are_exclusive {
            let forgiven = -setting.coverage.sqrt() * (0.45 * (log_score - log_best) + 2.5 * log_best);
            13.0 * support - 8.0 * foreseen + forgiven - 4.8 * setting.coverage
        } else {
            17.0 * support - 13.6 * foreseen - support.sqrt() * (log_score + 2.7)
        };
        // Labels without answers have nobody to speak for them, and would lose their texts to those that have many.
        let restraint = expf(-RESTRAINT * setting.lopsidedness * (1.0 - setting.coverage));
        // A new label has only answers to go by. So has one that the trained model surely takes for another, here
        // as in the neighbours.
        let unrestrained = match (self.is_new, setting.are_exclusive) {
            (true, true) => 6.5 * support.sqrt(),
            (true, false) => 4.7 * support.sqrt(),
            (false, true) if support > 0.0 => {
                let spared = restraint + (1.0 - restraint) * setting.best_score.sqrt();
                10.0 * alike * expf(-BLINDNESS * foreseen / support) * spared
            }
            (false, _) => 0.0,
        };
        setting.trust * (restraint * usual + unrestrained) - 4.8 * against
    }
}

/// The new score of each label that is not ruled out.
pub(super) fn fuse(all: &[Evidence], setting: &Setting) -> Scores {
    let factor = |evidence: &Evidence| if evidence.is_ruled_out { 0.0 } else { expf(evidence.lift(setting)) };
    let factors: Vec<f32> = all.iter().map(factor).collect();
    let rivals = || all.iter().zip(&factors).filter(|(it, _)| it.is_leading || it.support > 0.0);
    let rest = (1.0 - rivals().map(|(rival, _)| rival.prior()).sum::<f32>()).max(LEAST_REST);
    // Where one label's gain is the others' loss, its odds grow by as much as its factor exceeds theirs.
    let mean_factor_without = |label: u32| {
        let others = rivals().filter(|(rival, _)| setting.are_exclusive && rival.label != label);
        let add =
            |(after, before), (rival, factor): (&Evidence, _)| (after + rival.prior() * factor, before + rival.prior());
        let (after, before): (f32, f32) = others.fold((rest, rest), add);
        after / before
    };
    let is_settled = setting.are_exclusive && all.iter().any(|evidence| evidence.is_accepted);
    let score = |evidence: &Evidence, factor: f32| {
        let (prior, factor) = (evidence.prior(), factor / mean_factor_without(evidence.label));
        let score = if factor == 1.0 {
            prior
        } else {
            DOUBT * prior + (1.0 - DOUBT) * prior * factor / (prior * factor + (1.0 - prior))
        };
        match (evidence.is_accepted, is_settled) {
            (true, _) => ACCEPTED.max(prior),
            (false, true) => score * (1.0 - ACCEPTED),
            (false, false) => score.min(1.0),
        }
    };
    let offered = all.iter().zip(&factors).filter(|(evidence, _)| !evidence.is_ruled_out);
    offered.map(|(evidence, &factor)| (evidence.label, score(evidence, factor))).collect()
}
