//! The user's own workbook, with columns added to one sheet. Its filter or table grows over them. Every other part is
//! copied without being unpacked, and the sheet's own cells byte for byte, so whatever Tagfall knows nothing of survives.

mod edits;
mod filters;
mod growth;
mod outline;
mod tables;

use std::io::{self, Write};
use std::mem;
use std::ops::Range;

use zip::ZipWriter;
use zip::write::StreamWriter;

use super::Cell;
use super::sheet_xml::{begin_part, cells_xml};
use crate::table::formats::workbook::archive::Archive;
use crate::table::formats::workbook::xlsx::places::{self, Cursor};
use crate::table::formats::workbook::xml::{Node, Xml};
use crate::table::{Original, Problem};
use growth::{Growth, Survey};
use outline::{Outline, Tag, cells_of_row};
use tables::Table;

/// In characters: enough for "candidate 1 score".
const WIDTH: usize = 18;

pub(super) struct ExtendedWorkbook<W: Write> {
    archive: ZipWriter<StreamWriter<W>>,
    sheet: String,
    outline: Outline,
    added: Range<usize>,
    growth: Growth,
    /// How many bytes of the sheet have been dealt with.
    copied: usize,
}

impl<W: Write> ExtendedWorkbook<W> {
    /// Without a header the names are left out, since a row for them would move every cell.
    pub fn new(out: W, original: &Original, header_line: Option<u64>, names: Vec<String>) -> io::Result<Self> {
        let mut source = Archive::open(original.bytes.clone()).map_err(io::Error::other)?;
        let part = &original.sheet_part;
        let (sheet, outline, tables) = survey(&mut source, part, header_line).map_err(io::Error::other)?;
        let added = outline.first_free..outline.first_free + names.len();
        let survey =
            Survey { part, sheet: &sheet, outline: &outline, tables: &tables, header_line, added: added.clone() };
        let growth = survey.grow(&mut source, names).map_err(io::Error::other)?;

        let (mut archive, sheet_index) = (ZipWriter::new_stream(out), source.find(part));
        let changed: Vec<_> = growth.parts.iter().map(|(name, xml)| (source.find(name), xml)).collect();
        let mut sheet_name = String::new();
        for index in 0..source.0.len() {
            let part = source.0.by_index_raw(index)?;
            match changed.iter().find(|(own, _)| *own == Some(index)) {
                Some((_, xml)) => begin_part(&mut archive, &part.name()?, xml)?,
                None if Some(index) == sheet_index => sheet_name = part.name()?.into_owned(),
                None => archive.raw_copy_file(part)?,
            }
        }
        begin_part(&mut archive, &sheet_name, "")?;

        let mut workbook = Self { archive, sheet, copied: outline.root, outline, added, growth };
        workbook.widen()?;
        if let Some(line) = header_line {
            let style = workbook.outline.header_style.take();
            let names: Vec<_> = workbook.growth.header.drain(..).map(Cell::Text).collect();
            workbook.add(line, &names, style.as_deref())?;
        }
        Ok(workbook)
    }

    /// The ranges of the filters and tables that could not take in the added columns.
    pub fn left_behind(&self) -> &[String] {
        &self.growth.left_behind
    }

    /// Adds cells to a line below those so far.
    pub fn write(&mut self, line: u64, cells: &[Cell]) -> io::Result<()> {
        if self.growth.totals.contains(&line) { Ok(()) } else { self.add(line, cells, None) }
    }

    pub fn finish(mut self) -> io::Result<()> {
        for (place, xml) in mem::take(&mut self.growth.edits) {
            self.replace(place, &xml)?;
        }
        self.replace(self.sheet.len()..self.sheet.len(), "")?;
        self.archive.finish()?.flush()
    }

