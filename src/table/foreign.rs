//! Kinds of file that are not read. Each is refused by name, since as lines or cells it would only seem to be read.

use super::Problem;

pub(crate) const AS_TABLE: &str = "export its records as CSV (UTF-8) or as .xlsx";
pub(crate) const AS_TEXT: &str = "save its text as .txt, or put the texts in a column of a spreadsheet";
pub(crate) const AS_XLSX: &str = "save it as .xlsx";
pub(crate) const UNPACK: &str = "unpack it, and give what is inside";
const AS_LINES: &str = "export its records as CSV (UTF-8) or, if each line is a text, give the format as \"lines\"";

/// Where a signature stands, its bytes, the kind that it marks, and the remedy.
const SIGNATURES: &[(usize, &[u8], &str, &str)] = &[
    (0, b"PK\x03\x04", "a zip archive, or an Office document", AS_TEXT),
    (0, b"\xd0\xcf\x11\xe0", "an Office document", AS_TEXT),
    (0, b"PAR1", "a Parquet file", AS_TABLE),
    (0, b"ARROW1", "an Arrow or Feather file", AS_TABLE),
    (0, b"Obj\x01", "an Avro file", AS_TABLE),
    (0, b"\x89HDF", "an HDF5 file", AS_TABLE),
    (0, b"\x93NUMPY", "a NumPy array", AS_TABLE),
    (0, b"\x80\x04\x95", "a Python pickle", AS_TABLE),
    (0, b"\x80\x05\x95", "a Python pickle", AS_TABLE),
    (0, b"$FL2", "an SPSS data file", AS_TABLE),
    (0, b"$FL3", "an SPSS data file", AS_TABLE),
    (0, b"<stata_dta>", "a Stata data file", AS_TABLE),
    (12, b"\xc2\xea\x81\x60", "a SAS data file", AS_TABLE),
    (0, b"HEADER RECORD*******", "a SAS transport file", AS_TABLE),
    (0, b"RDX", "an R data file", AS_TABLE),
    (0, b"X\n\0\0\0", "an R data file", AS_TABLE),
    (0, b"SQLite format 3", "an SQLite database", AS_TABLE),
    (8, b"DUCK", "a DuckDB database", AS_TABLE),
    (0, b"\0\x01\0\0Standard ", "an Access database", AS_TABLE),
    (0, b"BZh", "a bzip2 archive", UNPACK),
    (0, b"\xfd7zXZ", "an xz archive", UNPACK),
    (0, b"\x28\xb5\x2f\xfd", "a Zstandard archive", UNPACK),
    (0, b"7z\xbc\xaf", "a 7-Zip archive", UNPACK),
    (0, b"Rar!", "a RAR archive", UNPACK),
    (257, b"ustar", "a tar archive", UNPACK),
    (0, b"\x89PNG", "a PNG image", AS_TEXT),
    (0, b"\xff\xd8\xff", "a JPEG image", AS_TEXT),
];

/// Documents whose start is plain text.
const DOCUMENTS: [(&[u8], &str); 3] =
    [(b"%PDF-", "a PDF document"), (b"{\\rtf", "an RTF document"), (b"%!PS", "a PostScript document")];

/// The start of a line, and the kind of text that it marks.
const OPENINGS: &[(&str, &str)] = &[
    ("@relation ", "an ARFF file"),
    ("@RELATION ", "an ARFF file"),
    ("@article{", "a BibTeX file"),
    ("@inproceedings{", "a BibTeX file"),
    ("@book{", "a BibTeX file"),
    ("@prefix ", "RDF, such as a taxonomy"),
    ("TY  - ", "an RIS file"),
    ("CREATE TABLE ", "an SQL dump"),
    ("INSERT INTO ", "an SQL dump"),
    ("MIME-Version: ", "an e-mail or a saved web page"),
    ("BEGIN:V", "a calendar or an address book"),
    ("ID;P", "a SYLK file"),
    ("=LDR ", "a MARC file"),
    ("version https://git-lfs", "a Git LFS pointer, and not the file that it stands for"),
];

const ENDINGS: &[(&[&str], &str)] = &[
    (&[".html", ".htm"], "a web page"),
    (&[".xml"], "XML that is not PubMed's"),
    (&[".yaml", ".yml"], "YAML"),
    (&[".sql"], "an SQL dump"),
    (&[".bib"], "a BibTeX file"),
    (&[".eml", ".mbox"], "e-mail"),
    (&[".dif", ".por", ".prn"], "a statistics or spreadsheet program's own text format"),
];

