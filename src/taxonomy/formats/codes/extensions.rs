//! Codes that begin with their parents' codes: 5314 under 531, I21.0 under I21, `food/fruit` under `food`.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::{MAX_CODE_BYTES, SEPARATORS, counters, has_digit, is_code};

/// No longer id is searched for its parent.
const MAX_PATH_BYTES: usize = 1000;

/// `is_covered` tells which codes have a parent by another rule, so that they need none here.
pub(super) fn parents(codes: &[&str], is_covered: &[bool]) -> Vec<Option<usize>> {
    let mut places: FxHashMap<&str, usize> = codes.iter().copied().zip(0..).collect();
    for (index, code) in codes.iter().enumerate() {
        places.entry(without_zero_parts(code)).or_insert(index);
    }
    // Chapter II does not lie under I, and neither does I21.
    let words = || codes.iter().copied().filter(|code| !has_digit(code));
    if places.contains_key("II") && words().all(|word| word.chars().all(|letter| "IVXL".contains(letter))) {
        places.retain(|code, _| has_digit(code));
    }
    let size = |code: &str| (without_zero_parts(code).len(), code.trim_end_matches(".-").len());
    let link = |ends_parent: &dyn Fn(&str, usize) -> bool| -> Vec<Option<usize>> {
        let parent = |code: &str| {
            let ends = code.char_indices().rev().map(|(end, _)| end).filter(|&end| end > 0 && ends_parent(code, end));
            ends.filter_map(|end| places.get(code[..end].trim_end()).copied()).find(|&at| size(codes[at]) < size(code))
        };
        codes.iter().map(|code| (code.len() <= MAX_PATH_BYTES).then(|| parent(code))?).collect()
    };
    let linked = |parents: &[Option<usize>]| parents.iter().flatten().count();

    if codes.iter().filter(|code| is_short_code(code)).count() * 2 < codes.len() {
        // "Baby-food" may stand beside "Baby" by chance, so words nest only if most do.
        let parents = link(&|path, end| path[end..].starts_with(&SEPARATORS[..6]));
        return if linked(&parents) * 2 >= codes.len() { parents } else { vec![None; codes.len()] };
    }
    let counts = counters::which_count(codes);
    let splits_a_count = |code: &str, end: usize| {
        let is_inside =
            |number: &counters::Number| (1..number.digits.len()).contains(&end.saturating_sub(number.stem.len()));
        counters::numbers(code).zip(&counts).any(|(number, &counts)| counts && is_inside(&number))
    };
    let parents = link(&|code, end| is_short_code(code) && !splits_a_count(code, end));
    if is_systematic(codes, &parents, is_covered) {
        return parents;
    }
    link(&|code, end| has_digit(code) && code[end..].starts_with(SEPARATORS))
}

fn is_short_code(code: &str) -> bool {
    code.len() <= MAX_CODE_BYTES && !code.contains("://") && is_code(code) && (has_digit(code) || !code.contains('_'))
}

/// `11-1011.00`, `1.0.0` and `A01.-` stand for `11-1011`, `1` and `A01`.
fn without_zero_parts(mut code: &str) -> &str {
    while let Some(shorter) = code.strip_suffix('0').and_then(|rest| rest.trim_end_matches('0').strip_suffix('.')) {
        code = shorter;
    }
    code.trim_end_matches(".-")
}

/// Any numbers begin with one another now and then. In a hierarchy nearly all do, or most with a code of the next
/// shorter length.
fn is_systematic(codes: &[&str], parents: &[Option<usize>], is_covered: &[bool]) -> bool {
    let has_numbers = codes.iter().any(|code| has_digit(code));
    let judged = || (0..codes.len()).filter(|&index| has_digit(codes[index]) || !has_numbers);
    let lengths: BTreeSet<usize> = judged().map(|index| codes[index].len()).collect();
    let (mut longer, mut linked, mut adjacent) = (0, 0, 0);
    for index in judged().filter(|&index| parents[index].is_some() || !is_covered[index]) {
        let Some(&next_shorter) = lengths.range(..codes[index].len()).next_back() else { continue };
        longer += 1;
        linked += usize::from(parents[index].is_some());
        adjacent += usize::from(parents[index].is_some_and(|parent| codes[parent].len() == next_shorter));
    }
    let placed = parents.iter().zip(is_covered).filter(|&(parent, &is_covered)| parent.is_some() || is_covered).count();
    placed * 3 >= judged().count() && (linked * 20 >= longer * 19 || adjacent * 3 >= longer * 2)
}
