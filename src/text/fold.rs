//! One spelling for the many ways in which a word can be written.

use super::normalize::{nfkc, nfkd};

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

/// [`fold`], and none of the marks that a writer is free to leave out.
pub(super) fn fold_optional_marks(word: &str) -> String {
    let folded = fold(word);
    if folded.is_ascii() {
        return folded;
    }
    let mut plain = String::with_capacity(folded.len());
    for letter in folded.chars() {
        let is_stress = letter == '\u{301}' && plain.ends_with(|before| matches!(before, 'а'..='џ'));
        match letter {
            'آ' | 'أ' | 'إ' | 'ٱ' => plain.push('ا'),
            '♯' => plain.push('#'),
            _ if is_stress || is_optional_mark(letter) => {}
            _ => plain.push(letter),
        }
    }
    plain
}

fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

fn is_optional_mark(letter: char) -> bool {
    let is_hebrew_point =
        matches!(letter, '\u{591}'..='\u{5bd}' | '\u{5bf}' | '\u{5c1}'..='\u{5c2}' | '\u{5c4}'..='\u{5c5}' | '\u{5c7}');
    let is_arabic_vowel =
        matches!(letter, '\u{610}'..='\u{61a}' | '\u{64b}'..='\u{65f}' | '\u{670}' | '\u{6d6}'..='\u{6ed}');
    let is_tatweel = letter == '\u{640}';
    let is_variant_or_skin_tone =
        matches!(letter, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}' | '\u{1f3fb}'..='\u{1f3ff}');
    is_hebrew_point || is_arabic_vowel || is_tatweel || is_variant_or_skin_tone
}
