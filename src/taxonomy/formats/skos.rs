//! SKOS, in Turtle or RDF/XML.

use std::collections::{BTreeMap, BTreeSet};

use oxrdf::{NamedOrBlankNode, Term, Triple};
use oxrdfxml::RdfXmlParser;
use oxttl::TurtleParser;

use super::graph::Graph;
use crate::table::error::{Fault, Problem};
use crate::taxonomy::Taxonomy;

const SKOS: &str = "http://www.w3.org/2004/02/skos/core#";
const TYPE: &str = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type";
/// Stands in for a missing base, and is taken off the ids again.
const BASE: &str = "tagfall:/";

#[derive(Clone, Copy)]
pub enum Syntax {
    Turtle,
    Xml,
}

pub fn recognize(head: &str) -> Option<Syntax> {
    let start = head.trim_start();
    let declares =
        |line: &str| ["@prefix", "@base", "PREFIX ", "BASE <"].iter().any(|word| line.trim_start().starts_with(word));
    if start.starts_with('<') && (start.starts_with("<?xml") || head.contains("xmlns")) && !head.contains("<html") {
        Some(Syntax::Xml)
    } else {
        (head.lines().any(declares) || head.contains(&format!("<{SKOS}"))).then_some(Syntax::Turtle)
    }
}

/// What the file says of one URI. Names are pairs of a language and a text.
#[derive(Default)]
struct Resource {
    is_concept: bool,
    has_other_type: bool,
    names: BTreeSet<(String, String)>,
    synonyms: BTreeSet<(String, String)>,
    parents: BTreeSet<String>,
}

/// The taxonomy, and the file's languages with the one that was used first.
pub fn read(text: &str, syntax: Syntax, language: Option<&str>) -> Result<(Taxonomy, Vec<String>), Fault> {
    let mut resources = BTreeMap::<String, Resource>::new();
    parse(text, syntax, |triple| note(triple, &mut resources))?;
    resources.retain(|_, resource| resource.is_concept || (!resource.has_other_type && !resource.names.is_empty()));
    let languages = rank_languages(&resources, language)?;

    let mut graph = Graph::default();
    for (uri, resource) in &resources {
        let concept = graph.concept(uri);
        let name = languages.iter().find_map(|wanted| resource.names.iter().find(|(language, _)| language == wanted));
        graph.name(concept, name.or(resource.names.first()).map_or("", |(_, name)| name));
        let is_wanted = |language: &String| language.is_empty() || Some(language) == languages.first();
        let synonyms = resource.synonyms.iter().filter(|(language, _)| is_wanted(language));
        graph.concepts[concept as usize].synonyms = synonyms.map(|(_, synonym)| synonym.clone()).collect();
    }
    for (child, resource) in (0..).zip(resources.values()) {
        // An extract refers to parents that it does not describe.
        for parent in resource.parents.iter().filter(|&parent| resources.contains_key(parent)) {
            let parent = graph.concept(parent);
            graph.link(child, parent);
        }
    }
    Ok((graph.finish()?, languages))
}

fn parse(text: &str, syntax: Syntax, mut take: impl FnMut(Triple)) -> Result<(), Fault> {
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
    }
    Ok(())
}

/// The parser accepts a file that is cut short, and expands entities without bound.
fn check_xml(text: &str) -> Result<(), Problem> {
    const MAX_ENTITIES: usize = 100;
    const MAX_ENTITY_BYTES: usize = 300;
    if text.contains("RDF") && !text.contains("RDF>") {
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

fn note(triple: Triple, resources: &mut BTreeMap<String, Resource>) {
    let NamedOrBlankNode::NamedNode(subject) = &triple.subject else { return };
    let id = |uri: &str| uri.strip_prefix(BASE).unwrap_or(uri).to_owned();
    let subject = id(subject.as_str());
    let predicate = triple.predicate.as_str();
    match (predicate.strip_prefix(SKOS), &triple.object) {
        (None, Term::NamedNode(class)) if predicate == TYPE => {
            let resource = resources.entry(subject).or_default();
            let is_concept = class.as_str().strip_prefix(SKOS) == Some("Concept");
            resource.is_concept |= is_concept;
            resource.has_other_type |= !is_concept;
        }
        (Some("broader"), Term::NamedNode(parent)) => {
            resources.entry(subject).or_default().parents.insert(id(parent.as_str()));
        }
        (Some("narrower"), Term::NamedNode(child)) => {
            resources.entry(id(child.as_str())).or_default().parents.insert(subject);
        }
        (Some(kind @ ("prefLabel" | "altLabel" | "hiddenLabel")), Term::Literal(name)) => {
            let language = name.language().and_then(|tag| tag.split('-').next()).unwrap_or("").to_lowercase();
            let resource = resources.entry(subject).or_default();
            let names = if kind == "prefLabel" { &mut resource.names } else { &mut resource.synonyms };
            names.insert((language, name.value().trim().to_owned()));
        }
        _ => {}
    }
}

/// The chosen language, or else English, and then the others by how many concepts they name.
fn rank_languages(resources: &BTreeMap<String, Resource>, chosen: Option<&str>) -> Result<Vec<String>, Problem> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for (language, _) in resources.values().flat_map(|resource| &resource.names).filter(|name| !name.0.is_empty()) {
        *counts.entry(language).or_default() += 1;
    }
    let first = chosen.unwrap_or("en").to_lowercase();
    let mut languages: Vec<String> = counts.keys().map(|&language| language.to_owned()).collect();
    languages.sort_by_key(|language| (*language != first, std::cmp::Reverse(counts[language.as_str()])));
    if chosen.is_some() && languages.first().is_some_and(|best| *best != first) {
        return Err(Problem::NoSuch { kind: "language", name: first, choices: languages });
    }
    Ok(languages)
}
