//! The model file: a header, tagged sections and a checksum. `docs/model-file.md` specifies it.

mod blocks;
mod coder;
#[cfg(feature = "full")]
mod documents;
mod head;
mod labels;
mod linear;
mod numbers;
#[cfg(feature = "full")]
mod postings;
#[cfg(feature = "full")]
mod support;
mod tables;
mod terms;

pub(super) use linear::{PAGE_FEATURES, PackedPages};

use super::Model;
use super::scorer::Scorer;

/// The format that this release writes and reads.
pub const FORMAT_VERSION: u32 = 1;

/// What every model file starts with.
pub const MAGIC: &[u8; 8] = b"\x89TAGFALL";
const HEADER_BYTES: usize = 16;
const CHECKSUM_BYTES: usize = 4;
/// No count in a file may pass this. It is far above real use, and bounds what a false count can allocate.
const MAX_COUNT: u64 = 1 << 28;

type SectionTag = [u8; 4];
type Section = (SectionTag, Vec<u8>);
const HEAD: SectionTag = *b"HEAD";
const NAMES: SectionTag = *b"NAME";
const TAXONOMY: SectionTag = *b"TAXO";
const TREE: SectionTag = *b"TREE";
const TERMS: SectionTag = *b"TERM";
const SPELLING: SectionTag = *b"SPEL";
const LINEAR: SectionTag = *b"LINE";
#[cfg(feature = "full")]
const NEIGHBOURS: SectionTag = *b"NEAR";
#[cfg(feature = "full")]
const SUPPORT: SectionTag = *b"KERN";

/// Why bytes do not load as a model.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ModelError {
    /// The magic number is missing.
    #[error("this is not a Tagfall model; `tagfall train` makes one")]
    NotAModel,
    /// The bytes are HTML.
    #[error(
        "this is an HTML page, not a Tagfall model; the server may have answered with an error page, so check the URL"
    )]
    WebPage,
    /// The file is shorter than its header says.
    #[error("the model is truncated after {0} bytes; download or copy it again")]
    Truncated(usize),
    /// The checksum or a section is wrong.
    #[error("the model is corrupted; download or copy it again")]
    Corrupted,
    /// A later release wrote it.
    #[error("the model was made by a newer Tagfall (its {0} is version {1}); upgrade Tagfall to load it")]
    Newer(&'static str, u32),
    /// The tag-only build lacks its stemmer or learner, or it takes ready vectors.
    #[error("the model's language, learner or input needs the full build of Tagfall")]
    NeedsFullBuild,
}

impl ModelError {
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::NotAModel | Self::WebPage => "NOT_A_MODEL",
            Self::Truncated(_) => "MODEL_TRUNCATED",
            Self::Corrupted => "MODEL_CORRUPTED",
            Self::Newer(..) => "MODEL_TOO_NEW",
            Self::NeedsFullBuild => "NEEDS_FULL_BUILD",
        }
    }
}

type Loaded<T> = Result<T, ModelError>;

impl Model {
    /// Loads a model file.
    pub fn from_bytes(bytes: &[u8]) -> crate::Result<Self> {
        let sections = sections(bytes)?;
        let section = |tag: SectionTag| {
            sections.iter().find(|(found, _)| *found == tag).map(|&(_, payload)| payload).ok_or(ModelError::Corrupted)
        };
        let (origin, analyzer, decision) = head::read(section(HEAD)?)?;
        let (taxonomy, label_counts) = labels::read_taxonomy(section(NAMES)?, section(TAXONOMY)?)?;
        let tree = labels::read_tree(section(TREE)?, &taxonomy)?;
        let vocabulary = terms::read(section(TERMS)?)?;
        let scorer = match origin.learner {
            #[cfg(feature = "full")]
            super::Learner::Knn => {
                Scorer::Neighbours(documents::read(section(NEIGHBOURS)?, &vocabulary, &tree, &taxonomy)?)
            }
            #[cfg(feature = "full")]
            super::Learner::KernelSvm => {
                Scorer::Support(support::read(section(SUPPORT)?, &vocabulary, &tree, &taxonomy)?)
            }
            _ => Scorer::Linear(linear::read(section(LINEAR)?, &vocabulary, &tree)?),
        };
        Ok(Self {
            origin,
            analyzer,
            vocabulary,
            taxonomy,
            label_counts,
            tree,
            scorer,
            decision,
            spelling: terms::read_spelling(section(SPELLING)?)?,
            names: Default::default(),
        })
    }

    /// The model as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.file_around(self.body())
    }

    /// The sections that calibration does not change.
    pub(crate) fn body(&self) -> Vec<Section> {
        let (names, taxonomy) = labels::write_taxonomy(&self.taxonomy, &self.label_counts);
        let scorer = match &self.scorer {
            Scorer::Linear(weights) => (LINEAR, linear::write(weights, &self.vocabulary, &self.tree)),
            #[cfg(feature = "full")]
            Scorer::Neighbours(neighbours) => (NEIGHBOURS, documents::write(neighbours, &self.vocabulary)),
            #[cfg(feature = "full")]
            Scorer::Support(machines) => (SUPPORT, support::write(machines, &self.vocabulary)),
        };
        vec![
            (NAMES, names),
            (TAXONOMY, taxonomy),
            (TREE, labels::write_tree(&self.tree)),
            (TERMS, terms::write(&self.vocabulary)),
            (SPELLING, terms::write_spelling(&self.spelling)),
            scorer,
        ]
    }

    pub(crate) fn file_around(&self, mut sections: Vec<Section>) -> Vec<u8> {
        sections.insert(0, (HEAD, head::write(self)));
        let length =
            HEADER_BYTES + sections.iter().map(|(_, payload)| 8 + payload.len()).sum::<usize>() + CHECKSUM_BYTES;
        let mut bytes = [&MAGIC[..], &FORMAT_VERSION.to_le_bytes(), &(length as u32).to_le_bytes()].concat();
        for (tag, payload) in sections {
            bytes.extend(tag);
            bytes.extend((payload.len() as u32).to_le_bytes());
            bytes.extend(payload);
        }
        bytes.extend(crc_32(&bytes).to_le_bytes());
        bytes
    }
}

/// The checksum of gzip. Its tables take 16 kB, which is quicker to work out than to download.
#[inline(never)]
fn crc_32(bytes: &[u8]) -> u32 {
    crc::Crc::<u32, crc::Table<16>>::new(&crc::CRC_32_ISO_HDLC).checksum(bytes)
}

fn u32_at(bytes: &[u8], offset: usize) -> Option<u32> {
    bytes.get(offset..)?.first_chunk().copied().map(u32::from_le_bytes)
}

/// Checks the frame, and splits what it holds.
fn sections(bytes: &[u8]) -> Loaded<Vec<(SectionTag, &[u8])>> {
    if !bytes.starts_with(MAGIC) && !MAGIC.starts_with(bytes) {
        let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
        return Err(if text.starts_with(b"<") { ModelError::WebPage } else { ModelError::NotAModel });
    }
    let truncated = ModelError::Truncated(bytes.len());
    let (Some(version), Some(length)) = (u32_at(bytes, 8), u32_at(bytes, 12)) else { return Err(truncated) };
    if version > FORMAT_VERSION {
        return Err(ModelError::Newer("file format", version));
    }
    if version < FORMAT_VERSION {
        return Err(ModelError::Corrupted);
    }
    if bytes.len() < length as usize {
        return Err(truncated);
    }
    let (checked, checksum) = bytes.split_at(bytes.len() - CHECKSUM_BYTES);
    if u32_at(checksum, 0) != Some(crc_32(checked)) {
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
    Ok(sections)
}
