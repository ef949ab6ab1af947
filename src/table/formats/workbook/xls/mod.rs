//! The `.xls` of Excel 97 to 2003: BIFF8 records, which [MS-XLS] specifies, in a compound file.

mod records;
mod sheet;

use std::io::{Cursor, Read};

use super::grid::Grid;
use super::numbers::Formats;
use super::raised::Runs;
use super::{Book, Sheet};
use crate::table::foreign::{AS_TABLE, AS_TEXT, AS_XLSX};
use crate::table::{Content, Fault, Problem};
use records::{Records, Text};

const BOF: u16 = 0x809;
const EOF: u16 = 0x0a;
const FILE_PASS: u16 = 0x2f;
const DATE_1904: u16 = 0x22;
const FONT: u16 = 0x31;
const FORMAT: u16 = 0x41e;
const XF: u16 = 0xe0;
const BOUND_SHEET: u16 = 0x85;
const SST: u16 = 0xfc;
const BIFF8: u16 = 0x600;

const OLDER: Problem = Problem::NotRead { kind: "a workbook of Excel 95 or earlier", remedy: AS_XLSX };

pub(super) struct Workbook {
    stream: Vec<u8>,
    sheets: Vec<Sheet<usize>>,
    strings: Vec<Content>,
    formats: Formats,
    /// Whether each font is raised.
    fonts: Vec<bool>,
}

impl Workbook {
    pub fn open(bytes: &[u8]) -> Result<Self, Problem> {
        let stream = stream_of(bytes)?;
        let (mut sheets, mut strings, mut formats, mut fonts) =
            (Vec::new(), Vec::new(), Formats::default(), Vec::new());
        let mut records = Records(&stream);
        loop {
            let (kind, mut fields) = records.next()?;
            match kind {
                EOF => break,
                BOF if fields.short()? != BIFF8 => return Err(OLDER),
                FILE_PASS => return Err(Problem::Locked),
                DATE_1904 if fields.short()? == 1 => formats.count_days_from_1904(),
                FONT => {
                    let [.., script] = fields.bytes::<9>()?;
                    // No font has the number 4.
                    fonts.extend((fonts.len() == 4).then_some(false));
                    fonts.push(script == 1);
                }
                FORMAT => formats.define(fields.short()?.into(), &String::from_utf16_lossy(&fields.text()?.units)),
                XF => formats.add_style(fields.long()? >> 16),
                BOUND_SHEET => {
                    let (place, [state, kind, length]) = (fields.long()? as usize, fields.bytes()?);
                    let name = String::from_utf16_lossy(&fields.text_of(length.into())?.units);
                    sheets.extend((kind == 0).then_some(Sheet { name, is_visible: state & 3 == 0, place }));
                }
                SST => {
                    let (_uses, count) = (fields.long()?, fields.long()? as usize);
                    while strings.len() < count && !fields.is_finished() {
                        strings.push(content_of(&fields.text()?, &fonts));
                    }
                }
                _ => {}
            }
        }
        Ok(Self { stream, sheets, strings, formats, fonts })
    }
}

impl Book for Workbook {
    type Place = usize;

    fn sheets(&self) -> &[Sheet<usize>] {
        &self.sheets
    }

    fn read(&mut self, &start: &usize, grid: &mut Grid) -> Result<(), Fault> {
        sheet::read(Records(self.stream.get(start..).unwrap_or_default()), self, grid)
    }
}

/// The stream of records. Other programs use the same container, and so does a locked `.xlsx`.
fn stream_of(bytes: &[u8]) -> Result<Vec<u8>, Problem> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(Problem::damaged)?;
    if file.is_stream("Workbook") {
        let mut stream = Vec::new();
        file.open_stream("Workbook")?.take(bytes.len() as u64).read_to_end(&mut stream)?;
        return Ok(stream);
    }
    let others = [
        ("EncryptedPackage", Problem::Locked),
        ("Book", OLDER),
        ("WordDocument", Problem::NotRead { kind: "a Word document", remedy: AS_TEXT }),
        ("PowerPoint Document", Problem::NotRead { kind: "a PowerPoint presentation", remedy: AS_TEXT }),
        ("__properties_version1.0", Problem::NotRead { kind: "an Outlook message", remedy: AS_TEXT }),
    ];
    let unknown = Problem::NotRead { kind: "an Office file that is no workbook", remedy: AS_TABLE };
    Err(others.into_iter().find(|(name, _)| file.is_stream(name)).map_or(unknown, |(_, problem)| problem))
}

fn content_of(Text { units, fonts }: &Text, raised_fonts: &[bool]) -> Content {
    let (mut runs, mut start, mut is_raised) = (Runs::default(), 0, false);
    for &(place, font) in fonts.iter().chain(&[(u16::MAX, 0)]) {
        let end = usize::from(place).clamp(start, units.len());
        runs.push(&String::from_utf16_lossy(&units[start..end]), is_raised);
        (start, is_raised) = (end, raised_fonts.get(usize::from(font)) == Some(&true));
    }
    runs.finish()
}
