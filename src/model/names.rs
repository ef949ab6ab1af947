//! How much of a label's name is in a text.

use std::sync::OnceLock;

use super::Model;
use crate::features::{Featurized, WordBlock};

/// Words are alike if they start with the same bytes, this many: "myocardium" and "myocardial".
const START_BYTES: usize = 5;

/// What is known of each leaf's label, found when first needed so that loading stays quick.
#[derive(Debug, Default)]
pub(crate) struct Names(OnceLock<Vec<OnceLock<Named>>>);

/// All that ranking needs of a label, in one place.
#[derive(Clone, Debug)]
pub(super) struct Named {
    pub label: u32,
    /// The logarithm of 1 more than its number of training documents.
    pub frequency: f32,
    words: Box<[NameWord]>,
}

#[derive(Clone, Debug)]
struct NameWord {
    stem: u64,
    start: u64,
    /// Relative to that of an unknown word.
    idf: f32,
}

/// The stems and starts of a text's words, whatever their fields.
pub(super) struct Wording {
    stems: Keys,
    starts: Keys,
}

/// A set that says no from one bit, which is its usual answer.
struct Keys {
    bits: [u64; 16],
    ascending: Vec<u64>,
}

impl Keys {
    fn new(mut keys: Vec<u64>) -> Self {
        let mut bits = [0; 16];
        keys.iter().map(|&key| Self::place(key)).for_each(|(word, bit)| bits[word] |= bit);
        keys.sort_unstable();
        Self { bits, ascending: keys }
    }

    #[inline(always)]
    fn place(key: u64) -> (usize, u64) {
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 54;
        ((hash >> 6) as usize, 1 << (hash & 63))
    }

    #[inline(always)]
    fn contains(&self, key: u64) -> bool {
        let (word, bit) = Self::place(key);
        self.bits[word] & bit != 0 && self.ascending.binary_search(&key).is_ok()
    }
}

/// What a name and a text share.
pub(super) struct NameMatch {
    /// The share of the name's words that are in the text.
    pub share: f32,
    /// The sum of their IDFs.
    pub idf: f32,
    /// The share of the name, by IDF, whose words start like some word of the text.
    pub alike: f32,
}

impl Named {
    pub fn matched(&self, wording: &Wording) -> NameMatch {
        let (mut found, mut idf, mut alike, mut whole) = (0.0, 0.0, 0.0, f32::MIN_POSITIVE);
        for word in &self.words {
            if wording.stems.contains(word.stem) {
                found += 1.0;
                idf += word.idf;
            }
            alike += if wording.starts.contains(word.start) { word.idf } else { 0.0 };
            whole += word.idf;
        }
        NameMatch { share: found / self.words.len().max(1) as f32, idf, alike: alike / whole }
    }
}

impl Model {
    pub(super) fn wording(&self, featurized: &Featurized) -> Wording {
        let words = featurized.words.iter().zip(&featurized.read_as);
        let texts = words.map(|(word, read_as)| read_as.as_deref().unwrap_or(&word.text));
        let stems = texts.clone().zip(&featurized.tokens).map(|(text, token)| match token.field {
            0 => token.stem,
            _ => self.featurizer.words().map_or(0, |block| block.analyzer().stem_hash(text, 0)),
        });
        Wording { stems: Keys::new(stems.collect()), starts: Keys::new(texts.map(start).collect()) }
    }

    pub(super) fn named(&self, leaf: u32) -> &Named {
        let names = self.names.0.get_or_init(|| vec![OnceLock::new(); self.tree.nodes().len()]);
        names[leaf as usize].get_or_init(|| {
            let label = self.tree.label(leaf, &self.taxonomy).expect("a leaf has a label");
            let name = &self.taxonomy.concepts()[label as usize].name;
            let words = self.featurizer.words().map(|block| name_words(name, block)).unwrap_or_default();
            Named { label, frequency: libm::logf(1.0 + self.label_counts[label as usize] as f32), words }
        })
    }
}

fn name_words(name: &str, block: &WordBlock) -> Box<[NameWord]> {
    let (analyzer, vocabulary) = (block.analyzer(), block.vocabulary());
    let word = |text: &str| {
        let (stem, unknown) = (analyzer.stem_hash(text, 0), vocabulary.unknown_idf().max(1));
        NameWord {
            stem,
            start: start(text),
            idf: f32::from(vocabulary.idf(stem).unwrap_or(unknown)) / f32::from(unknown),
        }
    };
    analyzer.words(name).iter().map(|it| word(&it.text)).collect()
}

fn start(word: &str) -> u64 {
    word.bytes().take(START_BYTES).fold(0, |start, byte| start << 8 | u64::from(byte))
}
