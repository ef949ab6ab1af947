//! Vectors that are worked out once.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rustc_hash::FxHashMap;

use crate::model::meaning::unit_vector;
use crate::model::{Embed, EncoderId, MeaningError};
use crate::parallel;
use crate::train::{Progress, Stage};

/// The vectors of some texts. It stands in for their encoder, for those texts.
pub struct Embeddings {
    encoder: EncoderId,
    vectors: FxHashMap<String, Vec<f32>>,
}

impl Embeddings {
    /// From vectors that were made elsewhere.
    pub fn new(encoder: EncoderId, pairs: impl IntoIterator<Item = (String, Vec<f32>)>) -> Result<Self, MeaningError> {
        let (mut vectors, mut dimensions) = (FxHashMap::default(), None);
        for (text, vector) in pairs {
            let vector = unit_vector(vector, dimensions)?;
            dimensions = Some(vector.len());
            vectors.insert(text, vector);
        }
        Ok(Self { encoder, vectors })
    }

    /// Embeds texts on all threads.
    pub fn of(
        texts: Vec<String>,
        embed: &dyn Embed,
        on_progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<Self, MeaningError> {
        let (done, total) = (AtomicU32::new(0), texts.len() as u32);
        let tell = || on_progress(Progress { stage: Stage::Embedding, done: done.fetch_add(1, Relaxed) + 1, total });
        let vectors = parallel::map(&texts, |text| embed.embed(text).inspect(|_| tell()));
        Self::new(embed.id(), texts.into_iter().zip(vectors.into_iter().collect::<Result<Vec<_>, _>>()?))
    }

    pub(super) fn get(&self, text: &str) -> Result<&[f32], MeaningError> {
        let vector = self.vectors.get(text).map(Vec::as_slice);
        vector.ok_or_else(|| MeaningError::BadVector("a text was not among those embedded".into()))
    }
}

impl Embed for Embeddings {
    fn id(&self) -> EncoderId {
        self.encoder.clone()
    }

    fn embed(&self, text: &str) -> Result<Vec<f32>, MeaningError> {
        self.get(text).map(<[f32]>::to_vec)
    }
}
