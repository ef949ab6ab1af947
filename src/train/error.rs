//! Why training cannot go ahead.

use crate::corpus::{Corpus, Labelled};

/// Why no model can be made of a corpus with some settings.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TrainError {
    /// No row has both a text and a label.
    #[error(
        "no row has both a text and a label: of {rows} rows, {without_text} have no text and {without_labels} no \
         label; check which columns are read"
    )]
    NothingUsable {
        /// How many rows were read.
        rows: usize,
        /// How many have no text.
        without_text: usize,
        /// How many have a text and no label.
        without_labels: usize,
    },
    /// A taxonomy alone, whose labels are bare codes.
    #[error("there is nothing to learn from: the taxonomy has no names; add a column of names, or give labelled texts")]
    NoNames,
    /// The texts give no feature.
    #[error(
        "there is nothing to learn from: no word stands in two unrelated texts or in a label's name; add more rows or, \
         if the data is public, keep rare words"
    )]
    OnlyRareWords,
    /// The texts have no words.
    #[error("there is nothing to learn from: the texts have no words; check which column is read as the text")]
    NoWords,
    /// No word speaks for one label over another.
    #[error(
        "there is nothing to learn from: no word tells one label from another; add rows with other labels or, for a \
         single label, take the rows without one as negatives"
    )]
    NothingToTellApart,
    /// The taxonomy shape was asked for without one.
    #[error("the taxonomy shape needs a taxonomy; give one, or choose the learned or flat shape")]
    NeedsTaxonomy,
    /// A number is out of range.
    #[error("{name} is {value}, and must be from {range}")]
    Setting {
        /// The setting.
        name: &'static str,
        /// What was given.
        value: String,
        /// What is allowed.
        range: &'static str,
    },
    /// The size limit leaves no room for weights.
    #[error(
        "no model fits in {max_size} bytes: the labels and their names alone take {smallest}; raise the size limit"
    )]
    TooSmall {
        /// The limit.
        max_size: usize,
        /// The size with no weights at all.
        smallest: usize,
    },
}

impl TrainError {
    pub(crate) fn unless_labelled(labelled: &Labelled, corpus: &Corpus) -> Result<(), Self> {
        if labelled.examples.iter().any(|example| !example.labels.is_empty()) {
            return Ok(());
        }
        let (without_text, without_labels) = (labelled.notes.without_text, labelled.notes.without_labels);
        Err(Self::NothingUsable { rows: corpus.documents.len(), without_text, without_labels })
    }

    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::NothingUsable { .. }
            | Self::OnlyRareWords
            | Self::NoNames
            | Self::NoWords
            | Self::NothingToTellApart => "NOTHING_TO_LEARN",
            Self::NeedsTaxonomy | Self::Setting { .. } => "BAD_OPTION",
            Self::TooSmall { .. } => "SIZE_TOO_SMALL",
        }
    }
}