    /// Some readers believe the stated area, and a sheet may hide all of its unused columns.
    fn widen(&mut self) -> io::Result<()> {
        let p = self.outline.prefix.clone();
        if let Some((place, bottom, right)) = self.outline.dimension.take() {
            let bottom = self.outline.rows.last().map_or(bottom, |&(line, _)| line.max(bottom));
            let corner = places::name(bottom, right.max(self.added.end - 1));
            self.replace(place, &format!(r#"<{p}dimension ref="A1:{corner}"/>"#))?;
        }
        let (first, last) = (self.added.start + 1, self.added.end);
        let mut runs =
            vec![(first, format!(r#"<{p}col min="{first}" max="{last}" width="{WIDTH}" customWidth="1"/>"#))];
        for (min, max, tag) in &self.outline.columns {
            for (min, max) in [(*min, (first - 1).min(*max)), ((last + 1).max(*min), *max)] {
                let tag = tag.with(&[("min", Some(min.to_string())), ("max", Some(max.to_string()))]);
                runs.extend((min <= max).then_some((min, tag + "/>")));
            }
        }
        runs.sort();
        let runs: String = runs.into_iter().map(|(_, run)| run).collect();
        self.replace(self.outline.widths.clone(), &format!("<{p}cols>{runs}</{p}cols>"))
    }

    /// The cells end at the last added column.
    fn add(&mut self, line: u64, cells: &[Cell], style: Option<&str>) -> io::Result<()> {
        let Outline { prefix, rows, .. } = &self.outline;
        let first = self.added.end - cells.len();
        let cells = cells_xml(prefix, (line, first), cells, style)?;
        let (own_line, place) = rows.get(rows.partition_point(|(own, _)| *own < line)).cloned().ok_or_else(disorder)?;
        let row = match own_line == line {
            true => self.with_cells(&self.sheet[place.clone()], first, &cells).map_err(io::Error::other)?,
            false => format!(r#"<{prefix}row r="{line}">{cells}</{prefix}row>"#),
        };
        self.replace(if own_line == line { place } else { place.start..place.start }, &row)
    }

    /// A row with more cells. They take the place of any that had nothing but a style.
    fn with_cells(&self, row: &str, first: usize, added: &str) -> Result<String, Problem> {
        let mut xml = Xml::new(row.as_bytes());
        let Some(Node::Open(element)) = xml.next_within(0)? else { return Err(Problem::damaged("a row is missing")) };
        // Which columns a row spans is only a hint, and would now be a wrong one.
        let start = Tag::of(&element).with(&[("spans", None)]);
        let own = cells_of_row(&mut xml, &mut Cursor::default())?;
        let within = |columns: Range<usize>| -> String {
            own.iter().filter(|cell| columns.contains(&cell.column)).map(|cell| &row[cell.place.clone()]).collect()
        };
        let (before, after) = (within(0..first), within(self.added.end..usize::MAX));
        Ok(format!("{start}>{before}{added}{after}</{}row>", self.outline.prefix))
    }

    /// Copies the sheet up to a place, and writes something else for what stands there.
    fn replace(&mut self, place: Range<usize>, xml: &str) -> io::Result<()> {
        self.archive.write_all(self.sheet.get(self.copied..place.start).ok_or_else(disorder)?.as_bytes())?;
        self.copied = place.end;
        self.archive.write_all(xml.as_bytes())
    }
}

/// A sheet's XML, its outline and its tables. A table may reach past the last value.
fn survey(
    archive: &mut Archive,
    part: &str,
    header_line: Option<u64>,
) -> Result<(String, Outline, Vec<Table>), Problem> {
    let sheet = archive.text(part)?;
    let mut outline = Outline::of(&sheet, header_line)?;
    if !outline.rows.is_sorted_by(|(above, _), (below, _)| above < below) {
        return Err(disorder().into());
    }
    let tables = Table::all_of(archive, part)?;
    outline.first_free = tables.iter().map(|table| table.area.right + 1).fold(outline.first_free, usize::max);
    Ok((sheet, outline, tables))
}

fn disorder() -> io::Error {
    io::Error::other("the sheet's rows are out of order")
}
