//! Prunes and rounds weights, and keeps only the terms that still have one.

use crate::model::scorer::Weights;
use crate::text::{Lexicon, Vocabulary};
use crate::tree::Weight;

/// The weights of at least `min_salience` as whole numbers of `step`. Batches must ascend by column, and so must each
/// feature's weights within a batch.
pub(super) fn quantize(
    lexicon: &Lexicon,
    batches: &[Vec<Weight>],
    columns: usize,
    step: f32,
    min_salience: f32,
) -> (Vocabulary, Weights) {
    let kept = || {
        let salient = batches.iter().flatten().filter(|weight| weight.salience >= min_salience);
        let rounded = salient.map(|weight| (weight, (weight.value / step).round().clamp(-127.0, 127.0) as i8));
        rounded.filter(|&(_, steps)| steps != 0)
    };
    let mut counts = vec![0u32; lexicon.hashes().len()];
    kept().for_each(|(weight, _)| counts[weight.feature as usize] += 1);
    let (vocabulary, renumbered) = lexicon.vocabulary(&counts.iter().map(|&count| count > 0).collect::<Vec<_>>());

    let mut starts = vec![0];
    for (count, _) in counts.iter().zip(&renumbered).filter(|(_, new)| new.is_some()) {
        starts.push(starts[starts.len() - 1] + count);
    }
    let mut next = starts.clone();
    let total = starts[starts.len() - 1] as usize;
    let (mut indices, mut values) = (vec![0; total], vec![0; total]);
    for (weight, steps) in kept() {
        if let Some(feature) = renumbered[weight.feature as usize] {
            let at = &mut next[feature as usize];
            (indices[*at as usize], values[*at as usize]) = (weight.column, steps);
            *at += 1;
        }
    }
    (vocabulary, Weights::new((starts.len() - 1, columns), starts, indices, values))
}
