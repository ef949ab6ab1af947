//! One answer, in terms that hold for any model.

use serde::Deserialize;

use super::{FeedbackError, Labels};
use crate::text::{phrase, phrase_key};
use crate::{Input, InputRef};

/// Of a longer text, only this many bytes are kept and compared. The whole is still recognized.
pub const MAX_STORED_BYTES: usize = 1000;
/// The longest id or name of a label that the model lacks.
pub const MAX_LABEL_BYTES: usize = 250;

/// How a label that the model lacks is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default)]
pub struct NewLabel {
    /// Its name, if that is not its id.
    pub name: Option<String>,
    /// The id of the model's branch that it lies under, if it is not at the top level.
    pub parent: Option<String>,
}

impl NewLabel {
    /// With what it leaves unsaid taken from `earlier`, so that each answer describes its label whole.
    pub(super) fn checked(&self, id: &str, earlier: Option<&Self>, labels: &Labels) -> Result<Self, FeedbackError> {
        let name = self.name.as_ref().filter(|name| !name.trim().is_empty());
        let is_long = |text: &str| text.len() > MAX_LABEL_BYTES;
        if (is_long(id) && labels.concept(id).is_none()) || name.is_some_and(|name| is_long(name)) {
            return Err(FeedbackError::LongLabel);
        }
        if let Some(parent) = self.parent.as_ref().filter(|parent| labels.concept(parent).is_none()) {
            return Err(FeedbackError::UnknownParent(parent.clone()));
        }
        Ok(Self {
            name: name.or_else(|| earlier?.name.as_ref()).cloned(),
            parent: self.parent.as_ref().or_else(|| earlier?.parent.as_ref()).cloned(),
        })
    }
}

/// A text, less the case, spacing and punctuation that do not make it another.
#[derive(Clone, Debug)]
pub(super) struct Phrase {
    /// The hash of the whole.
    pub key: u64,
    /// Its start, with a line for each column.
    pub text: String,
}

impl Phrase {
    pub fn of(input: InputRef) -> Self {
        let whole = phrase(input);
        let end = (0..=MAX_STORED_BYTES).rfind(|&end| whole.is_char_boundary(end)).unwrap_or(0);
        Self { key: phrase_key(&whole), text: whole[..end].into() }
    }

    pub fn input(&self) -> Input {
        Input::of_fields(self.text.split('\n').map(|column| column.trim_end().into()).collect())
    }
}

/// What the nearest text that had been accepted before said of an answer.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Precedent {
    /// In 255ths.
    pub likeness: u8,
    pub agrees: bool,
}

impl Precedent {
    pub fn new(likeness: f32, agrees: bool) -> Self {
        Self { likeness: (likeness * 255.0) as u8, agrees }
    }
}

#[derive(Debug)]
pub(super) struct Answer {
    pub phrase: Phrase,
    pub label: String,
    pub is_accepted: bool,
    /// Present if the model lacked the label. Any other label goes when a later model drops it.
    pub new: Option<NewLabel>,
    pub precedent: Precedent,
}

impl Answer {
    pub fn new(text: InputRef, label: &str, is_accepted: bool) -> Result<Self, FeedbackError> {
        let phrase = Phrase::of(text);
        if phrase.text.is_empty() {
            return Err(FeedbackError::NoText);
        }
        if label.trim().is_empty() {
            return Err(FeedbackError::NoLabel);
        }
        Ok(Self { phrase, label: label.into(), is_accepted, new: None, precedent: Precedent::default() })
    }
}
