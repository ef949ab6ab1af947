//! Refits a saved model's scores on a coded sample of the texts that it will meet.

use serde::Serialize;

use super::calibrate::MIN_RIGHT_CANDIDATES;
use super::{Evaluation, Outcome, Trial, fit_calibrator};
use crate::corpus::{Corpus, Document, Labelled};
use crate::model::{Calibrator, Model, Summary, TagOptions};
use crate::split::{Folds, units};
use crate::{Result, parallel};

const FOLDS: usize = 3;

/// A sample is too small to calibrate on.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the model finds the right label of only {found} of these {rows} rows, and needs {MIN_RIGHT_CANDIDATES}; code more \
     rows, chosen at random: 300 are enough"
)]
pub struct SampleTooSmall {
    found: usize,
    rows: usize,
}

/// What calibrating changed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CalibrationReport {
    /// The new model.
    pub model: Summary,
    /// The size of its file.
    pub bytes: usize,
    /// How the old one did on the sample.
    pub before: Evaluation,
    /// How the new one does, each row judged by a calibration that was fitted without it.
    pub after: Evaluation,
}

/// The file of the same model with its scores, its threshold and its bar for other subjects fitted to `sample`.
///
/// A row without a label is one that no label fits: it lowers the scores, and a tag on it counts against the promise. Rows
/// count by their weights, and those of one group are no independent evidence.
pub fn recalibrate(model: &Model, sample: &Corpus) -> Result<(Vec<u8>, CalibrationReport)> {
    let labelled = Labelled::new(sample, Some(model.taxonomy()), true)?;
    labelled.require_labels()?;
    let documents: Vec<&Document> = labelled.examples.iter().map(|example| &sample.documents[example.row]).collect();
    // The rows were drawn one by one, so a text that comes twice is two draws.
    let units = units(&documents, &Vec::from_iter(0..documents.len() as u64));
    let trials = parallel::map(&in_proportion(&documents), |&index| {
        let shortlist = model.candidates(documents[index].text.borrowed(), &TagOptions::default())?;
        let candidates = shortlist.iter().map(|it| (it.label, it.signals)).collect();
        Ok(Trial { truth: labelled.examples[index].labels.clone(), candidates, identity: units[index] })
    });
    let trials = trials.into_iter().collect::<Result<Vec<Trial>>>()?;
    let found = trials.iter().filter(|trial| trial.candidates.iter().any(|&(label, _)| trial.is_true(label))).count();
    if found < MIN_RIGHT_CANDIDATES {
        return Err(SampleTooSmall { found, rows: trials.len() }.into());
    }

    // A model of a taxonomy alone has never seen how many labels a text has.
    let single_label = model.calibrator().single_label && trials.iter().all(|trial| trial.truth.len() <= 1);
    let prior = Calibrator { single_label, ..*model.calibrator() };
    let before = trials.iter().map(|trial| trial.outcome(model.calibrator())).collect();
    let [before, after] = [before, held_out_outcomes(&trials, &prior)]
        .map(|outcomes| Evaluation::of_model(&outcomes, model, &labelled, sample));
    let bytes = Model::file_of(model.body(), &fit_calibrator(&Vec::from_iter(&trials), &[], &prior));
    let report = CalibrationReport { model: Model::from_bytes(&bytes)?.summary(), bytes: bytes.len(), before, after };
    Ok((bytes, report))
}

/// As many indices as there are rows that weigh anything, each as often as its weight says: systematic resampling. Every
/// fit and measure of them is then a weighted one.
fn in_proportion(documents: &[&Document]) -> Vec<usize> {
    let weights = || documents.iter().map(|document| f64::from(document.weight.unwrap_or(1.0)));
    let step = weights().sum::<f64>() / weights().filter(|&weight| weight > 0.0).count() as f64;
    let (mut indices, mut reached) = (Vec::new(), 0.0);
    for (index, weight) in weights().enumerate() {
        reached += weight;
        indices.resize((reached / step).round() as usize, index);
    }
    indices
}

/// Each trial's outcome under a calibrator that was fitted without its group.
fn held_out_outcomes(trials: &[Trial], prior: &Calibrator) -> Vec<Outcome> {
    let folds = Folds::new(&Vec::from_iter(trials.iter().map(|trial| trial.identity)), FOLDS, 0);
    let outcomes = parallel::map(&Vec::from_iter(0..folds.count()), |&fold| {
        let split = folds.split(fold);
        let calibrator = fit_calibrator(&Vec::from_iter(split.train.iter().map(|&at| &trials[at])), &[], prior);
        Vec::from_iter(split.held_out.iter().map(|&at| trials[at].outcome(&calibrator)))
    });
    outcomes.concat()
}
