//! What a user may say about a file, where the reader would otherwise work it out.

use serde::{Deserialize, Serialize};

use crate::table::{Format, Source, TableOptions, names};

/// How the labels themselves spell out a taxonomy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Hierarchy {
    /// They do not.
    None,
    /// Each label is a path: `A > B > C`.
    Paths,
    /// The label columns are levels, from the top down.
    Levels,
    /// A code's first characters name its ancestors: 5314 lies under 531.
    Prefixes,
}

/// How to read a corpus. Whatever is left out is worked out from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct ReadOptions {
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
    /// The columns of text, by name or by number from 1. Each is separate evidence.
    pub text_columns: Vec<String>,
    /// The columns of labels.
    pub label_columns: Vec<String>,
    /// The column that spells out each code in words. It names the labels, where no taxonomy file does.
    pub name_column: Option<String>,
    /// The column of record ids.
    pub id_column: Option<String>,
    /// The column that says which rows belong together, such as an author's or a case's. They are held out together.
    pub group_column: Option<String>,
    /// The column of dates. The latest rows are held out.
    pub time_column: Option<String>,
    /// The column of how much each row counts.
    pub weight_column: Option<String>,
    /// What stands between the labels in a cell; empty if a cell is one label.
    pub label_separator: Option<String>,
    /// How the labels spell out a taxonomy.
    pub hierarchy: Option<Hierarchy>,
    /// Labels to leave out, such as placeholders.
    pub ignore_labels: Vec<String>,
    /// Take a file whose label column is empty, as texts with no label.
    pub may_lack_labels: bool,
    /// The text columns that a model was trained on. They are used if the file has them.
    pub model_fields: Vec<String>,
}

impl ReadOptions {
    /// The options that concern rows and cells.
    pub fn table(&self) -> TableOptions {
        let Self { format, encoding, delimiter, header, sheet, .. } = self.clone();
        let chosen_columns =
            self.text_columns.iter().chain(&self.label_columns).chain(&self.id_column).cloned().collect();
        TableOptions {
            format,
            encoding,
            delimiter,
            header,
            sheet,
            chosen_columns,
            expected_columns: self.model_fields.clone(),
            ..TableOptions::default()
        }
    }

    /// How to open a second file, such as corrections. What was said of the main file only settles what is unclear.
    pub fn table_beside(&self) -> TableOptions {
        let TableOptions { chosen_columns, expected_columns, header, .. } = self.table();
        let expected_columns = [chosen_columns, expected_columns].concat();
        TableOptions { expected_columns, header_if_unclear: header, ..TableOptions::default() }
    }

    /// The options for a second file, such as corrections, whose columns may differ from the main file's.
    pub fn beside(&self, source: &Source) -> Self {
        let if_present = |columns: &[String]| {
            let are_present = columns.iter().all(|name| names::find(name, &source.columns).is_some());
            if are_present { columns.to_vec() } else { Vec::new() }
        };
        let (text_columns, label_columns) = (if_present(&self.text_columns), if_present(&self.label_columns));
        let hierarchy = self.hierarchy.filter(|_| label_columns.len() == self.label_columns.len());
        let [group_column, time_column, weight_column] = [&self.group_column, &self.time_column, &self.weight_column]
            .map(|column| if_present(column.as_slice()).pop());
        let (name_column, id_column) = (None, None);
        Self {
            text_columns,
            label_columns,
            hierarchy,
            name_column,
            id_column,
            group_column,
            time_column,
            weight_column,
            ..self.clone()
        }
    }
}
