//! Labels a pool with a model that reads both words and meaning.
//!
//! A teacher that has few examples errs in patches, and favours some labels. The pool shows both: texts that mean the
//! same should agree (Zhou et al., "Learning with Local and Global Consistency", 2004), and a label should not take
//! far more of the pool than it has of the examples.

use std::collections::BTreeMap;

use super::neighbours::NEIGHBOURS;
use crate::corpus::Document;
use crate::model::{Model, TagOptions};
use crate::parallel;

/// How many of a text's labels are carried on.
const CANDIDATES: usize = 8;
/// Where a text may have several labels, it gets those with this share of its best one's score.
const SHARE_OF_BEST: f32 = 0.5;
/// How much of a text's scores comes from its neighbours.
const NEIGHBOURS_SAY: f32 = 0.6;

/// Labels and their scores.
type Opinion = Vec<(u32, f32)>;

/// The labels of each text, ascending, as the model numbers them. A text that it can make nothing of has `None`.
pub(super) fn label(teacher: &Model, pool: &[Document], neighbours: &[Vec<usize>]) -> Vec<Option<Vec<u32>>> {
    let mut opinions: Vec<Opinion> = parallel::map(pool, |document| {
        let shortlist = teacher.candidates(&document.text, &TagOptions::default()).unwrap_or_default();
        shortlist.iter().take(CANDIDATES).map(|candidate| (candidate.label, candidate.score)).collect()
    });
    let calibrator = teacher.calibrator();
    let has_none = |opinion: &Opinion| teacher.origin.has_negatives && opinion[0].1 < calibrator.threshold;
    let are_negative: Vec<bool> = opinions.iter().map(|opinion| !opinion.is_empty() && has_none(opinion)).collect();
    balance(&mut opinions, teacher.label_counts());
    // In a small pool, even the nearest texts are of other labels.
    let reach = pool.len() / teacher.label_count().max(1) / 2;
    parallel::map(&Vec::from_iter(0..pool.len()), |&text| {
        opinions[text].first()?;
        let scores = smoothed(&opinions, text, &neighbours[text][..reach.min(neighbours[text].len())]);
        let (&best, &best_score) = scores.iter().max_by(|a, b| a.1.total_cmp(b.1))?;
        let is_given = |&(label, score): &(u32, f32)| {
            !are_negative[text] && (label == best || !calibrator.single_label && score >= SHARE_OF_BEST * best_score)
        };
        Some(scores.into_iter().filter(is_given).map(|(label, _)| label).collect())
    })
}

fn normalize(opinion: &mut Opinion) {
    let total = opinion.iter().map(|&(_, score)| score).sum::<f32>().max(f32::MIN_POSITIVE);
    opinion.iter_mut().for_each(|(_, score)| *score /= total);
}

/// Moves each label's share of the pool half of the way, in ratio, to its share of the examples. Each text's scores add up to 1.
fn balance(opinions: &mut [Opinion], counts: &[u32]) {
    opinions.iter_mut().for_each(normalize);
    let mut given = vec![1.0f32; counts.len()];
    opinions.iter().flatten().for_each(|&(label, score)| given[label as usize] += score);
    let factors = counts.iter().zip(given).map(|(&count, given)| ((1 + count) as f32 / given).sqrt());
    let factors: Vec<f32> = factors.collect();
    opinions.iter_mut().flatten().for_each(|(label, score)| *score *= factors[*label as usize]);
    opinions.iter_mut().for_each(normalize);
}

fn smoothed(opinions: &[Opinion], text: usize, neighbours: &[usize]) -> BTreeMap<u32, f32> {
    let mut scores = BTreeMap::new();
    let each = neighbours.iter().map(|&other| (other, NEIGHBOURS_SAY / NEIGHBOURS as f32));
    for (other, weight) in each.chain([(text, 1.0 - NEIGHBOURS_SAY)]) {
        opinions[other].iter().for_each(|&(label, score)| *scores.entry(label).or_default() += weight * score);
    }
    scores
}
