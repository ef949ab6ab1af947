//! Files that are not read are refused by their kind, even where any text would do.

use tagfall::table::{self, File, Format, TableOptions};

use super::{archive, compound_file, gzip};

fn format_of(name: &str, bytes: &[u8]) -> Result<Format, String> {
    table::read(name, bytes, &TableOptions::default())
        .map(|(source, _)| source.format)
        .map_err(|error| error.to_string())
}

#[test]
fn each_kind_is_named() {
    let locked_xls = [[0x09, 0x08, 2, 0, 0, 6], [0x2f, 0, 2, 0, 1, 0]].concat();
    let cases: Vec<(Vec<u8>, &str)> = vec![
        ("%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nendobj\n".into(), "a PDF document"),
        (gzip("%PDF-1.7\n"), "a PDF document"),
        (r"{\rtf1\ansi hello}".into(), "an RTF document"),
        (archive(&[("[Content_Types].xml", ""), ("word/document.xml", "")]), "a Word document"),
        (archive(&[("[Content_Types].xml", ""), ("xl/workbook.bin", "")]), ".xlsb"),
        (archive(&[("Index/Document.iwa", "")]), "Numbers"),
        (archive(&[("records.csv", "text,label\na,b\n")]), "a zip archive"),
        (archive(&[("META-INF/manifest.xml", "<manifest:encryption-data/>")]), "password"),
        (archive(&[("META-INF/manifest.xml", "application/vnd.oasis.opendocument.text")]), "OpenDocument text"),
        (compound_file("EncryptedPackage", b"secret"), "password"),
        (compound_file("Workbook", &locked_xls), "password"),
        (compound_file("Book", b""), "Excel 95"),
        (compound_file("WordDocument", b""), "a Word document"),
        (format!("PAR1\x15\x04\0{}", "plain words\n".repeat(90)).into(), "Parquet"),
        (b"$FL2@(#) IBM SPSS STATISTICS\x02\0\0\0".into(), "SPSS"),
        (b"SQLite format 3\0\x10\0".into(), "SQLite"),
        (
            "<!-- saved -->\n<html><style>p {}</style><body>Sign in</body></html>".into(),
            "a web page (HTML) that begins \"Sign in\"",
        ),
        ("<table><tr><td>text</td></tr></table>".into(), "a web page"),
        ("<rows>\n<row>chef</row>\n</rows>".into(), "XML"),
        ("<rows><row>chef</row><row><a>baker</a></row></rows>".into(), "XML"),
        (r#"<?xml version="1.0"?><Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet">"#.into(), "2003"),
        ("% Weka\n@RELATION jobs\n@attribute text string\n@data\n'a',b\n".into(), "ARFF"),
        ("TY  - JOUR\nTI  - Elbows\nER  - \n".into(), "RIS"),
        ("| text | label |\n|---|---|\n| chef | cook |\n".into(), "Markdown"),
    ];
    for (bytes, kind) in cases {
        for name in ["records.csv", "records"] {
            let message = format_of(name, &bytes).expect_err(kind);
            assert!(message.starts_with(name) && message.contains(kind), "{message}");
        }
    }
    assert!(format_of("a.yaml", b"- text: chef\n").unwrap_err().contains("YAML"));
}

#[test]
fn texts_that_only_resemble_them_are_read() {
    let texts = [
        "PAR1 is a receptor\nso is PAR2\n",
        "<p>one</p>\n<p>two</p>\n",
        "<3 this\n<3 that\n",
        "Create table for the report\ninsert into slot fails\n",
    ];
    for text in texts {
        assert_eq!(format_of("a.txt", text.as_bytes()), Ok(Format::Lines), "{text}");
    }
    for text in ["text,label\n<html> is shown,bug\n", "text,label\nINSERT INTO t VALUES (1),sql\n"] {
        assert_eq!(format_of("a.csv", text.as_bytes()), Ok(Format::Csv), "{text}");
    }
    let lines = TableOptions { format: Some(Format::Lines), ..TableOptions::default() };
    assert_eq!(table::read("a.html", b"<html>\n", &lines).unwrap().1.len(), 1);
}

#[test]
fn a_folder_names_the_file_that_is_no_text() {
    let files = [File { name: "cats/1.pdf".into(), bytes: "%PDF-1.4\n".into() }];
    let message = table::read_folder("pets", &files, &TableOptions::default()).unwrap_err().to_string();
    assert!(message.starts_with("pets/cats/1.pdf: it is a PDF document"), "{message}");
}
