//! One reader for each format.

mod graph;
pub(super) mod list;
mod mesh;
mod paths;
mod prefixes;
pub(super) mod skos;
pub(super) mod table;
