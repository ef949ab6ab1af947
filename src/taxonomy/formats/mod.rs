//! One reader for each format.

mod codes;
mod cycles;
mod graph;
pub(super) mod json;
pub(super) mod list;
pub(super) mod mesh;
mod paths;
mod prefixes;
pub(super) mod skos;
pub(super) mod table;
pub(super) mod unread;

use super::{Taxonomy, TaxonomyUnderstood};

/// A taxonomy whose language is yet to be settled, and as much of the report as its reader knows.
pub(super) type Parsed = (Taxonomy, TaxonomyUnderstood);
