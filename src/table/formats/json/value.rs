//! JSON, one level at a time. A number stays as it is written, since a long id fits no machine number.

use std::fmt;

use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::table::Problem;

const MAX_DEPTH: usize = 128;
/// The keys under which an object has its label, in order of trust.
const LABEL_KEYS: [&str; 5] = ["uri", "id", "code", "label", "name"];

pub(super) enum Json<'a> {
    Plain(String),
    List(Vec<&'a RawValue>),
    /// Every member in order, also those whose key comes twice.
    Object(Vec<(String, &'a RawValue)>),
}

impl<'a> Json<'a> {
    pub fn parse(json: &'a str) -> Result<Self, Problem> {
        let parsed = match json.trim_start().as_bytes().first() {
            Some(b'"') => serde_json::from_str(json).map(Self::Plain),
            Some(b'[') => serde_json::from_str(json).map(Self::List),
            Some(b'{') => {
                let mut parser = serde_json::Deserializer::from_str(json);
                parser.deserialize_map(Members).and_then(|members| parser.end().map(|()| Self::Object(members)))
            }
            _ => serde_json::from_str(json).map(|literal: &RawValue| Self::Plain(plain(literal.get()).into())),
        };
        parsed.map_err(|error| syntax(&error))
    }
}

/// A code that went through a float comes out as 5314, not 5314.0.
fn plain(literal: &str) -> &str {
    if literal == "null" { "" } else { crate::table::without_point(literal) }
}

struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

pub(super) fn syntax(error: &serde_json::Error) -> Problem {
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or(&message);
    Problem::BadSyntax { format: "JSON", cause: format!("{cause} at character {}", error.column()) }
}

pub(super) fn deeper(depth: usize) -> Result<usize, Problem> {
    let too_deep = || Problem::BadSyntax { format: "JSON", cause: format!("it is nested over {MAX_DEPTH} deep") };
    if depth < MAX_DEPTH { Ok(depth + 1) } else { Err(too_deep()) }
}

/// Adds a value's items. An object stands for its label, if it has one.
pub(super) fn add_items(json: &str, depth: usize, items: &mut Vec<String>) -> Result<(), Problem> {
    match Json::parse(json)? {
        Json::Plain(text) => items.push(text),
        Json::List(list) => list.iter().try_for_each(|item| add_items(item.get(), deeper(depth)?, items))?,
        Json::Object(members) => match LABEL_KEYS.iter().find_map(|key| members.iter().find(|(own, _)| own == key)) {
            Some((_, label)) => add_items(label.get(), deeper(depth)?, items)?,
            None => items.push(compact(json)),
        },
    }
    Ok(())
}

/// The items of a cell that is a JSON list.
pub(crate) fn list_items(cell: &str) -> Option<Vec<String>> {
    let mut items = Vec::new();
    (cell.starts_with('[') && add_items(cell, 0, &mut items).is_ok()).then_some(items)
}

/// Valid JSON without the spaces between its tokens.
pub(super) fn compact(json: &str) -> String {
    let (mut in_string, mut is_escaped) = (false, false);
    let is_kept = |&letter: &char| {
        in_string ^= letter == '"' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        in_string || !letter.is_ascii_whitespace()
    };
    json.chars().filter(is_kept).collect()
}
