//! What training did.

use std::path::Path;

use tagfall::api::first_cutoff;
use tagfall::eval::{CalibrationReport, Evaluation};
use tagfall::model::Summary;
use tagfall::train::{Estimate, HeldOutBy, Report, Settings, TextChoice, TextTrial};

use super::{corrections, count, evaluation, meaning, model, percent, size, some_of, spelled, table};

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
    text += &text_choice(&report.text_choice);
    text += &match report.unseen_labels {
        0 => "\nOnly labels that have training texts can be given.\n".into(),
        unseen => format!("\n{} with no training text can be given, on names alone.\n", count(unseen, "label")),
    };
    if let Some(cost) = &report.size_cost {
        let accuracy = cost.unlimited_accuracy.map(|share| format!(", with a P@1 of {}", percent(share)));
        let unlimited = size(cost.unlimited_bytes);
        text += &format!("Without the size limit it would take {unlimited}{}.\n", accuracy.unwrap_or_default());
    }
    let findings = meaning::gain(report) + &corrections::unfollowed(report);
    let Some(held_out) = &report.estimate else {
        return text + "Nothing was held out, so there is no estimate.\n" + &findings;
    };
    text + &estimate(held_out) + &findings + &advice(&report.model, &held_out.evaluation)
}

pub fn calibration(path: &Path, report: &CalibrationReport) -> String {
    let CalibrationReport { model, before, after, .. } = report;
    format!(
        "\nSaved {}\nBefore, the calibration error on these {} was {}.\n\nNow, each judged by a calibration without it\n{}{}{}",
        path.display(),
        count(before.documents, "text"),
        percent(before.calibration_error),
        evaluation::headline(after),
        evaluation::cutoffs(after, 4),
        advice(model, after)
    )
}

fn advice(model: &Summary, evaluation: &Evaluation) -> String {
    let cutoff = first_cutoff(model, Some(evaluation));
    format!("\nTo send doubtful rows to review, start from: tagfall tag --cutoff {cutoff:.2}\n")
}

fn text_choice(choice: &TextChoice) -> String {
    let language = choice.detected_language.map(|name| format!("\nThe texts are in {name}.\n")).unwrap_or_default();
    let yes = |is_on: bool| if is_on { "yes" } else { "no" }.to_owned();
    let row = |it: &TextTrial| [spelled(&it.language), yes(it.ngrams), yes(it.pairs), percent(it.reciprocal_rank)];
    let trials = table("lllr", ["Stemmer", "4-grams", "Pairs", "Reciprocal rank"], choice.trials.iter().map(row));
    language
        + &evaluation::section("Ways of reading, tried on a sample (--language, --ngrams and --pairs overrule)", trials)
}

fn estimate(estimate: &Estimate) -> String {
    let texts = count(estimate.evaluation.documents, "distinct text");
    let method = match (estimate.held_out_by, estimate.cross_validated) {
        (HeldOutBy::Time, _) => format!("on the latest {texts}, held out of training"),
        (HeldOutBy::Group, _) => format!("on {texts} of groups held out of training"),
        (HeldOutBy::Text, true) => format!("by {}-fold cross-validation on {texts}", estimate.folds),
        (HeldOutBy::Text, false) => format!("on {texts} held out of training"),
    };
    let repeats = estimate.with_repeats.as_ref().map(|repeats| {
        let (share, accuracy) = (percent(repeats.share), percent(repeats.accuracy.value));
        format!("\n{share} of the rows have a near-duplicate. On a file that repeats them as often, P@1 would be {accuracy}.\n")
    });
    format!(
        "\nEstimated for new texts, {method}\n{}{}{}",
        evaluation::headline(&estimate.evaluation),
        repeats.unwrap_or_default(),
        evaluation::cutoffs(&estimate.evaluation, 4)
    )
}
