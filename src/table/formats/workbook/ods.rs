//! OpenDocument's `.ods`. Each cell holds the text that it shows, so no number format need be applied.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::archive::Archive;
use super::grid::{Area, Grid};
use super::raised::Runs;
use super::xml::{Element, Node, Xml};
use super::{Book, Sheet};
use crate::table::{Content, Fault, Problem};

/// A run of spaces is stored as its length.
const MAX_SPACES: usize = 256;

pub(super) struct Workbook {
    content: String,
    sheets: Vec<Sheet<Range<usize>>>,
    raised_styles: FxHashSet<String>,
}

impl Workbook {
    pub fn open(archive: &mut Archive) -> Result<Self, Problem> {
        let content = archive.text("content.xml")?;
        let (mut sheets, mut raised_styles, mut hidden_styles) = (Vec::new(), FxHashSet::default(), Vec::new());
        let (mut xml, mut style, mut start) = (Xml::new(content.as_bytes()), String::new(), 0);
        while let Some(node) = xml.next_within(0)? {
            if let Node::Open(element) = node {
                match element.name() {
                    "style" => style = element.string("name"),
                    "text-properties" if is_raised(&element.string("text-position")) => {
                        raised_styles.insert(style.clone());
                    }
                    "table-properties" if element.string("display") == "false" => hidden_styles.push(style.clone()),
                    "table" => {
                        let is_visible = !hidden_styles.contains(&element.string("style-name"));
                        let name = element.string("name");
                        xml.skip()?;
                        sheets.push(Sheet { name, is_visible, place: start..xml.position() });
                    }
                    _ => {}
                }
            }
            start = xml.position();
        }
        drop(xml);
        Ok(Self { content, sheets, raised_styles })
    }

    /// The paragraphs of the cell that has just opened, without its comment or any drawing.
    fn text(&self, xml: &mut Xml) -> Result<Content, Problem> {
        let (depth, mut runs, mut paragraphs) = (xml.depth(), Runs::default(), 0);
        // Whether each open element is raised.
        let mut open = Vec::new();
        while let Some(node) = xml.next_within(depth)? {
            let is_raised = open.last() == Some(&true);
            match node {
                Node::Open(element) => {
                    match element.name() {
                        "p" | "h" => runs.push(if paragraphs > 0 { "\n" } else { "" }, false),
                        "s" => runs.push(&" ".repeat(element.number("c").unwrap_or(1).min(MAX_SPACES)), false),
                        "tab" => runs.push("\t", false),
                        "line-break" => runs.push("\n", false),
                        name if open.is_empty() || name == "ruby-text" => {
                            xml.skip()?;
                            continue;
                        }
                        _ => {}
                    }
                    paragraphs += usize::from(open.is_empty());
                    open.push(is_raised || self.raised_styles.contains(&element.string("style-name")));
                }
                Node::Close => drop(open.pop()),
                Node::Text(text) if !open.is_empty() => runs.push(&text, is_raised),
                _ => {}
            }
        }
        Ok(runs.finish())
    }
}

impl Book for Workbook {
    type Place = Range<usize>;

    fn sheets(&self) -> &[Sheet<Self::Place>] {
        &self.sheets
    }

    fn read(&mut self, place: &Self::Place, grid: &mut Grid) -> Result<(), Fault> {
        let mut xml = Xml::new(&self.content.as_bytes()[place.clone()]);
        let (mut top, mut bottom, mut left) = (1, 0, 0usize);
        while let Some(node) = xml.next_within(0)? {
            let Node::Open(element) = node else { continue };
            let count = |name| element.number::<u32>(name).unwrap_or(1).max(1);
            match element.name() {
                "table-row" => (top, bottom, left) = (bottom + 1, bottom + u64::from(count("number-rows-repeated")), 0),
                "table-cell" | "covered-table-cell" if top <= bottom => {
                    let right_of = |name| left.saturating_add(count(name) as usize - 1);
                    let area = Area { top, bottom, left, right: right_of("number-columns-repeated") };
                    let (lower, right) =
                        (u64::from(count("number-rows-spanned")) - 1, right_of("number-columns-spanned"));
                    if lower > 0 || right > left {
                        grid.merge(Area { bottom: top + lower, right, ..area });
                    }
                    let value = value_of(&element);
                    grid.fill(area, &with_value(self.text(&mut xml)?, value))?;
                    left = area.right.saturating_add(1);
                }
                "shapes" => xml.skip()?,
                _ => {}
            }
        }
        Ok(())
    }
}

/// A position is `super` or a percentage, and then a size.
fn is_raised(position: &str) -> bool {
    position.starts_with("super") || position.starts_with(|first| matches!(first, '1'..='9'))
}

fn value_of(cell: &Element) -> String {
    let date = || Some(cell.attribute("date-value")?.trim_end_matches("T00:00:00").replace('T', " "));
    let others = ["value", "string-value", "boolean-value", "time-value"];
    date().or_else(|| others.iter().find_map(|name| cell.attribute(name)).map(String::from)).unwrap_or_default()
}

/// A script may store a value and no text, and a long code must not become 1.23E+15.
fn with_value(shown: Content, value: String) -> Content {
    let is_cut = shown.text.contains("E+") && value.len() > 11 && value.bytes().all(|byte| byte.is_ascii_digit());
    if shown.size() == 0 || is_cut || shown.text == value {
        value.into()
    } else {
        Content { unformatted: value, ..shown }
    }
}
