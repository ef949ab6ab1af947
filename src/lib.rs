//! Small text classifiers for taxonomies of thousands of labels.

#[cfg(feature = "full")]
pub mod corpus;
mod error;
pub mod taxonomy;

pub use error::{Error, Result};
