//! The keys of records as columns.

use rustc_hash::FxHashMap;
use serde_json::value::RawValue;

use super::value::{self, Json};
use crate::table::limits::MAX_COLUMNS;
use crate::table::{Content, Fault, Problem, Row, TableOptions, list_cell};

const RECORD: &str = "an object such as {\"text\": \"…\", \"labels\": [\"…\"]}";

pub(super) struct Keys {
    pub names: Vec<String>,
    columns: FxHashMap<String, usize>,
    /// The line of the latest record that filled each column.
    filled_on: Vec<u64>,
    is_closed: bool,
    options: TableOptions,
}

impl Keys {
    pub fn new(options: &TableOptions) -> Self {
        let names = options.json_keys.clone();
        let columns = names.iter().cloned().zip(0..).collect();
        Self { filled_on: vec![0; names.len()], names, columns, is_closed: false, options: options.clone() }
    }

    /// Settles the columns.
    pub fn close(&mut self) -> Vec<String> {
        self.is_closed = true;
        self.names.clone()
    }

    pub fn row(&mut self, line: u64, record: &str) -> Result<Row, Fault> {
        let mut row = Row::new(line, Vec::new());
        let filled = Json::parse(record).and_then(|json| match json {
            Json::Object(members) => self.fill(&mut row, "", members, 1),
            _ => Err(Problem::expected(RECORD, record)),
        });
        row.cells.shrink();
        filled.map(|()| row).map_err(|problem| problem.at(line))
    }

    /// An inner object's keys become columns such as `metadata.title`.
    fn fill(
        &mut self,
        row: &mut Row,
        prefix: &str,
        members: Vec<(String, &RawValue)>,
        depth: usize,
    ) -> Result<(), Problem> {
        for (key, raw) in members {
            let name = format!("{prefix}{key}");
            let (cell, verbatim) = match Json::parse(raw.get())? {
                Json::Object(inner) if !inner.is_empty() => {
                    self.fill(row, &format!("{name}."), inner, value::deeper(depth)?)?;
                    continue;
                }
                Json::Object(_) => (String::new(), None),
                Json::Plain(text) => (text, None),
                Json::List(list) => {
                    let mut items = Vec::new();
                    list.iter().try_for_each(|item| value::add_items(item.get(), depth, &mut items))?;
                    let says_more = list.iter().any(|item| item.get().starts_with(['{', '[']))
                        || items.iter().any(|item| item.contains('|'));
                    (list_cell(items), says_more.then(|| value::compact(raw.get())))
                }
            };
            if let Some(column) = self.column(name, row.line)? {
                row.set(column, &Content { verbatim: verbatim.unwrap_or_default(), ..cell.into() });
            }
        }
        Ok(())
    }

    /// A name that a record has twice, as `a.b` and as `b` within `a`, gets a second column.
    fn column(&mut self, name: String, line: u64) -> Result<Option<usize>, Problem> {
        let is_free = |name: &String| self.columns.get(name).is_none_or(|&column| self.filled_on[column] != line);
        let name = match is_free(&name) {
            true => name,
            false => (2..).map(|count| format!("{name} ({count})")).find(is_free).unwrap_or_default(),
        };
        if !self.columns.contains_key(&name) {
            if self.is_closed {
                let is_needed = !self.options.skips_late_keys || self.options.expects(&name);
                return if is_needed { Err(Problem::LateKey(name)) } else { Ok(None) };
            }
            if self.names.len() == MAX_COLUMNS {
                return Err(Problem::TooManyColumns);
            }
            self.columns.insert(name.clone(), self.names.len());
            self.names.push(name.clone());
            self.filled_on.push(0);
        }
        let column = self.columns[&name];
        self.filled_on[column] = line;
        Ok(Some(column))
    }
}
