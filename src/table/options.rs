//! What a user may say about a file's rows and cells.

use serde::{Deserialize, Serialize};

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
    /// Labels and ready vectors.
    Svmlight,
    /// One text a line, without labels.
    Lines,
    /// A folder for each label, and a file for each text.
    #[cfg_attr(feature = "cli", value(hide = true))]
    Folders,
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
}
