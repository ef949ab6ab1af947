//! The corrections that a model does not follow.

use tagfall::train::{Report, UnfollowedCorrection};

use super::{count, number, table};

const SHOWN: usize = 10;
const MAX_LETTERS: usize = 40;

pub fn unfollowed(report: &Report) -> String {
    let all = &report.unfollowed_corrections;
    if all.is_empty() {
        return String::new();
    }
    let row = |it: &UnfollowedCorrection| {
        let given: Vec<&str> = it.tags.iter().map(|tag| tag.id.as_str()).collect();
        let or_none = |list: String| if list.is_empty() { "(none)".into() } else { list };
        [it.text.to_string(), or_none(it.labels.join("|")), or_none(given.join("|")), it.unknown_words.join(" ")]
            .map(shortened)
    };
    let header = ["Text", "Corrected to", "The model gives", "Words that it lacks"];
    let mut text = format!("\nThe model does not follow {}\n", count(all.len(), "correction"));
    text += &table("llll", header, all.iter().take(SHOWN).map(row));
    if all.len() > SHOWN {
        text += &format!("  and {} more, which --json lists\n", number(all.len() - SHOWN));
    }
    if !report.model.keeps_rare_words && all.iter().any(|it| !it.unknown_words.is_empty()) {
        text += "For privacy, a word is left out until two unrelated texts have it. Add another, or for public data give \
                 --keep-rare-words.\n";
    }
    text + "With --corrections, tagfall tag gives these very texts their corrected labels.\n"
}

fn shortened(cell: String) -> String {
    if cell.chars().count() <= MAX_LETTERS { cell } else { cell.chars().take(MAX_LETTERS - 1).chain(['…']).collect() }
}
