//! Tells numbers that count, where 10 follows 9, from those whose every digit is a level, where 10 lies under 1.

use std::collections::{BTreeMap, BTreeSet};

use super::SEPARATORS;

/// A run of digits in a code.
pub(super) struct Number<'a> {
    /// All of the code that comes before it.
    pub stem: &'a str,
    pub digits: &'a str,
    has_parts_after: bool,
}

pub(super) fn numbers(code: &str) -> impl Iterator<Item = Number<'_>> {
    let mut end = 0;
    code.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).filter_map(move |run| {
        let start = end;
        end += run.len();
        run[0].is_ascii_digit().then(|| Number {
            stem: &code[..start],
            digits: &code[start..end],
            has_parts_after: code[end..].strip_prefix(SEPARATORS).is_some_and(|rest| !rest.is_empty()),
        })
    })
}

/// Whether the first number of each code counts, whether the second does, and so on.
pub(super) fn which_count(codes: &[&str]) -> Vec<bool> {
    let mut places: Vec<Vec<Number>> = Vec::new();
    for (place, number) in codes.iter().flat_map(|code| numbers(code).enumerate()) {
        places.resize_with(places.len().max(place + 1), Vec::new);
        places[place].push(number);
    }
    let all_count = are_counted_after_letters(codes);
    let counts =
        |(place, numbers): (usize, &Vec<Number>)| all_count || vary_before_parts(numbers) || run_on(numbers, place);
    places.iter().enumerate().map(counts).collect()
}

/// Whether the codes are one word and a count, like `IAB1`, `IAB10` and `IAB10-2`.
pub(in super::super) fn are_counted_after_letters(codes: &[&str]) -> bool {
    let firsts: Vec<Number> = codes.iter().filter_map(|code| numbers(code).next()).collect();
    let Some(word) = firsts.first().map(|number| number.stem).filter(|word| !word.is_empty()) else { return false };
    let is_small = |number: &Number| number.digits.len() <= 2 && !has_leading_zero(number);
    let varies = firsts.iter().any(|number| number.digits.len() != firsts[0].digits.len());
    firsts.iter().all(|number| number.stem == word)
        && (vary_before_parts(&firsts) || (word.len() > 1 && varies && firsts.iter().all(is_small)))
}

/// Where digits are levels, a separator comes only once they are used up: `01`, `01.1`, `01.11`, `01.11.1`.
fn vary_before_parts(numbers: &[Number]) -> bool {
    let shortest = numbers.iter().filter(|number| number.has_parts_after).map(|number| number.digits.len()).min();
    shortest.is_some_and(|shortest| numbers.iter().any(|number| number.digits.len() > shortest))
}

/// Whether nearly all numbers of several digits carry on from 10, or leave few gaps among their siblings.
fn run_on(numbers: &[Number], place: usize) -> bool {
    let mut siblings = BTreeMap::<&str, BTreeSet<u64>>::new();
    for number in numbers {
        siblings.entry(number.stem).or_default().extend(number.digits.parse::<u64>());
    }
    let (mut long, mut counted) = (0, 0);
    for values in siblings.values() {
        let (count, largest) = (values.len() as u64, values.last().copied().unwrap_or(0));
        // Serial ids lose rows over the years, and the numbers within one branch seldom do.
        let has_few_gaps = largest < if place == 0 { 2 * count } else { count + count / 4 };
        let has_tens = values.iter().any(|value| *value > 0 && value % 10 == 0);
        let own = values.range(10..).count();
        long += own;
        counted +=
            if has_few_gaps && has_tens { own } else { values.range(10..).zip(10..).filter(|(a, b)| *a == b).count() };
    }
    counted * 10 >= long * 9 && !numbers.iter().any(has_leading_zero)
}

fn has_leading_zero(number: &Number) -> bool {
    number.digits.len() > 1 && number.digits.starts_with('0')
}
