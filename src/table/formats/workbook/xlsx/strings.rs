//! The text of cells.

use super::super::raised::Runs;
use super::super::xml::{Node, Xml};
use crate::table::{Content, Problem};

/// The strings that cells refer to by number.
pub(super) fn shared(mut xml: Xml) -> Result<Vec<Content>, Problem> {
    let mut strings = Vec::new();
    while let Some(node) = xml.next_within(0)? {
        if matches!(node, Node::Open(element) if element.name() == "si") {
            strings.push(rich(&mut xml)?);
        }
    }
    Ok(strings)
}

/// The runs within the element that has just opened.
pub(super) fn rich(xml: &mut Xml) -> Result<Content, Problem> {
    let (depth, mut runs, mut is_raised) = (xml.depth(), Runs::default(), false);
    while let Some(node) = xml.next_within(depth)? {
        let Node::Open(element) = node else { continue };
        match element.name() {
            "r" => is_raised = false,
            "vertAlign" => is_raised = element.string("val") == "superscript",
            "t" => runs.push(&unescape(&xml.text()?), is_raised),
            // How Japanese is pronounced.
            "rPh" => xml.skip()?,
            _ => {}
        }
    }
    Ok(runs.finish())
}

/// A workbook spells the characters that XML forbids as `_x0001_`, in units of UTF-16.
pub(super) fn unescape(mut text: &str) -> String {
    let unit_of = |text: &str| {
        let digits = text.strip_prefix("_x")?.get(..5)?.strip_suffix('_')?;
        u16::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))
    };
    let mut plain = String::new();
    while let Some((at, _)) = text.match_indices("_x").find(|&(at, _)| unit_of(&text[at..]).is_some()) {
        plain.push_str(&text[..at]);
        text = &text[at..];
        let units = std::iter::from_fn(|| unit_of(text).inspect(|_| text = &text["_x0000_".len()..]));
        plain.extend(char::decode_utf16(units).map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)));
    }
    plain + text
}
