//! A sheet's tables. Each is a part of its own, which repeats the names in its header.

use std::collections::BTreeSet;

use super::edits::{self, Edit};
use super::filters::widened;
use crate::table::Problem;
use crate::table::formats::workbook::archive::Archive;
use crate::table::formats::workbook::grid::Area;
use crate::table::formats::workbook::xlsx::{places, relations};

pub(super) struct Table {
    pub part: String,
    xml: String,
    /// With its header and its totals.
    pub area: Area,
    pub has_header: bool,
    pub has_totals: bool,
    /// Its columns are those of a query or an XML map, and another part lists them.
    pub is_linked: bool,
    /// Each column's id and name.
    columns: Vec<(u64, String)>,
}

impl Table {
    pub fn all_of(archive: &mut Archive, sheet_part: &str) -> Result<Vec<Self>, Problem> {
        let mut tables = Vec::new();
        for relation in relations(archive, sheet_part)?.into_iter().filter(|relation| relation.kind == "table") {
            let (xml, mut table) = (archive.text(&relation.part)?, None);
            archive.xml(&relation.part)?.each(|element| match (element.name(), &mut table) {
                ("table", None) => {
                    table = places::area(element).map(|area| Self {
                        part: relation.part.clone(),
                        xml: xml.clone(),
                        area,
                        has_header: element.number("headerRowCount") != Some(0),
                        has_totals: element.number("totalsRowCount").unwrap_or(0) > 0,
                        is_linked: element.attribute("tableType").is_some_and(|kind| kind != "worksheet"),
                        columns: Vec::new(),
                    });
                }
                ("tableColumn", Some(table)) => {
                    table.columns.push((element.number::<u32>("id").unwrap_or(0).into(), element.string("name")));
                }
                _ => {}
            })?;
            tables.extend(table);
        }
        Ok(tables)
    }

    /// Names for more columns. Excel takes a table for damaged if two differ only in case.
    pub fn unique(&self, names: impl Iterator<Item = String>) -> Vec<String> {
        let mut taken: BTreeSet<_> = self.columns.iter().map(|(_, name)| name.to_lowercase()).collect();
        let unique = |mut name: String| {
            while !taken.insert(name.to_lowercase()) {
                name.insert_str(0, "new ");
            }
            name
        };
        names.map(unique).collect()
    }

    /// Its part, with more columns. Their names need no escaping.
    pub fn with_columns(&self, names: &[String]) -> Result<String, Problem> {
        let (xml, right) = (&self.xml, self.area.right + names.len());
        let ranges = edits::find(xml, |_, element| {
            places::area(element).filter(|_| ["table", "autoFilter", "sortState"].contains(&element.name()))
        })?;
        let mut changes: Vec<Edit> = ranges.iter().map(|(start, area)| widened(xml, start, area, right)).collect();

        let damaged = || Problem::damaged("a table has no columns");
        let lists =
            edits::find(xml, |_, element| element.0.name().as_ref().strip_suffix("tableColumns").map(str::to_owned))?;
        let (list, p) = lists.first().ok_or_else(damaged)?;
        let end = list.place.end + xml[list.place.end..].find(&format!("</{p}tableColumns")).ok_or_else(damaged)?;
        let first_id = self.columns.iter().map(|(id, _)| id + 1).max().unwrap_or(1);
        let added = (first_id..).zip(names).map(|(id, name)| format!(r#"<{p}tableColumn id="{id}" name="{name}"/>"#));
        changes.push(list.with(xml, "count", (self.columns.len() + names.len()).to_string()));
        changes.push((end..end, added.collect()));
        edits::apply(xml, changes)
    }
}
