//! Where a text's vector comes from.

use serde::{Deserialize, Serialize};

/// A model keeps this text's vector, to know an encoder that has no checksum. It must never change.
pub(crate) const PROBE: &str = "Text falls down a taxonomy to its tags.";
/// Products of longer vectors could overflow.
pub(crate) const MAX_DIMENSIONS: usize = 4096;

/// A sentence encoder: texts of like meaning have vectors of like direction.
pub trait Embed: Send + Sync {
    /// What a model calls it.
    fn id(&self) -> EncoderId;

    /// A text's vector. Its length does not matter.
    fn embed(&self, text: &str) -> Result<Vec<f32>, MeaningError>;
}

/// Which encoder it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct EncoderId {
    /// Its name on the Hugging Face Hub, or any other.
    pub name: String,
    /// That of its files, if it has files.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub checksum: Option<String>,
}

/// Why texts cannot be read for their meaning.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum MeaningError {
    /// A model that needs an encoder has none.
    #[error("this model tags with the encoder {0}, which is not loaded; give it")]
    NoEncoder(String),
    /// It was given another.
    #[error("this model was trained with the encoder {needed}, and the {given} that was given differs; give that one")]
    OtherEncoder {
        /// The name in the model.
        needed: String,
        /// The name of the other.
        given: String,
    },
    /// An encoder failed, or gave something that is no vector.
    #[error("the encoder gave no usable vector: {0}")]
    BadVector(String),
    /// A teacher has no texts to label.
    #[error("a teacher needs unlabelled texts, other than the labelled ones; give some")]
    NothingToLabel,
    /// The corpus has no text.
    #[error("an encoder reads text, and these are precomputed vectors; train without one")]
    NoText,
}

impl MeaningError {
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::NoEncoder(_) => "NEEDS_ENCODER",
            Self::OtherEncoder { .. } => "WRONG_ENCODER",
            Self::BadVector(_) => "BAD_ENCODER",
            Self::NothingToLabel => "NOTHING_TO_LEARN",
            Self::NoText => "BAD_OPTION",
        }
    }
}

/// What an encoder gave, checked and scaled to length 1. A vector of zeros stays so.
pub(crate) fn unit_vector(mut vector: Vec<f32>, dimensions: Option<usize>) -> Result<Vec<f32>, MeaningError> {
    let length = vector.iter().map(|&value| f64::from(value) * f64::from(value)).sum::<f64>().sqrt();
    let fault = match (vector.len(), dimensions) {
        (own, Some(others)) if own != others => format!("one has {own} numbers, and others have {others}"),
        (own, _) if !(1..=MAX_DIMENSIONS).contains(&own) => {
            format!("it has {own} numbers, and must have from 1 to {MAX_DIMENSIONS}")
        }
        _ if !length.is_finite() => "it holds something other than finite numbers".into(),
        _ => {
            vector.iter_mut().for_each(|value| *value = (f64::from(*value) / length.max(f64::MIN_POSITIVE)) as f32);
            return Ok(vector);
        }
    };
    Err(MeaningError::BadVector(fault))
}

#[cfg(feature = "encoder")]
impl Embed for crate::encoder::Encoder {
    fn id(&self) -> EncoderId {
        EncoderId { name: self.name().into(), checksum: Some(self.checksum().into()) }
    }

    fn embed(&self, text: &str) -> Result<Vec<f32>, MeaningError> {
        Ok(self.embed(text))
    }
}