/// Refuses a file by its first bytes.
pub(crate) fn check_bytes(start: &[u8]) -> Result<(), Problem> {
    if let Some(&(_, kind)) = DOCUMENTS.iter().find(|(signature, _)| start.starts_with(signature)) {
        return Err(Problem::NotRead { kind, remedy: AS_TEXT });
    }
    // A text may begin with "PAR1" too.
    let is_binary = start.iter().take(4096).any(|&byte| byte < b'\t');
    let is_marked = |at: usize, signature: &[u8]| start.get(at..).is_some_and(|rest| rest.starts_with(signature));
    match SIGNATURES.iter().find(|(at, signature, ..)| is_binary && is_marked(*at, signature)) {
        Some(&(.., kind, remedy)) => Err(Problem::NotRead { kind, remedy }),
        None => Ok(()),
    }
}

/// Refuses a web page or XML. Lines that merely have tags, such as `<p>`, are texts.
pub(crate) fn check_markup(start: &str) -> Result<(), Problem> {
    let has_any = |tags: &[&str]| start.lines().take(20).any(|line| tags.iter().any(|tag| opens_with(line, tag)));
    if !start.starts_with('<') {
        Ok(())
    } else if start.contains("urn:schemas-microsoft-com:office:spreadsheet") {
        Err(Problem::NotRead { kind: "an Excel 2003 XML workbook", remedy: AS_XLSX })
    } else if start.contains("office:document") {
        Err(Problem::NotRead { kind: "a flat OpenDocument file", remedy: AS_XLSX })
    } else if has_any(&["<!doctype html", "<html", "<head>", "<body", "<table", "<meta "]) {
        // On a server's error page, the first words say what went wrong.
        let pieces = start.split('<').filter(|piece| !opens_with(piece, "style") && !opens_with(piece, "script"));
        let texts = pieces.filter_map(|piece| Some(piece.split_once('>')?.1));
        Err(Problem::WebPage(texts.flat_map(str::split_whitespace).take(12).collect::<Vec<_>>().join(" ")))
    } else if has_any(&["<?xml", "<!doctype"]) || is_open_element(start) {
        Err(Problem::NotRead { kind: "XML that is not PubMed's", remedy: AS_TABLE })
    } else {
        Ok(())
    }
}

/// Whether the first line opens an element that holds the next, or that holds elements to the end of the file.
fn is_open_element(start: &str) -> bool {
    let mut lines = start.lines().map(str::trim).filter(|line| !line.is_empty());
    let first = lines.next().unwrap_or_default();
    let name = first[1..].split(['>', ' ']).next().unwrap_or_default();
    let is_name = name.starts_with(char::is_alphabetic) && !name.contains('/');
    let holds_next = |next: &str| next.starts_with('<') && !first.contains(&format!("</{name}>"));
    is_name && first.ends_with('>') && lines.next().map_or(first.matches("></").count() > 1, holds_next)
}

/// Refuses a text that no reader has recognized, before it is taken for cells or lines.
pub(crate) fn check_text(name: &str, head: &str) -> Result<(), Problem> {
    let lines = || head.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(['%', '#']));
    let first = lines().find(|line| !line.starts_with("--") && !line.starts_with("/*")).unwrap_or_default();
    let by_opening = OPENINGS.iter().find(|(opening, _)| first.starts_with(opening));
    let by_ending = ENDINGS.iter().find(|(endings, _)| is_called(name, endings));
    let is_rule = |line: &str| line.contains('|') && line.contains("--") && line.chars().all(|c| "|-+: ".contains(c));
    // A quoted cell may hold such a table, but then lines without bars come first.
    let mut barred = lines().take(3).take_while(|line| line.contains(['|', '+']) && !line.contains(",\""));
    let is_drawn = barred.any(is_rule).then_some("a table drawn in text, as in Markdown");
    match by_opening.map(|(_, kind)| *kind).or(by_ending.map(|(_, kind)| *kind)).or(is_drawn) {
        Some(kind) => Err(Problem::NotRead { kind, remedy: AS_LINES }),
        None => Ok(()),
    }
}

fn opens_with(line: &str, opening: &str) -> bool {
    line.trim_start().get(..opening.len()).is_some_and(|own| own.eq_ignore_ascii_case(opening))
}

/// Whether a file's name has one of these endings, before any `.gz`.
pub(crate) fn is_called(name: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| name.to_lowercase().trim_end_matches(".gz").ends_with(ending))
}
