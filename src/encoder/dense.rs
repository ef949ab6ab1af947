//! A dense layer of 8-bit weights, which is nine tenths of an encoder's work.
//!
//! The widest product that every wasm runtime has is of eight pairs of 16-bit integers. So a token's state is rounded
//! to integers, and a few outputs' weights at a time are widened into the processor's nearest cache, where all tokens
//! then meet them. General runtimes repack their operands for large batches, which a sentence is not.

use bytemuck::{cast, cast_slice, cast_slice_mut};
use wide::{i16x8, i32x4};

use super::graph::Quantized;
use super::lanes::{LANES, Lanes, pack};

/// The inputs of one product.
pub const STEP: usize = 8;
/// The greatest size of a rounded state. With weights up to 255, a sum of [`MAX_INPUTS`] then fits in 32 bits.
const LEVELS: f32 = 2047.0;
pub const MAX_INPUTS: usize = 4096;
/// Tokens that share each load of weights. With [`LANES`] outputs, their sums fill half of the registers.
const TOKENS: usize = 2;

/// The states of some tokens, as integers.
pub struct Rounded {
    /// By group of [`TOKENS`], then by step.
    values: Vec<[i16x8; TOKENS]>,
    /// What 1 is worth for each token.
    scales: Vec<f32>,
}

impl Rounded {
    #[inline(never)]
    pub fn new(states: &[Lanes], width: usize) -> Self {
        // Adding this leaves the nearest integer in a float's low bits.
        const ROUNDER: f32 = 12_582_912.0;
        let (tokens, steps) = (states.len() / width, width * LANES / STEP);
        let mut values = vec![[i16x8::ZERO; TOKENS]; tokens.div_ceil(TOKENS) * steps];
        let round = |(token, state): (usize, &[Lanes])| {
            let sizes = state.iter().fold(Lanes::splat(1e-9), |sizes, value| sizes.fast_max(value.abs()));
            let scale = sizes.to_array().into_iter().fold(0.0, f32::max) / LEVELS;
            let inverse = Lanes::splat(1.0 / scale);
            for (step, pair) in values[token / TOKENS * steps..].iter_mut().zip(state.as_chunks::<2>().0) {
                let bits: [i32; STEP] = cast([pair[0] * inverse + ROUNDER, pair[1] * inverse + ROUNDER]);
                step[token % TOKENS] = i16x8::new(std::array::from_fn(|lane| bits[lane] as i16));
            }
            scale
        };
        let scales = states.chunks(width).enumerate().map(round).collect();
        Self { values, scales }
    }
}

pub struct Dense {
    /// By group of [`LANES`] outputs, then by step, then by output.
    weights: Vec<[[i8; STEP]; LANES]>,
    zeros: Vec<[i8; LANES]>,
    scales: Vec<Lanes>,
    biases: Vec<Lanes>,
}

impl Dense {
    /// The matrix has a row for each input.
    pub fn new(matrix: &Quantized, biases: &[f32]) -> Self {
        let (steps, outputs) = (matrix.rows / STEP, biases.len());
        let tile = |index: usize| {
            let corner = index % steps * STEP * outputs + index / steps * LANES;
            std::array::from_fn(|output| std::array::from_fn(|input| matrix.values[corner + input * outputs + output]))
        };
        Self {
            weights: (0..steps * outputs / LANES).map(tile).collect(),
            zeros: matrix.zeros.as_chunks().0.to_vec(),
            scales: pack(&matrix.scales),
            biases: pack(biases),
        }
    }

    pub fn width(&self) -> usize {
        self.biases.len()
    }

    /// A row of outputs for each token.
    pub fn apply(&self, input: &Rounded) -> Vec<Lanes> {
        let steps = self.weights.len() / self.width();
        let mut output = vec![Lanes::ZERO; input.scales.len() * self.width()];
        let mut panel = vec![[i16x8::ZERO; LANES]; steps];
        for (group, weights) in self.weights.chunks(steps).enumerate() {
            widen(weights, self.zeros[group], &mut panel);
            self.apply_panel(group, &panel, input, &mut output);
        }
        output
    }

    #[inline(never)]
    fn apply_panel(&self, group: usize, panel: &[[i16x8; LANES]], input: &Rounded, output: &mut [Lanes]) {
        let (scale, bias) = (self.scales[group], self.biases[group]);
        let mut cell = group;
        for (tokens, scales) in input.values.chunks_exact(panel.len()).zip(input.scales.chunks(TOKENS)) {
            for (sums, &own_scale) in products(panel, tokens).into_iter().zip(scales) {
                output[cell] = Lanes::from_i32x4(sums) * own_scale * scale + bias;
                cell += self.width();
            }
        }
    }
}

#[inline(never)]
fn widen(weights: &[[[i8; STEP]; LANES]], zeros: [i8; LANES], panel: &mut [[i16x8; LANES]]) {
    let (narrow, wide): (&[i8], &mut [i16]) = (cast_slice(weights), cast_slice_mut(panel));
    wide.iter_mut().zip(narrow).for_each(|(wide, &narrow)| *wide = narrow.into());
    if zeros != [0; LANES] {
        let zeros = zeros.map(|zero| i16x8::splat(zero.into()));
        panel.iter_mut().for_each(|step| step.iter_mut().zip(zeros).for_each(|(weights, zero)| *weights -= zero));
    }
}

/// For each token, its products with each output's weights. It is written out so that light optimization suffices.
#[inline(always)]
fn products(panel: &[[i16x8; LANES]], tokens: &[[i16x8; TOKENS]]) -> [i32x4; TOKENS] {
    let [mut first, mut second] = [[i32x4::ZERO; LANES]; TOKENS];
    for (weights, &[one, other]) in panel.iter().zip(tokens) {
        (first[0], second[0]) = (first[0] + weights[0].dot(one), second[0] + weights[0].dot(other));
        (first[1], second[1]) = (first[1] + weights[1].dot(one), second[1] + weights[1].dot(other));
        (first[2], second[2]) = (first[2] + weights[2].dot(one), second[2] + weights[2].dot(other));
        (first[3], second[3]) = (first[3] + weights[3].dot(one), second[3] + weights[3].dot(other));
    }
    [totals(first), totals(second)]
}

#[inline(always)]
fn totals(sums: [i32x4; LANES]) -> i32x4 {
    let [a, b, c, d]: [[i32; LANES]; LANES] = cast(sums);
    let column = |lane: usize| i32x4::new([a[lane], b[lane], c[lane], d[lane]]);
    (column(0) + column(1)) + (column(2) + column(3))
}
