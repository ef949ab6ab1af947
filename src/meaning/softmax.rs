//! Softmax regression by stochastic gradient descent.
//!
//! It starts from each class's mean, which is the best that a few examples can tell, and stops early. A member is set
//! only against the classes that are nearest to it, so an epoch costs the same for any number of classes.

use rand::seq::SliceRandom;

use super::dense::Dense;
use crate::model::meaning::Rounded;
use crate::parallel;
use crate::random::seeded;

const EPOCHS: usize = 8;
const RATE: f32 = 0.2;
/// Lower than in tagging, which leaves a margin.
const SHARPNESS: f32 = 10.0;
const RIVALS: usize = 16;

struct Row {
    vector: Dense,
    /// Its own class, and then its rivals.
    classes: Vec<usize>,
}

/// The weights of each class, from its members' vectors. `are_compatible` tells whether a member of a class is of another
/// class too, which is then no rival.
pub(super) fn fit(
    classes: &[Vec<Vec<f32>>],
    dimensions: usize,
    are_compatible: &(dyn Fn(usize, usize, usize) -> bool + Sync),
    seed: u32,
) -> Vec<Vec<f32>> {
    let mean = |members: &Vec<Vec<f32>>| Dense::mean(members.iter().map(Vec::as_slice), dimensions).unit();
    let mut weights: Vec<Dense> = classes.iter().map(mean).collect();
    let means: Vec<Rounded> = weights.iter().map(|mean| Rounded::coarse(&mean.values(dimensions))).collect();
    let members = classes.iter().enumerate().flat_map(|(class, members)| (0..members.len()).map(move |at| (class, at)));
    let mut rows = parallel::map(&Vec::from_iter(members), |&(class, at)| {
        let rounded = Rounded::fine(&classes[class][at]);
        let mut others: Vec<(f32, usize)> = means.iter().map(|mean| mean.dot(&rounded)).zip(0..).collect();
        others.retain(|&(_, other)| other != class && !are_compatible(class, at, other));
        if others.len() > RIVALS {
            others.select_nth_unstable_by(RIVALS, |a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
            others.truncate(RIVALS);
        }
        others.sort_unstable_by_key(|&(_, other)| other);
        let rivals = others.into_iter().map(|(_, other)| other);
        Row { vector: Dense::new(&classes[class][at]), classes: [class].into_iter().chain(rivals).collect() }
    });
    let mut random = seeded(seed.into(), 0);
    for epoch in 0..EPOCHS {
        rows.shuffle(&mut random);
        rows.iter().for_each(|row| step(&mut weights, row, RATE * (1.0 - epoch as f32 / EPOCHS as f32)));
    }
    weights.iter().map(|weights| weights.values(dimensions)).collect()
}

#[inline(never)]
fn step(weights: &mut [Dense], row: &Row, rate: f32) {
    let logits: Vec<f32> = row.classes.iter().map(|&class| SHARPNESS * weights[class].dot(&row.vector)).collect();
    let greatest = logits.iter().copied().fold(f32::MIN, f32::max);
    let odds: Vec<f32> = logits.iter().map(|logit| libm::expf(logit - greatest)).collect();
    let total: f32 = odds.iter().sum();
    for (index, (&class, odds)) in row.classes.iter().zip(odds).enumerate() {
        weights[class].add(rate * (f32::from(index == 0) - odds / total), &row.vector);
    }
}
