//! JSON and JSON Lines. Each object is a row, and its keys are columns.

mod keys;
mod value;

use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use crate::table::bytes::Text;
use crate::table::{Fault, Format, Lookahead, Problem, Row, Source, Table, TableOptions, names};
use keys::Keys;
use value::Json;
pub(crate) use value::list_items;

/// The columns of a stream are the keys of this many records.
const FIRST_RECORDS: usize = 100;

pub(crate) fn recognize(head: &str) -> Option<Format> {
    let opens = |bracket: char, next: &[char]| {
        head.strip_prefix(bracket).is_some_and(|rest| rest.trim_start().starts_with(next))
    };
    if !opens('[', &['{', ']']) && !opens('{', &['"']) {
        return None;
    }
    let mut lines = head.lines().filter(|line| !line.trim().is_empty());
    let is_whole = lines.next().is_some_and(|first| serde_json::from_str::<IgnoredAny>(first).is_ok());
    Some(if head.starts_with('{') && is_whole && lines.next().is_some() { Format::Jsonl } else { Format::Json })
}

pub(super) fn open_array(text: Text<'_>, options: &TableOptions) -> Result<Table<'static>, Fault> {
    let text = text.whole()?;
    let whole: &RawValue =
        serde_json::from_str(&text).map_err(|error| value::syntax(&error).at(error.line() as u64))?;
    let mut keys = Keys::new(options);
    let rows = (1..).zip(records(whole, options)?).map(|(number, record)| keys.row(number, record.get()));
    let rows: Vec<Row> = rows.collect::<Result<_, _>>()?;
    Ok((Source { columns: keys.names, ..Source::default() }, rows).into())
}

/// The records in an array or in `{"data": [...]}`, or else the value as the only record.
fn records<'a>(whole: &'a RawValue, options: &TableOptions) -> Result<Vec<&'a RawValue>, Problem> {
    let members = match Json::parse(whole.get())? {
        Json::List(records) => return Ok(records),
        Json::Object(members) => members,
        Json::Plain(_) => return Ok(vec![whole]),
    };
    let is_record =
        |value: &&RawValue| matches!(Json::parse(value.get()), Ok(Json::Object(record)) if record.len() > 1);
    let mut lists = Vec::new();
    for (key, value) in members {
        let is_labels = names::LABELS.iter().any(|tier| names::is_one_of(&key, tier));
        match Json::parse(value.get())? {
            Json::Plain(_) if key == "text" || options.expects(&key) => return Ok(vec![whole]),
            Json::List(items) if !is_labels && items.first().is_some_and(is_record) => lists.push((key, items)),
            _ => {}
        }
    }
    if lists.len() > 1 {
        return Err(Problem::SeveralLists(lists.into_iter().map(|(key, _)| key).collect()));
    }
    Ok(lists.pop().map_or_else(|| vec![whole], |(_, records)| records))
}

pub(super) fn open_lines<'a>(text: Text<'a>, options: &TableOptions) -> Result<Table<'a>, Fault> {
    let (mut lines, mut keys) = (filled_lines(text), Keys::new(options));
    let count = if options.lookahead == Lookahead::All { usize::MAX } else { FIRST_RECORDS };
    let first = lines.by_ref().take(count).map(|line| line.and_then(|(number, text)| keys.row(number, &text)));
    let first: Vec<Row> = first.collect::<Result<_, _>>()?;
    let source = Source { columns: keys.close(), ..Source::default() };
    let rest = lines.map(move |line| line.and_then(|(number, text)| keys.row(number, &text)));
    Ok(Table { source, rows: Box::new(first.into_iter().map(Ok).chain(rest)) })
}

pub(crate) fn keys_of_lines(mut text: Text<'_>) -> Result<Vec<String>, Fault> {
    text.head()?;
    let mut keys = Keys::new(&TableOptions::default());
    filled_lines(text).try_for_each(|line| line.and_then(|(number, text)| keys.row(number, &text)).map(drop))?;
    Ok(keys.names)
}

fn filled_lines(text: Text<'_>) -> impl Iterator<Item = Result<(u64, String), Fault>> {
    text.lines().filter(|line| !line.as_ref().is_ok_and(|(_, text)| text.trim().is_empty()))
}
