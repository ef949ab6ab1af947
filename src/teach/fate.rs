//! What became of a given label in one descent.

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::model::{Branch, Explanation, Model, TagOptions};
use crate::text::fold;
use crate::{InputRef, Result};

/// How far a label came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    /// It is among the tags.
    Given,
    /// The text reached it, and other labels scored better.
    Outranked,
    /// Every route to it was cut.
    Cut,
    /// The text has nothing that the model knows, so it never set out.
    NoEvidence,
    /// The model lacks the label.
    Unknown,
}

/// A node on the way to a label.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Stop {
    /// Its number in the tree.
    pub node: u32,
    /// Its name in the taxonomy. A learned group has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// How many leaves lie at or below it.
    pub labels: u32,
}

/// A label's story.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Fate {
    /// The label as it was asked for.
    pub id: String,
    /// Its name in the taxonomy.
    pub name: String,
    /// How far it came.
    pub ending: Ending,
    /// The nodes from the top level to its leaf. Of several routes, this is the one that stayed open longest.
    pub route: Vec<Stop>,
    /// The node of that route at which the text was turned away.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lost_at: Option<u32>,
}

/// The fate of each of some labels when a text is tagged with these options.
pub fn fates(model: &Model, text: InputRef, labels: &[String], options: &TagOptions) -> Result<Vec<Fate>> {
    let explanation = model.explain(text, options)?;
    let scored: FxHashMap<u32, &Branch> = branches(&explanation).map(|branch| (branch.node, branch)).collect();
    let leaves = model.tree().leaves_by_concept(model.taxonomy());

    let fate = |label: &String| {
        let (id, name) = (label.clone(), label.clone());
        let unknown = Fate { id, name, ending: Ending::Unknown, route: Vec::new(), lost_at: None };
        let Some(index) = concept_called(model, label) else { return unknown };
        let concept = &model.taxonomy().concepts()[index];
        let given = explanation.tags.iter().find(|tag| tag.tag.id == concept.id).map(|tag| tag.node);
        let Some(leaf) = given.or_else(|| furthest(model, &leaves[index], &scored)) else { return unknown };

        let route = route_to(model, leaf);
        let lost_at = route.iter().map(|stop| stop.node).find(|node| scored.get(node).is_some_and(|at| !at.kept));
        let ending = match (given, lost_at) {
            (Some(_), _) => Ending::Given,
            (None, Some(_)) => Ending::Cut,
            (None, None) if scored.contains_key(&leaf) => Ending::Outranked,
            (None, None) => Ending::NoEvidence,
        };
        Fate { name: concept.name.clone(), ending, route, lost_at, ..unknown }
    };
    Ok(labels.iter().map(fate).collect())
}

/// Every node whose classifier ran.
pub(super) fn branches(explanation: &Explanation) -> impl Iterator<Item = &Branch> {
    explanation.steps.iter().flat_map(|step| &step.visits).flat_map(|visit| &visit.children)
}

fn concept_called(model: &Model, label: &str) -> Option<usize> {
    let concepts = model.taxonomy().concepts();
    let folded = fold(label.trim());
    let exact = concepts.iter().position(|concept| concept.id == label);
    exact.or_else(|| concepts.iter().position(|concept| fold(&concept.id) == folded || fold(&concept.name) == folded))
}

/// The leaf that was reached, or else whose route was cut last; of equals, the one with the best path score there.
fn furthest(model: &Model, leaves: &[u32], scored: &FxHashMap<u32, &Branch>) -> Option<u32> {
    let progress = |leaf: u32| {
        let mut on_route = model.tree().lineage(leaf).filter_map(|node| scored.get(&node));
        // The bits of a score, which is never negative, sort as the score does.
        on_route.next().map(|last| (last.kept, if last.kept { 0 } else { on_route.count() }, last.path_score.to_bits()))
    };
    leaves.iter().copied().rev().max_by_key(|&leaf| progress(leaf))
}

fn route_to(model: &Model, leaf: u32) -> Vec<Stop> {
    let tree = model.tree();
    let name = |node| tree.position(node).map(|position| model.taxonomy().concept_at(position).name.clone());
    let stop = |node| Stop { node, name: name(node), labels: tree.leaf_count(node) };
    let mut route: Vec<Stop> = tree.lineage(leaf).map(stop).collect();
    route.reverse();
    route
}
