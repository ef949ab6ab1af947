//! Which row is the header: no record is lost to it, and none reaches a model by it.

use proptest::prelude::*;
use proptest::sample::select;
use tagfall::OptionName;
use tagfall::corpus::{self, Layout, ReadOptions};
use tagfall::table::{self, Table, TableOptions};

use super::{documents, sheet, understood, workbook};
use crate::common::cases;

const CELLS: &[&str] = &[
    "",
    "",
    "code",
    "Title",
    "Document",
    "text",
    "label",
    "id",
    "Answer",
    "chef",
    "gas fitter",
    "Cooks",
    "5314",
    "12",
    "n/a",
    "fitter, gas",
    "my card has still not come in the post",
];

/// A grid as CSV, TSV and a workbook.
fn saved(grid: &[Vec<&str>]) -> [(&'static str, Vec<u8>); 3] {
    let delimited = |delimiter| {
        let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
        grid.iter().for_each(|row| writer.write_record(row).unwrap());
        writer.into_inner().unwrap()
    };
    let rows: Vec<&[&str]> = grid.iter().map(Vec::as_slice).collect();
    [("a.csv", delimited(b',')), ("a.tsv", delimited(b'\t')), ("a.xlsx", workbook(&[("Sheet", sheet(&rows))]))]
}

fn filled<'a>(cells: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    cells.into_iter().filter(|cell| !cell.is_empty()).collect()
}

fn grids() -> impl Strategy<Value = Vec<Vec<&'static str>>> {
    let grids =
        (1..5usize).prop_flat_map(|width| prop::collection::vec(prop::collection::vec(select(CELLS), width), 1..16));
    grids.prop_filter("an empty grid", |grid| grid.concat().iter().any(|cell| !cell.is_empty()))
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn every_row_comes_out_or_is_reported_and_an_option_is_obeyed(grid in grids(), header: Option<bool>) {
        let given: Vec<_> = grid.iter().map(|row| filled(row.iter().copied())).filter(|row| !row.is_empty()).collect();
        for (name, bytes) in saved(&grid) {
            let delimiter = (name == "a.tsv").then_some('\t');
            let (source, rows) = match table::read(name, &bytes, &TableOptions { header, delimiter, ..Default::default() }) {
                Ok(read) => read,
                Err(error) => {
                    prop_assert_eq!((header, error.option()), (None, Some(OptionName::Header)), "{}", error);
                    continue;
                }
            };
            let read: Vec<_> = rows.iter().map(|row| filled(row.cells.iter())).collect();
            let read: Vec<_> = read.into_iter().filter(|row| !row.is_empty()).collect();
            let reported = source.title_rows + usize::from(source.header_line.is_some());
            prop_assert_eq!(&read[..], &given[reported..]);
            prop_assert!(header.is_none_or(|header| header == (reported > 0)));
            if header == Some(true) {
                prop_assert!(given[..source.title_rows].iter().all(|title| title.len() < given[source.title_rows].len()));
            }
        }
    }
}

fn first_cells(grid: &[Vec<&str>], header: Option<bool>) -> [Vec<String>; 3] {
    saved(grid).map(|(name, bytes)| {
        let (_, rows) = table::read(name, &bytes, &TableOptions { header, ..Default::default() }).unwrap();
        rows.iter().map(|row| row.cell(0).to_owned()).collect()
    })
}

fn grid(text: &str) -> Vec<Vec<&str>> {
    text.lines().map(|line| line.split(',').collect()).collect()
}

#[test]
fn short_first_rows_are_records() {
    let rows = grid("1,,\n2,,\n3,chef,N\n4,baker,S\n5,cook,N\n6,nurse,S");
    for header in [None, Some(false)] {
        assert_eq!(first_cells(&rows, header), [["1", "2", "3", "4", "5", "6"]; 3]);
    }
}

#[test]
fn a_cell_that_looks_like_a_name_displaces_nothing() {
    let cells = ["a", "b", "c", "d", "e", "f", "code", "g", "title"];
    assert_eq!(first_cells(&cells.map(|cell| vec![cell]), None), [cells; 3]);
    let rows = grid("Kind,Wording\nMemo,to all staff\nDocument,Title\nMemo,lunch menu\nDocument,annual report");
    for header in [None, Some(true)] {
        assert_eq!(first_cells(&rows, header), [["Memo", "Document", "Memo", "Document"]; 3]);
    }
    assert_eq!(documents("a.csv", "code,fix it\ncode,a bug\nchat,hello\ncode,a test\nchat,bye\n").len(), 5);
    assert_eq!(documents("a.csv", "label,text\na,text\nlabel,b\n"), ["a: text", "label: b"]);
}

