//! Where things stand in a sheet's XML, and which of its columns are in use.

use std::ops::Range;

use crate::table::Problem;
use crate::table::formats::workbook::grid::Area;
use crate::table::formats::workbook::xlsx::places::{self, Cursor};
use crate::table::formats::workbook::xml::{Element, Node, Xml};

/// A start tag, from which it can be written again with a change.
pub(super) struct Tag {
    name: String,
    /// Each key, with its value as it was spelled.
    attributes: Vec<(String, String)>,
}

impl Tag {
    pub fn of(element: &Element) -> Self {
        let attributes = element.0.attributes().map_while(Result::ok);
        let attributes = attributes.map(|own| (own.key.as_ref().to_owned(), own.value.replace('"', "&quot;")));
        Self { name: element.0.name().as_ref().to_owned(), attributes: attributes.collect() }
    }

    /// The tag up to its last attribute, with some of them replaced or, if `None`, left out.
    pub fn with(&self, changes: &[(&str, Option<String>)]) -> String {
        let kept = self.attributes.iter().filter(|(key, _)| changes.iter().all(|(changed, _)| changed != key));
        let changed = changes.iter().filter_map(|(key, value)| Some((*key, value.as_ref()?)));
        let all = changed.chain(kept.map(|(key, value)| (key.as_str(), value)));
        all.fold(format!("<{}", self.name), |tag, (key, value)| format!(r#"{tag} {key}="{value}""#))
    }
}

/// Places are bytes of the XML.
#[derive(Default)]
pub(super) struct Outline {
    /// That of the sheet's elements, such as `x:`.
    pub prefix: String,
    /// Where the first element starts.
    pub root: usize,
    /// The element that states the area in use, and that area's last line and column.
    pub dimension: Option<(Range<usize>, u64, usize)>,
    /// The elements that list the columns' widths. Without any, it is the empty place for them.
    pub widths: Range<usize>,
    /// Each run of columns that they list, counted from 1 with both ends.
    pub columns: Vec<(usize, usize, Tag)>,
    /// Each row's line and element.
    pub rows: Vec<(u64, Range<usize>)>,
    /// The column after the last that has a value, or a merged cell beside the records.
    pub first_free: usize,
    /// The style of the header's last name.
    pub header_style: Option<String>,
    /// The range of the sheet's own filter.
    pub filter: Option<Area>,
    /// The merged cells beside the records.
    pub merged: Vec<Area>,
}

impl Outline {
    pub fn of(sheet: &str, header_line: Option<u64>) -> Result<Self, Problem> {
        let (mut outline, mut xml, mut cursor) = (Self::default(), Xml::new(sheet.as_bytes()), Cursor::default());
        let mut widths: Option<Range<usize>> = None;
        loop {
            let (start, depth) = (xml.position(), xml.depth());
            let Some(node) = xml.next_within(0)? else { return Ok(outline) };
            let Node::Open(element) = node else { continue };
            match (depth, element.name()) {
                (0, _) => outline.root = start,
                (1, "dimension") => {
                    let area = places::area(&element);
                    xml.skip()?;
                    outline.dimension = area.map(|area| (start..xml.position(), area.bottom, area.right));
                }
                (1, "cols") => {
                    let run = |run: &Element| Some((run.number("min")?, run.number("max")?, Tag::of(run)));
                    xml.each(|element| outline.columns.extend(run(element)))?;
                    widths.get_or_insert(start..start).end = xml.position();
                }
                (1, "sheetData") => {
                    outline.prefix = element.0.name().as_ref().trim_end_matches("sheetData").to_owned();
                    outline.widths = widths.take().unwrap_or(start..start);
                }
                (2, "row") => {
                    cursor.enter_row(&element);
                    outline.add_cells(&mut xml, &mut cursor, header_line)?;
                    outline.rows.push((cursor.line, start..xml.position()));
                }
                (2, "mergeCell") => {
                    let area = places::area(&element).filter(|area| area.bottom >= header_line.unwrap_or(0));
                    outline.first_free = outline.first_free.max(area.as_ref().map_or(0, |area| area.right + 1));
                    outline.merged.extend(area);
                }
                (1, "autoFilter") => outline.filter = places::area(&element),
                _ => {}
            }
        }
    }

    fn add_cells(&mut self, xml: &mut Xml, cursor: &mut Cursor, header_line: Option<u64>) -> Result<(), Problem> {
        for cell in cells_of_row(xml, cursor)?.into_iter().filter(|cell| cell.has_value) {
            self.first_free = self.first_free.max(cell.column + 1);
            if Some(cursor.line) == header_line {
                self.header_style = cell.style.map(|style| style.to_string());
            }
        }
        Ok(())
    }
}

pub(super) struct PlacedCell {
    pub place: Range<usize>,
    pub column: usize,
    style: Option<u32>,
    /// A cell may have nothing but a style.
    pub has_value: bool,
}

/// The cells of the row that has just opened.
pub(super) fn cells_of_row(xml: &mut Xml, cursor: &mut Cursor) -> Result<Vec<PlacedCell>, Problem> {
    let (depth, mut cells) = (xml.depth(), Vec::new());
    loop {
        let start = xml.position();
        match xml.next_within(depth)? {
            None => return Ok(cells),
            Some(Node::Open(element)) if element.name() == "c" => {
                let (column, style, mut has_value) = (cursor.enter_cell(&element)?, element.number("s"), false);
                xml.each(|_| has_value = true)?;
                cells.push(PlacedCell { place: start..xml.position(), column, style, has_value });
            }
            Some(_) => {}
        }
    }
}
