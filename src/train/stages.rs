//! Training as stages that own their data, so that a scheduler may run them wherever it likes.
//!
//! There is a *fit* on all examples, and one for each fold. Each is [prepared](Training::prepare),
//! [solved](super::Problem::solve) and [assembled](Prepared::assemble) without the others. The first then settles the
//! pruning, each of the rest is tried on its held-out examples, and those trials calibrate the model.

use super::budget::Pruning;
use super::held_out::{self, HeldOut, Schedule};
use super::{Estimate, Fitted, Plan, Prepared, Report, Settings, SizeCost, TrainError};
use crate::Result;
use crate::codec::Section;
use crate::corpus::Corpus;
use crate::eval::{Evaluation, Trial};
use crate::model::{Calibrator, Model};
use crate::taxonomy::Taxonomy;

/// The outcome of training.
#[derive(Debug)]
pub struct Trained {
    /// The model, ready to tag.
    pub model: Model,
    /// Its file.
    pub bytes: Vec<u8>,
    /// What was trained, and how good it is.
    pub report: Report,
}

/// A corpus that has been read, and its folds.
pub struct Training {
    plan: Plan,
    schedule: Schedule,
    held_out: Vec<Vec<HeldOut>>,
}

/// The model of all examples, and its file, short of calibration.
pub struct Uncalibrated {
    model: Model,
    body: Vec<Section>,
    pruning: Pruning,
}

/// What one fold's model made of its held-out examples.
pub struct Trials {
    pruned: Vec<Trial>,
    /// Without the size limit, if that made the model smaller.
    unlimited: Vec<Trial>,
}

/// What all the trials show.
pub struct Calibration {
    pruned: Option<(Calibrator, Evaluation)>,
    unlimited_accuracy: Option<f64>,
}

impl Training {
    /// With a taxonomy, the corpus may be empty.
    pub fn new(corpus: &Corpus, taxonomy: Option<&Taxonomy>, settings: &Settings) -> Result<Self> {
        let plan = Plan::new(corpus, taxonomy, settings)?;
        let schedule = Schedule::new(&plan);
        let held_out = schedule.splits.iter().map(|split| HeldOut::all(&plan, corpus, &split.held_out)).collect();
        Ok(Self { plan, schedule, held_out })
    }

    /// How many folds take a turn at being held out.
    pub fn folds(&self) -> usize {
        self.held_out.len()
    }

    /// The fit without a fold's examples, or with `None` on all. There is none if that leaves no label.
    pub fn prepare(&self, fold: Option<usize>) -> Option<Prepared> {
        match fold {
            Some(fold) => self.plan.prepare(&self.schedule.splits[fold].train),
            None => self.plan.prepare(&Vec::from_iter(0..self.plan.labelled.examples.len())),
        }
    }

    /// How hard to prune the fit on all examples, unless it has learned nothing.
    pub fn pruning(&self, whole: Option<Fitted>) -> Result<(Fitted, Pruning), TrainError> {
        let Some(whole) = whole.filter(Fitted::has_features) else {
            let is_wordless =
                (0..self.plan.labelled.examples.len()).all(|example| self.plan.extracted.is_empty(example));
            return Err(if is_wordless { TrainError::NoWords } else { TrainError::OnlyRareWords });
        };
        if whole.saliences().next().is_none() {
            return Err(TrainError::NothingToTellApart);
        }
        let pruning = Pruning::new(&whole, self.plan.settings.max_size)?;
        Ok((whole, pruning))
    }

    /// Prunes and compresses the fit on all examples.
    pub fn compress(&self, whole: Fitted, pruning: Pruning) -> Uncalibrated {
        let model = whole.model(pruning.min_salience);
        drop(whole);
        Uncalibrated { body: model.body(), model, pruning }
    }

    /// Tags a fold's examples with the fit that did not see them.
    pub fn try_fold(&self, fold: usize, fitted: Option<&Fitted>, pruning: Pruning) -> Trials {
        let tried = |min_salience| held_out::trials(fitted, min_salience, &self.held_out[fold]);
        let unlimited = pruning.unlimited.map_or_else(Vec::new, |unlimited| tried(unlimited.min_salience));
        Trials { pruned: tried(pruning.min_salience), unlimited }
    }

    /// From the trials of each fold, in order.
    pub fn calibrate(&self, folds: Vec<Trials>) -> Calibration {
        let (pruned, unlimited): (Vec<_>, Vec<_>) = folds.into_iter().map(|fold| (fold.pruned, fold.unlimited)).unzip();
        let judged = |trials: Vec<Vec<Trial>>| {
            let trials = Vec::from_iter(trials.into_iter().flatten());
            (!trials.is_empty()).then(|| held_out::judge(&self.plan, &trials))
        };
        let unlimited_accuracy = judged(unlimited).map(|(_, evaluation)| evaluation.accuracy.value);
        Calibration { pruned: judged(pruned), unlimited_accuracy }
    }

    /// The model, its file and the report.
    pub fn finish(self, uncalibrated: Uncalibrated, calibration: Calibration) -> Trained {
        let Uncalibrated { mut model, body, pruning } = uncalibrated;
        let estimate = calibration.pruned.map(|(calibrator, evaluation)| {
            model.calibrator = calibrator;
            Estimate { folds: self.folds(), cross_validated: self.schedule.covers_all, evaluation }
        });
        let size_cost = pruning.unlimited.map(|unlimited| SizeCost {
            unlimited_bytes: unlimited.bytes,
            unlimited_accuracy: calibration.unlimited_accuracy,
        });
        let bytes = model.file_around(body);
        let (notes, unseen_labels) = (self.plan.labelled.notes, self.plan.unseen_labels.len());
        let report = Report { model: model.summary(), bytes: bytes.len(), notes, unseen_labels, estimate, size_cost };
        Trained { model, bytes, report }
    }
}
