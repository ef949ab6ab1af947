//! The cells of a sheet.

use super::super::grid::{Area, Grid};
use super::records::{Fields, Records};
use super::{BOF, EOF, Workbook, content_of};
use crate::table::{Content, Fault, Problem};

const FORMULA: u16 = 0x06;
const MUL_RK: u16 = 0xbd;
const R_STRING: u16 = 0xd6;
const MERGE_CELLS: u16 = 0xe5;
const LABEL_SST: u16 = 0xfd;
const NUMBER: u16 = 0x203;
const LABEL: u16 = 0x204;
const BOOL_ERR: u16 = 0x205;
const STRING: u16 = 0x207;
const RK: u16 = 0x27e;

pub(super) fn read(mut records: Records, book: &Workbook, grid: &mut Grid) -> Result<(), Fault> {
    let text =
        |fields: &mut Fields, style| fields.text().map(|text| book.formats.text(content_of(&text, &book.fonts), style));
    // A chart on the sheet has records of its own, between another BOF and EOF.
    let mut depth = 0;
    let (mut line, mut column, mut style) = (0, 0, 0);
    loop {
        let (kind, mut fields) = records.next()?;
        match kind {
            BOF => depth += 1,
            EOF if depth <= 1 => return Ok(()),
            EOF => depth -= 1,
            _ if depth != 1 => {}
            // The result of the formula before it.
            STRING => grid.set(line, column, &text(&mut fields, style)?)?,
            RK | MUL_RK => {
                let (line, first) = place(&mut fields)?;
                for column in first..first + fields.left() / 6 {
                    let style = fields.short()?.into();
                    grid.set(line, column, &book.formats.number(unpack(fields.long()?), style))?;
                }
            }
            FORMULA | NUMBER | LABEL | R_STRING | LABEL_SST | BOOL_ERR => {
                ((line, column), style) = (place(&mut fields)?, fields.short()?.into());
                let content = match kind {
                    LABEL | R_STRING => text(&mut fields, style)?,
                    LABEL_SST => {
                        let found = book.strings.get(fields.long()? as usize);
                        book.formats
                            .text(found.ok_or_else(|| Problem::damaged("a cell's text is missing"))?.clone(), style)
                    }
                    BOOL_ERR => fields.bytes().map(|[code, is_error]| truth_or_error(code, is_error == 1))?,
                    _ => match fields.bytes::<8>()? {
                        [kind @ (1 | 2), _, code, .., 0xff, 0xff] => truth_or_error(code, kind == 2),
                        [.., 0xff, 0xff] => Content::default(),
                        number => book.formats.number(f64::from_le_bytes(number), style),
                    },
                };
                grid.set(line, column, &content)?;
            }
            MERGE_CELLS => {
                for _ in 0..fields.short()? {
                    let (top, bottom) = (u64::from(fields.short()?) + 1, u64::from(fields.short()?) + 1);
                    grid.merge(Area { top, bottom, left: fields.short()?.into(), right: fields.short()?.into() });
                }
            }
            _ => {}
        }
    }
}

fn place(fields: &mut Fields) -> Result<(u64, usize), Problem> {
    Ok((u64::from(fields.short()?) + 1, fields.short()?.into()))
}

/// An RK number: 30 bits of an integer or of a float, perhaps times 100.
fn unpack(packed: u32) -> f64 {
    let number =
        if packed & 2 == 0 { f64::from_bits(u64::from(packed & !3) << 32) } else { (packed as i32 >> 2).into() };
    if packed & 1 == 0 { number } else { number / 100.0 }
}

fn truth_or_error(code: u8, is_error: bool) -> Content {
    Content::from(match (is_error, code) {
        (false, 0) => "FALSE",
        (false, _) => "TRUE",
        (_, 0x00) => "#NULL!",
        (_, 0x07) => "#DIV/0!",
        (_, 0x0f) => "#VALUE!",
        (_, 0x17) => "#REF!",
        (_, 0x1d) => "#NAME?",
        (_, 0x24) => "#NUM!",
        _ => "#N/A",
    })
}
