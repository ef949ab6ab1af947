//! svmlight: labels between commas, then `index:value` pairs, or bare indices whose value is 1. A first line may give
//! the numbers of rows, features and labels, as in the Extreme Classification Repository.

use crate::table::bytes::Text;
use crate::table::{Problem, Table, list_cell};

/// A line's labels, and each feature with its value if it has one.
type Record<'a> = (Vec<&'a str>, Vec<(u32, Option<&'a str>)>);

pub(super) fn recognizes(line: &str) -> bool {
    let is_numeric = |label: &&str| label.chars().all(|c| c.is_ascii_digit() || "+-.".contains(c));
    let has_pair = |features: &[(u32, Option<&str>)]| features.iter().any(|(_, value)| value.is_some());
    parse(line).is_ok_and(|(labels, features)| labels.iter().all(is_numeric) && has_pair(&features))
}

fn parse<'a>(line: &'a str) -> Result<Record<'a>, Problem> {
    let data = line.split('#').next().unwrap_or(line);
    let mut words = data.split_whitespace().filter(|word| !word.starts_with("qid:")).peekable();
    let mut labels = Vec::new();
    while let Some(word) = words.next_if(|word| !word.contains(':')) {
        labels.extend(word.split(',').filter(|label| !label.is_empty()).map(plain));
        if !word.ends_with(',') {
            break;
        }
    }
    let feature = |word: &'a str| {
        let (index, value) = word.split_once(':').map_or((word, None), |(index, value)| (index, Some(value)));
        let index = index.parse().ok().filter(|_| value.is_none_or(|value| value.parse().is_ok_and(f32::is_finite)));
        index.map(|index| (index, value)).ok_or_else(|| Problem::expected("a pair such as 12:0.5", word))
    };
    Ok((labels, words.map(feature).collect::<Result<_, _>>()?))
}

/// Labels are numbers here, so `+1` and `1.0` are `1`.
fn plain(label: &str) -> &str {
    let whole = label.split_once('.').filter(|(_, decimals)| decimals.bytes().all(|digit| digit == b'0'));
    let whole = whole.map_or(label, |(whole, _)| whole);
    if whole.parse::<i64>().is_ok() { whole.trim_start_matches('+') } else { label }
}

/// Three numbers could also be a label and two bare features. Then the lines below do not fit those sizes.
fn starts_with_sizes(head: &str) -> bool {
    let mut lines = head.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let sizes: Result<Vec<u64>, _> = lines.next().unwrap_or_default().split_whitespace().map(str::parse).collect();
    let Ok(&[rows, features, _]) = sizes.as_deref() else { return false };
    let records: Vec<_> = lines.filter_map(|line| parse(line).ok()).map(|(_, features)| features).collect();
    let all = || records.iter().flatten();
    let fits = records.len() as u64 <= rows && all().all(|&(index, _)| u64::from(index) <= features);
    fits || all().all(|(_, value)| value.is_some())
}

pub(super) fn open<'a>(text: Text<'a>, head: &str) -> Table<'a> {
    let mut is_sizes = starts_with_sizes(head);
    super::by_line(text, &["labels", "text"], move |line| {
        if line.starts_with('#') || std::mem::take(&mut is_sizes) {
            return Ok(None);
        }
        let (labels, features) = parse(line)?;
        let pairs: Vec<_> = features.iter().map(|(index, value)| format!("{index}:{}", value.unwrap_or("1"))).collect();
        Ok(Some(vec![list_cell(labels), pairs.join(" ")]))
    })
}
