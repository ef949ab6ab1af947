//! The columns that tagging adds to a file.

use super::verdict::CANDIDATES;
use super::{Cell, Decider, Doubt, Verdict};
use crate::model::Tag;
use crate::table::{Source, names};

/// Their names. If the original has a column of the same name as an added one, the added ones begin with "new".
pub(super) fn added_names(source: &Source) -> Vec<String> {
    let mut added: Vec<String> =
        ["tag", "tag name", "tag score", "decided by", "needs review"].map(String::from).into();
    for rank in 1..=CANDIDATES {
        added.extend(["", " name", " score"].map(|part| format!("candidate {rank}{part}")));
    }
    while added.iter().any(|name| names::find(name, &source.columns).is_some()) {
        added.iter_mut().for_each(|name| name.insert_str(0, "new "));
    }
    added
}

/// A row's verdict. Several tags stand in one cell, with `|` between them.
pub(super) fn added_cells(verdict: &Verdict) -> Vec<Cell> {
    let text = |text: &str| Cell::Text(text.to_owned());
    let joined = |part: fn(&Tag) -> String| Cell::Text(verdict.tags.iter().map(part).collect::<Vec<_>>().join("|"));
    let mut cells = vec![joined(|tag| tag.id.clone()), joined(|tag| tag.name.clone())];
    cells.push(match (&verdict.tags[..], verdict.decided_by) {
        ([only], Some(Decider::Model)) => Cell::Score(only.score),
        (_, Some(Decider::Model)) => joined(|tag| format!("{:.3}", tag.score)),
        _ => text(""),
    });
    cells.push(text(match verdict.decided_by {
        Some(Decider::Person) => "person",
        Some(Decider::Lookup) => "lookup",
        Some(Decider::Model) => "model",
        None => "",
    }));
    cells.push(text(match verdict.review {
        Some(Doubt::Unsure) => "unsure",
        Some(Doubt::Disputed) => "disputed",
        Some(Doubt::NonAnswer) => "non-answer",
        Some(Doubt::NoText) => "no-text",
        None => "",
    }));
    for rank in 0..CANDIDATES {
        cells.extend(match verdict.candidates.get(rank) {
            Some(tag) => [text(&tag.id), text(&tag.name), Cell::Score(tag.score)],
            None => [text(""), text(""), text("")],
        });
    }
    cells
}
