//! From a file to a taxonomy.

use serde::{Deserialize, Serialize};

use super::formats::{list, skos, table};
use super::{Taxonomy, TaxonomyError};
use crate::Result;
use crate::table::bytes::{self, Text};
use crate::table::error::{Fault, Problem};
use crate::table::formats::{self, workbook};
use crate::table::{Format, Lookahead, TableOptions};

/// A kind of taxonomy file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum TaxonomyFormat {
    /// A table with a column of parents.
    Parents,
    /// Paths such as `A > B > C`, or a column for each level.
    Paths,
    /// Codes that extend their parents' codes.
    Prefixes,
    /// Labels and their names, with no hierarchy.
    Flat,
    /// MeSH's `heading;tree number`.
    Mesh,
    /// SKOS, in Turtle or RDF/XML.
    Skos,
}

/// How to read a taxonomy. Whatever is left out is worked out from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct TaxonomyOptions {
    /// The language of SKOS names, such as `fi`.
    pub language: Option<String>,
    /// A workbook's sheet, by name or by number from 1.
    pub sheet: Option<String>,
    /// A name such as `windows-1250`.
    pub encoding: Option<String>,
}

/// How a taxonomy was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TaxonomyUnderstood {
    /// The kind of file.
    pub format: TaxonomyFormat,
    /// How many concepts it has.
    pub concepts: usize,
    /// How many levels.
    pub levels: usize,
    /// The languages in which a SKOS file names its concepts, with the one that was used first.
    pub languages: Vec<String>,
}

impl From<TaxonomyError> for Problem {
    fn from(error: TaxonomyError) -> Self {
        Self::Taxonomy(Box::new(error))
    }
}

/// Reads a taxonomy of any format. Its name serves in messages.
pub fn read(name: &str, bytes: &[u8], options: &TaxonomyOptions) -> Result<(Taxonomy, TaxonomyUnderstood)> {
    let mut languages = Vec::new();
    let (taxonomy, format) = read_any(bytes, options, &mut languages).map_err(|fault| fault.in_file(name))?;
    if taxonomy.concepts().is_empty() {
        return Err(Fault::from(Problem::expected("a taxonomy's concepts", "")).in_file(name));
    }
    let (concepts, levels) = (taxonomy.concepts().len(), taxonomy.levels());
    Ok((taxonomy, TaxonomyUnderstood { format, concepts, levels, languages }))
}

fn read_any(
    bytes: &[u8],
    options: &TaxonomyOptions,
    languages: &mut Vec<String>,
) -> Result<(Taxonomy, TaxonomyFormat), Fault> {
    let bytes = bytes::unpack(bytes)?;
    let (sheet, encoding) = (options.sheet.clone(), options.encoding.clone());
    let mut as_table = TableOptions {
        sheet,
        encoding,
        header_if_unclear: Some(true),
        lookahead: Lookahead::All,
        ..TableOptions::default()
    };
    if !workbook::recognizes(&bytes) {
        let mut text = Text::decode(Box::new(&bytes[..]), options.encoding.as_deref())?;
        let head = text.head()?;
        if head.trim().is_empty() {
            return Err(Problem::expected("a taxonomy's concepts", "").into());
        }
        if let Some(syntax) = skos::recognize(&head) {
            let taxonomy;
            (taxonomy, *languages) = skos::read(&text.whole()?, syntax, options.language.as_deref())?;
            return Ok((taxonomy, TaxonomyFormat::Skos));
        }
        as_table.format = formats::json::recognize(head.trim_start());
        if as_table.format.is_none() && list::recognizes(&head) {
            return list::read(text);
        }
        as_table.format.get_or_insert(Format::Csv);
    }
    let opened = formats::open("", Box::new(&bytes[..]), &as_table)?;
    table::read(&opened.source, opened.rows.collect::<Result<_, _>>()?)
}
