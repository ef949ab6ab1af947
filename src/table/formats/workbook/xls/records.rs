//! The records that an `.xls` workbook consists of, and the fields within them.

use crate::table::Problem;

const CONTINUE: u16 = 0x3c;

fn cut_short() -> Problem {
    Problem::damaged("a record ends too soon")
}

/// The rest of a stream.
pub(super) struct Records<'a>(pub &'a [u8]);

impl<'a> Records<'a> {
    /// The next record's type and fields, with those of any records that continue it.
    pub fn next(&mut self) -> Result<(u16, Fields<'a>), Problem> {
        let (kind, bytes) = self.piece()?;
        let mut later = Vec::new();
        while self.0.starts_with(&CONTINUE.to_le_bytes()) {
            later.push(self.piece()?.1);
        }
        Ok((kind, Fields { bytes, later: later.into_iter() }))
    }

    fn piece(&mut self) -> Result<(u16, &'a [u8]), Problem> {
        let (&[a, b, c, d], rest) = self.0.split_first_chunk().ok_or_else(cut_short)?;
        let (bytes, rest) = rest.split_at_checked(u16::from_le_bytes([c, d]).into()).ok_or_else(cut_short)?;
        self.0 = rest;
        Ok((u16::from_le_bytes([a, b]), bytes))
    }
}

/// A text, and the font that takes over at each of some places in it.
pub(super) struct Text {
    pub units: Vec<u16>,
    pub fonts: Vec<(u16, u16)>,
}

/// The rest of a record.
pub(super) struct Fields<'a> {
    bytes: &'a [u8],
    later: std::vec::IntoIter<&'a [u8]>,
}

impl Fields<'_> {
    /// How many bytes are left in this piece of the record.
    pub fn left(&self) -> usize {
        self.bytes.len()
    }

    pub fn is_finished(&self) -> bool {
        self.bytes.is_empty() && self.later.len() == 0
    }

    pub fn byte(&mut self) -> Result<u8, Problem> {
        while self.bytes.is_empty() {
            self.bytes = self.later.next().ok_or_else(cut_short)?;
        }
        let first = self.bytes[0];
        self.bytes = &self.bytes[1..];
        Ok(first)
    }

    pub fn bytes<const N: usize>(&mut self) -> Result<[u8; N], Problem> {
        let mut bytes = [0; N];
        bytes.iter_mut().try_for_each(|byte| self.byte().map(|next| *byte = next))?;
        Ok(bytes)
    }

    pub fn short(&mut self) -> Result<u16, Problem> {
        self.bytes().map(u16::from_le_bytes)
    }

    pub fn long(&mut self) -> Result<u32, Problem> {
        self.bytes().map(u32::from_le_bytes)
    }

    /// A text whose length comes first, in two bytes.
    pub fn text(&mut self) -> Result<Text, Problem> {
        let length = self.short()?;
        self.text_of(length)
    }

    /// A text has one byte or two for each unit, and says which again wherever its record is continued.
    pub fn text_of(&mut self, length: u16) -> Result<Text, Problem> {
        const WIDE: u8 = 1;
        const HAS_PHONETICS: u8 = 4;
        const HAS_FONTS: u8 = 8;
        let mut flags = if length == 0 && self.is_finished() { 0 } else { self.byte()? };
        let fonts = if flags & HAS_FONTS == 0 { 0 } else { self.short()? };
        let phonetics = if flags & HAS_PHONETICS == 0 { 0 } else { self.long()? };
        let mut units = Vec::new();
        for _ in 0..length {
            if self.bytes.is_empty() {
                flags = self.byte()?;
            }
            units.push(if flags & WIDE == 0 { self.byte()?.into() } else { self.short()? });
        }
        let fonts = (0..fonts).map(|_| Ok((self.short()?, self.short()?))).collect::<Result<_, Problem>>()?;
        (0..phonetics).try_for_each(|_| self.byte().map(drop))?;
        Ok(Text { units, fonts })
    }
}
