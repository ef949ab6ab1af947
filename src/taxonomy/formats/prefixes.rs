//! Labels that extend their parents' codes: 5314 lies under 531, and I21.0 under I21.

use std::collections::BTreeSet;

use super::codes;
use super::graph::Graph;
use crate::table::is_placeholder;
use crate::taxonomy::{MAX_DEPTH, Taxonomy, TaxonomyError};

impl Taxonomy {
    /// The taxonomy of labels that are codes. Every prefix of a code is one of its ancestors.
    pub fn from_prefixes<'a>(codes: impl IntoIterator<Item = &'a str>) -> Result<Self, TaxonomyError> {
        let mut graph = Graph::default();
        let codes = Vec::from_iter(codes.into_iter().map(str::trim).collect::<BTreeSet<_>>());
        let are_counted = codes::are_counted_after_letters(&codes);
        for code in codes {
            if code.len() > MAX_DEPTH {
                return Err(TaxonomyError::TooDeep(code.chars().take(40).collect()));
            }
            let mut child = graph.concept(code);
            for prefix in prefixes(code, are_counted).filter(|_| !is_placeholder(code)) {
                let parent = graph.concept(prefix);
                graph.link(child, parent);
                child = parent;
            }
        }
        graph.finish()
    }
}

/// Longest first: a code loses its last dotted part, or else its last character, unless that is part of a count.
fn prefixes(code: &str, is_counted: bool) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(code), move |code| {
        let last_character = || Some(code.char_indices().last()?.0).filter(|_| !is_counted);
        let end = code.rfind(['.', '-', '/']).or_else(last_character)?;
        Some(code[..end].trim_end()).filter(|prefix| !prefix.is_empty())
    })
    .skip(1)
}
