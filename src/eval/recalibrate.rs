//! Refits a saved model's scores on a coded sample of the texts that it will meet.

use serde::Serialize;

use super::calibrate::MIN_RIGHT_CANDIDATES;
use super::{Evaluation, FalseTags, Outcome, Trial, confidence, cross_fit};
use crate::corpus::{Corpus, Labelled};
use crate::model::{Calibrator, Model, Summary, TagOptions};
use crate::{Result, parallel};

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
pub fn recalibrate(model: &Model, sample: &Corpus) -> Result<(Vec<u8>, CalibrationReport)> {
    let labelled = Labelled::new(sample, Some(model.taxonomy()), true)?;
    labelled.require_labels()?;
    let trials = parallel::map(&labelled.examples, |example| {
        let input = example.input(sample).borrowed();
        let candidates =
            model.candidates(input, &TagOptions::default())?.iter().map(|it| (it.label, it.signals)).collect();
        // The rows were drawn one by one, so a text that comes twice is two draws.
        Ok(Trial { truth: example.labels.clone(), candidates, identity: example.row as u64 })
    });
    let trials = trials.into_iter().collect::<Result<Vec<Trial>>>()?.into_iter();
    let (trials, unlabelled): (Vec<Trial>, _) =
        trials.partition(|trial| model.origin.has_negatives || !trial.truth.is_empty());
    let found = trials.iter().filter(|trial| trial.candidates.iter().any(|&(label, _)| trial.is_true(label))).count();
    if found < MIN_RIGHT_CANDIDATES {
        return Err(SampleTooSmall { found, rows: trials.len() }.into());
    }

    // A model of a taxonomy alone has never seen how many labels a text has.
    let single_label = model.calibrator().single_label && trials.iter().all(|trial| trial.truth.len() <= 1);
    let (calibrator, after) = cross_fit(&trials, &unlabelled, &Calibrator { single_label, ..*model.calibrator() });
    let before: Vec<Outcome> = trials.iter().map(|trial| trial.outcome(model.calibrator())).collect();
    let [before, after] = [(before, model.calibrator()), (after, &calibrator)].map(|(mut outcomes, calibrator)| {
        let of_labelled = Evaluation::of_model(&outcomes, model, &labelled, sample);
        // No label fits these rows, so a cut-off must not promise that their tags are right.
        outcomes.extend(unlabelled.iter().map(|trial| trial.outcome(calibrator)));
        Evaluation { unlabelled: FalseTags::of(&outcomes), cutoffs: confidence::cutoffs(&outcomes), ..of_labelled }
    });
    let bytes = Model::file_of(model.body(), &calibrator);
    let report = CalibrationReport { model: Model::from_bytes(&bytes)?.summary(), bytes: bytes.len(), before, after };
    Ok((bytes, report))
}
