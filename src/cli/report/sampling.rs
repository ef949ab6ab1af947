//! Where a column of groups, times or weights did not do what its option promises.

use tagfall::corpus::{Corpus, Document, ReadOptions};
use tagfall::train::{HeldOutBy, Report, Settings};

use super::count;

pub fn in_training(corpus: &Corpus, options: &ReadOptions, settings: &Settings, report: &Report) -> String {
    let rows = |is: fn(&Document) -> bool| corpus.documents.iter().filter(|document| is(document)).count();
    let (weightless, undated) = (rows(|row| row.weight == Some(0.0)), rows(|row| row.time.is_none()));
    let held_out_by = report.estimate.as_ref().map(|estimate| estimate.held_out_by);
    let is_by_time = held_out_by == Some(HeldOutBy::Time);
    let wants_groups = settings.calibrate && options.group_column.is_some();
    let has_groups = rows(|row| row.group.is_some()) > 0;
    let lines = [
        (weightless > 0, format!("Skipped {} with a weight of 0.", count(weightless, "row"))),
        (is_by_time && undated > 0, format!("Found no time in {}.", count(undated, "row"))),
        (
            settings.calibrate && options.time_column.is_some() && !is_by_time,
            "--time-column had no effect: too few rows are later than the others, so the estimate is not for later texts."
                .into(),
        ),
        (wants_groups && !has_groups, "--group-column had no effect: the column is empty.".into()),
        (
            wants_groups && has_groups && held_out_by.is_none(),
            "--group-column leaves nothing to hold out: that takes two groups that share no text.".into(),
        ),
    ];
    lines.into_iter().filter(|(applies, _)| *applies).map(|(_, line)| line + "\n").collect()
}

/// A file of known answers need not have the column, so a misspelled name is no error.
pub fn among_known(known: &Corpus, options: &ReadOptions) -> String {
    let unused = options.weight_column.as_ref().filter(|_| known.documents.iter().all(|row| row.weight.is_none()));
    unused.map_or_else(String::new, |name| {
        format!("--weight-column had no effect: no --known file has weights in {name:?}.\n")
    })
}

/// For a command that measures on all rows alike.
pub fn unused(options: &ReadOptions) -> String {
    let given = [("group", &options.group_column), ("time", &options.time_column), ("weight", &options.weight_column)];
    let line = |(role, _)| format!("--{role}-column has no effect here: every row counts once.\n");
    given.into_iter().filter(|(_, column)| column.is_some()).map(line).collect()
}
