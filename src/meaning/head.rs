//! Fits each label's weights and prototypes.

use super::dense::Dense;
use super::examples::{Classes, Member, gives_one_away};
use super::{softmax, whitening};
use crate::learn::SparseRow;
use crate::model::EncoderId;
use crate::model::meaning::{Head, LabelVectors, Rounded};
use crate::parallel;
use crate::reduce::{Grouper, Update, members_of};
use crate::text::NearDuplicates;

/// A member joins a group whose mean is this near. Unrelated vectors are 1.4 apart.
const GROUP_RADIUS: f64 = 0.7;
/// A label keeps its largest groups.
const MAX_PROTOTYPES: usize = 16;
/// More members would find no more groups that are large enough to be kept.
const MAX_GROUPED: usize = 500;
/// A few in a hundred texts on the subject fall below this share of the usual likeness, and most texts on another do.
const LEAST_OF_USUAL_LIKENESS: f32 = 0.6;

/// `probe` is the encoder's vector of the text that tells it from others. If the documents are `private`, no vector in
/// the head stands for a single one.
pub(super) fn fit(
    mut classes: Classes,
    encoder: EncoderId,
    probe: &[f32],
    private: Option<&NearDuplicates>,
    seed: u32,
) -> Head {
    let dimensions = probe.len();
    classes.retain(|_, members| {
        if private.is_some_and(|duplicates| gives_one_away(members.iter(), duplicates)) {
            members.retain(|member| member.example.is_none());
        }
        !members.is_empty()
    });
    let whitening = whitening::fit(&classes, dimensions, private.is_some());
    let members: Vec<&Vec<Member>> = classes.values().collect();
    let vectors: Vec<Vec<Vec<f32>>> =
        parallel::map(&members, |members| members.iter().map(|member| whitening.apply(member.vector)).collect());

    let mut classes_of = rustc_hash::FxHashMap::<usize, Vec<usize>>::default();
    for (class, members) in members.iter().enumerate() {
        members.iter().filter_map(|member| member.example).for_each(|it| classes_of.entry(it).or_default().push(class));
    }
    let are_compatible = |class: usize, at: usize, other: usize| {
        members[class][at].example.is_some_and(|example| classes_of[&example].contains(&other))
    };
    let weights = softmax::fit(&vectors, dimensions, &are_compatible, seed);
    let labels = parallel::map(&Vec::from_iter(classes.keys().enumerate()), |&(class, &label)| LabelVectors {
        label,
        weights: Rounded::coarse(&weights[class]),
        prototypes: prototypes(members[class], private),
    });
    let least_likeness = LEAST_OF_USUAL_LIKENESS * usual_likeness(&members, dimensions);
    Head { encoder, dimensions, probe: Rounded::coarse(probe), least_likeness, whitening, labels }
}

/// The median cosine of a member with the mean of its label's others, or 0 if too few have any.
fn usual_likeness(classes: &[&Vec<Member>], dimensions: usize) -> f32 {
    const ENOUGH_MEMBERS: usize = 20;
    let mut cosines = Vec::new();
    for members in classes.iter().filter(|members| members.len() > 2) {
        let mean = Dense::mean(members.iter().map(|member| member.vector), dimensions);
        for member in members.iter().map(|member| Dense::new(member.vector)) {
            let mut others = mean.clone();
            others.add(-1.0 / members.len() as f32, &member);
            cosines.push(others.unit().dot(&member));
        }
    }
    cosines.sort_unstable_by(f32::total_cmp);
    if cosines.len() < ENOUGH_MEMBERS { 0.0 } else { cosines[cosines.len() / 2] }
}

/// The means of a label's groups and, if those leave some out, of all its members.
fn prototypes(members: &[Member], private: Option<&NearDuplicates>) -> Vec<Rounded> {
    let (dimensions, stride) = (members[0].vector.len(), members.len().div_ceil(MAX_GROUPED));
    let (columns, mut grouper) = (Vec::from_iter(0..dimensions as u32), Grouper::new(dimensions, Update::Mean));
    let add = |member: &Member| grouper.add(SparseRow { columns: &columns, values: member.vector }, GROUP_RADIUS);
    let groups = members_of(&members.iter().step_by(stride).map(add).collect::<Vec<_>>());
    let mut groups: Vec<Vec<usize>> =
        groups.iter().map(|group| group.iter().map(|&member| member as usize * stride).collect()).collect();
    groups.retain(|group| !private.is_some_and(|it| gives_one_away(group.iter().map(|&member| &members[member]), it)));
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups.truncate(MAX_PROTOTYPES);
    if groups.iter().map(Vec::len).sum::<usize>() < members.len() {
        groups.push((0..members.len()).collect());
    }
    let mean = |group: &Vec<usize>| Dense::mean(group.iter().map(|&member| members[member].vector), dimensions).unit();
    groups.iter().map(|group| Rounded::coarse(&mean(group).values(dimensions))).collect()
}
