//! A sheet's own filter, whose range the workbook repeats under a hidden name.

use super::edits::{self, Edit, Start};
use crate::table::Problem;
use crate::table::formats::workbook::archive::Archive;
use crate::table::formats::workbook::grid::Area;
use crate::table::formats::workbook::xlsx::{main_part, places, relations};

/// Moves the right edge of an element's range.
pub(super) fn widened(xml: &str, start: &Start, area: &Area, right: usize) -> Edit {
    start.with(xml, "ref", range_name(&Area { right, ..*area }))
}

pub(super) fn range_name(area: &Area) -> String {
    format!("{}:{}", places::name(area.top, area.left), places::name(area.bottom, area.right))
}

/// The name and XML of the workbook's main part, with another range for a sheet's filter, if it states one.
pub(super) fn renamed(
    archive: &mut Archive,
    sheet_part: &str,
    area: &Area,
) -> Result<Option<(String, String)>, Problem> {
    let main = main_part(archive)?;
    let (xml, related) = (archive.text(&main)?, relations(archive, &main)?);
    let sheets = edits::find(&xml, |_, element| (element.name() == "sheet").then(|| element.string("id")))?;
    let is_ours = |id: &str| related.iter().any(|relation| relation.id == id && relation.part == sheet_part);
    let sheet = sheets.iter().position(|(_, id)| is_ours(id));
    let names = edits::find(&xml, |_, element| {
        let is_filter = element.name() == "definedName" && element.string("name").ends_with("_FilterDatabase");
        (is_filter && element.number("localSheetId") == sheet).then_some(())
    })?;

    let corner = |line, column| format!("${}${line}", places::letters(column));
    let range = format!("{}:{}", corner(area.top, area.left), corner(area.bottom, area.right));
    let change = |(name, ()): &(Start, ())| {
        let formula = xml[name.place.end..].split('<').next()?;
        let after_sheet = formula.rfind('!').filter(|_| !formula.contains("#REF!"))? + 1;
        Some((name.place.end + after_sheet..name.place.end + formula.len(), range.clone()))
    };
    let changes: Vec<Edit> = names.iter().filter_map(change).collect();
    Ok(if changes.is_empty() { None } else { Some((main, edits::apply(&xml, changes)?)) })
}
