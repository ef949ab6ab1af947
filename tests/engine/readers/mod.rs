//! Files as people save them, and as they arrive damaged.

mod damaged;
mod formats;
mod headers;
mod tables;
mod taxonomies;

use std::io::{Cursor, Write};

use tagfall::corpus::{self, ReadOptions, Understood};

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
fn sheet(rows: &[&[&str]]) -> String {
    let cell = |text: &&str| match (text.strip_prefix('#'), text.parse::<f64>()) {
        (Some(number), _) => format!("<c s=\"1\"><v>{number}</v></c>"),
        (_, Ok(_)) => format!("<c><v>{text}</v></c>"),
        _ => format!("<c t=\"inlineStr\"><is><t>{text}</t></is></c>"),
    };
    rows.iter().map(|row| format!("<row>{}</row>", row.iter().map(cell).collect::<String>())).collect()
}

/// A workbook of sheets, each a name and its rows.
fn workbook(sheets: &[(&str, String)]) -> Vec<u8> {
    const RELATION: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, content: &str| {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    };
    let (mut listed, mut related) = (String::new(), String::new());
    for (n, (name, rows)) in sheets.iter().enumerate() {
        listed += &format!(r#"<sheet name="{name}" sheetId="{n}" r:id="s{n}"/>"#);
        related += &format!(r#"<Relationship Id="s{n}" Type="{RELATION}/worksheet" Target="worksheets/{n}.xml"/>"#);
        add(&format!("xl/worksheets/{n}.xml"), &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"));
    }
    add("[Content_Types].xml", "<Types/>");
    add("_rels/.rels", include_str!("../../../src/records/workbook/root-relations.xml"));
    add("xl/workbook.xml", &format!(r#"<workbook xmlns:r="{RELATION}"><sheets>{listed}</sheets></workbook>"#));
    add("xl/_rels/workbook.xml.rels", &format!("<Relationships>{related}</Relationships>"));
    let formats = r#"<numFmts><numFmt numFmtId="164" formatCode="0000"/></numFmts>"#;
    let styles = r#"<cellXfs><xf numFmtId="0"/><xf numFmtId="164" applyNumberFormat="1"/></cellXfs>"#;
    add("xl/styles.xml", &format!("<styleSheet>{formats}{styles}</styleSheet>"));
    archive.finish().unwrap().into_inner()
}
