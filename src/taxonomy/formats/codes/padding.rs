//! Codes of one width, filled with zeros: 03110000 lies under 03100000, and 11-1011 under 11-1010.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{SEPARATORS, has_digit};

/// The digits of the top level, and those of each level below.
#[derive(Clone, Copy)]
struct Scheme {
    head: usize,
    step: usize,
}

pub(super) fn parents(codes: &[&str]) -> Vec<Option<usize>> {
    let mut parents = vec![None; codes.len()];
    if let Some((padded, scheme)) =
        Padded::among(codes).and_then(|padded| padded.scheme().map(|scheme| (padded, scheme)))
    {
        padded.places.iter().for_each(|(digits, &index)| parents[index] = padded.parent(digits, scheme));
    }
    parents
}

struct Padded {
    /// From the digits of each code to its index.
    places: FxHashMap<String, usize>,
    width: usize,
    /// The fewest digits that the top level can have.
    least_head: usize,
}

impl Padded {
    /// The shortest codes, if they have one form. Longer ones may only add parts to them, as Dewey's decimals do.
    fn among(codes: &[&str]) -> Option<Self> {
        let numbered = || codes.iter().copied().enumerate().filter(|(_, code)| has_digit(code));
        let model = numbered().map(|(_, code)| code).min_by_key(|code| code.len())?;
        let (stem, body) = model.split_at(model.find(|letter: char| letter.is_ascii_digit())?);
        let form =
            |code: &str| code.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte }).collect::<Vec<_>>();
        let fits = |code: &str| {
            code.split_at_checked(model.len()).is_some_and(|(start, rest)| {
                form(start) == form(model) && (rest.is_empty() || rest.starts_with(SEPARATORS))
            })
        };
        if body.contains(char::is_alphabetic) || numbered().filter(|(_, code)| !fits(code)).count() * 20 > codes.len() {
            return None;
        }
        let first_part = body.find(SEPARATORS);
        // CPV ends each code with a check digit.
        let is_checked = first_part.is_some_and(|digits| digits >= 6 && digits + 2 == body.len());
        let end = model.len() - if is_checked { 2 } else { 0 };
        let digits = |code: &str| code[stem.len()..end].replace(SEPARATORS, "");
        let shortest = numbered().filter(|(_, code)| code.len() == model.len() && fits(code));
        let places: FxHashMap<String, usize> = shortest.map(|(index, code)| (digits(code), index)).collect();
        let width = digits(model).len();
        let least_head = first_part.filter(|_| !is_checked).unwrap_or(if width >= 8 { 2 } else { 1 });
        // Two digits are a level of their own in I21 and in 10.1.
        let is_wide_enough = width > 2 || (stem.is_empty() && places.len() == codes.len());
        (is_wide_enough && width <= 18 && least_head < width).then_some(Self { places, width, least_head })
    }

    fn scheme(&self) -> Option<Scheme> {
        if self.are_serial() {
            return None;
        }
        let Some(head) = (self.least_head..self.width.min(self.least_head + 3)).find(|&head| self.has_tops(head))
        else {
            return Some(Scheme { head: self.least_head, step: 1 }).filter(|&scheme| self.is_extract(scheme));
        };
        let single = Scheme { head, step: 1 };
        let wider = |step: usize| {
            let head = [head, head.max(2)].into_iter().find(|head| (self.width - head).is_multiple_of(step))?;
            Some(Scheme { head, step }).filter(|&scheme| self.is_regular(scheme) && self.counts_in_steps(scheme))
        };
        let scheme = if self.width < 4 || self.is_regular(single) {
            single
        } else {
            wider(2).or_else(|| wider(3)).unwrap_or(single)
        };
        (self.width >= 4 || self.parents_in_use(scheme).0 > 1).then_some(scheme)
    }

    /// Serial numbers leave few gaps. So does Dewey's thousand, but it starts at 000.
    fn are_serial(&self) -> bool {
        let values = || self.places.keys().filter_map(|digits| digits.parse::<u64>().ok());
        let (count, least, most) = (self.places.len() as u64, values().min().unwrap_or(0), values().max().unwrap_or(0));
        let is_dewey = self.width == 3 && least == 0 && most >= 900;
        !is_dewey && most - least < if count < 30 { count + count / 6 } else { 2 * count }
    }

    /// Whether the top of nearly every branch is there.
    fn has_tops(&self, head: usize) -> bool {
        let has_top = |start: &&str| self.find(start).is_some();
        let starts = || self.places.keys().map(|digits| &digits[..head]);
        let branches: FxHashSet<&str> = starts().collect();
        starts().filter(has_top).count() * 20 >= self.places.len() * 19
            && branches.iter().copied().filter(has_top).count() * 20 >= branches.len() * 19
    }

    /// A part of a scheme lacks its tops. Most of its codes have a parent, with fewer children than chance would give.
    fn is_extract(&self, scheme: Scheme) -> bool {
        let (parents, children) = self.parents_in_use(scheme);
        self.width >= 6 && children * 5 >= self.places.len() * 3 && children <= parents * 6
    }

    fn parents_in_use(&self, scheme: Scheme) -> (usize, usize) {
        let parents: Vec<usize> = self.places.keys().filter_map(|digits| self.parent(digits, scheme)).collect();
        (parents.iter().collect::<FxHashSet<_>>().len(), parents.len())
    }

    /// Whether most codes skip no level, and have their parent on the level just above.
    fn is_regular(&self, scheme: Scheme) -> bool {
        let is_regular = |digits: &&String| {
            let ends: Vec<usize> = ends_above(digits, scheme).collect();
            let skips = ends.iter().any(|&end| digits[end..].bytes().take(scheme.step).all(|digit| digit == b'0'));
            !skips && ends.last().is_none_or(|&end| self.find(&digits[..end]).is_some())
        };
        let below_top = || self.places.keys().filter(|digits| ends_above(digits, scheme).next().is_some());
        below_top().filter(is_regular).count() * 5 >= below_top().count() * 4
    }

    /// Whether levels of several digits count 01, 02, 03. If many end in 0, their last digit is a level too.
    fn counts_in_steps(&self, scheme: Scheme) -> bool {
        let last_level =
            |digits: &'_ String| Some(digits[ends_above(digits, scheme).last()?..][..scheme.step].to_owned());
        let lasts: Vec<String> = self.places.keys().filter_map(last_level).collect();
        lasts.iter().any(|last| last.starts_with('0'))
            || lasts.iter().filter(|last| last.ends_with('0')).count() * 4 <= lasts.len()
    }

    fn parent(&self, digits: &str, scheme: Scheme) -> Option<usize> {
        ends_above(digits, scheme).rev().find_map(|end| self.find(&digits[..end]))
    }

    fn find(&self, start: &str) -> Option<usize> {
        self.places.get(&format!("{start:0<width$}", width = self.width)).copied()
    }
}

/// Where each level above a code ends.
fn ends_above(digits: &str, scheme: Scheme) -> impl DoubleEndedIterator<Item = usize> {
    (scheme.head..digits.trim_end_matches('0').len()).step_by(scheme.step)
}
