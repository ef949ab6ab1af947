//! Survey tools export several rows of header: the columns' names, the questions, and the tool's own ids.

use super::MAX_TITLE_ROWS;
use crate::table::{Row, names};

/// Qualtrics' own columns. The row of questions spells them out, as "Response ID".
const QUALTRICS: &[&str] = &["responseid", "startdate", "enddate", "recordeddate", "ipaddress", "userlanguage"];

/// Where the names stand in the sample, and how many more rows of header follow them.
pub(super) fn locate(sample: &[Row]) -> Option<(usize, usize)> {
    (0..sample.len().min(MAX_TITLE_ROWS)).filter(|&index| sample[index].filled() > 0).find_map(|index| {
        let (names, next) = (&sample[index], sample.get(index + 1)?);
        if sample.get(index + 2).is_some_and(has_import_ids) {
            Some((index, 2))
        } else {
            (has_import_ids(next) || spells_out(names, next) || has_answer_kinds(names, next)).then_some((index, 1))
        }
    })
}

fn has_import_ids(row: &Row) -> bool {
    let is_id = |cell: &str| cell.strip_prefix('{').is_some_and(|rest| rest.get(1..9) == Some("ImportId"));
    row.cells.filled().filter(|(_, cell)| is_id(cell)).count() * 2 > row.filled()
}

/// Older exports call the first columns V1, V2 and so on.
fn spells_out(names: &Row, questions: &Row) -> bool {
    let is_spelled_out = |(column, cell): (usize, &str)| {
        let name = names.cell(column);
        names::is_one_of(cell, QUALTRICS) && (names::matches(name, cell) || name == format!("V{}", column + 1))
    };
    names.cells != questions.cells && questions.cells.filled().any(is_spelled_out)
}

/// SurveyMonkey's second row.
fn has_answer_kinds(names: &Row, row: &Row) -> bool {
    names.filled() >= row.filled().min(2) && row.cells.iter().any(|cell| cell == "Open-Ended Response")
}
