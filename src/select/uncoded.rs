//! A file whose rows have yet to be coded.

use crate::Result;
use crate::corpus::{Corpus, Hierarchy, Layout, ReadOptions, Understood};
use crate::table::{Row, Source};

/// The texts of `rows`, found as those of records to tag are. Any labels that they have are left out.
pub fn uncoded(source: &Source, rows: &[Row], options: &ReadOptions) -> Result<(Corpus, Understood)> {
    let options = ReadOptions { label_columns: Vec::new(), ..options.clone() };
    let layout = Layout::unlabelled(source, rows, &options)?;
    let documents: Vec<_> = (1..).zip(rows).map(|(number, row)| layout.document(row, number)).collect();
    let without_text = documents.iter().filter(|document| document.text.is_blank()).count();
    let understood = Understood {
        source: Source { original: None, ..source.clone() },
        text_columns: layout.text_names(source),
        label_columns: Vec::new(),
        id_column: layout.id.map(|column| source.columns[column].clone()),
        label_separator: String::new(),
        hierarchy: Hierarchy::None,
        rows: rows.len(),
        without_text,
        without_labels: rows.len() - without_text,
        repeated_headers: 0,
        restating_columns: Vec::new(),
        placeholders: Vec::new(),
        label_names: Default::default(),
    };
    let has_own_fields = options.model_fields.is_empty();
    let fields = if has_own_fields { layout.field_names(source, &options) } else { options.model_fields };
    Ok((Corpus { documents, fields }, understood))
}
