//! Dense vectors in training.

use crate::learn::{LANES, Lanes, from_slice};

#[derive(Clone)]
pub(super) struct Dense(Vec<Lanes>);

impl Dense {
    pub fn new(values: &[f32]) -> Self {
        Self(values.chunks(LANES).map(from_slice).collect())
    }

    pub fn zeros(length: usize) -> Self {
        Self(vec![Lanes::ZERO; length.div_ceil(LANES)])
    }

    pub fn mean<'a>(vectors: impl Iterator<Item = &'a [f32]>, length: usize) -> Self {
        let (mut sum, mut count) = (Self::zeros(length), 0usize);
        for vector in vectors {
            sum.add(1.0, &Self::new(vector));
            count += 1;
        }
        sum.scaled(1.0 / count.max(1) as f32)
    }

    fn scaled(self, factor: f32) -> Self {
        Self(self.0.into_iter().map(|lanes| lanes * factor).collect())
    }

    /// With length 1.
    pub fn unit(self) -> Self {
        let length = self.dot(&self).sqrt();
        self.scaled(1.0 / length.max(1e-6))
    }

    /// The first numbers.
    pub fn values(&self, length: usize) -> Vec<f32> {
        self.0.iter().flat_map(|lanes| lanes.to_array()).take(length).collect()
    }

    /// Adds a multiple of another, as far as both go.
    #[inline(never)]
    pub fn add(&mut self, factor: f32, other: &Self) {
        let factor = Lanes::splat(factor);
        self.0.iter_mut().zip(&other.0).for_each(|(own, &other)| *own += other * factor);
    }

    #[inline(never)]
    pub fn dot(&self, other: &Self) -> f32 {
        self.0.iter().zip(&other.0).fold(Lanes::ZERO, |sum, (&own, &other)| sum + own * other).to_array().iter().sum()
    }
}
