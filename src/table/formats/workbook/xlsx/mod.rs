//! Excel's `.xlsx`, which ECMA-376 specifies.

pub(crate) mod places;
mod sheet;
mod strings;

use super::archive::Archive;
use super::grid::Grid;
use super::numbers::Formats;
use super::xml::Node;
use super::{Book, Sheet};
use crate::table::{Content, Fault, Problem};

pub(super) struct Workbook {
    archive: Archive,
    sheets: Vec<Sheet<String>>,
    strings: Vec<Content>,
    formats: Formats,
}

/// A link from one part to another.
pub(crate) struct Relation {
    pub id: String,
    /// The last word of its type, such as `worksheet`.
    pub kind: String,
    pub part: String,
}

impl Workbook {
    pub fn open(mut archive: Archive) -> Result<Self, Problem> {
        let main = main_part(&mut archive)?;
        let related = relations(&mut archive, &main)?;
        let (mut sheets, mut formats) = (Vec::new(), Formats::default());
        archive.xml(&main)?.each(|element| match element.name() {
            "workbookPr" if ["1", "true"].contains(&&*element.string("date1904")) => formats.count_days_from_1904(),
            "sheet" => {
                let (id, name) = (element.string("id"), element.string("name"));
                let is_visible = element.attribute("state").is_none_or(|state| state == "visible");
                let cells = related.iter().find(|relation| relation.id == id && relation.kind == "worksheet");
                sheets.extend(cells.map(|relation| Sheet { name, is_visible, place: relation.part.clone() }));
            }
            _ => {}
        })?;

        let part_of = |archive: &Archive, kind: &str| {
            let linked = related.iter().find(|relation| relation.kind == kind).map(|relation| relation.part.clone());
            Some(linked.unwrap_or_else(|| format!("xl/{kind}.xml"))).filter(|part| archive.find(part).is_some())
        };
        if let Some(part) = part_of(&archive, "styles") {
            read_formats(&mut archive, &part, &mut formats)?;
        }
        let shared = part_of(&archive, "sharedStrings").map(|part| strings::shared(archive.xml(&part)?));
        let strings = shared.transpose()?.unwrap_or_default();
        Ok(Self { archive, sheets, strings, formats })
    }
}

impl Book for Workbook {
    type Place = String;

    fn sheets(&self) -> &[Sheet<String>] {
        &self.sheets
    }

    fn read(&mut self, part: &String, grid: &mut Grid) -> Result<(), Fault> {
        sheet::read(self.archive.xml(part)?, &self.strings, &self.formats, grid)
    }
}

/// The ending that Excel insists on for the name of such a workbook.
pub(super) fn extension(archive: &mut Archive) -> Result<&'static str, Problem> {
    let kinds =
        [("sheet.macroEnabled.main", "xlsm"), ("template.macroEnabled.main", "xltm"), ("template.main", "xltx")];
    let types = archive.start_of("[Content_Types].xml")?;
    Ok(kinds.iter().find(|(kind, _)| types.contains(kind)).map_or("xlsx", |(_, extension)| extension))
}

/// The part that lists the sheets.
pub(crate) fn main_part(archive: &mut Archive) -> Result<String, Problem> {
    let main = relations(archive, "")?.into_iter().find(|relation| relation.kind == "officeDocument");
    Ok(main.map_or_else(|| "xl/workbook.xml".into(), |relation| relation.part))
}

/// The links of a part or, for "", of the whole archive.
pub(crate) fn relations(archive: &mut Archive, part: &str) -> Result<Vec<Relation>, Problem> {
    let (folder, file) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
    let (list, mut found) = (format!("{folder}_rels/{file}.rels"), Vec::new());
    if archive.find(&list).is_some() {
        archive.xml(&list)?.each(|link| {
            let kind = link.string("Type").rsplit('/').next().unwrap_or_default().to_owned();
            found.push(Relation { id: link.string("Id"), kind, part: resolve(folder, &link.string("Target")) });
        })?;
    }
    Ok(found)
}

fn resolve(folder: &str, target: &str) -> String {
    let start = if target.starts_with('/') { "" } else { folder };
    let mut path = Vec::new();
    for step in start.split('/').chain(target.split(['/', '\\'])) {
        match step {
            ".." => drop(path.pop()),
            "" | "." => {}
            _ => path.push(step),
        }
    }
    path.join("/")
}

/// Conditional formats and named styles have elements of the same names, under other parents.
fn read_formats(archive: &mut Archive, part: &str, formats: &mut Formats) -> Result<(), Problem> {
    let mut xml = archive.xml(part)?;
    while let Some(node) = xml.next_within(0)? {
        let Node::Open(list) = node else { continue };
        match list.name() {
            "numFmts" => xml.each(|format| {
                format.number("numFmtId").into_iter().for_each(|id| formats.define(id, &format.string("formatCode")));
            })?,
            "cellXfs" => xml.each(|style| {
                if style.name() == "xf" {
                    formats.add_style(style.number("numFmtId").unwrap_or(0));
                }
            })?,
            _ => {}
        }
    }
    Ok(())
}
