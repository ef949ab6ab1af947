//! A Bloom filter of words, whose hash can be had for any edit of a word without spelling the edit out.

/// About one in 30 other words then passes a layer.
const BITS_PER_WORD: usize = 8;
const BITS_SET: u32 = 4;
const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
const MIXER: u64 = 0xd6e8_feb8_6659_fd93;

/// Letters as the digits of a number, the first lowest.
#[derive(Clone, Copy)]
pub(super) struct Digits {
    value: u64,
    /// The worth of the digit after the last.
    scale: u64,
}

impl Digits {
    pub const NONE: Self = Self { value: 0, scale: 1 };

    pub fn of(letters: &[u8]) -> Self {
        letters.iter().fold(Self::NONE, |digits, &letter| digits.then(Self::letter(letter)))
    }

    #[inline(always)]
    pub fn letter(letter: u8) -> Self {
        Self { value: letter.into(), scale: BASE }
    }

    #[inline(always)]
    pub fn then(self, rest: Self) -> Self {
        let value = self.value.wrapping_add(self.scale.wrapping_mul(rest.value));
        Self { value, scale: self.scale.wrapping_mul(rest.scale) }
    }
}

/// Independent layers of blocks. In each layer, a word sets a few bits of one block.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct WordFilter(pub Vec<Vec<u64>>);

impl WordFilter {
    #[cfg(feature = "full")]
    pub(super) fn of(words: &[Vec<u8>], layers: usize) -> Self {
        let layer = |layer: usize| {
            let mut blocks = vec![0; (words.len() * BITS_PER_WORD).div_ceil(64)];
            for letters in words {
                let (block, bits) = place(Digits::of(letters), layer, blocks.len());
                blocks[block] |= bits;
            }
            blocks
        };
        Self((0..layers).map(layer).collect())
    }

    /// About how many words it holds.
    pub(super) fn words(&self) -> usize {
        self.0.first().map_or(0, |blocks| blocks.len() * 64 / BITS_PER_WORD)
    }

    #[inline(always)]
    pub(super) fn may_hold(&self, word: Digits) -> bool {
        let passes = |(layer, blocks): (usize, &Vec<u64>)| {
            let (block, bits) = place(word, layer, blocks.len());
            blocks.get(block).is_some_and(|block| block & bits == bits)
        };
        !self.0.is_empty() && self.0.iter().enumerate().all(passes)
    }
}

#[inline(always)]
fn place(word: Digits, layer: usize, blocks: usize) -> (usize, u64) {
    let hash = (0..=layer).fold(word.value, |hash, _| (hash ^ hash >> 32).wrapping_mul(MIXER));
    let bits = (0..BITS_SET).fold(0, |bits, turn| bits | 1 << (hash >> (8 + 6 * turn) & 63));
    ((((hash >> 32) * blocks as u64) >> 32) as usize, bits)
}
