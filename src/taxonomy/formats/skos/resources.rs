//! What a file's triples say of each resource.

use std::collections::{BTreeMap, BTreeSet};

use oxrdf::{NamedOrBlankNode, Term, Triple};

use super::syntax::BASE;
use crate::taxonomy::languages::{UNTAGGED, normalize};

/// The prefixes of the vocabularies that are understood. ISO 25964 and the Getty refine SKOS's links.
const NAMESPACES: [(&str, &str); 9] = [
    ("http://www.w3.org/2004/02/skos/core#", "skos"),
    ("http://www.w3.org/2008/05/skos#", "skos"),
    ("http://www.w3.org/2008/05/skos-xl#", "xl"),
    ("http://www.w3.org/1999/02/22-rdf-syntax-ns#", "rdf"),
    ("http://www.w3.org/2000/01/rdf-schema#", "rdfs"),
    ("http://www.w3.org/2002/07/owl#", "owl"),
    ("http://purl.org/iso25964/skos-thes#", "skos"),
    ("http://vocab.getty.edu/ontology#", "skos"),
    ("http://publications.europa.eu/ontology/euvoc#", "euvoc"),
];

/// Pairs of a language and a text. The untagged, with an empty language, come first.
pub(super) type Literals = BTreeSet<(String, String)>;

#[derive(Default)]
pub(super) struct Resource {
    pub types: Vec<String>,
    pub superclasses: Vec<String>,
    pub preferred: Literals,
    pub alternative: Literals,
    /// `rdfs:label`, or the literal form of a SKOS-XL label.
    pub labels: Literals,
    /// SKOS-XL labels, and whether each is preferred.
    pub label_resources: Vec<(String, bool)>,
    pub notations: BTreeSet<String>,
    pub parents: BTreeSet<String>,
    pub ancestors: BTreeSet<String>,
    /// It has a link that only a concept can have.
    pub is_linked: bool,
    pub is_top: bool,
    pub is_deprecated: bool,
}

#[derive(Default)]
pub(super) struct Resources {
    pub by_id: BTreeMap<String, Resource>,
    /// From a property of the file's own to the one that it refines.
    pub refined: BTreeMap<String, String>,
}

/// A URI as a prefix and a name.
pub(super) fn abbreviate(uri: &str) -> Option<(&'static str, &str)> {
    let known = NAMESPACES.iter().find_map(|&(namespace, prefix)| Some((prefix, uri.strip_prefix(namespace)?)));
    known.or_else(|| (uri.ends_with("retired") && uri.contains("iptc.org/")).then_some(("iptc", "retired")))
}

pub(super) fn tag_of(language: &str) -> &str {
    if language.is_empty() { UNTAGGED } else { language }
}

impl Resources {
    /// What SKOS or RDF calls a property, or the one that it refines.
    pub fn meaning<'a>(&'a self, property: &'a str) -> Option<(&'static str, &'a str)> {
        let upwards = std::iter::successors(Some(property), |&uri| self.refined.get(uri).map(String::as_str));
        upwards.take(8).find_map(abbreviate)
    }

    pub fn note(&mut self, triple: Triple) {
        let id = |uri: &str| uri.strip_prefix(BASE).unwrap_or(uri).to_owned();
        let Some((prefix, property)) = self.meaning(triple.predicate.as_str().trim_start_matches(BASE)) else { return };
        let property = property.to_owned();
        let subject = match &triple.subject {
            NamedOrBlankNode::NamedNode(node) => id(node.as_str()),
            NamedOrBlankNode::BlankNode(node) => node.to_string(),
        };
        match &triple.object {
            Term::NamedNode(node) => self.note_link(subject, (prefix, &property), id(node.as_str())),
            Term::BlankNode(node) => self.note_link(subject, (prefix, &property), node.to_string()),
            Term::Literal(literal) => {
                let (language, text) = (normalize(literal.language().unwrap_or("")), literal.value().trim().to_owned());
                match (prefix, property.as_str()) {
                    _ if text.is_empty() => {}
                    ("skos", "prefLabel") => drop(self.of(subject).preferred.insert((language, text))),
                    ("skos", "altLabel" | "hiddenLabel") => drop(self.of(subject).alternative.insert((language, text))),
                    ("rdfs", "label") | ("xl", "literalForm") => drop(self.of(subject).labels.insert((language, text))),
                    ("skos", "notation") => drop(self.of(subject).notations.insert(text)),
                    ("owl", "deprecated") => self.of(subject).is_deprecated |= ["true", "1"].contains(&text.as_str()),
                    ("iptc", "retired") => self.of(subject).is_deprecated = true,
                    _ => {}
                }
            }
        }
    }

    fn note_link(&mut self, subject: String, property: (&str, &str), object: String) {
        match property {
            ("rdf", "type") => self.of(subject).types.push(object),
            ("rdfs", "subClassOf") => self.of(subject).superclasses.push(object),
            ("rdfs", "subPropertyOf") => drop(self.refined.entry(subject).or_insert(object)),
            ("xl", kind @ ("prefLabel" | "altLabel" | "hiddenLabel")) => {
                self.of(subject).label_resources.push((object, kind == "prefLabel"));
            }
            ("euvoc", "status") => self.of(subject).is_deprecated |= object.ends_with("/DEPRECATED"),
            ("skos", "topConceptOf") => self.of(subject).is_top = true,
            ("skos", "hasTopConcept") => self.of(object).is_top = true,
            ("skos", relation) => {
                let (child, parent, kind) = match (relation.strip_prefix("broader"), relation.strip_prefix("narrower"))
                {
                    (Some(kind), _) => (subject, object, kind),
                    (_, Some(kind)) => (object, subject, kind),
                    _ => return,
                };
                self.of(parent.clone()).is_linked = true;
                let child = self.of(child);
                child.is_linked = true;
                match kind {
                    "" | "Generic" | "Partitive" | "Instantial" | "Preferred" => drop(child.parents.insert(parent)),
                    "Transitive" => drop(child.ancestors.insert(parent)),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn of(&mut self, id: String) -> &mut Resource {
        self.by_id.entry(id).or_default()
    }
}
