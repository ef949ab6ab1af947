//! From a file to a taxonomy.

use serde::{Deserialize, Serialize};

use super::formats::{Parsed, json, list, mesh, skos, table, unread};
use super::{Taxonomy, TaxonomyError, TaxonomyUnderstood};
use crate::Result;
use crate::table::bytes::{self, Text};
use crate::table::formats::{self, workbook};
use crate::table::{Fault, Format, Problem};

/// How to read a taxonomy. Whatever is left out is worked out from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct TaxonomyOptions {
    /// The language of the names, such as `fi` or `en-US`.
    pub language: Option<String>,
    /// A workbook's sheet, by name or by number from 1.
    pub sheet: Option<String>,
    /// A name such as `windows-1250`.
    pub encoding: Option<String>,
    /// The column of ids, by name or by number from 1; empty if the names are the ids.
    #[serde(rename = "taxonomyIdColumn")]
    pub id_column: Option<String>,
    /// The column of names; empty if the ids are the names.
    #[serde(rename = "taxonomyNameColumn")]
    pub name_column: Option<String>,
    /// The column of parents; empty for a flat list.
    #[serde(rename = "taxonomyParentColumn")]
    pub parent_column: Option<String>,
}

impl TaxonomyOptions {
    pub(super) fn chosen_columns(&self) -> impl Iterator<Item = &String> {
        [&self.id_column, &self.name_column, &self.parent_column].into_iter().flatten().filter(|name| !name.is_empty())
    }
}

impl From<TaxonomyError> for Problem {
    fn from(error: TaxonomyError) -> Self {
        Self::Taxonomy(Box::new(error))
    }
}

/// Reads a taxonomy of any format. Its name serves in messages.
pub fn read(name: &str, bytes: &[u8], options: &TaxonomyOptions) -> Result<(Taxonomy, TaxonomyUnderstood)> {
    read_any(bytes, options)
        .and_then(|(taxonomy, understood)| finish(taxonomy, understood, options))
        .map_err(|fault| fault.in_file(name))
}

fn read_any(bytes: &[u8], options: &TaxonomyOptions) -> Result<Parsed, Fault> {
    let bytes = bytes::unpack(bytes)?;
    if workbook::recognizes(&bytes) {
        return table::read(&bytes, None, options);
    }
    let mut text = Text::decode(Box::new(&bytes[..]), options.encoding.as_deref())?;
    let head = text.head()?;
    let start = head.trim_start();
    if start.is_empty() {
        return Err(no_concepts());
    }
    if formats::json::recognize(start) == Some(Format::Jsonl) {
        table::read(&bytes, Some(Format::Jsonl), options)
    } else if json::recognizes(start) {
        json::read(&text.whole()?, options)
    } else if let Some(syntax) = mesh::descriptors::recognize(start) {
        mesh::descriptors::read(&text.whole()?, syntax)
    } else if let Some(syntax) = skos::recognize(start) {
        skos::read(&text.whole()?, syntax)
    } else if let Some(kind) = unread::recognize(start) {
        Err(TaxonomyError::OtherKind(kind).into())
    } else if list::recognizes(&head, options) {
        list::read(&text.whole()?, options)
    } else {
        table::read(&bytes, Some(Format::Csv), options)
    }
}

fn finish(
    mut taxonomy: Taxonomy,
    mut understood: TaxonomyUnderstood,
    options: &TaxonomyOptions,
) -> Result<Parsed, Fault> {
    if taxonomy.concepts().is_empty() {
        return Err(no_concepts());
    }
    if let Some(column) = options.chosen_columns().next().filter(|_| understood.columns.is_none()) {
        return Err(TaxonomyError::NoColumns(column.clone()).into());
    }
    understood.languages = taxonomy.settle_language(options.language.as_deref())?;
    (understood.concepts, understood.levels) = (taxonomy.concepts().len(), taxonomy.levels());
    (understood.examples, understood.unnamed) = (taxonomy.examples(), taxonomy.unnamed());
    Ok((taxonomy, understood))
}

fn no_concepts() -> Fault {
    Problem::expected("a taxonomy's concepts", "").into()
}
