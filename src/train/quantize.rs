//! Prunes and rounds weights, and keeps only the terms that still have one.

use crate::features::Featurizer;
use crate::model::scorer::Weights;
use crate::parallel;
use crate::tree::Weight;

struct Rounded {
    feature: u32,
    column: u32,
    steps: i8,
}

/// The weights of at least `min_salience` as whole numbers of `step`. Batches must ascend by column, and so must each
/// feature's weights within a batch.
pub(super) fn quantize(
    featurizer: &Featurizer,
    batches: &[Vec<Weight>],
    columns: usize,
    step: f32,
    min_salience: f32,
) -> (Featurizer, Weights) {
    let kept: Vec<Vec<Rounded>> = parallel::map(batches, |batch| {
        let salient = batch.iter().filter(|weight| weight.salience >= min_salience);
        let rounded = |&Weight { feature, column, value, .. }: &Weight| Rounded {
            feature,
            column,
            steps: (value / step).round().clamp(-127.0, 127.0) as i8,
        };
        salient.map(rounded).filter(|weight| weight.steps != 0).collect()
    });
    let mut counts = vec![0u32; featurizer.feature_count()];
    kept.iter().flatten().for_each(|weight| counts[weight.feature as usize] += 1);
    let (pruned, renumbered) = featurizer.pruned(&counts.iter().map(|&count| count > 0).collect::<Vec<_>>());

    let mut starts = vec![0];
    for (count, _) in counts.iter().zip(&renumbered).filter(|(_, new)| new.is_some()) {
        starts.push(starts[starts.len() - 1] + count);
    }
    let mut next = starts.clone();
    let total = starts[starts.len() - 1] as usize;
    let (mut indices, mut values) = (vec![0; total], vec![0; total]);
    for weight in kept.into_iter().flatten() {
        if let Some(feature) = renumbered[weight.feature as usize] {
            let at = &mut next[feature as usize];
            (indices[*at as usize], values[*at as usize]) = (weight.column, weight.steps);
            *at += 1;
        }
    }
    (pruned, Weights::new((starts.len() - 1, columns), starts, indices, values))
}
