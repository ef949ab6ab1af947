//! The ways to write RDF down.

use oxjsonld::JsonLdParser;
use oxrdf::Triple;
use oxrdfxml::RdfXmlParser;
use oxttl::TurtleParser;

use super::super::unread::root_element;
use crate::table::{Fault, Problem};

/// Stands in for a missing base, and is taken off the ids again.
pub(super) const BASE: &str = "tagfall:/";

#[derive(Clone, Copy)]
pub enum Syntax {
    Turtle,
    Xml,
    JsonLd,
}

/// Turtle, of which N-Triples is a part, or RDF/XML.
pub fn recognize(head: &str) -> Option<Syntax> {
    if let Some(root) = root_element(head) {
        return (root.ends_with("RDF") || head.contains("/skos/core#")).then_some(Syntax::Xml);
    }
    let is_turtle = |line: &str| {
        let line = line.trim();
        let declares = ["PREFIX ", "prefix ", "BASE "].iter().any(|word| line.starts_with(word)) && line.ends_with('>');
        let is_triple = line.starts_with(['<', '_']) && line.contains(" <") && line.ends_with('.');
        declares || is_triple || line.starts_with("@prefix") || line.starts_with("@base")
    };
    (head.lines().any(is_turtle) || head.contains("<http://www.w3.org/2004/02/skos/core#")).then_some(Syntax::Turtle)
}

pub(super) fn parse(text: &str, syntax: Syntax, mut take: impl FnMut(Triple)) -> Result<(), Fault> {
    match syntax {
        Syntax::Turtle => {
            for triple in TurtleParser::new().with_base_iri(BASE).map_err(Problem::damaged)?.for_slice(text) {
                take(triple.map_err(|error| {
                    let problem = Problem::BadSyntax { format: "Turtle", cause: error.message().to_owned() };
                    problem.at(error.location().start.line + 1)
                })?);
            }
        }
        Syntax::Xml => {
            check_xml(text)?;
            // The text is UTF-8 by now, whatever its declaration says.
            let start = text.find("?>").filter(|_| text.trim_start().starts_with("<?xml")).map_or(0, |end| end + 2);
            let parser = RdfXmlParser::new().with_base_iri(BASE).map_err(Problem::damaged)?;
            let mut triples = parser.for_slice(&text[start..]);
            while let Some(triple) = triples.next() {
                take(triple.map_err(|error| {
                    let problem = Problem::BadSyntax { format: "RDF/XML", cause: error.to_string() };
                    let before = text.bytes().take(start + triples.buffer_position() as usize);
                    problem.at(before.filter(|&byte| byte == b'\n').count() as u64 + 1)
                })?);
            }
        }
        Syntax::JsonLd => {
            for quad in JsonLdParser::new().with_base_iri(BASE).map_err(Problem::damaged)?.for_slice(text) {
                take(quad.map_err(|error| Problem::BadSyntax { format: "JSON-LD", cause: error.to_string() })?.into());
            }
        }
    }
    Ok(())
}

/// The parser accepts a file that is cut short, and expands entities without bound.
fn check_xml(text: &str) -> Result<(), Problem> {
    const MAX_ENTITIES: usize = 100;
    const MAX_ENTITY_BYTES: usize = 300;
    if root_element(text).is_some_and(|root| !text.contains(&format!("</{root}"))) {
        return Err(Problem::damaged("the XML ends inside an element"));
    }
    let entities = text.split("<!ENTITY").skip(1).map(|rest| rest.split('>').next().unwrap_or(rest));
    let is_excessive = |&(index, entity): &(usize, &str)| {
        index >= MAX_ENTITIES || entity.len() > MAX_ENTITY_BYTES || entity.matches('&').count() > 1
    };
    match entities.enumerate().find(is_excessive) {
        Some((_, entity)) => Err(Problem::expected("XML entities that each abbreviate one URI", entity)),
        None => Ok(()),
    }
}
