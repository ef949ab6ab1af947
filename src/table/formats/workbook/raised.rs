//! Text with raised letters. Most are a footnote's mark, which is no part of the word or code before it.

use crate::table::Content;

/// A longer run is text, however it is set.
const MAX_MARK_LENGTH: usize = 5;
/// What is raised in 1st, XIXe and Mme.
const ENDINGS: [&str; 14] = ["st", "nd", "rd", "th", "e", "er", "re", "ère", "ème", "me", "lle", "o", "a", "r"];
/// What is raised to a power.
const BASES: [&str; 9] = ["10", "m", "mm", "cm", "dm", "km", "ft", "in", "s"];

/// A cell's text, as stretches that are raised or not.
#[derive(Default)]
pub(super) struct Runs(Vec<(String, bool)>);

impl Runs {
    pub fn push(&mut self, text: &str, is_raised: bool) {
        match self.0.last_mut() {
            Some((last, was_raised)) if *was_raised == is_raised => last.push_str(text),
            _ => self.0.extend((!text.is_empty()).then(|| (text.to_owned(), is_raised))),
        }
    }

    /// The text without its marks, and verbatim with them.
    pub fn finish(mut self) -> Content {
        if self.0.len() < 2 {
            return self.0.pop().unwrap_or_default().0.into();
        }
        let mut content = Content::default();
        for (run, is_raised) in &self.0 {
            let (mark, before) = (run.trim(), &content.text);
            let is_mark =
                *is_raised && (1..=MAX_MARK_LENGTH).contains(&mark.chars().count()) && !is_ending(before, mark);
            let digits = mark.chars().map(raised_digit).collect::<Option<String>>().filter(|_| is_mark);
            let last_word = before.rsplit(|letter: char| !letter.is_alphanumeric()).next().unwrap_or_default();
            let unit = last_word.trim_start_matches(|letter: char| letter.is_ascii_digit());
            let is_power = digits.is_some() && (BASES.contains(&last_word) || BASES.contains(&unit));
            let written = match digits {
                Some(digits) => run.replace(mark, &digits),
                None if is_mark && mark.starts_with(char::is_alphanumeric) => run.replace(mark, &format!("({mark})")),
                None => run.clone(),
            };
            content.text.push_str(&if is_mark && !is_power { run.replace(mark, "") } else { written.clone() });
            content.verbatim.push_str(&written);
        }
        match content.text == content.verbatim {
            true => content.text.into(),
            false => Content { text: content.text.trim().to_owned(), ..content },
        }
    }
}

/// A single letter after a long number is a footnote to a code.
fn is_ending(before: &str, mark: &str) -> bool {
    let digits = before.chars().rev().take_while(char::is_ascii_digit).count();
    let is_numbered = digits > 0 && (mark.len() > 1 || (digits < 3 && mark != "a"));
    ENDINGS.contains(&mark) && (is_numbered || (before.ends_with(char::is_uppercase) && mark != "a"))
}

fn raised_digit(letter: char) -> Option<char> {
    "0123456789-+(),"
        .chars()
        .zip("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺⁽⁾˒".chars())
        .find_map(|(plain, raised)| (plain == letter).then_some(raised))
}
