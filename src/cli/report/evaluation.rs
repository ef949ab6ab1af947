//! How good a model is.

use tagfall::eval::{Evaluation, Scores};

use super::model::label;
use super::{count, number, percent, table};

const CONFUSIONS_SHOWN: usize = 10;

pub fn whole(evaluation: &Evaluation) -> String {
    let false_tags = evaluation.unlabelled.map_or_else(String::new, |it| {
        format!("\nOf {} with no label, {} got a tag all the same.\n", count(it.documents, "text"), percent(it.tagged))
    });
    if evaluation.documents == 0 {
        return false_tags;
    }
    let mut text = format!("\nOn {}", count(evaluation.documents, "text"));
    if evaluation.skipped > 0 {
        text += &format!(" ({} with no text or no label skipped)", count(evaluation.skipped, "row"));
    }
    let sections: [fn(&Evaluation) -> String; 7] =
        [headline, ranking, tags, levels, bands, |all| cutoffs(all, 2), confusions];
    text + "\n" + &sections.map(|section| section(evaluation)).concat() + &false_tags
}

pub fn headline(evaluation: &Evaluation) -> String {
    let (lower, upper) = (percent(evaluation.accuracy.lower), percent(evaluation.accuracy.upper));
    let rows = [
        ("P@1", evaluation.accuracy.value, format!("the best label is right (95% interval: {lower} to {upper})")),
        ("Surer half", evaluation.surer_half_accuracy, "the same, on the half with the higher scores".into()),
        ("Micro-F1", evaluation.micro.f1, "over all tags given".into()),
        ("Macro-F1", evaluation.macro_f1, "the mean over labels".into()),
        ("Tagged", evaluation.tagged, "got at least one tag".into()),
        ("Calibration error", evaluation.calibration_error, "how far a score is from the chance of being right".into()),
    ];
    table("lrl", [""; 3], rows.map(|(name, share, meaning)| [name.into(), percent(share), meaning]))
}

/// Every `step`th cut-off that some text reaches.
pub fn cutoffs(evaluation: &Evaluation, step: usize) -> String {
    let reached = evaluation.cutoffs.iter().step_by(step).filter(|cutoff| cutoff.documents > 0);
    let rows = reached.map(|cutoff| {
        let promised = cutoff.precision.map_or_else(|| "too few to say".into(), percent);
        [format!("{:.2}", cutoff.cutoff), percent(cutoff.share), percent(cutoff.measured_precision), promised]
    });
    let header = ["Cut-off", "Tagged", "Precision", "At least (95%)"];
    section("Giving tags only from a score up", table("rrrr", header, rows))
}

fn ranking(evaluation: &Evaluation) -> String {
    let rows = evaluation
        .at_k
        .iter()
        .map(|at| [number(at.k), percent(at.precision), percent(at.recall), percent(at.f1), percent(at.ndcg)]);
    section("The k best labels", table("rrrrr", ["k", "P@k", "Recall", "F1@k", "nDCG"], rows))
}

fn tags(evaluation: &Evaluation) -> String {
    let row = |(name, scores): (&str, Scores)| {
        [name.into(), percent(scores.precision), percent(scores.recall), percent(scores.f1)]
    };
    let rows = [("Micro", evaluation.micro), ("Hierarchical", evaluation.hierarchical)].map(row);
    section("The tags given", table("lrrr", ["", "Precision", "Recall", "F1"], rows))
}

fn levels(evaluation: &Evaluation) -> String {
    let rows = evaluation.levels.iter().map(|at| [number(at.level), number(at.documents), percent(at.accuracy)]);
    section("The best label's branch, level by level", table("rrr", ["Level", "Texts", "Right"], rows))
}

fn bands(evaluation: &Evaluation) -> String {
    let rows = evaluation.bands.iter().filter(|band| band.labels > 0).map(|band| {
        let Scores { precision, recall, f1 } = band.scores;
        [band.name.clone(), number(band.labels), number(band.truths), percent(precision), percent(recall), percent(f1)]
    });
    let header = ["", "Labels", "Uses", "Precision", "Recall", "F1"];
    section("By training texts (common: 100 or more; middling: 10 to 99; rare: 1 to 9)", table("lrrrrr", header, rows))
}

fn confusions(evaluation: &Evaluation) -> String {
    let rows = evaluation.confusions.iter().take(CONFUSIONS_SHOWN).map(|pair| {
        [number(pair.count), label(&pair.true_id, &pair.true_name), label(&pair.given_id, &pair.given_name)]
    });
    section("The commonest confusions", table("rll", ["Texts", "True label", "Best label"], rows))
}

/// Nothing, if the table is only a header.
pub fn section(title: &str, table: String) -> String {
    if table.lines().count() > 1 { format!("\n{title}\n{table}") } else { String::new() }
}
