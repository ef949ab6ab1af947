//! What training did.

use std::path::Path;

use tagfall::api::first_cutoff;
use tagfall::train::{Estimate, Report, Settings};

use super::{count, evaluation, model, percent, size, some_of};

/// What was skipped or decided, and what the model gives away.
pub fn notes(report: &Report, settings: &Settings) -> String {
    let notes = &report.notes;
    let unlabelled = if settings.unlabelled_as_negatives { "Took as negatives" } else { "Skipped" };
    let merged = some_of(notes.merged.iter().map(|merged| &merged.label));
    let outside = &notes.outside_taxonomy;
    let lines = [
        (notes.without_text > 0, format!("Skipped {} with no text.", count(notes.without_text, "row"))),
        (notes.without_labels > 0, format!("{unlabelled} {} with no label.", count(notes.without_labels, "row"))),
        (
            !notes.merged.is_empty(),
            format!("Merged the spellings of {}: {merged}.", count(notes.merged.len(), "label")),
        ),
        (
            !outside.is_empty(),
            format!("The taxonomy lacks {}, kept at its top: {}.", count(outside.len(), "label"), some_of(outside)),
        ),
        (
            report.model.holds_documents,
            "This model holds a vector of each training text: share it only where you could share the texts.".into(),
        ),
    ];
    lines.into_iter().filter(|(applies, _)| *applies).map(|(_, line)| line + "\n").collect()
}

pub fn outcome(path: &Path, report: &Report) -> String {
    let mut text = format!("\nSaved {}\n{}", path.display(), model::summary(&report.model, report.bytes));
    text += &match report.unseen_labels {
        0 => "\nOnly labels that have training texts can be given.\n".into(),
        unseen => format!("\n{} with no training text can be given, on names alone.\n", count(unseen, "label")),
    };
    if let Some(cost) = &report.size_cost {
        let accuracy = cost.unlimited_accuracy.map(|share| format!(", with a P@1 of {}", percent(share)));
        let unlimited = size(cost.unlimited_bytes);
        text += &format!("Without the size limit it would take {unlimited}{}.\n", accuracy.unwrap_or_default());
    }
    let Some(held_out) = &report.estimate else { return text + "Nothing was held out, so there is no estimate.\n" };
    let cutoff = first_cutoff(report);
    format!(
        "{text}{}\nTo send doubtful rows to review, start from: tagfall tag --cutoff {cutoff:.2}\n",
        estimate(held_out)
    )
}

fn estimate(estimate: &Estimate) -> String {
    let texts = count(estimate.evaluation.documents, "text");
    let method = match estimate.cross_validated {
        true => format!("by {}-fold cross-validation on {texts}", estimate.folds),
        false => format!("on {texts} held out of training"),
    };
    format!(
        "\nEstimated {method}\n{}{}",
        evaluation::headline(&estimate.evaluation),
        evaluation::cutoffs(&estimate.evaluation, 4)
    )
}
