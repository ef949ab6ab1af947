//! The hierarchy that codes show by themselves. A code alone cannot tell: 11 lies under 1 in one scheme and beside it in
//! another. So each rule looks at all of the codes.

mod counters;
mod extensions;
mod padding;
mod ranges;

pub(super) use counters::are_counted_after_letters;

/// What stands between the parts of a code.
const SEPARATORS: [char; 8] = ['.', '-', '/', ':', '|', '\\', '_', ' '];
const MAX_CODE_BYTES: usize = 40;

/// Whether a cell looks like `01.1`, `XIV` or `card_lost`, and not like a name.
pub(super) fn is_code(cell: &str) -> bool {
    let is_marked = match cell.contains(' ') {
        true => has_digit(cell) && cell.chars().filter(|letter| letter.is_alphabetic()).count() <= 3,
        false => has_digit(cell) || cell.contains('_'),
    };
    let is_letters = (1..=4).contains(&cell.len()) && cell.bytes().all(|byte| byte.is_ascii_uppercase());
    let has_words = || cell.chars().filter(|letter| letter.is_alphabetic() && !letter.is_ascii()).count() > 2;
    is_letters || (is_marked && (cell.len() <= MAX_CODE_BYTES || !cell.contains(' ')) && !has_words())
}

fn has_digit(code: &str) -> bool {
    code.bytes().any(|byte| byte.is_ascii_digit())
}

/// The index of each code's parent, if it has one. The codes are all different, and in the order of their file.
pub(super) fn parents(codes: &[&str]) -> Vec<Option<usize>> {
    let ranges = ranges::Ranges::among(codes);
    let lettered = codes.iter().filter(|code| code.starts_with(char::is_alphabetic) && has_digit(code)).count();
    let is_chapter = |code: &str| lettered * 2 > codes.len() && code.bytes().all(|byte| byte.is_ascii_digit());
    let plain: Vec<usize> = (0..codes.len()).filter(|&index| !ranges.has(index) && !is_chapter(codes[index])).collect();
    let plain_codes: Vec<&str> = plain.iter().map(|&index| codes[index]).collect();
    let padded = padding::parents(&plain_codes);
    let is_covered = |(code, parent): (&&str, &Option<usize>)| parent.is_some() || ranges.around(code).is_some();
    let extended = extensions::parents(&plain_codes, &Vec::from_iter(plain_codes.iter().zip(&padded).map(is_covered)));

    let mut parents = ranges.parents(codes);
    for (at, &index) in plain.iter().enumerate() {
        let own = padded[at].or(extended[at]).map(|parent| plain[parent]);
        let range = ranges.around(codes[index]);
        let is_in_same_range = |parent: &usize| range.is_none() || ranges.around(codes[*parent]) == range;
        parents[index] = own.filter(is_in_same_range).or(range);
    }
    put_under_sections(codes, |code| !has_digit(code) || is_chapter(code), &mut parents);
    parents
}

/// ISIC heads its numbers with letters, and ICD its codes with numerals. Only the order of the rows connects them.
fn put_under_sections(codes: &[&str], is_heading: impl Fn(&str) -> bool, parents: &mut [Option<usize>]) {
    let is_section = |index: usize| is_heading(codes[index]) && parents[index].is_none();
    let sections: Vec<usize> = (0..codes.len()).filter(|&index| is_section(index)).collect();
    let is_head = |&&index: &&usize| {
        codes[index].rsplit(' ').next().is_some_and(|mark| mark.len() <= 5)
            && codes.get(index + 1).is_some_and(|next| !is_heading(next) && parents[index + 1].is_none())
    };
    if sections.len() < 2 || sections[0] != 0 || sections.iter().filter(is_head).count() * 5 < sections.len() * 4 {
        return;
    }
    for (&section, end) in sections.iter().zip(sections[1..].iter().copied().chain([codes.len()])) {
        parents[section + 1..end].iter_mut().for_each(|parent| *parent = parent.or(Some(section)));
    }
}
