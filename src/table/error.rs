//! Why a file cannot be read.

use std::{fmt, io};

use super::limits::{MAX_COLUMNS, MAX_FILE_BYTES, MAX_ROW_BYTES};
use crate::OptionName;

/// A problem, and the place where it was found.
#[derive(Debug, thiserror::Error)]
pub struct ReadError {
    /// The file's name.
    pub file: String,
    /// The line, or the row of a sheet, counted from 1.
    pub line: Option<u64>,
    /// What is wrong.
    pub problem: Problem,
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "{}, line {line}: {}", self.file, self.problem),
            None => write!(out, "{}: {}", self.file, self.problem),
        }
    }
}

/// What is wrong with a file. Each message ends with the remedy.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each is")]
pub enum Problem {
    #[error("it is damaged or cut short ({0}); save or download it again")]
    Damaged(String),
    #[error("it holds more than {} MB once unpacked; split it into smaller files", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    #[error("a record is longer than {} MB; look for a quote that is never closed, or shorten it", MAX_ROW_BYTES >> 20)]
    RowTooLong,
    #[error("it has more than {MAX_COLUMNS} columns; keep only those that you need")]
    TooManyColumns,
    #[error("it is not text in the encoding that the file began in; save it as UTF-8, or name its encoding")]
    BadEncoding,
    #[error("\"{0}\" is not an encoding; try utf-8, utf-16le or windows-1252")]
    UnknownEncoding(String),
    #[error("it is neither text nor a workbook; save it as CSV (UTF-8) or as .xlsx")]
    NotText,
    #[error("it is {kind}, which is not read; {remedy}")]
    NotRead { kind: &'static str, remedy: &'static str },
    #[error(
        "it is a web page (HTML) that begins {}; download the file itself or, if the page is the table, open it in a \
         spreadsheet and save it as .xlsx",
        quote(.0)
    )]
    WebPage(String),
    #[error("it is protected by a password; save a copy without one")]
    Locked,
    #[error("the column {} is empty; fill in its {role}, or choose another column", quote(.name))]
    EmptyColumn { name: String, role: &'static str, option: OptionName },
    #[error("a quote opens here and is not closed; close it, and write a quote inside a cell as two (\"\")")]
    OpenQuote,
    #[error(
        "a quote opens here and closes on a later line, yet each line looks like a row; remove it or, if they are one \
         cell, save the file with commas"
    )]
    QuoteAcrossRows,
    #[error(
        "this row has {found} cells and the header has {expected}; put quotes round a cell that holds {delimiter:?}"
    )]
    RaggedRow { found: usize, expected: usize, delimiter: char },
    #[error("this is not valid {format} ({}); mend it, or export the file again", shorten(.cause, 200))]
    BadSyntax { format: &'static str, cause: String },
    #[error("precomputed vectors and texts cannot train one model; give files of one kind")]
    MixedKinds,
    #[error("expected {expected}, but read {}", quote(.found))]
    Expected { expected: &'static str, found: String },
    #[error("there is no {kind} \"{name}\"; choose from {}", list(.choices))]
    NoSuch { kind: &'static str, name: String, choices: Vec<String> },
    #[error("cannot tell which column holds the {role}; choose from {}", list(.columns))]
    UnclearColumn { role: &'static str, option: OptionName, columns: Vec<String> },
    #[error("cannot tell whether {} are the columns' names or a record; say whether the first row is a header", list(.0))]
    UnclearHeader(Vec<String>),
    #[error(
        "the key {} first comes after the columns were settled; save the records as a file, and give its name",
        quote(.0)
    )]
    LateKey(String),
    #[error("it has several lists of records, under {}; save the one to be read as a file of its own", list(.0))]
    SeveralLists(Vec<String>),
    #[error(
        "it has a column of parents, so it looks like a taxonomy; choose its column of labels, or else give it as the \
         taxonomy"
    )]
    TaxonomyAsCorpus,
    #[error(transparent)]
    Taxonomy(Box<dyn std::error::Error + Send + Sync>),
}

impl Problem {
    /// A name for the kind of problem, for programs to match on.
    pub fn code(&self) -> &'static str {
        match self {
            Self::FileTooLarge | Self::RowTooLong | Self::TooManyColumns => "TOO_LARGE",
            Self::NoSuch { .. }
            | Self::UnclearColumn { .. }
            | Self::EmptyColumn { .. }
            | Self::UnclearHeader(_)
            | Self::TaxonomyAsCorpus => "CHOOSE_COLUMN",
            Self::Taxonomy(_) => "BAD_TAXONOMY",
            _ => "BAD_FILE",
        }
    }

    pub(crate) fn option(&self) -> Option<OptionName> {
        match self {
            Self::BadEncoding => Some(OptionName::Encoding),
            Self::UnclearColumn { option, .. } | Self::EmptyColumn { option, .. } => Some(*option),
            Self::UnclearHeader(_) => Some(OptionName::Header),
            Self::TaxonomyAsCorpus => Some(OptionName::Taxonomy),
            _ => None,
        }
    }

    pub(crate) fn expected(expected: &'static str, found: impl Into<String>) -> Self {
        Self::Expected { expected, found: found.into() }
    }

    pub(crate) fn damaged(cause: impl fmt::Display) -> Self {
        Self::Damaged(shorten(&cause.to_string(), 200))
    }

    pub(crate) fn at(self, line: u64) -> Fault {
        Fault { line: Some(line), problem: self }
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(Self::damaged)
    }
}

/// A [`ReadError`] that has yet to be told its file's name.
#[derive(Debug)]
pub(crate) struct Fault {
    line: Option<u64>,
    problem: Problem,
}

impl Fault {
    pub(crate) fn in_file(self, file: &str) -> crate::Error {
        ReadError { file: file.to_owned(), line: self.line, problem: self.problem }.into()
    }
}

impl<P: Into<Problem>> From<P> for Fault {
    fn from(problem: P) -> Self {
        Self { line: None, problem: problem.into() }
    }
}

fn shorten(text: &str, most: usize) -> String {
    let printable = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let ellipsis = text.chars().nth(most).map(|_| '…');
    printable.take(most).chain(ellipsis).collect()
}

fn quote(text: &str) -> String {
    if text.trim().is_empty() { "nothing".into() } else { format!("\"{}\"", shorten(text, 120)) }
}

fn list(names: &[String]) -> String {
    const MOST: usize = 40;
    let shown = names.iter().take(MOST).map(|name| format!("\"{}\"", shorten(name, 60)));
    shown.chain((names.len() > MOST).then(|| "…".into())).collect::<Vec<_>>().join(", ")
}
