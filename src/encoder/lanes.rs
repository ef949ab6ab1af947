//! Arithmetic on a token's state, four numbers at a time.

use wide::f32x4;

pub type Lanes = f32x4;
pub const LANES: usize = 4;

pub fn pack(values: &[f32]) -> Vec<Lanes> {
    values.as_chunks::<LANES>().0.iter().map(|&chunk| chunk.into()).collect()
}

/// The library's own sum has an order that differs by target.
#[inline]
pub fn total(lanes: Lanes) -> f32 {
    let [a, b, c, d] = lanes.to_array();
    (a + b) + (c + d)
}

#[inline]
pub fn dot(left: &[Lanes], right: &[Lanes]) -> f32 {
    total(left.iter().zip(right).fold(Lanes::ZERO, |sum, (&left, &right)| sum + left * right))
}

/// A polynomial, from its highest coefficient down.
#[inline]
fn horner<const N: usize>(x: Lanes, coefficients: [f32; N]) -> Lanes {
    coefficients[1..].iter().fold(Lanes::splat(coefficients[0]), |sum, &coefficient| sum * x + coefficient)
}

/// `x Φ(x)`, with the error function of Abramowitz and Stegun's formula 7.1.28, which needs no exponential.
#[inline(never)]
pub fn gelu(values: &mut [Lanes]) {
    const ERF: [f32; 7] = [4.30638e-5, 2.765672e-4, 1.520143e-4, 9.270527e-3, 4.228201e-2, 7.052308e-2, 1.0];
    // Further out the tail is nothing, and its power would overflow.
    const FAR: f32 = 6.0;
    for value in values {
        let size = value.abs();
        let base = horner((size * std::f32::consts::FRAC_1_SQRT_2).fast_min(Lanes::splat(FAR)), ERF);
        let sixteenth_power = (0..4).fold(base, |power, _| power * power);
        *value = (*value + size - size / sixteenth_power) * 0.5;
    }
}

/// Layer normalization.
pub struct Norm {
    pub gains: Vec<Lanes>,
    pub biases: Vec<Lanes>,
    pub epsilon: f32,
}

impl Norm {
    /// Adds `change` to `states`, and normalizes each token's.
    #[inline(never)]
    pub fn add(&self, states: &mut [Lanes], change: &[Lanes]) {
        let (width, count) = (self.gains.len(), (self.gains.len() * LANES) as f32);
        for (state, change) in states.chunks_mut(width).zip(change.chunks(width)) {
            state.iter_mut().zip(change).for_each(|(value, &change)| *value += change);
            let mean = Lanes::splat(total(state.iter().fold(Lanes::ZERO, |sum, &value| sum + value)) / count);
            state.iter_mut().for_each(|value| *value -= mean);
            let scale = 1.0 / (dot(state, state) / count + self.epsilon).sqrt();
            for ((value, &gain), &bias) in state.iter_mut().zip(&self.gains).zip(&self.biases) {
                *value = *value * scale * gain + bias;
            }
        }
    }
}
