//! Dense vectors as small integers, whose products are quick, and exact on every target.

use wide::{i16x8, i32x4};

const LANES: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Rounded {
    steps: Vec<i16x8>,
    /// What 1 is worth.
    pub scale: f32,
}

impl Rounded {
    /// To a byte for each number, as a file holds it.
    #[cfg(feature = "full")]
    pub fn coarse(values: &[f32]) -> Self {
        Self::to_levels(values, 127.0)
    }

    /// As finely as the longest vectors allow without overflow.
    pub fn fine(values: &[f32]) -> Self {
        Self::to_levels(values, 511.0)
    }

    fn to_levels(values: &[f32], levels: f32) -> Self {
        let scale = values.iter().fold(1e-12, |size: f32, value| size.max(value.abs())) / levels;
        Self::new(values, scale, |value| (value / scale + 0.5f32.copysign(value)) as i16)
    }

    pub fn new<T: Copy>(values: &[T], scale: f32, integer: impl Fn(T) -> i16) -> Self {
        let step = |part: &[T]| i16x8::new(std::array::from_fn(|lane| part.get(lane).map_or(0, |&it| integer(it))));
        Self { steps: values.chunks(LANES).map(step).collect(), scale }
    }

    /// Followed by a few zeros.
    pub fn integers(&self) -> impl Iterator<Item = i16> {
        self.steps.iter().flat_map(|step| step.to_array())
    }

    /// A shorter vector counts as filled up with zeros.
    #[inline(never)]
    pub fn dot(&self, other: &Self) -> f32 {
        let (steps, mut sums) = (self.steps.len().min(other.steps.len()), i32x4::ZERO);
        let ((ours, our_rest), (theirs, their_rest)) =
            (self.steps[..steps].as_chunks::<4>(), other.steps[..steps].as_chunks::<4>());
        for (a, b) in ours.iter().zip(theirs) {
            sums += (a[0].dot(b[0]) + a[1].dot(b[1])) + (a[2].dot(b[2]) + a[3].dot(b[3]));
        }
        our_rest.iter().zip(their_rest).for_each(|(a, &b)| sums += a.dot(b));
        sums.reduce_add() as f32 * self.scale * other.scale
    }
}
