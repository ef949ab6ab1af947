//! Tries the training recipe on documents that it did not see.

use std::collections::BTreeSet;

use super::fitted::Fitted;
use super::plan::Plan;
use crate::eval::calibrate::{self, Trial};
use crate::eval::{Evaluation, Outcome};
use crate::model::TagOptions;
use crate::model::decision::Decision;
use crate::parallel;
use crate::random::mix;

/// A fold holds out a tenth of the distinct texts, or less of a large corpus.
const PARTS: usize = 10;
const MAX_HELD_OUT: usize = 10_000;
/// Folds are added until this many distinct texts have been held out, or all. P@1 is then known to about 2 points.
const ENOUGH_HELD_OUT: usize = 2000;
/// The estimate judges each trial by a decision fitted on the others, in this many turns.
const CROSS_FITS: u64 = 3;

/// Which examples are held out when. Repeats of a text are always on one side.
pub struct Folds {
    /// Each example's part.
    parts: Vec<usize>,
    /// How many of the parts take a turn at being held out.
    pub count: usize,
    /// Whether that is all of them.
    pub covers_all: bool,
}

impl Folds {
    /// Deals the distinct texts out evenly, in a seeded order.
    pub fn new(plan: &Plan) -> Self {
        let shuffled = |example| mix(plan.settings.seed.into(), plan.identity(example));
        let examples = 0..plan.labelled.examples.len();
        let distinct: Vec<u64> = examples.clone().map(shuffled).collect::<BTreeSet<_>>().into_iter().collect();
        let part_count = PARTS.max(distinct.len().div_ceil(MAX_HELD_OUT)).min(distinct.len());
        let parts = examples.map(|example| distinct.partition_point(|&other| other < shuffled(example)) % part_count);
        let count = if distinct.len() < 2 {
            0
        } else {
            (ENOUGH_HELD_OUT * part_count).div_ceil(distinct.len()).min(part_count)
        };
        Self { parts: parts.collect(), count, covers_all: count == part_count }
    }

    /// The examples to train on, and those to hold out.
    pub fn split(&self, fold: usize) -> (Vec<usize>, Vec<usize>) {
        (0..self.parts.len()).partition(|&example| self.parts[example] != fold)
    }
}

/// What a fold's model, pruned to `min_salience`, makes of the held-out examples. Without a model it makes nothing.
pub(crate) fn trials(plan: &Plan, fitted: Option<&Fitted>, min_salience: f32, held_out: &[usize]) -> Vec<Trial> {
    let model = fitted.map(|fitted| (fitted.model(min_salience), &fitted.originals));
    parallel::map(held_out, |&example| {
        let candidates = model.iter().flat_map(|(model, originals)| {
            let candidates = model.candidates(plan.text(example), &TagOptions::default()).unwrap_or_default();
            candidates
                .iter()
                .map(|candidate| (originals[candidate.label as usize], candidate.signals))
                .collect::<Vec<_>>()
        });
        let truth = plan.labelled.examples[example].labels.clone();
        Trial { truth, candidates: candidates.collect(), identity: plan.identity(example) }
    })
}

/// The decision fitted on all trials, and how well such a decision does on trials that it was not fitted on.
pub(crate) fn judge(plan: &Plan, trials: &[Trial]) -> (Decision, Evaluation) {
    let turn_of = |trial: &Trial| trial.identity % CROSS_FITS;
    // The last turn leaves nothing out.
    let turns: Vec<u64> = (0..=CROSS_FITS).collect();
    let decisions = parallel::map(&turns, |&turn| {
        calibrate::fit(&trials.iter().filter(|trial| turn_of(trial) != turn).collect::<Vec<_>>(), &plan.prior)
    });
    let outcomes: Vec<Outcome> =
        trials.iter().map(|trial| trial.outcome(&decisions[turn_of(trial) as usize])).collect();
    let evaluation = Evaluation::of(&outcomes, &plan.labelled.taxonomy, &plan.labelled.label_counts());
    (decisions[CROSS_FITS as usize].clone(), evaluation)
}
