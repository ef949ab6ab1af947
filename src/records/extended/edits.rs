//! Changes to a part's XML that leave the rest of it byte for byte.

use std::ops::Range;

use super::outline::Tag;
use crate::table::Problem;
use crate::table::formats::workbook::xml::{Element, Node, Xml};

/// Some bytes, and what is to stand in their place.
pub(super) type Edit = (Range<usize>, String);

/// An element's start tag, and where it stands.
pub(super) struct Start {
    pub place: Range<usize>,
    pub tag: Tag,
}

impl Start {
    pub fn with(&self, text: &str, key: &str, value: String) -> Edit {
        let end = if text[self.place.clone()].ends_with("/>") { "/>" } else { ">" };
        (self.place.clone(), self.tag.with(&[(key, Some(value))]) + end)
    }
}

/// The elements in which `pick` finds something, given how many others they are in.
pub(super) fn find<T>(
    text: &str,
    mut pick: impl FnMut(usize, &Element) -> Option<T>,
) -> Result<Vec<(Start, T)>, Problem> {
    let (mut xml, mut found) = (Xml::new(text.as_bytes()), Vec::new());
    loop {
        let (start, depth) = (xml.position(), xml.depth());
        let Some(node) = xml.next_within(0)? else { return Ok(found) };
        let Node::Open(element) = node else { continue };
        if let Some((value, tag)) = pick(depth, &element).map(|value| (value, Tag::of(&element))) {
            found.push((Start { place: start..xml.position(), tag }, value));
        }
    }
}

/// A part from its first element on, with edits that do not overlap.
pub(super) fn apply(text: &str, mut edits: Vec<Edit>) -> Result<String, Problem> {
    let roots = find(text, |depth, _| (depth == 0).then_some(()))?;
    let (mut copied, mut edited) = (roots.first().map_or(0, |(root, ())| root.place.start), String::new());
    edits.sort_by_key(|(place, _)| place.start);
    for (place, xml) in edits {
        edited.extend([&text[copied..place.start], &xml]);
        copied = place.end;
    }
    Ok(edited + &text[copied..])
}
