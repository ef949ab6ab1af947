//! Runs a sentence encoder: a BERT whose tokens' states are averaged into one vector for a text.
//!
//! It takes the [files](FILES) that transformers.js does. Nothing is fused or left to the platform's mathematics, so a
//! text has the same vector on every target, whatever is embedded beside it.

mod attention;
mod bert;
mod dense;
mod error;
mod graph;
mod lanes;
mod tokenizer;
#[cfg(feature = "wasm-encoder")]
mod wasm;

use sha2::{Digest, Sha256};

use bert::{Bert, Config};
pub use error::EncoderError;
use tokenizer::Tokenizer;

/// The files of an encoder, as they are named on the Hugging Face Hub.
pub const FILES: [&str; 3] = ["config.json", "tokenizer.json", "onnx/model_quantized.onnx"];

/// The encoders that Tagfall was tested with, and their checksums. Other files are refused under these names.
const PINNED: [(&str, &str); 1] =
    [("Xenova/all-MiniLM-L6-v2", "745f7913828b891f64b13aa285b411221115b4a39bc1fe48075e93bae7e66dba")];

/// A sentence encoder. It is immutable, and can be shared among threads.
pub struct Encoder {
    name: String,
    checksum: String,
    tokenizer: Tokenizer,
    bert: Bert,
}

impl Encoder {
    /// From the contents of [`FILES`]. An encoder that is pinned goes by its name on the Hub, wherever it was found.
    pub fn new(name: &str, files: [&[u8]; 3]) -> Result<Self, EncoderError> {
        let checksum = checksum(files);
        let name = match PINNED.iter().find(|pin| pin.0 == name || pin.1 == checksum) {
            Some(&(name, pinned)) if pinned == checksum => name,
            Some(_) => return Err(EncoderError::NotAsPinned(name.into())),
            None => name,
        };
        let config = Config::read(files[0])?;
        let tokenizer = Tokenizer::read(files[1])?;
        let bert = Bert::read(&config, files[2])?;
        if tokenizer.last_id() as usize >= bert.vocabulary_size() {
            return Err(EncoderError::Unsupported("its tokenizer has tokens that its weights lack".into()));
        }
        Ok(Self { name: name.into(), checksum, tokenizer, bert })
    }

    /// What it is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The SHA-256 of its files laid end to end, in hexadecimal.
    pub fn checksum(&self) -> &str {
        &self.checksum
    }

    /// The tokens that it reads of a text, between the marks of start and end.
    pub fn tokens(&self, text: &str) -> Vec<u32> {
        self.tokenizer.tokens(text, self.bert.max_tokens())
    }

    /// A text's vector, of length 1.
    pub fn embed(&self, text: &str) -> Vec<f32> {
        self.bert.embed(&self.tokens(text))
    }
}

fn checksum(files: [&[u8]; 3]) -> String {
    format!("{:x}", files.into_iter().fold(Sha256::new(), Digest::chain_update).finalize())
}
