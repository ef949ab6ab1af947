use proptest::prelude::*;
use tagfall::corpus::{self, Gathered, Hierarchy, ReadOptions};
use tagfall::table;
use tagfall::table::limits::{MAX_COLUMNS, MAX_ROW_BYTES};

use super::{documents, documents_with, gzip, refusal, sheet, understood, workbook};
use crate::common::cases;

pub const CLEAN: &str =
    "id,labels,text\n1,0111,Café owner\n2,5314|0111,\"Plumber, heating\"\n3,5314,Naïve fitter – gas\n";

#[test]
fn every_way_of_saving_gives_the_same_documents() {
    let expected = ["0111: Café owner", "5314+0111: Plumber, heating", "5314: Naïve fitter – gas"];
    let with = |delimiter: &str| CLEAN.replace(',', delimiter).replace(&format!("{delimiter} "), ", ");
    let utf16 = format!("\u{feff}{}", with("\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [Vec<u8>; 13] = [
        CLEAN.into(),
        format!("\u{feff}{CLEAN}").into(),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace('\n', "\n\n,,\n").into(),
        CLEAN.trim_end().into(),
        with(";").into(),
        format!("sep=;\n{}", with(";")).into(),
        format!("Staff, by trade\nMarch,,\n\n{CLEAN}").into(),
        CLEAN.replace("id,labels,text", " ID ,Labels,TEXT").into(),
        utf16,
        encoding_rs::WINDOWS_1252.encode(CLEAN).0.into(),
        gzip(CLEAN),
    ];
    for file in files {
        assert_eq!(documents("jobs.csv", &file), expected, "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn one_late_accent_settles_the_encoding() {
    let text = format!("label,text\n{}b,café\n", "a,plain words\n".repeat(20_000));
    assert_eq!(documents("a.csv", encoding_rs::WINDOWS_1252.encode(&text).0).last().unwrap(), "b: café");
}

#[test]
fn columns_are_found_by_their_contents_or_listed() {
    let found = understood("a.csv", "Answer,SOC\ngas fitter,5314\nplumber,5314\nhead chef,5434\n");
    assert_eq!((found.text_columns, found.label_columns), (vec!["Answer".into()], vec!["SOC".into()]));
    assert_eq!(documents("a.csv", "5314,gas fitter\n5314,plumber\n"), ["5314: gas fitter", "5314: plumber"]);

    let two_ways = "Answer,Region,Trade\nfitter,N,a\ncook,N,b\nplumber,S,a\nchef,S,b\nbaker,S,b\n";
    let error = corpus::read("a.csv", two_ways.as_bytes(), &ReadOptions::default()).unwrap_err();
    assert!(error.to_string().contains(r#""Answer", "Region", "Trade""#), "{error}");
    assert_eq!(error.option(), Some(tagfall::OptionName::LabelColumns));
    let (label_columns, text_columns) = (vec!["trade".into()], vec!["1".into(), "Region".into()]);
    let options = ReadOptions { label_columns, text_columns, ..Default::default() };
    assert_eq!(documents_with("a.csv", two_ways, &options)[0], "a: fitter/N");
}

#[test]
fn a_column_that_restates_the_label_is_not_the_text() {
    let file =
        "code,description,reply\n1,Cooks,chef\n1,Cooks,fry cook\n2,Nurses,ward sister\n2,Nurses,midwife\n***,,x\n";
    let found = understood("a.csv", file);
    assert_eq!((found.text_columns, found.restating_columns), (vec!["reply".into()], vec!["description".into()]));
    let sorted = ["1,chef,N\n", "1,cook,S\n", "2,nurse,N\n", "2,midwife,S\n"].map(|row| row.repeat(50)).concat();
    assert!(understood("a.csv", format!("code,text,region\n{sorted}")).restating_columns.is_empty());
    assert_eq!(found.placeholders, [("***".into(), 1)]);
}

#[test]
fn commas_and_semicolons_split_lists_but_not_names() {
    let labels = |cells: &[&str]| {
        let rows: String = cells.iter().map(|cell| format!("\"{cell}\",words\n")).collect();
        documents("a.csv", format!("label,text\n{rows}")).join(" ").replace(": words", "")
    };
    assert_eq!(labels(&["red, blue", "red", "blue, green", "green"]), "red+blue red blue+green green");
    assert_eq!(labels(&["red; blue", "red"]), "red+blue red");
    assert_eq!(labels(&["['a, b', 'c']", "['c']"]), "a, b+c c");
    assert_eq!(labels(&["Cooks, head", "Cooks, school", "🙂 \"\"x\"\""]), "Cooks, head Cooks, school 🙂 \"x\"");
}

#[test]
fn rows_without_text_or_label_are_counted() {
    let found = understood("a.csv", "label,text\na,one\n,two\nb,\nb\n");
    assert_eq!((found.rows, found.without_text, found.without_labels), (4, 2, 1));
}

#[test]
fn a_stray_quote_never_swallows_rows() {
    assert!(
        refusal("a.csv", "label,text\r\n\r\na,\"12 inch\r\nb,two\r\nc,\"three\"\r\n")
            .starts_with("a.csv, line 3: a quote")
    );
    assert!(refusal("a.csv", "label,text\na,one\nb,\"two\nc,three\n").starts_with("a.csv, line 3: a quote"));
    assert_eq!(
        documents("a.tsv", "label\ttext\na\t\"Big\" pipes\nb\t\"two\nc\tthree\n"),
        ["a: \"Big\" pipes", "b: \"two", "c: three"]
    );
    assert!(refusal("a.tsv", "label\ttext\na\t\"bus\nb\tvan\nc\tpipe 5\"\n").starts_with("a.tsv, line 2: a quote"));
    assert_eq!(documents("a.tsv", "label\ttext\na\t\"two\nlines\"\n"), ["a: two\nlines"]);
    assert_eq!(documents("a.csv", "label,text\na,\"two\nlines\"\nb,12\" pipe\n"), ["a: two\nlines", "b: 12\" pipe"]);
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn cells_come_back_as_a_csv_writer_quoted_them(
        rows in prop::collection::vec(["[aé \",;\t\n]{0,6}", "x[aé \",;\t\n]{0,6}", "[a\"\n]{0,3}"], 1..5),
        delimiter in prop::sample::select(b",;\t"),
        quotes_all: bool,
    ) {
        let style = if quotes_all { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
        let mut writer = csv::WriterBuilder::new().delimiter(delimiter).quote_style(style).from_writer(Vec::new());
        writer.write_record(["id", "label", "text"]).unwrap();
        rows.iter().for_each(|row| writer.write_record(row).unwrap());
        let (_, read) = table::read("a.csv", &writer.into_inner().unwrap(), &ReadOptions::default().table()).unwrap();
        prop_assert_eq!(read.into_iter().map(|row| row.cells.to_vec()).collect::<Vec<_>>(), rows);
    }
}

#[test]
fn errors_name_the_file_the_line_and_what_was_read() {
    assert!(refusal("a.csv", "label,text\na,one\nb,two,three\nc,four\n").starts_with("a.csv, line 3: this row has 3"));
    assert!(refusal("a.csv", "").contains("but read nothing"));
    assert!(refusal("a.csv", "label,text\n").contains("label, text"));
    assert!(refusal("a.csv", "<!DOCTYPE html><title>404</title>").contains("404"));
    assert!(refusal("a.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0").contains("cut short"));
    assert!(refusal("a.csv.gz", &gzip(CLEAN)[..40]).contains("cut short"));
}

#[test]
fn limits_are_kept() {
    assert!(
        refusal("a.csv", format!("label,text\na,{}", "x".repeat(MAX_ROW_BYTES + 20_000))).contains("line 2: a record")
    );
    assert!(refusal("a.csv", format!("label,text\na,b\n{}", "x,".repeat(MAX_COLUMNS + 1))).contains("columns"));
    assert!(refusal("a.csv.gz", gzip(vec![b'x'; 1 << 24]).repeat(65)).contains("once unpacked"));
    let far_cell = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    assert!(refusal("a.xlsx", workbook(&[("Sheet", far_cell.into())])).contains("columns"));
}

#[test]
fn a_workbook_gives_codes_as_they_are_shown_from_the_chosen_sheet() {
    let notes = sheet(&[&["label", "text"], &["x", "a note"]]);
    let data =
        sheet(&[&["Coded answers"], &["Code", "Text"], &["5314", "plumber"], &["#111", "farmer"], &["1.5", "cook"]]);
    let file = workbook(&[("Notes", notes), ("Data", data)]);
    assert_eq!(documents("a.xlsx", &file), ["5314: plumber", "0111: farmer", "1.5: cook"]);
    assert_eq!(understood("a.xlsx", &file).source.sheets, ["Notes", "Data"]);
    let options = ReadOptions { sheet: Some("notes".into()), ..Default::default() };
    assert_eq!(documents_with("a.xlsx", &file, &options), ["x: a note"]);
}

fn gather(files: &[&str], options: &ReadOptions) -> Gathered {
    let mut gathered = Gathered::default();
    for file in files {
        gathered.add(table::read("a.csv", file.as_bytes(), &options.table()).unwrap(), options).unwrap();
    }
    gathered
}

#[test]
fn several_files_keep_their_fields_in_place() {
    let files = ["title,abstract,label\nt1,a1,x\n", "Label,Abstract,Title\ny,a2,t2\n", "label,abstract\nz,a3\n"];
    let texts: Vec<_> = gather(&files, &ReadOptions::default()).corpus.documents.into_iter().map(|d| d.text).collect();
    assert_eq!(
        texts,
        [["t1", "a1"], ["t2", "a2"], ["", "a3"]].map(|fields| tagfall::Input::Fields(fields.map(String::from).into()))
    );
}

#[test]
fn a_corpus_spells_out_its_own_taxonomy() {
    let ids = |file: &str, hierarchy| {
        let taxonomy =
            gather(&[file], &ReadOptions { hierarchy, ..Default::default() }).own_taxonomy().unwrap().unwrap();
        taxonomy.concepts().iter().map(|concept| concept.id.clone()).collect::<Vec<_>>()
    };
    let expected = ["A", "A > Other", "B", "B > Other"];
    assert_eq!(ids("label,text\nA > Other,one\nB > Other,two\n", None), expected);
    assert_eq!(ids("text,Level 1,Level 2\none,A,Other\ntwo,B,Other\nthree,B,\n", None), expected);
    assert_eq!(
        ids("label,text\n531,one\nI2.10,two\n", Some(Hierarchy::Prefixes)),
        ["531", "53", "5", "I2.10", "I2", "I"]
    );
}

#[test]
fn a_sheet_keeps_its_empty_rows() {
    let row = |line, text| format!(r#"<row r="{line}"><c r="A{line}" t="inlineStr"><is><t>{text}</t></is></c></row>"#);
    let file = workbook(&[("Answers", [row(1, "text"), row(2, "nurse"), row(5, "welder")].concat())]);
    let (_, rows) = table::read("a.xlsx", &file, &ReadOptions::default().table()).unwrap();
    assert_eq!(rows.iter().map(|row| row.cell(0)).collect::<Vec<_>>(), ["nurse", "", "", "welder"]);
}

#[test]
fn a_column_can_name_the_codes() {
    let file = "code,trade,text\n11,,chef\n11,Cooks,fry cook\n12,Bakers,baker\n13,,brewer\n";
    for (hierarchy, above) in [(None, vec![]), (Some(Hierarchy::Prefixes), vec!["1"])] {
        let options = ReadOptions { name_column: Some("trade".into()), hierarchy, ..Default::default() };
        let mut gathered = Gathered::default();
        gathered.add(table::read("a.csv", file.as_bytes(), &options.table()).unwrap(), &options).unwrap();
        let taxonomy = gathered.own_taxonomy().unwrap().unwrap();
        let mut names: Vec<&str> = taxonomy.concepts().iter().map(|concept| concept.name.as_str()).collect();
        names.sort_unstable();
        assert_eq!(names, [above, vec!["13", "Bakers", "Cooks"]].concat());
    }
}
