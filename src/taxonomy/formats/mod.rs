//! One reader for each format.

mod graph;
pub(super) mod mesh;
pub(super) mod table;
