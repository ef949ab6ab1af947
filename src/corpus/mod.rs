//! Labelled documents, and the files that they come in.
//!
//! Every format opens as a [`Table`](crate::table::Table) of named columns. A [`Layout`] then says which columns are text and which are
//! labels, so all formats share one set of options, one preview and one way of being tagged.

mod columns;
mod inputs;
mod labelled;
mod labels;
mod layout;
mod matcher;
mod options;
mod read;

use serde::{Deserialize, Serialize};

pub use inputs::Gathered;
pub use labelled::{Example, LabelNotes, Labelled, MergedLabel};
pub use layout::Layout;
pub(crate) use matcher::{LabelMatcher, Matched};
pub use options::{Hierarchy, ReadOptions};
pub use read::{Understood, from_rows, read};

/// One record, as its file spells it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Document {
    /// The record's own id, or its row number. It never enters a model.
    #[serde(default)]
    pub id: String,
    /// The text. In Rust, several fields are joined by `text::FIELD_SEPARATOR`.
    #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::input"), tsify(type = "Input"))]
    pub text: String,
    /// Empty for an unlabelled record.
    #[serde(default)]
    pub labels: Vec<String>,
}

/// Every record of a file, in order, usable or not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Corpus {
    /// The records.
    pub documents: Vec<Document>,
    /// The names of the columns that the text came from, in order; empty when the source has none. A model keeps them,
    /// so a name that could be a record's text is replaced by a fingerprint, such as `column #3fa9`.
    #[serde(default)]
    pub fields: Vec<String>,
    /// Each text is a ready vector, written as `index:value` pairs between spaces.
    #[serde(default)]
    pub ready_vectors: bool,
}

impl FromIterator<Document> for Corpus {
    fn from_iter<I: IntoIterator<Item = Document>>(documents: I) -> Self {
        Self { documents: documents.into_iter().collect(), ..Self::default() }
    }
}
