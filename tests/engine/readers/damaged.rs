//! Whatever is done to a file, a reader gives a result or an error that names the file.

use std::io::{self, Cursor, Read};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tagfall::corpus::{Gathered, Hierarchy, Layout, ReadOptions};
use tagfall::table::{self, Table};
use tagfall::taxonomy::{self, TaxonomyOptions};

use super::formats::{ANNIF, FASTTEXT, JSON, JSON_LINES, MEDLINE, PUBMED, SVMLIGHT};
use super::tables::CLEAN;
use super::taxonomies::{MESH, PARENTS, PATHS, RDF, TURTLE};
use super::{CLAIMS, archive, compound_file, gzip, sheet, workbook, workbook_of};

const PIECES: &[&str] = &[
    "\"",
    "\n",
    "\r",
    ",",
    ";",
    "\t",
    "|",
    "<",
    ">",
    "</a>",
    "&",
    "&#0;",
    "[",
    "{",
    "}",
    ":",
    "-",
    " ",
    "é",
    "\0",
    "'",
    "99999999999999999999",
    "\u{1e}",
    "\u{feff}",
    " r=\"A0\"",
    " r=\"4294967295\"",
    " t=\"s\"",
    " s=\"9\"",
];

/// A place, a length, a kind of harm, and something to put there.
type Damage = (Index, usize, u8, &'static str, u8);

fn damages() -> impl Strategy<Value = Vec<Damage>> {
    prop::collection::vec((any::<Index>(), 1..40usize, 0..6u8, select(PIECES), any::<u8>()), 1..5)
}

fn damage(mut bytes: Vec<u8>, damages: &[Damage]) -> Vec<u8> {
    for &(place, length, kind, piece, byte) in damages {
        let start = place.index(bytes.len() + 1);
        let end = bytes.len().min(start + length);
        let (range, replacement) = match kind {
            0 => (start..bytes.len(), Vec::new()),
            1 => (start..end, Vec::new()),
            2 => (start..end, bytes[start..end].repeat(3)),
            3 => (start..end.min(start + 1), vec![byte]),
            _ => (start..start, piece.into()),
        };
        bytes.splice(range, replacement);
    }
    bytes
}

fn read_every_way(bytes: &[u8]) {
    let options = ReadOptions::default();
    let as_stream = Table::open("file", bytes, &options.table()).and_then(|mut table| {
        let first = table.peek(3)?;
        let layout = Layout::unlabelled(&table.source, &first, &options)?;
        table.try_for_each(|row| row.map(|row| drop(layout.document(&row, 1))))
    });
    let as_taxonomy = taxonomy::read("file", bytes, &TaxonomyOptions::default()).map(drop);
    let mut gathered = Gathered::default();
    let options = ReadOptions { hierarchy: Some(Hierarchy::Prefixes), ..options };
    let as_corpus = table::read("file", bytes, &options.table()).and_then(|rows| gathered.add(rows, &options));
    drop(gathered.own_taxonomy());
    for error in [as_stream, as_taxonomy, as_corpus].into_iter().filter_map(Result::err) {
        assert!(error.to_string().starts_with("file"), "{error}");
    }
}

fn rows() -> String {
    sheet(&[&["code", "text"], &["#111", "farmer"], &["5314", "plumber"]])
}

fn files() -> Vec<Vec<u8>> {
    let corpora = [CLEAN, JSON, JSON_LINES, FASTTEXT, ANNIF, SVMLIGHT, MEDLINE, PUBMED];
    let texts = corpora.into_iter().chain([PARENTS, PATHS, MESH, TURTLE, RDF]).map(Vec::from);
    texts.chain([CLEAN.replace(',', "\t").into(), gzip(CLEAN), workbook(&[("Sheet", rows())])]).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    #[test]
    fn damaged_files_never_panic(file in select(files()), damages in damages()) {
        read_every_way(&damage(file, &damages));
    }

    /// A workbook's checksums would stop most damage before it reached the sheet's reader.
    #[test]
    fn damaged_sheets_never_panic(damages in damages()) {
        let rows = String::from_utf8_lossy(&damage(rows().into(), &damages)).into_owned();
        read_every_way(&workbook(&[("Sheet", rows)]));
    }

    #[test]
    fn no_number_format_panics(format in select(FORMATS), damages in damages(), number in select(NUMBERS)) {
        let format = String::from_utf8_lossy(&damage(format.into(), &damages)).into_owned();
        let xml = format!("<worksheet><sheetData>{}</sheetData></worksheet>", sheet(&[&[&format!("#{number}")]]));
        read_every_way(&workbook_of(&[("Sheet", xml)], &format));
    }
}

const FORMATS: &[&str] = &[
    "#,##0.00;[Red](#,##0.00);\"nil\";@",
    "# ??/??",
    "##0.0E+00",
    "[h]:mm:ss.000",
    "[$-409]dddd, mmmmm d, yy h AM/PM",
    "[>=1000000]0.0,,\"M\";0.00000000%",
    "_-* #,##0\\ [$€-407]_-",
];
const NUMBERS: &[f64] = &[0.0, -0.5, 1e-300, 0.999_999_9, 60.0, 2_958_465.0, -123_456.789, 9e14, 1e300, f64::NAN];

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    #[test]
    fn damaged_xls_and_ods_never_panic(damages in damages()) {
        let mut records = Vec::new();
        let mut xls = cfb::CompoundFile::open(Cursor::new(CLAIMS[1])).unwrap();
        xls.open_stream("Workbook").unwrap().read_to_end(&mut records).unwrap();
        let mut ods = zip::ZipArchive::new(Cursor::new(CLAIMS[2])).unwrap();
        let content = io::read_to_string(ods.by_name("content.xml").unwrap()).unwrap();
        let content = String::from_utf8_lossy(&damage(content.into(), &damages)).into_owned();
        let ods = archive(&[("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), ("content.xml", &content)]);
        for file in [damage(CLAIMS[1].into(), &damages), compound_file("Workbook", &damage(records, &damages)), ods] {
            let error = table::read("file", &file, &ReadOptions::default().table()).err();
            prop_assert!(error.is_none_or(|error| error.to_string().starts_with("file")));
        }
    }
}
