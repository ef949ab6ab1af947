//! Small text classifiers for taxonomies of thousands of labels.

#[cfg(feature = "full")]
pub mod corpus;
mod error;
#[cfg(feature = "full")]
pub mod eval;
#[cfg(feature = "full")]
pub mod learn;
pub mod model;
#[cfg(feature = "full")]
mod parallel;
#[cfg(feature = "full")]
pub mod random;
#[cfg(feature = "full")]
pub mod records;
#[cfg(feature = "full")]
pub mod reduce;
#[cfg(feature = "full")]
pub mod scaling;
pub mod taxonomy;
#[cfg(feature = "full")]
pub mod teach;
pub mod text;
#[cfg(feature = "full")]
pub mod train;
pub mod tree;
#[cfg(feature = "wasm")]
mod wasm;

pub use error::{Error, Result};
