//! Training rows whose labels look wrong: a model that never saw the row is sure of another label, and doubts the row's.

use std::collections::BTreeSet;

use serde::Serialize;

use super::held_out::{HeldOut, Probe};
use super::{PROGRESS_STEPS, Plan, Progress, Settings, Stage};
use crate::Input;
use crate::Result;
use crate::corpus::Corpus;
use crate::eval::{Trial, fit_calibrator};
use crate::model::Tag;
use crate::split::{Folds, Split};
use crate::taxonomy::Taxonomy;

/// Each row is judged by a model of the other two thirds, so the search costs about two trainings.
const FOLDS: usize = 3;
const CALIBRATION_TRIALS: usize = 2000;
const SURE: f32 = 0.7;
const DOUBTED: f32 = 0.1;
/// A label needs this many other rows before its absence from the candidates says anything.
const MIN_OTHER_ROWS: u32 = 3;

/// A row whose labels look wrong.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Suspect {
    /// The row's id. Of several rows with one text and the same labels, the first.
    pub id: String,
    /// Its text.
    pub text: Input,
    /// Its labels, with the scores that they got.
    pub labels: Vec<Tag>,
    /// The label that the other rows point to.
    pub suggested: Tag,
}

/// The `most` rows that look most wrong, worst first.
pub fn suspects(
    corpus: &Corpus,
    taxonomy: Option<&Taxonomy>,
    settings: &Settings,
    most: usize,
    on_progress: &(dyn Fn(Progress) + Sync),
) -> Result<Vec<Suspect>> {
    let plan = Plan::new(corpus, taxonomy, settings)?;
    let examples = &plan.labelled.examples;
    let mut found = Vec::new();
    let mut listed = BTreeSet::new();
    let folds = Folds::new(plan.groups(), FOLDS, settings.seed);
    for fold in 0..folds.count() {
        let Split { train: seen, held_out: unseen } = folds.split(fold);
        let on_share = |share| {
            let done = ((fold as f64 + share) / FOLDS as f64 * f64::from(PROGRESS_STEPS)) as u32;
            on_progress(Progress { stage: Stage::Checking, done, total: PROGRESS_STEPS });
        };
        let fitted = plan.prepare(&seen).map(|prepared| prepared.fit(&on_share));
        let trials = Probe::new(&plan, fitted.as_ref(), 0.0).trials(&HeldOut::all(&plan, corpus, &unseen));
        let spread: Vec<&Trial> = trials.iter().step_by(trials.len() / CALIBRATION_TRIALS + 1).collect();
        let calibrator = fit_calibrator(&spread, &[], &plan.prior);
        let mut counts = vec![0; plan.labelled.taxonomy.concepts().len()];
        seen.iter().flat_map(|&example| &examples[example].labels).for_each(|&label| counts[label as usize] += 1);

        for (&example, trial) in unseen.iter().zip(&trials) {
            let ranked = trial.outcome(&calibrator).ranked;
            let score = |label: u32| ranked.iter().find(|&&(other, _)| other == label).map_or(0.0, |&(_, score)| score);
            let is_doubted = |&label: &u32| score(label) <= DOUBTED && counts[label as usize] >= MIN_OTHER_ROWS;
            if let Some(&(best, _)) = ranked.first().filter(|&&(_, score)| score >= SURE)
                && trial.truth.iter().all(is_doubted)
                && listed.insert((trial.identity, trial.truth.clone()))
            {
                let tag = |label: u32| Tag { score: score(label), ..Tag::certain(&plan.labelled.taxonomy, label) };
                let document = &corpus.documents[examples[example].row];
                let labels = trial.truth.iter().map(|&label| tag(label)).collect();
                found.push(Suspect {
                    id: document.id.clone(),
                    text: document.text.clone(),
                    labels,
                    suggested: tag(best),
                });
            }
        }
    }
    let gap = |row: &Suspect| row.suggested.score - row.labels.iter().map(|tag| tag.score).fold(0.0, f32::max);
    found.sort_by(|a, b| gap(b).total_cmp(&gap(a)));
    found.truncate(most);
    Ok(found)
}
