//! What the command line, the package and the page all do, put together once, so that they cannot differ.

mod cutoff;
mod dataset;
mod records;

pub use cutoff::first_cutoff;
pub use dataset::Dataset;
pub use records::{LAYOUT_ROWS, RecordFile, RecordTagger};
