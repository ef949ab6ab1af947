//! SKOS, with the labels of SKOS-XL: <https://www.w3.org/TR/skos-reference/>.

mod resources;
mod syntax;

use std::collections::{BTreeMap, BTreeSet};

use super::Parsed;
use super::graph::Graph;
use crate::table::Fault;
use crate::taxonomy::{Concept, TaxonomyError, TaxonomyFormat, TaxonomyUnderstood};
use resources::{Literals, Resource, Resources, abbreviate, tag_of};
pub use syntax::{Syntax, recognize};

type ById = BTreeMap<String, Resource>;

pub fn read(text: &str, syntax: Syntax) -> Result<Parsed, Fault> {
    let resources = gather(text, syntax)?;
    let concepts: Vec<(&String, &Resource)> =
        resources.iter().filter(|(id, resource)| !id.starts_with("_:") && is_concept(resource, &resources)).collect();
    if concepts.is_empty() {
        let is_ontology = resources.values().any(|resource| !resource.superclasses.is_empty());
        let kind = if is_ontology { "an ontology of classes" } else { "RDF without SKOS concepts that have URIs" };
        return Err(TaxonomyError::OtherKind(kind.into()).into());
    }

    let (mut graph, mut tops) = (Graph::default(), Vec::new());
    for &(id, resource) in &concepts {
        let concept = graph.concept(id);
        resource.notations.iter().for_each(|notation| graph.alias(concept, notation));
        add_names(&mut graph.concepts[concept as usize], resource, &resources);
        graph.deprecated.extend(resource.is_deprecated.then_some(concept));
        tops.extend(resource.is_top.then_some(concept));
    }
    let has_direct_links = concepts.iter().any(|(_, resource)| !resource.parents.is_empty());
    for (child, &(id, resource)) in (0..).zip(&concepts) {
        let parents =
            if has_direct_links { resource.parents.iter().collect() } else { nearest_ancestors(id, &resources) };
        // An extract refers to parents that it does not describe.
        let parents: Vec<u32> = parents.into_iter().filter_map(|parent| graph.find(parent)).collect();
        parents.into_iter().for_each(|parent| graph.link(child, parent));
    }
    let (dropped_links, deprecated) = (graph.break_cycles(&tops), graph.deprecated.len());
    let understood = TaxonomyUnderstood { dropped_links, deprecated, ..TaxonomyUnderstood::of(TaxonomyFormat::Skos) };
    Ok((graph.finish()?, understood))
}

/// A file may use a property of its own before it says which one that refines. It is then read twice.
fn gather(text: &str, syntax: Syntax) -> Result<ById, Fault> {
    let mut resources = Resources::default();
    syntax::parse(text, syntax, |triple| resources.note(triple))?;
    let is_own_refinement = |property: &String| abbreviate(property).is_none() && resources.meaning(property).is_some();
    if resources.refined.keys().any(is_own_refinement) {
        resources.by_id.clear();
        syntax::parse(text, syntax, |triple| resources.note(triple))?;
    }
    Ok(resources.by_id)
}

fn is_concept(resource: &Resource, resources: &ById) -> bool {
    let (mut classes, mut unseen) = (BTreeSet::new(), Vec::from_iter(&resource.types));
    while let Some(class) = unseen.pop() {
        if classes.insert(class) {
            unseen.extend(resources.get(class).into_iter().flat_map(|class| &class.superclasses));
        }
    }
    let is_a = |names: &[&str]| {
        classes
            .iter()
            .filter_map(|class| abbreviate(class))
            .any(|(prefix, name)| prefix == "skos" && names.contains(&name))
    };
    let has_name = !resource.preferred.is_empty() || !resource.label_resources.is_empty();
    // Only a concept can be broader, narrower or at the top, whatever else it is.
    let acts_as_one = (resource.is_linked || resource.is_top) && (has_name || !resource.labels.is_empty());
    let is_container = is_a(&["ConceptScheme", "Collection", "OrderedCollection"]);
    is_a(&["Concept"]) || (!is_container && (acts_as_one || (has_name && classes.is_empty())))
}

fn add_names(concept: &mut Concept, resource: &Resource, resources: &ById) {
    let with_xl = |plain: &Literals, wanted: bool| -> Literals {
        let labels = resource.label_resources.iter().filter(|(_, is_preferred)| *is_preferred == wanted);
        labels
            .filter_map(|(label, _)| resources.get(label))
            .flat_map(|label| &label.labels)
            .chain(plain)
            .cloned()
            .collect()
    };
    let preferred = with_xl(&resource.preferred, true);
    for (language, name) in if preferred.is_empty() { &resource.labels } else { &preferred } {
        concept.add_name(tag_of(language), name, true);
    }
    for (language, synonym) in &with_xl(&resource.alternative, false) {
        concept.add_name(tag_of(language), synonym, false);
    }
}

/// Where a file has only `broaderTransitive`, a parent is an ancestor that lies above no other.
fn nearest_ancestors<'a>(id: &String, resources: &'a ById) -> Vec<&'a String> {
    let above = |id: &String| resources[id].ancestors.iter().filter(|&other| other != id).collect::<BTreeSet<_>>();
    let own = above(id);
    let further: BTreeSet<&String> = own.iter().flat_map(|ancestor| above(ancestor)).collect();
    own.difference(&further).copied().collect()
}
