//! From a file to a corpus, and an account of how it was understood.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Corpus, Hierarchy, Layout, ReadOptions};
use crate::table::{self, Fault, Problem, Row, Source, is_placeholder, without_point};
use crate::text::fold;
use crate::{OptionName, Result};

/// How a file was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Understood {
    /// What kind of file it is.
    pub source: Source,
    /// The columns taken as text.
    pub text_columns: Vec<String>,
    /// The columns taken as labels.
    pub label_columns: Vec<String>,
    /// The column taken as record ids.
    pub id_column: Option<String>,
    /// What stands between the labels in a cell; empty if nothing does.
    pub label_separator: String,
    /// How the labels spell out a taxonomy.
    pub hierarchy: Hierarchy,
    /// How many rows hold something.
    pub rows: usize,
    /// How many of them have no text.
    pub without_text: usize,
    /// How many have text but no label.
    pub without_labels: usize,
    /// How many more rows only repeat the header, as in files that were joined end to end.
    pub repeated_headers: usize,
    /// Columns whose value follows from the label. They are never chosen as text.
    pub restating_columns: Vec<String>,
    /// Labels that look like marks for "no label", each with its number of rows.
    pub placeholders: Vec<(String, usize)>,
    /// The first name that the column of names has for each folded label.
    #[serde(skip)]
    pub label_names: BTreeMap<String, String>,
}

/// Reads a labelled file of any format. Its name serves in messages, and as a hint of the format.
pub fn read(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<(Corpus, Understood)> {
    let (source, rows) = table::read(name, bytes, &options.table())?;
    from_rows(source, rows, options)
}

/// Rows are freed as they become documents, this many at a time.
const ROWS_AT_ONCE: usize = 16_384;

/// Makes a corpus of a file's rows.
pub fn from_rows(source: Source, mut rows: Vec<Row>, options: &ReadOptions) -> Result<(Corpus, Understood)> {
    let repeated_headers = rows.iter().filter(|row| row.filled() > 0 && !source.is_record(row)).count();
    rows.retain(|row| source.is_record(row));
    // Only a table's columns were read from the file. Those of other formats are Tagfall's own.
    let header = source.format.is_grid().then(|| source.columns.join(", "));
    let first = rows.first().map(|row| row.cells.join(", ")).or(header).unwrap_or_default();
    let unusable = || Fault::from(Problem::expected("rows with a text and a label", &first)).in_file(&source.file);
    if rows.is_empty() || source.columns.len() < 2 {
        return Err(unusable());
    }
    let layout = Layout::labelled(&source, &rows, options)?;
    layout.sampling.check(&rows).map_err(|fault| fault.in_file(&source.file))?;
    let mut label_names = BTreeMap::new();
    for (label, name) in rows.iter().filter_map(|row| layout.named_label(row)) {
        label_names.entry(fold(label)).or_insert_with(|| name.to_owned());
    }
    let (mut corpus, mut numbered) = (Corpus::default(), rows.into_iter().enumerate().peekable());
    while numbered.peek().is_some() {
        let batch: Vec<(usize, Row)> = numbered.by_ref().take(ROWS_AT_ONCE).collect();
        corpus.documents.extend(crate::parallel::map(&batch, |(index, row)| layout.document(row, index + 1)));
    }
    corpus.fields = layout.field_names(&source, options);

    let (mut without_text, mut without_labels) = (0, 0);
    let plain = |label: &String| fold(without_point(label.trim()));
    let ignored: Vec<String> = options.ignore_labels.iter().map(plain).collect();
    let mut placeholders = BTreeMap::<String, usize>::new();
    for document in &mut corpus.documents {
        for label in document.labels.iter().filter(|label| is_placeholder(label)) {
            *placeholders.entry(label.trim().to_owned()).or_default() += 1;
        }
        document.labels.retain(|label| ignored.is_empty() || !ignored.contains(&plain(label)));
        without_text += usize::from(document.text.is_blank());
        without_labels += usize::from(!document.text.is_blank() && document.labels.is_empty());
    }
    if let Some(name) = layout.text_names(&source).into_iter().next().filter(|_| without_text == corpus.documents.len())
    {
        let problem = Problem::EmptyColumn { name, role: "texts", option: OptionName::TextColumns };
        return Err(Fault::from(problem).in_file(&source.file));
    }
    if without_text + (if options.may_lack_labels { 0 } else { without_labels }) == corpus.documents.len() {
        return Err(unusable());
    }

    let names = |columns: &[usize]| columns.iter().map(|&column| source.columns[column].clone()).collect();
    let understood = Understood {
        text_columns: layout.text_names(&source),
        label_columns: names(&layout.labels),
        id_column: layout.id.map(|column| source.columns[column].clone()),
        restating_columns: names(&layout.restating),
        label_separator: layout.label_separator,
        hierarchy: layout.hierarchy,
        rows: corpus.documents.len(),
        without_text,
        without_labels,
        repeated_headers,
        placeholders: placeholders.into_iter().collect(),
        label_names,
        source: Source { original: None, ..source },
    };
    Ok((corpus, understood))
}
