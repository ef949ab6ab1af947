//! Text to sparse vectors: words, then terms, then weights.

mod analyzer;
#[cfg(feature = "full")]
mod decoration;
#[cfg(feature = "full")]
mod duplicates;
mod english;
mod fold;
#[cfg(feature = "full")]
mod identifiers;
mod language;
#[cfg(feature = "full")]
mod lexicon;
mod normalize;
#[cfg(feature = "full")]
mod privacy;
mod spelling;
mod stop_words;
#[cfg(feature = "full")]
mod tokenized;
mod vector;
mod vocabulary;
mod word_filter;
mod words;

pub use analyzer::{Analyzer, Term, TermKind, TextSettings, Token};
#[cfg(feature = "full")]
pub use duplicates::NearDuplicates;
pub use english::is_english;
pub use fold::fold;
pub use language::Language;
#[cfg(feature = "full")]
pub use lexicon::Lexicon;
pub use spelling::{Edit, EditKind, MAX_LETTERS, Spelling};
pub use stop_words::ENGLISH_STOP_WORDS;
#[cfg(feature = "full")]
pub use tokenized::Tokenized;
pub use vector::{Entry, Vector};
pub use vocabulary::Vocabulary;
pub use word_filter::WordFilter;
pub use words::{FIELD_SEPARATOR, TextVersion, Word, words};
