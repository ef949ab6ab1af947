//! From a file to a taxonomy.

use serde::{Deserialize, Serialize};

use super::Taxonomy;
use super::formats::{mesh, table};
use crate::Result;
use crate::corpus::bytes::{self, Text};
use crate::corpus::error::Fault;
use crate::corpus::{self, ReadOptions};

/// A kind of taxonomy file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TaxonomyFormat {
    /// A table with a column of parents.
    Parents,
    /// MeSH's `heading;tree number`.
    Mesh,
}

/// How to read a taxonomy. Whatever is left out is worked out from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct TaxonomyOptions {
    /// The language of SKOS names, such as `fi`.
    pub language: Option<String>,
    /// A workbook's sheet, by name or by number from 1.
    pub sheet: Option<String>,
    /// A name such as `windows-1250`.
    pub encoding: Option<String>,
}

/// Reads a taxonomy of any format. Its name serves in messages.
pub fn read(name: &str, bytes: &[u8], options: &TaxonomyOptions) -> Result<(Taxonomy, TaxonomyFormat)> {
    let in_file = |fault: Fault| fault.in_file(name);
    let bytes = bytes::unpack(bytes).map_err(|problem| in_file(problem.into()))?;
    let mut text = Text::decode(Box::new(&bytes[..]), options.encoding.as_deref()).map_err(|p| in_file(p.into()))?;
    if mesh::recognizes(&text.head().map_err(|problem| in_file(problem.into()))?) {
        return Ok((mesh::read(text).map_err(in_file)?, TaxonomyFormat::Mesh));
    }
    let options =
        ReadOptions { sheet: options.sheet.clone(), encoding: options.encoding.clone(), ..Default::default() };
    let (source, rows) = corpus::read_rows(name, &bytes, &options)?;
    Ok((table::read(&source, &rows).map_err(in_file)?, TaxonomyFormat::Parents))
}
