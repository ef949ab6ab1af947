//! JSON: a list of records, records within records, names within names, or JSON-LD.

use serde_json::{Map, Value};

use super::{Parsed, skos, table};
use crate::table::{Fault, Format, Problem};
use crate::taxonomy::TaxonomyOptions;

type Record = Map<String, Value>;

/// A record's children stand under one of these keys, or under any whose records have keys like its own.
const CHILDREN: [&str; 8] =
    ["children", "subcategories", "categories", "narrower", "items", "nodes", "subs", "subtopics"];
const NAME_KEYS: [&str; 4] = ["name", "title", "label", "term"];
/// These lists only point at concepts that stand elsewhere.
const POINTERS: [&str; 6] = ["ancestors", "parents", "broader", "related", "path", "attributes"];

pub fn recognizes(head: &str) -> bool {
    let opens = |bracket, next: &[char]| {
        head.strip_prefix(bracket).is_some_and(|rest: &str| rest.trim_start().starts_with(next))
    };
    opens('{', &['"', '}']) || opens('[', &['{', '"', '[', ']'])
}

pub fn read(text: &str, options: &TaxonomyOptions) -> Result<Parsed, Fault> {
    let whole: Value = serde_json::from_str(text)
        .map_err(|error| Problem::BadSyntax { format: "JSON", cause: error.to_string() }.at(error.line() as u64))?;
    if is_linked_data(&whole) && text.contains("/skos") {
        return skos::read(text, skos::Syntax::JsonLd);
    }
    let as_utf8 = TaxonomyOptions { encoding: Some("utf-8".into()), ..options.clone() };
    if whole.as_array().is_some_and(|list| list.iter().all(|it| it.as_object().is_some_and(is_flat_record))) {
        return table::read(text.as_bytes(), Some(Format::Json), &as_utf8);
    }
    let mut outline = Vec::new();
    flatten(content(whole), 0, &mut outline);
    // Where records name their parents, those without an id only group them.
    if outline.iter().any(|(_, record)| record.contains_key("id") && record.keys().any(|key| key.starts_with("parent")))
    {
        outline.retain(|(_, record)| record.contains_key("id"));
    }
    let (depths, records): (Vec<usize>, Vec<Value>) = outline.into_iter().map(|(depth, it)| (depth, it.into())).unzip();
    let (source, rows) = table::open(Value::Array(records).to_string().as_bytes(), Some(Format::Json), &as_utf8)?;
    if rows.len() < depths.len() {
        return Err(Problem::expected("an id or a name in every record", "").into());
    }
    table::from_rows(source, rows, depths.iter().any(|&depth| depth > 0).then_some(depths), options)
}

/// A context that lies elsewhere cannot be fetched. Such a file is read as plain JSON, by the names of its keys.
fn is_linked_data(whole: &Value) -> bool {
    let first = whole.get(0).unwrap_or(whole);
    match first.get("@context") {
        Some(Value::Array(contexts)) => !contexts.iter().any(Value::is_string),
        Some(context) => !context.is_string(),
        None => first.get("@id").or(first.get("@graph")).is_some(),
    }
}

fn is_flat_record(record: &Record) -> bool {
    record.iter().all(|(key, value)| !holds_children(record, key, value))
}

/// What a wrapper such as `{"version": 3, "concepts": […]}` holds. A root with a name of its own is none.
fn content(whole: Value) -> Value {
    let Value::Object(mut record) = whole else { return whole };
    let is_root = is_concept(&record)
        && record.iter().any(|(key, value)| key == "children" && holds_children(&record, key, value));
    let records = |value: &Value| value.as_array().filter(|list| list.iter().all(Value::is_object)).map_or(0, Vec::len);
    let longest = record.iter().max_by_key(|(_, value)| records(value)).filter(|(_, value)| records(value) > 0);
    let are_groups = record.len() > 1 && record.values().all(|value| records(value) > 0);
    match longest.map(|(key, _)| key.clone()) {
        Some(key) if !is_root && !are_groups => record.remove(&key).unwrap_or_default(),
        _ => Value::Object(record),
    }
}

/// Whether an object's keys are the names of fields, and not of concepts.
fn is_concept(record: &Record) -> bool {
    let is_field = |key: &str| key.split_whitespace().count() == 1 && table::is_column_name(key);
    record.iter().any(|(key, value)| is_field(key) && (value.is_string() || value.is_number() || key == "prefLabel"))
}

fn holds_children(record: &Record, key: &str, value: &Value) -> bool {
    let is_child = |child: &Value| match child {
        Value::Object(child) => {
            CHILDREN.contains(&key) || child.keys().filter(|it| record.contains_key(*it)).count() * 2 >= child.len()
        }
        _ => key.starts_with("sub") && !key.starts_with("subject"),
    };
    !POINTERS.contains(&key) && !key.contains("abel") && !key.contains("ynonym") && value.get(0).is_some_and(is_child)
}

/// Adds the concepts in a value, each before its children.
fn flatten(value: Value, depth: usize, outline: &mut Vec<(usize, Record)>) {
    let field = |key: &str, value: Value| Record::from_iter([(key.to_owned(), value)]);
    match value {
        Value::Null => {}
        Value::Array(items) => items.into_iter().for_each(|item| flatten(item, depth, outline)),
        Value::Object(mut record) if is_concept(&record) => {
            let keys: Vec<String> = record
                .iter()
                .filter(|(key, it)| holds_children(&record, key, it))
                .map(|(key, _)| key.clone())
                .collect();
            let children: Vec<Vec<Value>> =
                keys.iter().filter_map(|key| record.shift_remove(key)?.as_array_mut().map(std::mem::take)).collect();
            // Children that are bare names get the key that their parent's name has.
            let name_key = NAME_KEYS.into_iter().find(|&key| record.contains_key(key)).unwrap_or("name");
            outline.push((depth, record));
            for child in children.into_iter().flatten() {
                flatten(if child.is_string() { field(name_key, child).into() } else { child }, depth + 1, outline);
            }
        }
        Value::Object(members) => {
            for (key, value) in members {
                match value {
                    Value::String(_) => {
                        outline.push((depth, field("id", key.into()).into_iter().chain(field("name", value)).collect()))
                    }
                    Value::Object(mut record) if is_concept(&record) => {
                        record.entry("id").or_insert(key.into());
                        flatten(record.into(), depth, outline);
                    }
                    _ => {
                        outline.push((depth, field("name", key.into())));
                        flatten(
                            Some(value).filter(|it| it.is_array() || it.is_object()).unwrap_or_default(),
                            depth + 1,
                            outline,
                        );
                    }
                }
            }
        }
        name => outline.push((depth, field("name", name))),
    }
}
