//! The paper's figures 1 and 2 and its table 1, on reuters.

use tagfall::learn::Kernel;
use tagfall::reduce::{ReduceSettings, Weighting};
use tagfall::teach::{KernelTrial, KernelVariant, compare_reductions};

use super::{WATCH, reuters};
use crate::Result;
use crate::corpora::Corpora;
use crate::page::{points, table};

const SETS: [&str; 4] = ["everything", "mean", "LVQ", "random"];

pub fn run(corpora: &Corpora) -> Result<String> {
    let polynomial =
        |degree, weighting| KernelVariant { kernel: Kernel::Polynomial { degree }, weighting, tunes_cost: true };
    let gaussian = |width, weighting| KernelVariant { kernel: Kernel::Gaussian { width }, weighting, tunes_cost: true };
    let variants = [
        &[1, 2, 3, 4, 5].map(|degree| polynomial(degree, Weighting::Nominal))[..],
        &[1.0, 1.3, 1.8, 2.1, 2.8, 3.0].map(|width| gaussian(width, Weighting::Smart)),
        &[polynomial(2, Weighting::Binary), polynomial(1, Weighting::Smart), gaussian(2.8, Weighting::Binary)],
    ]
    .concat();
    let (train, test) = reuters(corpora)?;
    let trials = compare_reductions(&train, &test, &ReduceSettings::default(), &variants, WATCH, &|_| {})?;

    let preparation = SETS.iter().zip(&trials).map(|(name, trial)| {
        format!("{name} | {} | {:.2} | {:.2}", trial.documents, trial.times.grouping, trial.times.selecting)
    });
    let row = |trials: &[KernelTrial]| {
        let KernelVariant { kernel, weighting, .. } = trials[0].variant;
        let scores: Vec<String> = trials.iter().map(|trial| points(trial.micro_f1)).collect();
        let seconds: Vec<String> = trials.iter().map(|trial| format!("{:.1}", trial.classifying)).collect();
        format!("`{kernel}` | {weighting:?} | {} | {} | {}", trials[0].cost, scores.join(" | "), seconds.join(" / "))
    };
    let header = format!("Kernel | Weighting | Cost | {} | Classifying (s), in that order", SETS.join(" | "));
    Ok([
        table("Training set | Documents | Grouping (s) | Selecting (s)", 1, preparation),
        format!("Micro-F1 on the {} test documents:\n", trials[0].test_documents),
        table(&header, 2, trials.chunks(SETS.len()).map(row)),
    ]
    .join("\n"))
}
