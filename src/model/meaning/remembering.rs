//! Spares an encoder the texts that repeat.

use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::{Embed, EncoderId, MeaningError};

/// An encoder that does not embed again a text that it met lately.
pub struct Remembering<E> {
    encoder: E,
    vectors: Mutex<FxHashMap<u128, Vec<f32>>>,
}

impl<E> Remembering<E> {
    /// About 75 MB of MiniLM's.
    const MAX_VECTORS: usize = 50_000;

    /// It remembers nothing yet.
    pub fn new(encoder: E) -> Self {
        Self { encoder, vectors: Mutex::default() }
    }
}

impl<E: Embed> Embed for Remembering<E> {
    fn id(&self) -> EncoderId {
        self.encoder.id()
    }

    fn embed(&self, text: &str) -> Result<Vec<f32>, MeaningError> {
        let vectors = || self.vectors.lock().unwrap_or_else(PoisonError::into_inner);
        let key = xxhash_rust::xxh3::xxh3_128(text.as_bytes());
        if let Some(vector) = vectors().get(&key) {
            return Ok(vector.clone());
        }
        let (vector, mut vectors) = (self.encoder.embed(text)?, vectors());
        if vectors.len() == Self::MAX_VECTORS {
            vectors.clear();
        }
        vectors.insert(key, vector.clone());
        Ok(vector)
    }
}
