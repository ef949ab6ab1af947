//! Files as people save them, and as they arrive damaged.

mod corpora;
mod damaged;
mod foreign;
mod formats;
mod headers;
mod tables;
mod taxonomies;
mod workbooks;

use std::io::{Cursor, Write};

use tagfall::corpus::{self, ReadOptions, Understood};

/// One workbook, as LibreOffice saves it in each format.
pub const CLAIMS: [&[u8]; 3] = [
    include_bytes!("../../fixtures/workbooks/claims.xlsx"),
    include_bytes!("../../fixtures/workbooks/claims.xls"),
    include_bytes!("../../fixtures/workbooks/claims.ods"),
];

/// Each document as `labels: text`, with `/` between fields.
fn documents_with(name: &str, bytes: impl AsRef<[u8]>, options: &ReadOptions) -> Vec<String> {
    let (corpus, _) = corpus::read(name, bytes.as_ref(), options).unwrap_or_else(|error| panic!("{error}"));
    let show = |document: &corpus::Document| match &document.text {
        tagfall::Input::Fields(fields) => format!("{}: {}", document.labels.join("+"), fields.join("/")),
        text => format!("{}: {text}", document.labels.join("+")),
    };
    corpus.documents.iter().map(show).collect()
}

fn documents(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    documents_with(name, bytes, &ReadOptions::default())
}

fn understood(name: &str, bytes: impl AsRef<[u8]>) -> Understood {
    corpus::read(name, bytes.as_ref(), &ReadOptions::default()).unwrap().1
}

fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> String {
    corpus::read(name, bytes.as_ref(), &ReadOptions::default()).unwrap_err().to_string()
}

fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

/// The rows of a sheet. A cell that is a number is stored as one, and `#111` is 111 in the format `0000`.
pub fn sheet(rows: &[&[&str]]) -> String {
    let cell = |text: &&str| match (text.strip_prefix('#'), text.parse::<f64>()) {
        (Some(number), _) => format!("<c s=\"1\"><v>{number}</v></c>"),
        (_, Ok(_)) => format!("<c><v>{text}</v></c>"),
        _ => format!("<c t=\"inlineStr\"><is><t>{text}</t></is></c>"),
    };
    rows.iter().map(|row| format!("<row>{}</row>", row.iter().map(cell).collect::<String>())).collect()
}

/// A zip archive of parts, each a name and its text.
pub fn archive<S: AsRef<str>>(parts: &[(S, S)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(name.as_ref(), zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_ref().as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A compound file of one stream.
fn compound_file(name: &str, stream: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream(name).unwrap().write_all(stream).unwrap();
    file.into_inner().into_inner()
}

/// A workbook of sheets, each a name and its rows.
fn workbook(sheets: &[(&str, String)]) -> Vec<u8> {
    let whole = |(name, rows): &(_, String)| (*name, format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"));
    workbook_of(&sheets.iter().map(whole).collect::<Vec<_>>(), "0000")
}

/// A workbook of sheets, each a name and all of its XML, in which style 1 has a number format.
pub fn workbook_of(sheets: &[(&str, String)], format: &str) -> Vec<u8> {
    const RELATION: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut parts = Vec::new();
    let mut add = |name: &str, content: &str| parts.push((name.to_owned(), content.to_owned()));
    let (mut listed, mut related) = (String::new(), String::new());
    for (n, (name, xml)) in sheets.iter().enumerate() {
        listed += &format!(r#"<sheet name="{name}" sheetId="{n}" r:id="s{n}"/>"#);
        related += &format!(r#"<Relationship Id="s{n}" Type="{RELATION}/worksheet" Target="worksheets/{n}.xml"/>"#);
        add(&format!("xl/worksheets/{n}.xml"), xml);
    }
    add("[Content_Types].xml", "<Types/>");
    add("_rels/.rels", include_str!("../../../src/records/workbook/root-relations.xml"));
    add("xl/workbook.xml", &format!(r#"<workbook xmlns:r="{RELATION}"><sheets>{listed}</sheets></workbook>"#));
    add("xl/_rels/workbook.xml.rels", &format!("<Relationships>{related}</Relationships>"));
    let format = quick_xml::escape::escape(format);
    let formats = format!(r#"<numFmts><numFmt numFmtId="164" formatCode="{format}"/></numFmts>"#);
    let styles =
        r#"<cellXfs><xf numFmtId="0"/><xf numFmtId="164" applyNumberFormat="1"/><xf numFmtId="14"/></cellXfs>"#;
    add("xl/styles.xml", &format!("<styleSheet>{formats}{styles}</styleSheet>"));
    archive(&parts)
}
