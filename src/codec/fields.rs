//! Settings as a run of numbers. Flags are counted, so that a later release can add some.

use super::coder::{Decoder, Encoder};
use super::numbers::Numbers;
use super::{Loaded, ModelError};

pub struct FieldWriter {
    pub encoder: Encoder,
    numbers: Numbers,
}

impl FieldWriter {
    pub fn new() -> Self {
        Self { encoder: Encoder::new(), numbers: Numbers::default() }
    }

    pub fn number(&mut self, number: u32) {
        self.numbers.write(&mut self.encoder, number);
    }

    pub fn list(&mut self, numbers: impl ExactSizeIterator<Item = u32>) {
        self.number(numbers.len() as u32);
        numbers.for_each(|number| self.number(number));
    }

    pub fn choice<T: PartialEq>(&mut self, all: &[T], chosen: T) {
        self.number(all.iter().take_while(|&other| *other != chosen).count() as u32);
    }

    pub fn flags(&mut self, flags: &[bool]) {
        self.list(flags.iter().map(|&flag| flag.into()));
    }

    pub fn strings(&mut self, strings: &[String]) {
        self.number(strings.len() as u32);
        strings.iter().for_each(|string| self.list(string.bytes().map(u32::from)));
    }
}

pub struct FieldReader<'a> {
    pub decoder: Decoder<'a>,
    numbers: Numbers,
}

impl<'a> FieldReader<'a> {
    pub fn new(payload: &'a [u8]) -> Loaded<Self> {
        Ok(Self { decoder: Decoder::new(payload)?, numbers: Numbers::default() })
    }

    #[inline(never)]
    pub fn number(&mut self) -> Loaded<u32> {
        self.numbers.read_below(&mut self.decoder, 1u64 << 32)
    }

    pub fn list(&mut self) -> Loaded<Vec<u32>> {
        (0..self.number()?).map(|_| self.number()).collect()
    }

    /// One of `all`, by its index. `what` names it if it is none of them.
    pub fn choice<T: Copy>(&mut self, all: &[T], what: &'static str) -> Loaded<T> {
        all.get(self.number()? as usize).copied().ok_or(ModelError::Unknown(what))
    }

    /// Those that the file lacks are off. One that this release lacks must be off.
    pub fn flags<const N: usize>(&mut self) -> Loaded<[bool; N]> {
        let flags = self.list()?;
        if flags.iter().skip(N).any(|&flag| flag != 0) {
            return Err(ModelError::Unknown("setting"));
        }
        Ok(std::array::from_fn(|index| flags.get(index).is_some_and(|&flag| flag != 0)))
    }

    pub fn strings(&mut self) -> Loaded<Vec<String>> {
        let string = |bytes: Vec<u32>| String::from_utf8(bytes.into_iter().map(|byte| byte as u8).collect());
        (0..self.number()?).map(|_| string(self.list()?).map_err(|_| ModelError::Corrupted)).collect()
    }
}
