//! Whole numbers under fixed distributions. The file holds these, so a stream can be read without those before it.

use super::coder::{Decoder, Encoder, SHARE_BITS, Shares};
use super::numbers::Numbers;
use super::{Loaded, MAX_COUNT, ModelError};

/// A number below this is a symbol of its own. A larger one's symbol holds its length and first three digits.
const OWN_SYMBOLS: u32 = 32;
const LEAST_PLAIN_BITS: u32 = OWN_SYMBOLS.ilog2() - 2;
const SYMBOLS: usize = (OWN_SYMBOLS + 4 * (MAX_COUNT.ilog2() - OWN_SYMBOLS.ilog2())) as usize;
const MAX_LEVEL: u32 = 64;

/// A number's symbol, and how many of its low bits that leaves.
fn split(number: u32) -> (usize, u32) {
    if number < OWN_SYMBOLS {
        return (number as usize, 0);
    }
    let plain_bits = number.ilog2() - 2;
    ((OWN_SYMBOLS + 4 * (plain_bits - LEAST_PLAIN_BITS) + (number >> plain_bits & 3)) as usize, plain_bits)
}

/// Counts are stored as levels, about two for each doubling: 0, 2, 3, 4, 6, 8, 12…
fn worth(level: u32) -> u64 {
    level.checked_sub(1).map_or(0, |step| (2 + u64::from(step & 1)) << (step >> 1))
}

/// How often each table has met each symbol.
pub struct Tally(Vec<[u32; SYMBOLS]>);

impl Tally {
    pub fn new(tables: usize) -> Self {
        Self(vec![[0; SYMBOLS]; tables])
    }

    pub fn count(&mut self, table: usize, number: u32) {
        self.0[table][split(number).0] += 1;
    }

    /// Writes the tables that fit these counts.
    pub fn write(&self, encoder: &mut Encoder) -> Tables {
        let level = |&count: &u32| (0..MAX_LEVEL).take_while(|&level| 3 * worth(level) < 5 * u64::from(count)).count();
        let [mut lengths, mut changes]: [Numbers; 2] = Default::default();
        let table = |counts: &[u32; SYMBOLS]| {
            let length = counts.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1);
            lengths.write(encoder, length as u32);
            let levels: Vec<u32> = counts[..length].iter().map(|count| level(count) as u32).collect();
            for (&before, &level) in [0].iter().chain(&levels).zip(&levels) {
                changes.write_signed(encoder, level as i32 - before as i32);
            }
            shares(&levels)
        };
        Tables(self.0.iter().map(table).collect())
    }
}

/// Each symbol's share of the coder's range. A symbol that occurs at all has a share.
fn shares(levels: &[u32]) -> Shares {
    let (total, room) =
        (levels.iter().map(|&level| worth(level)).sum::<u64>(), (1 << SHARE_BITS) - levels.len() as u64);
    let mut end = 0;
    let next_end = |&level: &u32| {
        end += if level == 0 { 0 } else { 1 + worth(level) * room / total };
        end as u16
    };
    Shares::new(levels.iter().map(next_end))
}

/// Numbered distributions.
#[derive(Debug)]
pub struct Tables(Vec<Shares>);

impl Tables {
    pub fn read(decoder: &mut Decoder, tables: usize) -> Loaded<Self> {
        let [mut lengths, mut changes]: [Numbers; 2] = Default::default();
        let table = |_| {
            let (mut levels, mut level) = (Vec::new(), 0u32);
            for _ in 0..lengths.read_below(decoder, SYMBOLS as u32 + 1)? {
                let next = level.checked_add_signed(changes.read_signed(decoder)?);
                level = next.filter(|&level| level <= MAX_LEVEL).ok_or(ModelError::Corrupted)?;
                levels.push(level);
            }
            Ok(shares(&levels))
        };
        (0..tables).map(table).collect::<Loaded<_>>().map(Self)
    }

    /// Writes a number that was counted for this table.
    #[inline(never)]
    pub fn write(&self, encoder: &mut Encoder, table: usize, number: u32) {
        let (symbol, plain_bits) = split(number);
        encoder.symbol(&self.0[table], symbol);
        encoder.plain(number.into(), plain_bits);
    }

    /// Reads a number, which must be below `limit`.
    #[inline]
    pub fn below(&self, decoder: &mut Decoder, table: usize, limit: u32) -> Option<u32> {
        let symbol = decoder.symbol(&self.0[table])?;
        let number = symbol.checked_sub(OWN_SYMBOLS).map_or(symbol, |large| {
            let plain_bits = LEAST_PLAIN_BITS + large / 4;
            (4 + large % 4) << plain_bits | decoder.plain(plain_bits) as u32
        });
        (number < limit).then_some(number)
    }
}
