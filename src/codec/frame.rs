//! What every format has: a header, tagged sections and a checksum.

use std::ops::RangeInclusive;

use super::{Loaded, ModelError};

/// The format that this release writes.
pub const FORMAT_VERSION: u32 = 2;
const READABLE_VERSIONS: RangeInclusive<u32> = 1..=FORMAT_VERSION;

/// What every model file starts with.
pub const MAGIC: &[u8; 8] = b"\x89TAGFALL";
const HEADER_BYTES: usize = 16;
const CHECKSUM_BYTES: usize = 4;

/// One that starts with a capital is required: a reader that lacks it would give other tags. Any other may be skipped.
pub type SectionTag = [u8; 4];
pub type Section = (SectionTag, Vec<u8>);

pub fn framed(sections: Vec<Section>) -> Vec<u8> {
    let length = HEADER_BYTES + sections.iter().map(|(_, payload)| 8 + payload.len()).sum::<usize>() + CHECKSUM_BYTES;
    let mut bytes = [&MAGIC[..], &FORMAT_VERSION.to_le_bytes(), &(length as u32).to_le_bytes()].concat();
    for (tag, payload) in sections {
        bytes.extend(tag);
        bytes.extend((payload.len() as u32).to_le_bytes());
        bytes.extend(payload);
    }
    bytes.extend(crc_32(&bytes).to_le_bytes());
    bytes
}

/// The contents of a file whose frame is sound.
pub struct Sections<'a> {
    pub version: u32,
    sections: Vec<(SectionTag, &'a [u8])>,
}

impl<'a> Sections<'a> {
    pub fn read(bytes: &'a [u8]) -> Loaded<Self> {
        if !bytes.starts_with(MAGIC) && !MAGIC.starts_with(bytes) {
            let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
            return Err(if text.starts_with(b"<") { ModelError::WebPage } else { ModelError::NotAModel });
        }
        let truncated = ModelError::Truncated(bytes.len());
        let (Some(version), Some(length)) = (u32_at(bytes, 8), u32_at(bytes, 12)) else { return Err(truncated) };
        if version > FORMAT_VERSION {
            return Err(ModelError::Newer("file format", version));
        }
        if bytes.len() < length as usize {
            return Err(truncated);
        }
        let (checked, checksum) = bytes.split_at(bytes.len() - CHECKSUM_BYTES);
        if !READABLE_VERSIONS.contains(&version) || u32_at(checksum, 0) != Some(crc_32(checked)) {
            return Err(ModelError::Corrupted);
        }
        let mut rest = checked.get(HEADER_BYTES..).ok_or(ModelError::Corrupted)?;
        let mut sections = Vec::new();
        while let Some((&tag, after_tag)) = rest.split_first_chunk() {
            let length = u32_at(after_tag, 0).ok_or(ModelError::Corrupted)?;
            let (payload, after) = after_tag[4..].split_at_checked(length as usize).ok_or(ModelError::Corrupted)?;
            sections.push((tag, payload));
            rest = after;
        }
        Ok(Self { version, sections })
    }

    pub fn find(&self, tag: SectionTag) -> Option<&'a [u8]> {
        self.sections.iter().find(|(found, _)| *found == tag).map(|&(_, payload)| payload)
    }

    pub fn get(&self, tag: SectionTag) -> Loaded<&'a [u8]> {
        self.find(tag).ok_or(ModelError::Corrupted)
    }

    /// Fails if a required section is not among the `known`.
    pub fn check_required(&self, known: &[SectionTag]) -> Loaded<()> {
        let is_fine = |(tag, _): &(SectionTag, &[u8])| !tag[0].is_ascii_uppercase() || known.contains(tag);
        if self.sections.iter().all(is_fine) { Ok(()) } else { Err(ModelError::Unknown("section")) }
    }
}

/// The checksum of gzip. Its tables take 16 kB, which is quicker to work out than to download.
#[inline(never)]
pub fn crc_32(bytes: &[u8]) -> u32 {
    crc::Crc::<u32, crc::Table<16>>::new(&crc::CRC_32_ISO_HDLC).checksum(bytes)
}

fn u32_at(bytes: &[u8], offset: usize) -> Option<u32> {
    bytes.get(offset..)?.first_chunk().copied().map(u32::from_le_bytes)
}
