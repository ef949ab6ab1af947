//! A workbook's filters and tables take in the added columns, so that sorting keeps each row with its tags.

use crate::readers::{archive, sheet, workbook_of};
use crate::tagged_workbooks::{column, parts, tagged_and_left_behind};

const RECORDS: [&[&str]; 3] = [&["id", "text"], &["1", "head chef"], &["2", "pastry baker"]];
const SHEET: &str = "xl/worksheets/0.xml";
const TABLE: &str = "xl/tables/0.xml";

/// One sheet, with more XML after its rows, and its tables.
fn workbook(rows: &[&[&str]], after: &str, tables: &[String]) -> Vec<u8> {
    let xml = format!("<worksheet><sheetData>{}</sheetData>{after}</worksheet>", sheet(rows));
    let (mut parts, mut links) = (parts(&workbook_of(&[("A", xml)], "0")), String::new());
    for (n, table) in tables.iter().enumerate() {
        links += &format!(r#"<Relationship Id="t{n}" Type="relationships/table" Target="../tables/{n}.xml"/>"#);
        parts.insert(format!("xl/tables/{n}.xml"), table.clone());
    }
    parts.insert("xl/worksheets/_rels/0.xml.rels".into(), format!("<Relationships>{links}</Relationships>"));
    archive(&Vec::from_iter(parts))
}

fn table(attributes: &str, filter: &str) -> String {
    let columns = r#"<tableColumn id="7" name="id"/><tableColumn id="2" name="text"/>"#;
    format!(r#"<table {attributes}>{filter}<tableColumns count="2">{columns}</tableColumns></table>"#)
}

fn values<'a>(xml: &'a str, key: &str) -> Vec<&'a str> {
    xml.split(&format!(" {key}=\"")).skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

fn header(file: &[u8], columns: u32) -> Vec<String> {
    (0..columns).map(|at| column(file, "A", at).swap_remove(0)).collect()
}

#[test]
fn a_filter_grows_with_its_sort_and_over_the_columns_that_touch_it() {
    let sort = r#"<sortState ref="A2:A3"><sortCondition ref="A2:A3"/></sortState>"#;
    for after in
        [format!(r#"<autoFilter ref="A1:A3">{sort}</autoFilter>"#), format!(r#"<autoFilter ref="A1:A3"/>{sort}"#)]
    {
        let (file, left) = tagged_and_left_behind(&workbook(&RECORDS, &after, &[]));
        let grown = after.replace("A1:A3", "A1:P3").replacen("A2:A3", "A2:P3", 1);
        assert!(left.is_empty() && parts(&file)[SHEET].ends_with(&format!("{grown}</worksheet>")), "{after}");
    }
}

#[test]
fn a_table_grows_with_a_column_for_each_header_cell_and_keeps_its_totals() {
    let rows = [&RECORDS[..], &[&["3", "all of them"]]].concat();
    let filter = r#"<autoFilter ref="A1:B3"/><sortState ref="A2:B3"><sortCondition ref="B2:B3"/></sortState>"#;
    let (file, left) =
        tagged_and_left_behind(&workbook(&rows, "", &[table(r#"ref="A1:B4" totalsRowCount="1""#, filter)]));
    let grown = &parts(&file)[TABLE];
    assert!(left.is_empty());
    assert_eq!(values(grown, "ref"), ["A1:P4", "A1:P3", "A2:P3", "B2:B3"]);
    assert_eq!(values(grown, "count"), ["16"]);
    assert_eq!(values(grown, "name"), header(&file, 16));
    assert_eq!(values(grown, "id")[..4], ["7", "2", "8", "9"]);
    assert_eq!(column(&file, "A", 2), ["tag", "02", "03", ""]);
}

#[test]
fn a_table_names_the_empty_columns_that_it_grows_over() {
    let merged_below = r#"<mergeCells><mergeCell ref="A9:D9"/></mergeCells>"#;
    let (file, _) = tagged_and_left_behind(&workbook(&RECORDS, merged_below, &[table(r#"ref="A1:B3""#, "")]));
    assert_eq!(header(&file, 5), ["id", "text", "column C", "column D", "tag"]);
    assert_eq!(values(&parts(&file)[TABLE], "name"), header(&file, 18));
}

#[test]
fn a_table_without_a_header_row_grows_by_unique_names() {
    let own = table(r#"ref="A2:B3" headerRowCount="0""#, "").replace(r#""text""#, r#""TAG""#);
    let (file, _) = tagged_and_left_behind(&workbook(&RECORDS, "", &[own]));
    assert_eq!(values(&parts(&file)[TABLE], "name")[..4], ["id", "TAG", "new tag", "tag name"]);
}

#[test]
fn nothing_grows_over_what_is_not_its_own() {
    let with_note = [RECORDS[0], &["1", "head chef", "", "ask Monday"], RECORDS[2]];
    let note = |xml: Vec<u8>| {
        let mut parts = parts(&xml);
        parts.insert(SHEET.into(), parts[SHEET].replace(r#"<c t="inlineStr"><is><t></t></is></c>"#, "<c/>"));
        archive(&Vec::from_iter(parts))
    };
    let (filter, own) = (r#"<autoFilter ref="A1:B3"/>"#, table(r#"ref="A1:B3""#, ""));
    let merged = format!(r#"{filter}<mergeCells><mergeCell ref="C2:D2"/></mergeCells>"#);
    let cases = [
        (note(workbook(&with_note, filter, &[])), vec!["A1:B3"]),
        (note(workbook(&with_note, "", std::slice::from_ref(&own))), vec!["A1:B3"]),
        (workbook(&RECORDS, &merged, &[]), vec!["A1:B3"]),
        (workbook(&RECORDS, "", &[table(r#"ref="A1:B3" tableType="queryTable""#, "")]), vec!["A1:B3"]),
        (workbook(&RECORDS, "", &[own, table(r#"ref="D1:E3""#, "")]), vec!["A1:B3", "D1:E3"]),
    ];
    for (given, ranges) in cases {
        let (file, left) = tagged_and_left_behind(&given);
        let (before, after) = (parts(&given), parts(&file));
        assert_eq!(left, ranges);
        assert!(before.iter().all(|(name, xml)| values(xml, "ref") == values(&after[name], "ref")));
    }
}