#[test]
fn a_single_column_keeps_its_commas_and_its_first_rows() {
    let (_, rows) = table::read("a.csv", b"\nFitter, gas\nchef\nbaker\n", &TableOptions::default()).unwrap();
    assert_eq!(rows.iter().map(|row| row.cell(0)).collect::<Vec<_>>(), ["", "Fitter, gas", "chef", "baker"]);
    let (source, rows) =
        table::read("a.tsv", b"1,000 sold, he said\nup 2,500\ndown 1,200\n", &TableOptions::default()).unwrap();
    assert_eq!((source.columns.len(), rows.len()), (1, 3));
    for file in ["text\nFitter, gas\nCook, head\nClerk, bank\n", "chef\nFitter, gas\nCook, head\nbaker\nClerk, bank\n"]
    {
        let (_, rows) = table::read("a.csv", file.as_bytes(), &TableOptions::default()).unwrap();
        assert_eq!(
            rows.iter().map(|row| row.cell(0)).collect::<Vec<_>>(),
            file.trim_start_matches("text\n").lines().collect::<Vec<_>>()
        );
    }
    let as_lines = TableOptions { format: Some(table::Format::Lines), header: Some(true), ..Default::default() };
    assert_eq!(table::read("a.txt", b"Beruf\nchef\n", &as_lines).unwrap().1.len(), 1);
}

#[test]
fn titles_and_repeated_headers_are_reported() {
    let found = understood("a.csv", "Staff\nMade,today\nlabel,text\na,one\nlabel,text\nb,two\n");
    assert_eq!((found.source.title_rows, found.repeated_headers, found.rows), (2, 1, 2));
}

/// Rows of a named label and a short text.
fn named_rows() -> String {
    let row =
        |at: usize| format!("{},{} worker {at}\n", ["Cooks", "Bakers", "Nurses"][at % 3], ["day", "night"][at % 2]);
    (0..300).map(row).collect()
}

#[test]
fn a_first_row_with_a_label_of_its_own_is_a_record_or_an_error() {
    for first in [
        "Spies,night worker",
        "Spies,mole",
        "Cashiers,Cashier",
        "Fence erectors,Pile driver",
        "Spies,Mrs Fielding of Acacia Avenue",
        "Keepers of state secrets,Fielding",
    ] {
        match corpus::read("a.csv", format!("{first}\n{}", named_rows()).as_bytes(), &ReadOptions::default()) {
            Ok((corpus, _)) => assert_eq!(corpus.documents.len(), 301, "{first}"),
            Err(error) => assert_eq!(error.option(), Some(OptionName::Header), "{first}"),
        }
    }
    let few = "Cooks,chef\nBakers,pastry maker\nNurses,midwife\n";
    let error = corpus::read("a.csv", few.as_bytes(), &ReadOptions::default()).unwrap_err();
    assert!(error.to_string().starts_with(r#"a.csv, line 1: cannot tell whether "Cooks", "chef""#), "{error}");
    assert_eq!(documents("a.csv", "Cards,my card has not come yet\nFees,why is there a fee here\n").len(), 2);
}

#[test]
fn a_guessed_name_stays_out_of_the_corpus_and_still_finds_its_column() {
    let file = format!("Ala,Vastaus,Lisätieto\n{}", named_rows().replace('\n', ",more words\n"));
    let columns = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect::<Vec<_>>();
    let by_number =
        ReadOptions { text_columns: columns(&["2", "3"]), label_columns: columns(&["1"]), ..Default::default() };
    let fields = |options: &ReadOptions| corpus::read("a.csv", file.as_bytes(), options).unwrap().0.fields;
    let hidden = fields(&by_number);
    assert!(hidden.iter().all(|field| field.starts_with("column #") && field.len() == 12), "{hidden:?}");

    let options = ReadOptions { model_fields: hidden, ..Default::default() };
    let mut table = Table::open("new.csv", "LISÄTIETO,Nimi,vastaus\nb,Ann,a\n".as_bytes(), &options.table()).unwrap();
    let rows = table.peek(9).unwrap();
    assert_eq!(
        Layout::unlabelled(&table.source, &rows, &options).unwrap().text_names(&table.source),
        ["vastaus", "LISÄTIETO"]
    );

    assert_eq!(fields(&ReadOptions { header: Some(true), ..by_number.clone() }), ["Vastaus", "Lisätieto"]);
    assert_eq!(fields(&ReadOptions { text_columns: columns(&["vastaus"]), ..by_number }), ["Vastaus"]);
}

#[test]
fn a_usual_name_beside_a_text_does_not_publish_it() {
    for (first, is_kept) in [("Category,Fielding", false), ("Category,Customer message", true)] {
        let (corpus, _) =
            corpus::read("a.csv", format!("{first}\n{}", named_rows()).as_bytes(), &ReadOptions::default()).unwrap();
        assert_eq!(first.ends_with(&corpus.fields[0]), is_kept, "{first}");
    }
}

#[test]
fn short_texts_are_not_taken_for_the_labels() {
    let names = ["Chefs and other kitchen workers", "Plumbers and heating engineers"];
    let file: String = ["cook", "fitter", "chef", "plumber"]
        .iter()
        .zip(names.repeat(2))
        .map(|(text, name)| format!("{name},{text}\n"))
        .collect();
    assert_eq!(understood("a.csv", file).label_columns, ["column 1"]);
}
