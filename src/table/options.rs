//! What a user may say about a file's rows and cells.

use serde::{Deserialize, Serialize};

use super::names;

/// A kind of corpus file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// Cells between commas, semicolons or tabs.
    #[default]
    Csv,
    /// An Excel workbook.
    Xlsx,
    /// A workbook of Excel 97 to 2003.
    Xls,
    /// An OpenDocument workbook, as LibreOffice saves it.
    Ods,
    /// A JSON array of objects.
    Json,
    /// One JSON object a line.
    Jsonl,
    /// `__label__a __label__b text`.
    Fasttext,
    /// Text, a tab, and subject URIs in angle brackets.
    Annif,
    /// PubMed's `.nbib` records.
    Medline,
    /// PubMed's XML.
    Pubmed,
    /// Labels and precomputed vectors.
    Svmlight,
    /// One text a line, without labels.
    Lines,
    /// A folder for each label, and a file for each text.
    #[cfg_attr(feature = "cli", value(hide = true))]
    Folders,
}

impl Format {
    /// Whether it has sheets.
    pub fn is_workbook(self) -> bool {
        matches!(self, Self::Xlsx | Self::Xls | Self::Ods)
    }

    /// Whether it is rows of cells, of which one may name the columns.
    pub fn is_grid(self) -> bool {
        self == Self::Csv || self.is_workbook()
    }
}

/// How to open a table. Whatever is left out is worked out from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TableOptions {
    /// The kind of file.
    pub format: Option<Format>,
    /// A name such as `windows-1250`.
    pub encoding: Option<String>,
    /// What stands between cells.
    pub delimiter: Option<char>,
    /// Whether a row names the columns.
    pub header: Option<bool>,
    /// A workbook's sheet, by name or by number from 1.
    pub sheet: Option<String>,
    /// The columns that the user chose, by name or by number.
    pub chosen_columns: Vec<String>,
    /// Other names that would reveal a header, such as those that a model was trained on.
    pub expected_columns: Vec<String>,
    /// What to take a first row for that could be a header or a record. Without this, such a row is an error.
    pub header_if_unclear: Option<bool>,
    /// How far to read before giving the first row.
    pub lookahead: Lookahead,
    /// Every key of a file of JSON Lines, from [`json_keys`](super::json_keys).
    pub json_keys: Vec<String>,
    /// Leave out a key that comes too late to be a column, unless it is expected. Otherwise such a key is an error.
    pub skips_late_keys: bool,
}

/// How far a reader looks into a file to learn its columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lookahead {
    /// A hundred rows, since someone may be waiting for an answer before they send more.
    Little,
    /// As far as it takes to judge a header.
    #[default]
    Much,
    /// To the end where that finds more columns, which holds all of JSON Lines in memory.
    All,
}

impl TableOptions {
    /// The columns that the user chose by name.
    pub(crate) fn chosen_names(&self) -> impl Iterator<Item = &String> {
        self.chosen_columns.iter().filter(|name| !names::is_positional(name))
    }

    /// Whether the caller will look for a column of this name.
    pub(crate) fn expects(&self, column: &str) -> bool {
        let mut wanted = self.chosen_columns.iter().chain(&self.expected_columns);
        wanted.any(|name| !names::is_positional(name) && names::matches(name, column))
    }
}
