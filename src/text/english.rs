//! The real words and names of English that a typo's correction could ruin: those one edit from a common word.
//!
//! `english.bin` is a binary fuse filter of their stems. `tools/english.rs` makes it from SCOWL's word lists, whose
//! notice is in `NOTICE`.

use xorf::{BinaryFuse8, BinaryFuse8Ref, DmaSerializable, Filter, FilterRef};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Whether a stem is among them. One in 256 others passes too.
pub(crate) fn is_english(stem: &str) -> bool {
    let (descriptor, fingerprints) = include_bytes!("english.bin").split_at(BinaryFuse8::DESCRIPTOR_LEN);
    BinaryFuse8Ref::from_dma(descriptor, fingerprints).contains(&xxh3_64_with_seed(stem.as_bytes(), 0))
}
