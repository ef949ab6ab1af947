//! Filters and tables grow over the added columns, or sorting by them would leave the tags beside other rows.

use std::collections::BTreeSet;
use std::ops::Range;

use super::edits::{self, Edit};
use super::filters::{self, range_name, widened};
use super::outline::{Outline, cells_of_row};
use super::tables::Table;
use crate::table::Problem;
use crate::table::formats::workbook::archive::Archive;
use crate::table::formats::workbook::grid::Area;
use crate::table::formats::workbook::xlsx::places::{self, Cursor};
use crate::table::formats::workbook::xml::{Node, Xml};

/// A sheet, and the columns that are added to it.
pub(super) struct Survey<'a> {
    pub part: &'a str,
    pub sheet: &'a str,
    pub outline: &'a Outline,
    pub tables: &'a [Table],
    pub header_line: Option<u64>,
    pub added: Range<usize>,
}

#[derive(Default)]
pub(super) struct Growth {
    /// The names of the header's new cells, up to the last added column. A table names empty columns too.
    pub header: Vec<String>,
    /// Other parts' names, and their new XML.
    pub parts: Vec<(String, String)>,
    /// Those of the sheet after its rows, in order.
    pub edits: Vec<Edit>,
    /// The lines of grown tables' totals, which are no records.
    pub totals: Vec<u64>,
    /// The ranges beside the records that could not grow.
    pub left_behind: Vec<String>,
}

impl Survey<'_> {
    pub fn grow(&self, archive: &mut Archive, names: Vec<String>) -> Result<Growth, Problem> {
        let mut growth = Growth { header: names.clone(), ..Growth::default() };
        for table in self.tables.iter().filter(|table| self.is_beside_records(&table.area)) {
            let area = &table.area;
            let fits_header = match table.has_header {
                true => self.header_line == Some(area.top),
                false => self.header_line < Some(area.top),
            };
            if table.is_linked || !fits_header || self.is_hemmed_in(area) || !self.used_beside(area)?.is_empty() {
                growth.left_behind.push(range_name(area));
                continue;
            }
            let empty = (area.right + 1..self.added.start).map(|column| format!("column {}", places::letters(column)));
            let names = table.unique(empty.chain(names.iter().cloned()));
            growth.parts.push((table.part.clone(), table.with_columns(&names)?));
            growth.totals.extend(table.has_totals.then_some(area.bottom));
            if table.has_header {
                growth.header = names;
            }
        }
        self.grow_filter(archive, &mut growth)?;
        Ok(growth)
    }

    fn grow_filter(&self, archive: &mut Archive, growth: &mut Growth) -> Result<(), Problem> {
        let (right, Some(area)) = (self.added.end - 1, &self.outline.filter) else { return Ok(()) };
        if area.right >= right || !self.is_beside_records(area) {
            return Ok(());
        }
        // Columns that touch the filter's are more of the same records. What stands after an empty one is not.
        let is_one_block = self.used_beside(area)?.into_iter().zip(area.right + 1..).all(|(used, next)| used == next);
        if self.is_hemmed_in(area) || !is_one_block {
            growth.left_behind.push(range_name(area));
            return Ok(());
        }
        let ranges = edits::find(self.sheet, |_, element| {
            let own = ["autoFilter", "sortState"].contains(&element.name()).then(|| places::area(element))??;
            ((own.left, own.right) == (area.left, area.right) && share_lines(&own, area)).then_some(own)
        })?;
        growth.edits = ranges.iter().map(|(start, own)| widened(self.sheet, start, own, right)).collect();
        growth.parts.extend(filters::renamed(archive, self.part, &Area { right, ..*area })?);
        Ok(())
    }

    fn is_beside_records(&self, area: &Area) -> bool {
        Some(area.bottom) >= self.header_line
    }

    /// Merged cells cannot be sorted, and of two lists side by side the tags may belong to either.
    fn is_hemmed_in(&self, area: &Area) -> bool {
        let lists = self.tables.iter().map(|table| &table.area).chain(&self.outline.filter);
        let beside = lists.filter(|other| other.left > area.right || other.right < area.left);
        let merged = self.outline.merged.iter().filter(|merged| merged.right > area.right);
        beside.chain(merged).any(|other| share_lines(other, area))
    }

    /// The columns to the right of an area that have a value on its lines.
    fn used_beside(&self, area: &Area) -> Result<BTreeSet<usize>, Problem> {
        let (mut used, has_gap) = (BTreeSet::new(), area.right + 1 < self.added.start);
        for (_, place) in
            self.outline.rows.iter().filter(|(line, _)| has_gap && (area.top..=area.bottom).contains(line))
        {
            let mut xml = Xml::new(self.sheet[place.clone()].as_bytes());
            if let Some(Node::Open(_)) = xml.next_within(0)? {
                let cells = cells_of_row(&mut xml, &mut Cursor::default())?.into_iter();
                used.extend(cells.filter(|cell| cell.has_value && cell.column > area.right).map(|cell| cell.column));
            }
        }
        Ok(used)
    }
}

fn share_lines(one: &Area, other: &Area) -> bool {
    one.top <= other.bottom && other.top <= one.bottom
}
