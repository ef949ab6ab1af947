//! What a model knows of meaning: vectors for its labels, which a text's own vector from a sentence encoder is set against.

mod embed;
mod fusion;
mod head;
mod remembering;
mod rounded;

use std::sync::{Arc, OnceLock};

pub use embed::{Embed, EncoderId, MeaningError};
pub(crate) use embed::{MAX_DIMENSIONS, PROBE, unit_vector};
pub(crate) use head::{Head, LabelVectors, Sense, Whitening};
pub use remembering::Remembering;
pub(crate) use rounded::Rounded;

use super::Model;

/// Two runtimes of one encoder give vectors at least this alike, and two encoders give nothing like it.
const SAME_ENCODER_COSINE: f32 = 0.95;

#[derive(Clone)]
pub(crate) struct Meaning {
    pub head: Arc<Head>,
    /// A file has none.
    pub embed: Option<Arc<dyn Embed>>,
    /// For each concept its leaves, found when first needed.
    leaves: OnceLock<Vec<Vec<u32>>>,
}

impl Meaning {
    pub fn new(head: Head, embed: Option<Arc<dyn Embed>>) -> Self {
        Self { head: head.into(), embed, leaves: OnceLock::new() }
    }
}

impl std::fmt::Debug for Meaning {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.head.encoder.fmt(out)
    }
}

impl Model {
    /// The encoder that it needs to tag, if it needs one.
    pub fn encoder(&self) -> Option<&EncoderId> {
        self.meaning.as_ref().map(|meaning| &meaning.head.encoder)
    }

    /// The same model, ready to tag. It must be the encoder that it was trained with, unless it needs none.
    pub fn with_encoder(mut self, embed: Arc<dyn Embed>) -> Result<Self, MeaningError> {
        let Some(Meaning { head, embed: own, .. }) = &mut self.meaning else { return Ok(self) };
        let (needed, given) = (&head.encoder, embed.id());
        let is_same = match needed.checksum.as_ref().zip(given.checksum.as_ref()) {
            Some((needed, given)) => needed == given,
            None => {
                let probe = unit_vector(embed.embed(PROBE)?, None)?;
                probe.len() == head.dimensions && head.probe.dot(&Rounded::fine(&probe)) >= SAME_ENCODER_COSINE
            }
        };
        if !is_same {
            return Err(MeaningError::OtherEncoder { needed: needed.name.clone(), given: given.name });
        }
        *own = Some(embed);
        Ok(self)
    }
}
