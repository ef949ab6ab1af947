//! The gaps and the weights of a list of documents, as adaptive numbers.

use crate::codec::{Decoder, Encoder, Loaded, Numbers, Odds, SCALES, scale_of};

/// The distribution of one kind of stored weight, which is never 0.
#[derive(Clone, Default)]
pub struct WeightValues {
    negative: Odds,
    sizes: [Numbers; 2],
}

impl WeightValues {
    pub fn write(&mut self, encoder: &mut Encoder, weight: i8) {
        encoder.bit(&mut self.negative, weight < 0);
        self.sizes[usize::from(weight < 0)].write(encoder, weight.unsigned_abs() - 1);
    }

    #[inline]
    pub fn read(&mut self, decoder: &mut Decoder) -> Loaded<i8> {
        let negative = decoder.bit(&mut self.negative);
        let size = self.sizes[usize::from(negative)].read_below(decoder, i8::MAX as u8)? as i8 + 1;
        Ok(if negative { -size } else { size })
    }
}

/// The distributions of the gaps in an ascending run of numbers, by the room that each has on average.
pub struct Gaps(Vec<Numbers>);

impl Default for Gaps {
    fn default() -> Self {
        Self(vec![Numbers::default(); SCALES])
    }
}

impl Gaps {
    /// Writes `number`, the next of `left` numbers in `room`, and moves the start of `room` past it.
    pub fn write(&mut self, encoder: &mut Encoder, room: &mut std::ops::Range<u32>, left: u32, number: u32) {
        self.0[scale_of(room.len() as u32 / left)].write(encoder, number - room.start);
        room.start = number + 1;
    }

    #[inline]
    pub fn read(&mut self, decoder: &mut Decoder, room: &mut std::ops::Range<u32>, left: u32) -> Loaded<u32> {
        let size = room.len() as u32;
        room.start += self.0[scale_of(size / left)].read_below(decoder, size)? + 1;
        Ok(room.start - 1)
    }
}
