//! Step 6: which groups, and so which documents, to keep.

use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::random::seeded;

/// Of the support groups' documents that have to go, this part is taken from the hardest groups.
const HARD_PART: f64 = 0.6;

/// How much a group's representative matters to the SVM.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Relevance {
    /// Its largest Lagrange multiplier in any classifier. Above 0, it is a support vector.
    pub multiplier: f32,
    /// Its least `y f(x)` in any classifier: 1 on the margin, and under 0 on the wrong side.
    pub margin: f32,
}

impl Relevance {
    pub(crate) fn of_each<'a>(margins: &[f32], support: impl IntoIterator<Item = &'a (u32, f32)>) -> Vec<Self> {
        let mut all: Vec<Self> = margins.iter().map(|&margin| Self { multiplier: 0.0, margin }).collect();
        for &(group, coefficient) in support {
            all[group as usize].multiplier = all[group as usize].multiplier.max(coefficient.abs());
        }
        all
    }
}

/// What became of a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum DocumentFate {
    /// Its group was kept.
    Kept,
    /// Its group was dropped, but without it a label would have no example.
    LastExample,
    /// It was thrown away.
    Dropped,
}

/// Where to stop in the order of the groups.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Goal {
    /// As near as can be to this share of the documents.
    Share(f64),
    /// After the groups with a multiplier above this.
    Cut(f32),
}

/// The outcome of step 6.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    /// The groups that were kept, most relevant first.
    pub groups: Vec<u32>,
    /// No group with a smaller multiplier was kept.
    pub cut: f32,
    /// How many groups were dropped from the other end, for having the largest multipliers.
    pub too_hard: usize,
    /// What became of each document.
    pub fates: Vec<DocumentFate>,
}

impl Choice {
    /// Takes groups by falling multiplier. Among equal multipliers, at the bound or at 0, the lesser margin is first.
    pub fn by_relevance(members: &[Vec<u32>], relevance: &[Relevance], labels: &[Vec<u32>], goal: Goal) -> Self {
        let mut order: Vec<u32> = (0..members.len() as u32).collect();
        order.sort_by(|&a, &b| {
            let (a, b) = (relevance[a as usize], relevance[b as usize]);
            b.multiplier.total_cmp(&a.multiplier).then(a.margin.total_cmp(&b.margin))
        });
        let above = |cut: f32| relevance.iter().filter(|group| group.multiplier > cut).count();
        let support = &mut order[..above(0.0)];
        let put_last = if let Goal::Share(share) = goal {
            put_hardest_last(support, members, share * labels.len() as f64)
        } else {
            0
        };
        let band = support.len() - put_last;

        let ordered: Vec<&[u32]> = order.iter().map(|&group| &members[group as usize][..]).collect();
        let fates = reserve(&ordered, labels);
        let (count, cut) = match goal {
            Goal::Cut(cut) => (above(cut), cut),
            Goal::Share(share) => {
                let count = count_for_share(&ordered, &fates, share);
                (count, order[..band].get(count).map_or(0.0, |&group| relevance[group as usize].multiplier))
            }
        };
        order.truncate(count);
        let too_hard = put_last.saturating_sub(count.saturating_sub(band));
        Self { groups: order, cut, too_hard, fates: keep(&ordered[..count], fates) }
    }

    /// Takes a share of the documents at random. It too leaves every label an example.
    pub fn at_random(labels: &[Vec<u32>], share: f64, seed: u64) -> Self {
        let mut order: Vec<u32> = (0..labels.len() as u32).collect();
        order.shuffle(&mut seeded(seed, 0));
        let ordered: Vec<&[u32]> = order.chunks(1).collect();
        let fates = reserve(&ordered, labels);
        let count = count_for_share(&ordered, &fates, share);
        Self { groups: Vec::new(), cut: 0.0, too_hard: 0, fates: keep(&ordered[..count], fates) }
    }

    /// The documents that stay, ascending.
    pub fn kept(&self) -> Vec<usize> {
        (0..self.fates.len()).filter(|&document| self.fates[document] != DocumentFate::Dropped).collect()
    }
}

/// Where the support groups hold more documents than are wanted, moves the hardest behind the others, and tells how
/// many. A cut alone would leave only exceptions and mistakes, which teach less than a random subset does.
fn put_hardest_last(support: &mut [u32], members: &[Vec<u32>], wanted: f64) -> usize {
    let size = |&group: &u32| members[group as usize].len() as f64;
    let mut room = HARD_PART * (support.iter().map(size).sum::<f64>() - wanted);
    let fits = |group: &&u32| {
        room -= size(group);
        room >= 0.0
    };
    let hardest = support.iter().take_while(fits).count();
    support[..hardest].reverse();
    support.rotate_left(hardest);
    hardest
}

/// Reserves each label's first example in the order. Wherever the cut falls, it is then kept.
fn reserve(ordered: &[&[u32]], labels: &[Vec<u32>]) -> Vec<DocumentFate> {
    let mut fates = vec![DocumentFate::Dropped; labels.len()];
    let mut seen = FxHashSet::default();
    for &document in ordered.iter().copied().flatten() {
        for &label in &labels[document as usize] {
            if seen.insert(label) {
                fates[document as usize] = DocumentFate::LastExample;
            }
        }
    }
    fates
}

/// How many groups come nearest to a share of the documents, counting those that are reserved.
fn count_for_share(ordered: &[&[u32]], fates: &[DocumentFate], share: f64) -> usize {
    let reserved = fates.iter().filter(|&&fate| fate == DocumentFate::LastExample).count();
    let mut missing = share * fates.len() as f64 - reserved as f64;
    let fits = |members: &&&[u32]| {
        let more = members.iter().filter(|&&member| fates[member as usize] == DocumentFate::Dropped).count() as f64;
        missing -= more;
        missing >= -more / 2.0
    };
    ordered.iter().take_while(fits).count()
}

fn keep(groups: &[&[u32]], mut fates: Vec<DocumentFate>) -> Vec<DocumentFate> {
    groups.iter().copied().flatten().for_each(|&document| fates[document as usize] = DocumentFate::Kept);
    fates
}
