//! Whole numbers as adaptive bits: Elias gamma, with the length and the first two digits learned.

use super::coder::{Decoder, Encoder, Odds};
use super::{Loaded, MAX_COUNT, ModelError};

const MAX_DIGITS: usize = 40;
const LEARNED_DIGITS: u32 = 2;

/// The distribution of one kind of number.
#[derive(Clone)]
pub struct Numbers {
    longer: [Odds; MAX_DIGITS],
    leading: [[Odds; 1 << LEARNED_DIGITS]; MAX_DIGITS + 1],
    negative: Odds,
}

impl Default for Numbers {
    fn default() -> Self {
        let odds = Odds::default();
        Self { longer: [odds; MAX_DIGITS], leading: [[odds; 1 << LEARNED_DIGITS]; MAX_DIGITS + 1], negative: odds }
    }
}

impl Numbers {
    pub fn write(&mut self, encoder: &mut Encoder, number: impl Into<u64>) {
        let value = number.into() + 1;
        let digits = value.ilog2();
        for length in 0..=digits {
            encoder.bit(&mut self.longer[length as usize], length < digits);
        }
        let plain_digits = digits.saturating_sub(LEARNED_DIGITS);
        for digit in (plain_digits..digits).rev() {
            encoder.bit(&mut self.leading[digits as usize][(value >> (digit + 1)) as usize], value >> digit & 1 == 1);
        }
        encoder.plain(value, plain_digits);
    }

    #[inline]
    pub fn read_wide(&mut self, decoder: &mut Decoder) -> Loaded<u64> {
        let digits = self.longer.iter_mut().position(|odds| !decoder.bit(odds)).ok_or(ModelError::Corrupted)?;
        let plain_digits = (digits as u32).saturating_sub(LEARNED_DIGITS);
        let mut value = 1;
        for _ in plain_digits..digits as u32 {
            value = value << 1 | usize::from(decoder.bit(&mut self.leading[digits][value]));
        }
        let value = (value as u64) << plain_digits | decoder.plain(plain_digits);
        decoder.check().map(|()| value - 1)
    }

    /// A number below `limit`.
    #[inline]
    pub fn read_below(&mut self, decoder: &mut Decoder, limit: impl Into<u64>) -> Loaded<u32> {
        let value = self.read_wide(decoder)?;
        if value < limit.into() { Ok(value as u32) } else { Err(ModelError::Corrupted) }
    }

    #[inline]
    pub fn read(&mut self, decoder: &mut Decoder) -> Loaded<u32> {
        self.read_below(decoder, MAX_COUNT)
    }

    pub fn write_signed(&mut self, encoder: &mut Encoder, number: i32) {
        encoder.bit(&mut self.negative, number < 0);
        self.write(encoder, number.unsigned_abs());
    }

    pub fn read_signed(&mut self, decoder: &mut Decoder) -> Loaded<i32> {
        let negative = decoder.bit(&mut self.negative);
        self.read(decoder).map(|size| if negative { -(size as i32) } else { size as i32 })
    }
}

/// How many contexts [`scale_of`] tells apart.
pub const SCALES: usize = 16;

/// A number's order of magnitude, as a context.
#[inline]
pub fn scale_of(number: u32) -> usize {
    ((u32::BITS - number.leading_zeros()) as usize).min(SCALES - 1)
}
