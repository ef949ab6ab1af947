//! From a corpus to a model file and a report.

mod budget;
mod error;
mod fitted;
pub(crate) mod held_out;
mod meter;
mod plan;
mod quantize;
mod report;
mod settings;
mod support;
mod suspects;

pub use error::TrainError;
pub use fitted::Fitted;
pub use held_out::Folds;
pub use plan::Plan;
pub use report::{Estimate, Progress, Report, SizeCost, Stage};
pub use settings::Settings;
pub use suspects::{Suspect, suspects};

use crate::corpus::Corpus;
use crate::model::Model;
use crate::taxonomy::Taxonomy;
use crate::{Result, parallel};
use meter::Meter;

const PROGRESS_STEPS: u32 = 1000;

/// The outcome of [`train`].
#[derive(Debug)]
pub struct Trained {
    /// The model, ready to tag.
    pub model: Model,
    /// Its file.
    pub bytes: Vec<u8>,
    /// What was trained, and how good it is.
    pub report: Report,
}

/// Trains a model on all of a corpus, and calibrates it on held-out parts. With a taxonomy, the corpus may be empty.
///
/// The same input and settings give the same bytes on any number of threads.
pub fn train(
    corpus: &Corpus,
    taxonomy: Option<&Taxonomy>,
    settings: &Settings,
    on_progress: &(dyn Fn(Progress) + Sync),
) -> Result<Trained> {
    on_progress(Progress { stage: Stage::Reading, done: 0, total: PROGRESS_STEPS });
    let plan = Plan::new(corpus, taxonomy, settings)?;
    let folds = Folds::new(&plan);
    let fold_count = if settings.calibrate { folds.count } else { 0 };
    let meter = Meter::new(1 + fold_count, on_progress);
    let fit_fold = |fold: usize| plan.fit(&folds.split(fold).0, &|share| meter.advance(1 + fold, share));

    // Each fit has steps that one thread does alone, which the other fit can fill.
    meter.advance(0, 0.0);
    let (whole, first_fold) = parallel::join(
        || fit_to_size(&plan, &|share| meter.advance(0, share)).inspect(|_| meter.advance(0, 1.0)),
        || (fold_count > 0).then(|| fit_fold(0)).flatten(),
    );
    let (whole, pruning) = whole?;
    let try_fold = |&fold: &usize| {
        let later_fold = (fold > 0).then(|| fit_fold(fold)).flatten();
        let fitted = if fold == 0 { &first_fold } else { &later_fold };
        let tried = |min_salience| held_out::trials(&plan, fitted.as_ref(), min_salience, &folds.split(fold).1);
        (
            tried(pruning.min_salience),
            pruning.unlimited.map_or_else(Vec::new, |unlimited| tried(unlimited.min_salience)),
        )
    };
    let judged = |trials: Vec<Vec<_>>| {
        (fold_count > 0).then(|| held_out::judge(&plan, &Vec::from_iter(trials.into_iter().flatten())))
    };
    let ((body, mut model), (judgement, unlimited_trials)) = parallel::join(
        || {
            let model = whole.model(pruning.min_salience);
            drop(whole);
            (model.body(), model)
        },
        || {
            let (limited, unlimited) = parallel::map(&Vec::from_iter(0..fold_count), try_fold).into_iter().unzip();
            (judged(limited), unlimited)
        },
    );

    let estimate = judgement.map(|(decision, evaluation)| {
        model.decision = decision;
        Estimate { folds: fold_count, cross_validated: folds.covers_all, evaluation }
    });
    let size_cost = pruning.unlimited.map(|unlimited| SizeCost {
        unlimited_bytes: unlimited.bytes,
        unlimited_accuracy: judged(unlimited_trials).map(|(_, evaluation)| evaluation.accuracy.value),
    });
    on_progress(Progress { stage: Stage::Saving, done: PROGRESS_STEPS, total: PROGRESS_STEPS });
    let bytes = model.file_around(body);
    let (notes, unseen_labels) = (plan.labelled.notes.clone(), plan.unseen_labels.len());
    let report = Report { model: model.summary(), bytes: bytes.len(), notes, unseen_labels, estimate, size_cost };
    Ok(Trained { model, bytes, report })
}

/// How hard the model was pruned. The held-out models are pruned alike.
struct Pruning {
    min_salience: f32,
    /// The model without the size limit, if that made it smaller.
    unlimited: Option<Unlimited>,
}

#[derive(Clone, Copy)]
struct Unlimited {
    min_salience: f32,
    bytes: usize,
}

fn fit_to_size<'a>(plan: &'a Plan, on_progress: &(dyn Fn(f64) + Sync)) -> Result<(Fitted<'a>, Pruning), TrainError> {
    let everything: Vec<usize> = (0..plan.labelled.examples.len()).collect();
    let Some(fitted) = plan.fit(&everything, on_progress).filter(Fitted::has_features) else {
        let has_words =
            everything.iter().any(|&example| !plan.tokenized.analyzer().words(plan.text(example)).is_empty());
        return Err(if has_words { TrainError::OnlyRareWords } else { TrainError::NoWords });
    };
    if fitted.saliences().next().is_none() {
        return Err(TrainError::NothingToTellApart);
    }
    let usual = fitted.usual_min_salience();
    let limited = match plan.settings.max_size {
        Some(max_size) => budget::min_salience(&fitted, usual, max_size)?,
        None => None,
    };
    let unlimited = limited.map(|_| Unlimited { min_salience: usual, bytes: fitted.model(usual).to_bytes().len() });
    Ok((fitted, Pruning { min_salience: limited.unwrap_or(usual), unlimited }))
}
