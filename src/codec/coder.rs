//! A range coder. A model's weights take a few bits each, mostly predictable from the tree, which a
//! byte-oriented compressor cannot use.

use std::hint::select_unpredictable;

use super::{Loaded, ModelError};

const PROBABILITY_BITS: u32 = 16;
/// Keeps a probability off 0 and 1, so that every bit takes some room and a short payload cannot decode forever.
const PROBABILITY_MARGIN: u16 = 64;
const SLOWEST_SHIFT: u8 = 7;
/// The shares of a table's symbols add up to at most 2 to this power.
pub const SHARE_BITS: u32 = 15;
const GUIDE_BITS: u32 = 6;
const PLAIN_BITS_AT_ONCE: u32 = 12;
const TOP: u32 = 1 << 24;

/// The running estimate of how often one kind of bit is 0.
#[derive(Clone, Copy)]
pub struct Odds {
    of_zero: u16,
    seen: u8,
}

impl Default for Odds {
    fn default() -> Self {
        Self { of_zero: 1 << (PROBABILITY_BITS - 1), seen: 0 }
    }
}

impl Odds {
    /// The part of `range` that stands for a 0.
    #[inline]
    fn split(self, range: u32) -> u32 {
        (range >> PROBABILITY_BITS) * u32::from(self.of_zero)
    }

    /// Learns fast at first, and more slowly as evidence builds up.
    #[inline(always)]
    fn learn(&mut self, bit: bool) {
        let shift = (self.seen + 2).ilog2();
        self.seen += u8::from(self.seen + 2 < 1 << SLOWEST_SHIFT);
        let after_one = self.of_zero - ((self.of_zero - PROBABILITY_MARGIN) >> shift);
        let after_zero = self.of_zero + ((u16::MAX - PROBABILITY_MARGIN - self.of_zero) >> shift);
        self.of_zero = select_unpredictable(bit, after_one, after_zero);
    }
}

/// A fixed distribution of symbols.
#[derive(Debug)]
pub struct Shares {
    /// Where each symbol's share starts, and then where the last one ends.
    bounds: Box<[u16]>,
    /// For each equal stretch of the range, the first symbol that reaches into it.
    guide: [u8; 1 << GUIDE_BITS],
}

impl Shares {
    /// From where each share ends. There must be fewer than 256.
    pub fn new(ends: impl Iterator<Item = u16>) -> Self {
        let bounds: Box<[u16]> = std::iter::once(0).chain(ends).collect();
        let mut guide = [0; 1 << GUIDE_BITS];
        for (next_symbol, &end) in (1..).zip(&bounds[1..]) {
            guide[usize::from(end).div_ceil(1 << (SHARE_BITS - GUIDE_BITS))..].fill(next_symbol);
        }
        Self { bounds, guide }
    }
}

pub struct Encoder {
    bytes: Vec<u8>,
    low: u32,
    range: u32,
}

impl Encoder {
    pub fn new() -> Self {
        Self { bytes: Vec::new(), low: 0, range: u32::MAX }
    }

    #[inline]
    pub fn bit(&mut self, odds: &mut Odds, bit: bool) {
        let split = odds.split(self.range);
        self.narrow(select_unpredictable(bit, split, 0), select_unpredictable(bit, self.range - split, split));
        odds.learn(bit);
    }

    #[inline]
    pub fn symbol(&mut self, shares: &Shares, symbol: usize) {
        let (unit, start) = (self.range >> SHARE_BITS, shares.bounds[symbol]);
        self.narrow(unit * u32::from(start), unit * u32::from(shares.bounds[symbol + 1] - start));
    }

    /// The low `count` bits of `value`, each as likely 0 as 1.
    pub fn plain(&mut self, value: u64, mut count: u32) {
        while count > 0 {
            let taken = count.min(PLAIN_BITS_AT_ONCE);
            count -= taken;
            let unit = self.range >> taken;
            self.narrow(unit * ((value >> count) as u32 & ((1 << taken) - 1)), unit);
        }
    }

    pub fn float(&mut self, value: f32) {
        self.plain(value.to_bits().into(), 32);
    }

    #[inline]
    fn narrow(&mut self, offset: u32, range: u32) {
        let (low, mut carry) = self.low.overflowing_add(offset);
        for byte in self.bytes.iter_mut().rev() {
            if !carry {
                break;
            }
            (*byte, carry) = byte.overflowing_add(1);
        }
        (self.low, self.range) = (low, range);
        while self.range < TOP {
            self.bytes.push((self.low >> 24) as u8);
            self.low <<= 8;
            self.range <<= 8;
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(self.low.to_be_bytes());
        self.bytes
    }
}

pub struct Decoder<'a> {
    bytes: &'a [u8],
    next: usize,
    code: u32,
    range: u32,
}

impl<'a> Decoder<'a> {
    pub fn new(bytes: &'a [u8]) -> Loaded<Self> {
        let first = bytes.first_chunk().ok_or(ModelError::Corrupted)?;
        Ok(Self { bytes, next: first.len(), code: u32::from_be_bytes(*first), range: u32::MAX })
    }

    #[inline(always)]
    pub fn bit(&mut self, odds: &mut Odds) -> bool {
        let split = odds.split(self.range);
        let bit = self.code >= split;
        self.narrow(select_unpredictable(bit, split, 0), select_unpredictable(bit, self.range - split, split));
        odds.learn(bit);
        bit
    }

    #[inline]
    pub fn symbol(&mut self, shares: &Shares) -> Option<u32> {
        let unit = self.range >> SHARE_BITS;
        let point = self.code / unit;
        let mut symbol = usize::from(*shares.guide.get((point >> (SHARE_BITS - GUIDE_BITS)) as usize)?);
        while point >= u32::from(*shares.bounds.get(symbol + 1)?) {
            symbol += 1;
        }
        let (start, end) = (u32::from(shares.bounds[symbol]), u32::from(shares.bounds[symbol + 1]));
        self.narrow(unit * start, unit * (end - start));
        Some(symbol as u32)
    }

    #[inline]
    pub fn plain(&mut self, mut count: u32) -> u64 {
        let mut value = 0;
        while count > 0 {
            let taken = count.min(PLAIN_BITS_AT_ONCE);
            count -= taken;
            let unit = self.range >> taken;
            let digit = (self.code / unit).min((1 << taken) - 1);
            self.narrow(unit * digit, unit);
            value = value << taken | u64::from(digit);
        }
        value
    }

    /// A number of a size that no sum of a model's can overflow with.
    pub fn float(&mut self) -> Loaded<f32> {
        Some(f32::from_bits(self.plain(32) as u32)).filter(|value| value.abs() < 1e6).ok_or(ModelError::Corrupted)
    }

    /// How many bytes it has in all, which bounds any count of what takes a byte or more.
    pub fn len(&self) -> u64 {
        self.bytes.len() as u64
    }

    /// What follows the stream, once all of it has been read.
    pub fn rest(&self) -> Option<&'a [u8]> {
        self.bytes.get(self.next..)
    }

    /// Fails once more has been read than was written.
    #[inline]
    pub fn check(&self) -> Loaded<()> {
        if self.next <= self.bytes.len() { Ok(()) } else { Err(ModelError::Corrupted) }
    }

    #[inline(always)]
    fn narrow(&mut self, offset: u32, range: u32) {
        (self.code, self.range) = (self.code - offset, range);
        while self.range < TOP {
            self.code = self.code << 8 | u32::from(self.bytes.get(self.next).copied().unwrap_or(0));
            self.next += 1;
            self.range <<= 8;
        }
    }
}
