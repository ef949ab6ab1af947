//! Tries the training recipe on documents that it did not see.

use super::fitted::Fitted;
use super::plan::Plan;
use crate::corpus::Corpus;
use crate::eval::{Evaluation, Outcome, Trial, fit_calibrator};
use crate::model::{Calibrator, TagOptions};
use crate::split::{Folds, Split, distinct};
use crate::{Input, parallel};

/// A fold holds out a tenth of the distinct texts, or less of a large corpus.
const PARTS: usize = 10;
const MAX_HELD_OUT: usize = 10_000;
/// Folds are added until this many distinct texts have been held out, or all. P@1 is then known to about 2 points.
const ENOUGH_HELD_OUT: usize = 2000;
/// The estimate judges each trial by a calibrator fitted on the others, in this many turns.
const CROSS_FITS: u64 = 3;

/// Which examples are held out when.
#[derive(Clone, Debug, Default)]
pub struct Schedule {
    /// The folds that take a turn.
    pub splits: Vec<Split>,
    /// Whether that is all of them.
    pub covers_all: bool,
}

impl Schedule {
    /// Without calibration, or with only one distinct text, nothing is held out.
    pub fn new(plan: &Plan) -> Self {
        let groups = distinct(plan.groups()).len();
        if groups < 2 || !plan.settings.calibrate {
            return Self::default();
        }
        let folds = Folds::new(plan.groups(), PARTS.max(groups.div_ceil(MAX_HELD_OUT)), plan.settings.seed);
        let turns = (ENOUGH_HELD_OUT * folds.count()).div_ceil(groups).min(folds.count());
        Self { splits: (0..turns).map(|fold| folds.split(fold)).collect(), covers_all: turns == folds.count() }
    }
}

/// An example to try a model on.
pub(crate) struct HeldOut {
    pub input: Input,
    truth: Vec<u32>,
    group: u64,
}

impl HeldOut {
    pub fn all(plan: &Plan, corpus: &Corpus, examples: &[usize]) -> Vec<Self> {
        let held_out = |&index: &usize| {
            let example = &plan.labelled.examples[index];
            Self { input: example.input(corpus).clone(), truth: example.labels.clone(), group: plan.groups()[index] }
        };
        examples.iter().map(held_out).collect()
    }
}

/// What a fold's model, pruned to `min_salience`, makes of the held-out examples. Without a model it makes nothing.
pub(crate) fn trials(fitted: Option<&Fitted>, min_salience: f32, held_out: &[HeldOut]) -> Vec<Trial> {
    let model = fitted.map(|fitted| (fitted.model(min_salience), &fitted.scaffold.originals));
    parallel::map(held_out, |example| {
        let candidates = model.as_ref().map(|(model, originals)| {
            let shortlist = model.candidates(&example.input, &TagOptions::default()).unwrap_or_default();
            shortlist.iter().map(|candidate| (originals[candidate.label as usize], candidate.signals)).collect()
        });
        Trial { truth: example.truth.clone(), candidates: candidates.unwrap_or_default(), identity: example.group }
    })
}

/// The calibrator fitted on all trials, and how well such a calibrator does on trials that it was not fitted on.
pub(crate) fn judge(plan: &Plan, trials: &[Trial]) -> (Calibrator, Evaluation) {
    let turn_of = |trial: &Trial| trial.identity % CROSS_FITS;
    // The last turn leaves nothing out.
    let turns: Vec<u64> = (0..=CROSS_FITS).collect();
    let calibrators = parallel::map(&turns, |&turn| {
        fit_calibrator(&trials.iter().filter(|trial| turn_of(trial) != turn).collect::<Vec<_>>(), &plan.prior)
    });
    let outcomes: Vec<Outcome> =
        trials.iter().map(|trial| trial.outcome(&calibrators[turn_of(trial) as usize])).collect();
    let evaluation = Evaluation::of(&outcomes, &plan.labelled.taxonomy, &plan.labelled.label_counts());
    (calibrators[CROSS_FITS as usize].clone(), evaluation)
}
