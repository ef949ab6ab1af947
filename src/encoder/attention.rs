//! Scaled dot-product attention, with several heads.

use super::lanes::{LANES, Lanes, dot};

/// Each of the three holds a row of `width` for each token.
pub fn attend([queries, keys, values]: &[Vec<Lanes>; 3], width: usize, heads: usize) -> Vec<Lanes> {
    let head_width = width / heads;
    let mut mixed = vec![Lanes::ZERO; queries.len()];
    let mut weights = vec![0.0; queries.len() / width];
    for (index, (query, mixed)) in queries.chunks(head_width).zip(mixed.chunks_mut(head_width)).enumerate() {
        let start = index % heads * head_width;
        mix(query, [&keys[start..], &values[start..]], width, &mut weights, mixed);
    }
    mixed
}

/// One head of one token.
#[inline(never)]
fn mix(query: &[Lanes], [keys, values]: [&[Lanes]; 2], width: usize, weights: &mut [f32], mixed: &mut [Lanes]) {
    let scale = 1.0 / ((query.len() * LANES) as f32).sqrt();
    weights.iter_mut().zip(keys.chunks(width)).for_each(|(weight, key)| *weight = scale * dot(query, key));
    let greatest = weights.iter().fold(f32::MIN, |greatest, &weight| if weight > greatest { weight } else { greatest });
    // Smaller weights would be subnormal, which is slow.
    weights.iter_mut().for_each(|weight| *weight = libm::expf((*weight - greatest).max(-40.0)));
    let share = 1.0 / weights.iter().sum::<f32>();
    for (&weight, value) in weights.iter().zip(values.chunks(width)) {
        let weight = Lanes::splat(weight * share);
        mixed.iter_mut().zip(value).for_each(|(sum, &value)| *sum += value * weight);
    }
}
