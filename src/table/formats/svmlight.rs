//! svmlight: labels between commas, then `index:value` pairs. A first line may give the numbers of rows, features
//! and labels, as in the Extreme Classification Repository.

use crate::table::Table;
use crate::table::bytes::Text;
use crate::table::error::Problem;
use crate::table::list_cell;

pub(super) fn recognizes(line: &str) -> bool {
    let is_numeric = |labels: &str| labels.chars().all(|c| c.is_ascii_digit() || ",+-.".contains(c));
    parse(line).is_ok_and(|(labels, pairs)| is_numeric(labels) && !pairs.is_empty())
}

fn parse(line: &str) -> Result<(&str, Vec<&str>), Problem> {
    let data = line.split('#').next().unwrap_or(line);
    let mut words = data.split_whitespace().filter(|word| !word.starts_with("qid:")).peekable();
    let labels = words.next_if(|word| !word.contains(':')).unwrap_or("");
    let checked = |pair| match str::split_once(pair, ':') {
        Some((index, value)) if index.parse::<u32>().is_ok() && value.parse().is_ok_and(f32::is_finite) => Ok(pair),
        _ => Err(Problem::expected("a pair such as 12:0.5", pair)),
    };
    Ok((labels, words.map(checked).collect::<Result<_, _>>()?))
}

pub(super) fn open(text: Text<'_>) -> Table<'_> {
    let mut is_first = true;
    super::by_line(text, &["labels", "text"], move |line| {
        if line.starts_with('#') {
            return Ok(None);
        }
        let sizes = || line.split_whitespace().map(str::parse::<u64>);
        if std::mem::take(&mut is_first) && sizes().count() == 3 && sizes().all(|size| size.is_ok()) {
            return Ok(None);
        }
        let (labels, pairs) = parse(line)?;
        Ok(Some(vec![list_cell(labels.split(',')), pairs.join(" ")]))
    })
}
