//! JSON and JSON Lines. Each object is a row, and its keys are columns.

use rustc_hash::FxHashMap;
use serde::de::IgnoredAny;
use serde_json::{Map, Value};

use crate::table::bytes::Text;
use crate::table::error::{Fault, Problem};
use crate::table::limits::MAX_COLUMNS;
use crate::table::list_cell;
use crate::table::{Format, Row, Source, Table};

const RECORD: &str = "an object such as {\"text\": \"…\", \"labels\": [\"…\"]}";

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

pub(super) fn open_array(text: Text<'_>) -> Result<Table<'_>, Fault> {
    let value = serde_json::from_str(&text.whole()?).map_err(|error| syntax(&error).at(error.line() as u64))?;
    let records = match value {
        Value::Array(records) => records,
        Value::Object(object) => wrapped_records(object),
        other => vec![other],
    };
    table((1..).zip(records).map(Ok), usize::MAX)
}

pub(super) fn open_lines(text: Text<'_>, lookahead: usize) -> Result<Table<'_>, Fault> {
    let lines = text.lines().filter(|line| !line.as_ref().is_ok_and(|(_, text)| text.trim().is_empty()));
    let parse = |(line, text): (u64, String)| Ok((line, serde_json::from_str(&text).map_err(|e| syntax(&e).at(line))?));
    table(lines.map(move |line| line.and_then(parse)), lookahead)
}

fn syntax(error: &serde_json::Error) -> Problem {
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or(&message);
    Problem::BadSyntax { format: "JSON", cause: format!("{cause} at character {}", error.column()) }
}

/// The records in `{"data": [...]}`, or else the object as the only record.
fn wrapped_records(mut object: Map<String, Value>) -> Vec<Value> {
    let is_record = |value: &Value| value.as_object().is_some_and(|record| record.len() > 1);
    let is_wrapper = !object.contains_key("text");
    let records = object.values_mut().filter_map(Value::as_array_mut).find(|list| list.first().is_some_and(is_record));
    records.filter(|_| is_wrapper).map(std::mem::take).unwrap_or_else(|| vec![Value::Object(object)])
}

fn table<'a>(
    mut records: impl Iterator<Item = Result<(u64, Value), Fault>> + 'a,
    lookahead: usize,
) -> Result<Table<'a>, Fault> {
    let mut keys = Keys::default();
    let first: Vec<Row> = records.by_ref().take(lookahead).map(|record| keys.row(record?)).collect::<Result<_, _>>()?;
    let source = Source { columns: keys.names.clone(), ..Source::default() };
    keys.is_closed = true;
    let rest = records.map(move |record| keys.row(record?));
    Ok(Table { source, rows: Box::new(first.into_iter().map(Ok).chain(rest)) })
}

#[derive(Default)]
struct Keys {
    names: Vec<String>,
    columns: FxHashMap<String, usize>,
    is_closed: bool,
}

impl Keys {
    fn row(&mut self, (line, record): (u64, Value)) -> Result<Row, Fault> {
        let Value::Object(object) = record else {
            return Err(Problem::expected(RECORD, record.to_string()).at(line));
        };
        let mut cells = Vec::new();
        self.fill(&mut cells, "", object).map_err(|problem| problem.at(line))?;
        Ok(Row { line, cells })
    }

    /// An inner object's keys become columns such as `metadata.title`.
    fn fill(&mut self, cells: &mut Vec<String>, prefix: &str, object: Map<String, Value>) -> Result<(), Problem> {
        for (key, value) in object {
            let name = format!("{prefix}{key}");
            if let Value::Object(inner) = value {
                self.fill(cells, &format!("{name}."), inner)?;
            } else if let Some(column) = self.column(name)? {
                cells.resize(cells.len().max(column + 1), String::new());
                cells[column] = cell(value);
            }
        }
        Ok(())
    }

    fn column(&mut self, name: String) -> Result<Option<usize>, Problem> {
        if self.is_closed || self.columns.contains_key(&name) {
            return Ok(self.columns.get(&name).copied());
        }
        if self.names.len() == MAX_COLUMNS {
            return Err(Problem::TooManyColumns);
        }
        self.columns.insert(name.clone(), self.names.len());
        self.names.push(name);
        Ok(Some(self.names.len() - 1))
    }
}

fn cell(value: Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text,
        // A code that went through a float comes out as 5314, not 5314.0.
        Value::Number(number) if number.is_f64() => number.as_f64().unwrap_or_default().to_string(),
        Value::Array(items) => list_cell(items.into_iter().map(cell)),
        Value::Object(mut object) => {
            let id = ["uri", "id", "code", "label", "name"].iter().find_map(|key| object.remove(*key));
            id.map_or_else(|| Value::Object(object).to_string(), cell)
        }
        other => other.to_string(),
    }
}
