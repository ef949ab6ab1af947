//! From a text to BERT's tokens, as `tokenizer.json` describes them.

use std::collections::HashMap;

use rten_text::models::{Model, WordPiece, WordPieceOptions};
use rten_text::normalizers::{Bert, BertOptions, Normalizer};
use serde::Deserialize;
use unicode_categories::UnicodeCategories;

use super::{EncoderError, FILES};

/// No more of a text is looked at, for each token that can be read.
const CHARACTERS_PER_TOKEN: usize = 128;

#[derive(Deserialize)]
struct Description<Vocabulary> {
    normalizer: Option<Normalization>,
    model: Pieces<Vocabulary>,
}

#[derive(Deserialize)]
struct Normalization {
    lowercase: Option<bool>,
    strip_accents: Option<bool>,
}

#[derive(Deserialize)]
struct Pieces<Vocabulary> {
    #[serde(rename = "type")]
    kind: Option<String>,
    vocab: Vocabulary,
}

pub struct Tokenizer {
    normalizer: Bert,
    pieces: WordPiece,
    start: u32,
    end: u32,
    unknown: u32,
    last_id: u32,
}

impl Tokenizer {
    pub fn read(json: &[u8]) -> Result<Self, EncoderError> {
        let unreadable = |error: serde_json::Error| EncoderError::Unreadable(FILES[1], error.to_string());
        let outline: Description<serde::de::IgnoredAny> = serde_json::from_slice(json).map_err(unreadable)?;
        if let Some(kind) = outline.model.kind.filter(|kind| kind != "WordPiece") {
            return Err(EncoderError::Unsupported(format!("its tokenizer is of the kind {kind}")));
        }
        let Description::<HashMap<String, u32>> { normalizer, model: Pieces { vocab, .. } } =
            serde_json::from_slice(json).map_err(unreadable)?;
        let id = |token| {
            vocab.get(token).copied().ok_or_else(|| EncoderError::Unsupported(format!("it lacks the token {token}")))
        };
        let lowercase = normalizer.as_ref().and_then(|it| it.lowercase).unwrap_or(false);
        let strip_accents = normalizer.and_then(|it| it.strip_accents).unwrap_or(lowercase);
        Ok(Self {
            normalizer: Bert::new(BertOptions { lowercase, strip_accents }),
            start: id("[CLS]")?,
            end: id("[SEP]")?,
            unknown: id("[UNK]")?,
            last_id: vocab.values().copied().max().unwrap_or(0),
            pieces: WordPiece::from_vocab(vocab, WordPieceOptions::default()),
        })
    }

    pub fn last_id(&self) -> u32 {
        self.last_id
    }

    /// At most `most` tokens, counting the marks of start and end.
    pub fn tokens(&self, text: &str, most: usize) -> Vec<u32> {
        let is_legible = |letter: &char| letter.is_whitespace() || !(letter.is_other() || *letter == '\u{fffd}');
        let legible: String = text.chars().filter(is_legible).take(most * CHARACTERS_PER_TOKEN).collect();
        let (normal, _) = self.normalizer.normalize(&legible).unwrap_or_default();
        let mut tokens = vec![self.start];
        tokens.extend(words(&normal).flat_map(|word| self.pieces_of(word)).take(most - 2));
        tokens.push(self.end);
        tokens
    }

    /// A word that cannot be spelled to its end is unknown as a whole.
    fn pieces_of(&self, word: &str) -> Vec<u32> {
        let pieces = self.pieces.encode(word).ok().filter(|pieces| !pieces.contains(&self.unknown));
        pieces.unwrap_or_else(|| vec![self.unknown])
    }
}

/// Each mark of punctuation and each Chinese character is a word of its own.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let stands_alone = |letter: char| {
        letter.is_ascii_punctuation()
            || letter.is_punctuation()
            || matches!(letter.into(), 0x3400..=0x4dbf | 0x4e00..=0x9fff | 0xf900..=0xfaff | 0x2_0000..=0x2_fa1f_u32)
    };
    let runs = text.split_whitespace().flat_map(move |run| run.split_inclusive(stands_alone));
    let parted = runs.flat_map(move |run| <[&str; 2]>::from(run.split_at(run.trim_end_matches(stands_alone).len())));
    parted.filter(|word| !word.is_empty())
}
