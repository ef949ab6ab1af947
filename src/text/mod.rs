//! Text to sparse vectors: words, then terms, then weights.

mod analyzer;
mod language;
#[cfg(feature = "full")]
mod lexicon;
mod normalize;
mod spelling;
mod stop_words;
#[cfg(feature = "full")]
mod tokenized;
mod vector;
mod vocabulary;
mod word_filter;
mod words;

pub use analyzer::{Analyzer, Term, TermKind, TextSettings, Token};
pub use language::Language;
#[cfg(feature = "full")]
pub use lexicon::Lexicon;
pub use spelling::{MAX_LETTERS, Spelling};
pub use stop_words::ENGLISH_STOP_WORDS;
#[cfg(feature = "full")]
pub use tokenized::Tokenized;
pub use vector::{Entry, Vector};
pub use vocabulary::Vocabulary;
pub use word_filter::WordFilter;
pub use words::{FIELD_SEPARATOR, Word, fold, words};

/// Changes whenever the same text could give other terms. A model records it.
pub const VERSION: u32 = 1;
