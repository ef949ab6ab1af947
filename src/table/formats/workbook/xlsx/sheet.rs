//! The cells of a sheet.

use super::super::grid::Grid;
use super::super::numbers::Formats;
use super::super::xml::{Node, Xml};
use super::places::{self, Cursor};
use super::strings;
use crate::table::{Content, Fault, Problem};

/// A script may store a whole number with more digits than Excel would keep.
const EXACT_DIGITS: usize = 15;

pub(super) fn read(mut xml: Xml, shared: &[Content], formats: &Formats, grid: &mut Grid) -> Result<(), Fault> {
    let mut cursor = Cursor::default();
    while let Some(node) = xml.next_within(0)? {
        let Node::Open(element) = node else { continue };
        match element.name() {
            "row" => cursor.enter_row(&element),
            "c" => {
                let column = cursor.enter_cell(&element)?;
                let (kind, style) = (element.string("t"), element.number("s").unwrap_or(0));
                let content = Stored::read(&mut xml).and_then(|stored| stored.shown(&kind, style, shared, formats));
                grid.set(cursor.line, column, &content.map_err(|problem| problem.at(cursor.line))?)?;
            }
            "mergeCell" => places::area(&element).into_iter().for_each(|area| grid.merge(area)),
            // Buttons and other objects are anchored by elements called `row`.
            "controls" | "oleObjects" | "extLst" => xml.skip()?,
            _ => {}
        }
    }
    Ok(())
}

/// What a cell's element holds.
#[derive(Default)]
struct Stored {
    value: String,
    formula: String,
    inline: Option<Content>,
}

impl Stored {
    fn read(xml: &mut Xml) -> Result<Self, Problem> {
        let (depth, mut stored) = (xml.depth(), Self::default());
        while let Some(node) = xml.next_within(depth)? {
            let Node::Open(element) = node else { continue };
            match element.name() {
                "v" => stored.value = xml.text()?,
                "f" => stored.formula = xml.text()?,
                "is" => stored.inline = Some(strings::rich(xml)?),
                _ => xml.skip()?,
            }
        }
        Ok(stored)
    }

    fn shown(self, kind: &str, style: usize, shared: &[Content], formats: &Formats) -> Result<Content, Problem> {
        let value = self.value.trim();
        Ok(match (kind, self.inline) {
            (_, Some(inline)) => formats.text(inline, style),
            ("str" | "inlineStr", _) => formats.text(strings::unescape(&self.value).into(), style),
            // A script wrote the formula, and no spreadsheet has yet worked it out.
            _ if value.is_empty() && !self.formula.is_empty() => {
                Content { verbatim: format!("={}", self.formula), ..Content::default() }
            }
            _ if value.is_empty() => Content::default(),
            ("s", _) => {
                let found = value.parse().ok().and_then(|index: usize| shared.get(index));
                formats.text(found.ok_or_else(|| Problem::damaged("a cell's text is missing"))?.clone(), style)
            }
            ("b", _) => if ["0", "false"].contains(&value) { "FALSE" } else { "TRUE" }.into(),
            ("d", _) => value.trim_end_matches('Z').trim_end_matches("T00:00:00").replace('T', " ").into(),
            _ if value.len() > EXACT_DIGITS && value.bytes().all(|byte| byte.is_ascii_digit()) => value.into(),
            _ => value.parse().map_or_else(|_| value.into(), |number| formats.number(number, style)),
        })
    }
}
