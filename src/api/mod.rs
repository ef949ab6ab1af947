//! What the command line, the package and the page all do, put together once, so that they cannot differ.

mod cutoff;
mod dataset;

pub use cutoff::first_cutoff;
pub use dataset::Dataset;
