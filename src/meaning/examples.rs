//! What a head is fitted on.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use crate::text::NearDuplicates;
use crate::train::Plan;

/// The vectors of a plan's examples, and of its labels' names.
pub(super) struct Vectors<'a> {
    pub examples: Vec<&'a [f32]>,
    pub names: Vec<(u32, &'a [f32])>,
}

/// A document or a name of one label. A document with several labels is a member of each.
#[derive(Clone, Copy)]
pub(super) struct Member<'a> {
    pub vector: &'a [f32],
    /// Its index among the plan's examples, unless it is a name.
    pub example: Option<usize>,
}

/// Each label's members, by its concept in the model. The texts that have no label are a class too.
pub(super) type Classes<'a> = BTreeMap<Option<u32>, Vec<Member<'a>>>;

impl<'a> Vectors<'a> {
    /// `labels` has the model's concept for each of the plan's that it can give. Near-duplicates count once.
    pub fn classes(&self, plan: &Plan, examples: &[usize], labels: &[Option<u32>]) -> Classes<'a> {
        let (mut classes, mut seen) = (Classes::new(), FxHashSet::default());
        for &(label, vector) in self.names.iter().filter(|(label, _)| labels[*label as usize].is_some()) {
            classes.entry(labels[label as usize]).or_default().push(Member { vector, example: None });
        }
        for &example in examples {
            let own = &plan.labelled.examples[example].labels;
            for label in own.iter().map(|&label| labels[label as usize]).chain(own.is_empty().then_some(None)) {
                if seen.insert((label, plan.duplicates.groups()[example])) {
                    let member = Member { vector: self.examples[example], example: Some(example) };
                    classes.entry(label).or_default().push(member);
                }
            }
        }
        classes
    }
}

/// Whether the mean of some members would give away one text: they have a document, and no two that are unrelated.
pub(super) fn gives_one_away<'a>(members: impl Iterator<Item = &'a Member<'a>>, duplicates: &NearDuplicates) -> bool {
    let documents: Vec<usize> = members.filter_map(|member| member.example).collect();
    let Some(&shortest) = documents.iter().min_by_key(|&&text| duplicates.size(text)) else { return false };
    documents.iter().all(|&text| duplicates.are_related(shortest, text))
}
