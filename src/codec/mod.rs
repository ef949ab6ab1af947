//! What the sections of a model file are made of: the frame, the range coder, and numbers under it.
//! `docs/reference/model-file.md` specifies them.

mod coder;
mod error;
mod fields;
mod frame;
mod numbers;
mod tables;

pub(crate) use coder::{Decoder, Encoder, Odds};
pub use error::ModelError;
pub(crate) use fields::{FieldReader, FieldWriter};
#[cfg(feature = "feedback")]
pub(crate) use frame::crc_32;
pub use frame::{FORMAT_VERSION, MAGIC};
pub(crate) use frame::{Section, SectionTag, Sections, framed};
pub(crate) use numbers::{Numbers, SCALES, scale_of};
pub(crate) use tables::{Tables, Tally};

/// No count in a file may pass this. It is far above real use, and bounds what a false count can allocate.
pub(crate) const MAX_COUNT: u64 = 1 << 28;

pub(crate) type Loaded<T> = Result<T, ModelError>;
