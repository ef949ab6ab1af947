//! Workbooks as they are shown.

use tagfall::corpus::ReadOptions;
use tagfall::table::{self, Format, Row, Source, TableOptions};

use super::{CLAIMS, archive, compound_file, documents, refusal, sheet, workbook, workbook_of};

fn read(file: &[u8]) -> (Source, Vec<Row>) {
    table::read("a", file, &ReadOptions::default().table()).unwrap_or_else(|error| panic!("{error}"))
}

/// A sheet of one cell, whose style 1 has a format.
fn lone(cell: &str, format: &str) -> Row {
    let file =
        workbook_of(&[("A", format!("<worksheet><sheetData><row>{cell}</row></sheetData></worksheet>"))], format);
    let options = TableOptions { header: Some(false), ..TableOptions::default() };
    table::read("a", &file, &options).unwrap().1.remove(0)
}

fn merged(rows: &[&[&str]], areas: &[&str]) -> Vec<u8> {
    let areas: String = areas.iter().map(|area| format!(r#"<mergeCell ref="{area}"/>"#)).collect();
    let xml = format!("<worksheet><sheetData>{}</sheetData><mergeCells>{areas}</mergeCells></worksheet>", sheet(rows));
    workbook_of(&[("A", xml)], "0")
}

#[test]
fn every_format_shows_the_same() {
    let long = format!("{}\n{}", "a".repeat(9000), "я".repeat(5000));
    let expected = [
        "Food|head chef|0111|012-34-5678|37:30|1,234.50 EUR|25%|29 Feb 2024|2469|12 m² on the 1st".into(),
        "Food|pastry baker|0112|987-65-4321|6:00|-7.00 EUR|100%|01 Dec 2023|3.3|receipt".into(),
        String::new(),
        format!("Trades|night plumber|0021|000-00-0001|0:00|0.13 EUR|1%|02 Jan 2024|0.25|{long}"),
        "Trades|junior  binman|0022|000-00-0002|48:00|3.00 EUR|0%|03 Jan 2024|4|#DIV/0!".into(),
    ];
    for (file, format) in CLAIMS.into_iter().zip([Format::Xlsx, Format::Xls, Format::Ods]) {
        let (source, rows) = read(file);
        assert_eq!((source.format, source.sheet.as_deref(), source.header_line), (format, Some("Claims"), Some(3)));
        assert_eq!(source.sheets, ["Cover", "Claims", "Lists", "Old"]);
        assert_eq!(rows.iter().map(|row| row.cells.join("|")).collect::<Vec<_>>(), expected, "{format:?}");
        assert_eq!([5, 6, 7].map(|column| rows[0].unformatted(column)), ["1234.5", "0.25", "2024-02-29"]);
    }
}

#[test]
fn numbers_take_their_formats() {
    let cases = [
        ("111", r"00\-00", "01-11"),
        ("111", "0000;@", "0111"),
        ("501", "00000", "00501"),
        ("1.1", "0.00", "1.10"),
        ("7", r#""A"000"#, "A007"),
        ("5551234567", "[<=9999999]###-####;(###) ###-####", "(555) 123-4567"),
        ("-1234.5", r#"_(* #,##0.00_);_(* \(#,##0.00\);_(* "-"??_);_(@_)"#, "(1,234.50)"),
        ("3.5", r#"#,##0.00\ [$€-407]"#, "3.50 €"),
        ("1.005", "0.00", "1.01"),
        ("2.5", "0", "3"),
        ("0.3958333333333333", "h:mm AM/PM", "9:30 AM"),
        ("3.3000000000000003", "General", "3.3"),
        ("3.3000000000000003", "@", "3.3"),
        ("123456789012", "General", "123456789012"),
        ("123456789012", "[$-409]General", "123456789012"),
        ("12345678901234567", "0", "12345678901234567"),
        ("1E-7", "General", "0.0000001"),
        ("111", r#""No. "General"#, "No. 111"),
        ("42", ";;;", "42"),
        ("-1", "yyyy", "-1"),
    ];
    let shown = cases.map(|(value, format, _)| lone(&format!(r#"<c s="1"><v>{value}</v></c>"#), format).shown(0));
    assert_eq!(shown, cases.map(|(.., shown)| shown));
    assert_eq!(lone(r#"<c t="b"><v>1</v></c>"#, "0").cell(0), "TRUE");
    assert_eq!(lone(r#"<c s="2"><v>45351</v></c>"#, "0").cell(0), "2024-02-29");
    assert_eq!(lone(r#"<c s="1" t="str"><v>7a</v></c>"#, r#""No. "@"#).cell(0), "No. 7a");
}

#[test]
fn a_footnote_mark_is_no_part_of_its_word() {
    let cases = [
        ("Farming", "T", "Farming", "Farming(T)"),
        ("1111", "2", "1111", "1111²"),
        ("1111", "a", "1111", "1111(a)"),
        ("Mining ", "1,2", "Mining", "Mining ¹˒²"),
        ("5 km", "2", "5 km²", "5 km²"),
        ("the 21", "st", "the 21st", "the 21st"),
        ("XIX", "e", "XIXe", "XIXe"),
        ("", "all", "all", "all"),
    ];
    for (plain, raised, text, shown) in cases {
        let runs = format!(r#"<r><t>{plain}</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>{raised}</t></r>"#);
        let row = lone(&format!(r#"<c t="inlineStr"><is>{runs}<rPh><t>ヨミ</t></rPh></is></c>"#), "0");
        assert_eq!([row.cell(0), &row.shown(0)], [text, shown]);
    }
}

#[test]
fn a_merged_cell_belongs_to_every_record_beside_it() {
    let rows: &[&[&str]] = &[
        &["A title"],
        &[""],
        &["level 1", "level 2", "text"],
        &["Fruit", "Pears", "green pear"],
        &["hidden", "Plums", "purple plum"],
        &["Tools", "Tools", "a box"],
        &[""],
    ];
    let file = merged(rows, &["A1:C2", "A4:A5", "A6:B7"]);
    assert_eq!(documents("a", file), ["Fruit > Pears: green pear", "Fruit > Plums: purple plum", "Tools: a box"]);
}

#[test]
fn a_header_may_be_two_rows_high() {
    let rows: &[&[&str]] = &[
        &["text", "code", "Coder"],
        &["", "", "first", "second"],
        &["chef", "11", "A", "B"],
        &["baker", "12", "B", "A"],
    ];
    let (source, rows) = read(&merged(rows, &["A1:A2", "B1:B2", "C1:D1"]));
    assert_eq!(source.columns, ["text", "code", "first", "second"]);
    assert_eq!(rows.iter().map(|row| (row.line, row.cell(0))).collect::<Vec<_>>(), [(3, "chef"), (4, "baker")]);

    let beside_a_note = merged(&[&["text", "code", "Read me"], &["chef", "11"], &["baker", "12"]], &["C1:C3"]);
    assert_eq!(documents("a", beside_a_note), ["11: chef", "12: baker"]);
}

#[test]
fn a_formula_without_a_result_is_no_text_but_is_not_lost() {
    let rows = sheet(&[&["text", "sum"]]) + r#"<row><c t="str"><v>chef</v></c><c><f>1+2</f><v/></c></row>"#;
    let (_, rows) = read(&workbook(&[("A", rows)]));
    assert_eq!([rows[0].cell(1), &rows[0].shown(1)], ["", "=1+2"]);
}

/// LibreOffice saves no such results in this format, so the records are spelled out here.
#[test]
fn formulas_of_an_xls_file_give_texts_and_truths() {
    let record = |kind: u16, data: &[u8]| [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat();
    let formula = |column, kind| record(0x06, &[0, 0, column, 0, 0, 0, kind, 0, 1, 0, 0, 0, 0xff, 0xff]);
    let (begin, end) = (record(0x809, &[0, 6]), record(0x0a, &[]));
    let globals = [begin.clone(), record(0x85, &[23, 0, 0, 0, 0, 0, 1, 0, b'A']), end.clone()];
    let chart = [begin.clone(), formula(5, 1), end.clone()];
    let cells = [begin, formula(0, 0), record(0x207, b"\x04\0\0chef"), chart.concat(), formula(1, 1), end];
    let file = compound_file("Workbook", &[globals.concat(), cells.concat()].concat());
    let options = TableOptions { header: Some(false), ..TableOptions::default() };
    assert_eq!(table::read("a", &file, &options).unwrap().1[0].cells.join("|"), "chef|TRUE");
}

#[test]
fn an_ods_file_repeats_cells_but_not_without_end() {
    let ods = |rows: u32, columns: u32| {
        let cell = format!(r#"<t:table-cell t:number-columns-repeated="{columns}" o:value="7"/>"#);
        let table = format!(
            r#"<t:table t:name="A"><t:table-row t:number-rows-repeated="{rows}">{cell}</t:table-row></t:table>"#
        );
        archive(&[("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), ("content.xml", &table)])
    };
    assert_eq!(read(&ods(2, 3)).1.iter().map(|row| row.cells.join("")).collect::<Vec<_>>(), ["777", "777"]);
    assert!(refusal("a", ods(1_000_000, 1000)).contains("once unpacked"));
}
