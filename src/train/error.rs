//! Why training cannot go ahead.

/// Why no model can be made of a corpus with some settings.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TrainError {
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
    /// The rows have weights, and the learner cannot use them.
    #[error("this learner cannot weigh rows; choose svm, logistic or ridge, or leave the weights out")]
    TakesNoWeights,
    /// Every row has a weight of 0.
    #[error("there is nothing to learn from: every row has a weight of 0; check which column is read as the weight")]
    Weightless,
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
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::OnlyRareWords | Self::NoNames | Self::NoWords | Self::NothingToTellApart | Self::Weightless => {
                "NOTHING_TO_LEARN"
            }
            Self::NeedsTaxonomy | Self::TakesNoWeights | Self::Setting { .. } => "BAD_OPTION",
            Self::TooSmall { .. } => "SIZE_TOO_SMALL",
        }
    }
}
