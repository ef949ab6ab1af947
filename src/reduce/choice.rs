//! Step 6: which groups, and so which documents, to keep.

use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;
use serde::Serialize;

use super::coverage;
use crate::learn::Matrix;
use crate::random::seeded;
use crate::tree::Relevance;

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
#[derive(Clone, Copy, Debug)]
pub(crate) enum Goal<'a> {
    /// As near as can be to a share of the documents, which have these counts of terms.
    Share(f64, &'a Matrix),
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
    /// What became of each document.
    pub fates: Vec<DocumentFate>,
}

impl Choice {
    /// Takes groups by falling multiplier. Among equal multipliers, at the bound or at 0, the lesser margin is first.
    ///
    /// If the support groups alone pass the share, they are taken by [what they add](coverage). A cut would leave only
    /// exceptions and mistakes, which teach less than a random subset does.
    pub fn by_relevance(members: &[Vec<u32>], relevance: &[Relevance], labels: &[Vec<u32>], goal: Goal) -> Self {
        let mut order: Vec<u32> = (0..members.len() as u32).collect();
        order.sort_by(|&a, &b| {
            let (a, b) = (relevance[a as usize], relevance[b as usize]);
            b.multiplier.total_cmp(&a.multiplier).then(a.margin.total_cmp(&b.margin))
        });
        let above = |cut: f32| relevance.iter().filter(|group| group.multiplier > cut).count();
        let support = &mut order[..above(0.0)];
        let supporting: usize = support.iter().map(|&group| members[group as usize].len()).sum();
        if let Goal::Share(share, counts) = goal
            && supporting as f64 > share * labels.len() as f64
        {
            coverage::sort(support, members, labels, counts);
        }

        let ordered: Vec<&[u32]> = order.iter().map(|&group| &members[group as usize][..]).collect();
        let fates = reserve(&ordered, labels);
        let (count, cut) = match goal {
            Goal::Cut(cut) => (above(cut), cut),
            Goal::Share(share, _) => (count_for_share(&ordered, &fates, share), 0.0),
        };
        order.truncate(count);
        Self { groups: order, cut, fates: keep(&ordered[..count], fates) }
    }

    /// Takes a share of the documents at random. It too leaves every label an example.
    pub fn at_random(labels: &[Vec<u32>], share: f64, seed: u64) -> Self {
        let mut order: Vec<u32> = (0..labels.len() as u32).collect();
        order.shuffle(&mut seeded(seed, 0));
        let ordered: Vec<&[u32]> = order.chunks(1).collect();
        let fates = reserve(&ordered, labels);
        let count = count_for_share(&ordered, &fates, share);
        Self { groups: Vec::new(), cut: 0.0, fates: keep(&ordered[..count], fates) }
    }

    /// The documents that stay, ascending.
    pub fn kept(&self) -> Vec<usize> {
        (0..self.fates.len()).filter(|&document| self.fates[document] != DocumentFate::Dropped).collect()
    }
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
