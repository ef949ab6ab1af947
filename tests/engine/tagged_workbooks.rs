//! A tagged workbook is the user's own. calamine is the independent reader.

use std::collections::BTreeMap;
use std::io::{self, Cursor};

use calamine::{Data, Reader, Xlsx};
use tagfall::model::Tag;
use tagfall::records::{Decider, TaggedFile, Verdict};
use tagfall::table::{self, TableOptions};

use crate::readers::{CLAIMS, sheet, workbook_of};

fn tagged(file: &[u8]) -> Vec<u8> {
    tagged_and_left_behind(file).0
}

/// Tags each row with its line, as a code.
pub fn tagged_and_left_behind(file: &[u8]) -> (Vec<u8>, Vec<String>) {
    let (source, rows) = table::read("a", file, &TableOptions::default()).unwrap();
    let mut bytes = Vec::new();
    let mut tagged = TaggedFile::xlsx(&mut bytes, &source).unwrap();
    let left_behind = tagged.ranges_left_behind().to_vec();
    for row in rows {
        let tag = Tag {
            id: format!("0{}", row.line),
            name: "=A1 & <b>".into(),
            score: 0.5,
            path: Vec::new(),
            backed_off: false,
        };
        tagged
            .write(
                &row,
                &Verdict {
                    impression: None,
                    tags: vec![tag],
                    decided_by: Some(Decider::Model),
                    review: None,
                    candidates: Vec::new(),
                },
            )
            .unwrap();
    }
    tagged.finish().unwrap();
    (bytes, left_behind)
}

pub fn parts(file: &[u8]) -> BTreeMap<String, String> {
    let mut archive = zip::ZipArchive::new(Cursor::new(file)).unwrap();
    let part = |index| {
        let part = archive.by_index(index).unwrap();
        (part.name().unwrap().into_owned(), io::read_to_string(part).unwrap())
    };
    (0..zip::ZipArchive::new(Cursor::new(file)).unwrap().len()).map(part).collect()
}

/// A column of a sheet, from the first line down.
pub fn column(file: &[u8], sheet: &str, column: u32) -> Vec<String> {
    let cells = Xlsx::new(Cursor::new(file)).unwrap().worksheet_range(sheet).unwrap();
    (0..=cells.end().unwrap().0)
        .map(|row| cells.get_value((row, column)).map_or_else(String::new, Data::to_string))
        .collect()
}

#[test]
fn nothing_changes_but_the_added_columns_and_the_filter() {
    let file = tagged(CLAIMS[0]);
    let (mut before, mut after) = (parts(CLAIMS[0]), parts(&file));
    let [old, new] = [&mut before, &mut after].map(|parts| parts.remove("xl/worksheets/sheet2.xml").unwrap());
    let [old_book, new_book] = [&mut before, &mut after].map(|parts| parts.remove("xl/workbook.xml").unwrap());
    assert_eq!(new_book, old_book.replace("Claims!$A$3:$J$8", "Claims!$A$3:$X$8"));
    assert_eq!(before, after);

    let (rows, rest) = old.split_once("<sheetData>").unwrap().1.split_once("</sheetData>").unwrap();
    assert!(
        new.ends_with(&rest.replace("A3:J8", "A3:X8")) && rest.contains("<autoFilter") && rest.contains("<hyperlink")
    );
    assert!(rows.split("</row>").all(|row| new.contains(row)));
    assert_eq!(column(&file, "Claims", 10), ["", "", "tag", "04", "05", "06", "07", "08"]);
    assert_eq!([&column(&file, "Claims", 11)[3], &column(&file, "Claims", 12)[3]], ["=A1 & <b>", "0.5"]);

    // The sheet hid every column from K to AZ.
    assert!(new.contains(r#"<dimension ref="A1:X8"/>"#) && new.contains(r#"<col min="11" max="24" width="18""#));
    assert!(new.contains(r#"<col min="25" max="52""#));
}

#[test]
fn sheets_of_other_writers_take_columns_too() {
    let plain =
        format!("<worksheet><sheetData>{}</sheetData></worksheet>", sheet(&[&["text"], &["chef"], &[], &["baker"]]));
    let prefixed = plain.replace('<', "<x:").replace("<x:/", "</x:").replacen('>', r#" xmlns:x="main">"#, 1);
    let sheets = [
        plain.replace("<row></row>", "<row/>"),
        plain.replace("<row></row><row>", r#"<row r="4" spans="1:1">"#),
        plain.replace("</c></row>", r#"</c><c s="1"/><c s="1"></c></row>"#),
        format!("\u{feff}<?xml version=\"1.0\"?>\r\n{}", plain.replace("<row>", "\r\n  <row>\r\n")),
        prefixed,
    ];
    for xml in sheets {
        let file = tagged(&workbook_of(&[("A", xml.clone())], "0"));
        assert_eq!(column(&file, "A", 0), ["text", "chef", "", "baker"], "{xml}");
        assert_eq!(column(&file, "A", 1), ["tag", "02", "03", "04"], "{xml}");
    }
}

#[test]
fn tags_stand_clear_of_merged_cells_and_move_no_row() {
    let rows = sheet(&[&["head chef"], &["pastry baker"]]);
    let merge = r#"<mergeCells><mergeCell ref="A2:C2"/></mergeCells>"#;
    let file =
        tagged(&workbook_of(&[("A", format!("<worksheet><sheetData>{rows}</sheetData>{merge}</worksheet>"))], "0"));
    assert_eq!(column(&file, "A", 3), ["01", "02"]);
}
