//! Codes that extend their parents' codes: 5314 lies under 531, and I21.0 under I21.

use std::collections::BTreeSet;

use super::graph::Graph;
use crate::table::is_placeholder;
use crate::taxonomy::{MAX_DEPTH, Taxonomy, TaxonomyError};

impl Taxonomy {
    /// The taxonomy of labels that are codes. Every prefix of a code is one of its ancestors.
    pub fn from_prefixes<'a>(codes: impl IntoIterator<Item = &'a str>) -> Result<Self, TaxonomyError> {
        let mut graph = Graph::default();
        for code in codes.into_iter().map(str::trim).collect::<BTreeSet<_>>() {
            if code.len() > MAX_DEPTH {
                return Err(TaxonomyError::TooDeep(code.chars().take(40).collect()));
            }
            let mut child = graph.concept(code);
            for prefix in prefixes(code).filter(|_| !is_placeholder(code)) {
                let parent = graph.concept(prefix);
                graph.link(child, parent);
                child = parent;
            }
        }
        graph.finish()
    }
}

/// Longest first: a code loses its last dotted part, or else its last character.
fn prefixes(code: &str) -> impl Iterator<Item = &str> {
    fn shorten<'a>(code: &&'a str) -> Option<&'a str> {
        let end = code.rfind(['.', '-', '/']).or_else(|| Some(code.char_indices().last()?.0))?;
        Some(code[..end].trim_end()).filter(|prefix| !prefix.is_empty())
    }
    std::iter::successors(Some(code), shorten).skip(1)
}

/// Links each code to the longest other code that it begins with, if most codes have one. Says whether they do.
pub(super) fn link_if_nested(graph: &mut Graph) -> bool {
    let is_code = |id: &str| id.len() <= 32 && id.contains(|c: char| c.is_ascii_digit());
    let parent = |id: &str| id.char_indices().rev().find_map(|(end, _)| graph.find(&id[..end]));
    let codes = (0..).zip(&graph.concepts).filter(|(_, concept)| is_code(&concept.id));
    let links: Vec<(u32, u32)> = codes.filter_map(|(child, concept)| Some((child, parent(&concept.id)?))).collect();
    // Serial numbers also begin with one another, but they leave few gaps.
    let numbers: Option<Vec<u64>> = graph.concepts.iter().map(|concept| concept.id.parse().ok()).collect();
    let are_serial = numbers.is_some_and(|numbers| numbers.iter().all(|&number| number < 2 * numbers.len() as u64));
    let is_nested = links.len() * 3 >= graph.concepts.len() * 2 && !are_serial;
    if is_nested {
        links.into_iter().for_each(|(child, parent)| graph.link(child, parent));
    }
    is_nested
}
