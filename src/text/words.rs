//! Splits text into words, and gives each one spelling.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::normalize::{nfkc, nfkd};

/// Joins the fields of one text. The same word in two fields is two pieces of evidence.
pub const FIELD_SEPARATOR: char = '\u{1f}';

/// A word, and where it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    /// The word after [`fold`].
    pub text: String,
    /// Its bytes in the original text.
    pub span: Range<usize>,
    /// How many [`FIELD_SEPARATOR`]s precede it.
    pub field: u32,
}

/// The words of a text, by Unicode's rules (UAX #29). Chinese and Thai come a character at a time.
pub fn words(text: &str) -> Vec<Word> {
    let mut words = Vec::new();
    for (field, run) in runs(text) {
        let run_start = offset_in(text, run);
        let mut push = |start: usize, word: &str| {
            words.push(Word { text: fold(word), span: run_start + start..run_start + start + word.len(), field });
        };
        if run.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            push(0, run);
        } else {
            run.unicode_word_indices().for_each(|(start, word)| push(start, word));
        }
    }
    words
}

/// The stretches between spaces, as they stand: the `index:value` pairs of a ready vector.
pub(super) fn pairs(text: &str) -> Vec<Word> {
    let pair = |(field, run): (u32, &str)| {
        let start = offset_in(text, run);
        Word { text: run.to_owned(), span: start..start + run.len(), field }
    };
    runs(text).map(pair).collect()
}

/// Spaces are cut first because UAX #29 joins words across a narrow no-break space.
fn runs(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (0..)
        .zip(text.split(FIELD_SEPARATOR))
        .flat_map(|(field, part)| part.split_whitespace().map(move |run| (field, run)))
}

fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// One spelling for all that differ only in case, Unicode form, apostrophe or invisible characters.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    // Lower, upper, lower also unites ß, ẞ and SS, and both Greek sigmas.
    let decomposed = nfkd(text);
    let cased =
        decomposed.chars().flat_map(char::to_lowercase).flat_map(char::to_uppercase).flat_map(char::to_lowercase);
    let visible = cased.filter(|&letter| !is_invisible(letter));
    let plain: String = visible.map(|letter| if letter == '’' { '\'' } else { letter }).collect();
    // Turkish İ lowers to an i with a second dot.
    nfkc(&plain).replace("i\u{307}", "i")
}

fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}
