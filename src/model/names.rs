//! How much of a label's name is in a text.

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use super::Model;
use super::reading::Reading;

/// Words are alike if they start with the same bytes, this many: "myocardium" and "myocardial".
const START_BYTES: usize = 5;

/// The words of each concept's name, found when first needed so that loading stays quick.
#[derive(Debug, Default)]
pub(crate) struct Names(OnceLock<Vec<OnceLock<Vec<NameWord>>>>);

#[derive(Clone, Debug)]
struct NameWord {
    stem: u64,
    start: u64,
    /// Relative to that of an unknown word.
    rarity: f32,
}

/// The stems and starts of a text's words, whatever their fields.
pub(super) struct Wording {
    stems: FxHashSet<u64>,
    starts: FxHashSet<u64>,
}

/// What a name and a text share.
pub(super) struct NameMatch {
    /// The share of the name's words that are in the text.
    pub share: f32,
    /// The sum of their rarities.
    pub rarity: f32,
    /// The share of the name, by rarity, whose words start like some word of the text.
    pub alike: f32,
}

impl Model {
    pub(super) fn wording(&self, reading: &Reading) -> Wording {
        let words = reading.words.iter().zip(&reading.read_as);
        let texts = words.map(|(word, read_as)| read_as.as_deref().unwrap_or(&word.text));
        let stems = texts.clone().zip(&reading.tokens).map(|(text, token)| match token.field {
            0 => token.stem,
            _ => self.analyzer.stem_hash(text, 0),
        });
        Wording { stems: stems.collect(), starts: texts.map(start).collect() }
    }

    pub(super) fn name_match(&self, label: u32, wording: &Wording) -> NameMatch {
        let name = self.name_words(label);
        let (mut found, mut rarity, mut alike, mut whole) = (0.0, 0.0, 0.0, f32::MIN_POSITIVE);
        for word in name {
            if wording.stems.contains(&word.stem) {
                found += 1.0;
                rarity += word.rarity;
            }
            alike += if wording.starts.contains(&word.start) { word.rarity } else { 0.0 };
            whole += word.rarity;
        }
        NameMatch { share: found / name.len().max(1) as f32, rarity, alike: alike / whole }
    }

    fn name_words(&self, label: u32) -> &[NameWord] {
        let concepts = self.taxonomy.concepts();
        let unknown = self.vocabulary.unknown_rarity().max(1);
        let name_word = |text: &str| {
            let stem = self.analyzer.stem_hash(text, 0);
            let rarity = f32::from(self.vocabulary.rarity(stem).unwrap_or(unknown)) / f32::from(unknown);
            NameWord { stem, start: start(text), rarity }
        };
        let names = self.names.0.get_or_init(|| vec![OnceLock::new(); concepts.len()]);
        names[label as usize].get_or_init(|| {
            self.analyzer.words(&concepts[label as usize].name).iter().map(|word| name_word(&word.text)).collect()
        })
    }
}

fn start(word: &str) -> u64 {
    word.bytes().take(START_BYTES).fold(0, |start, byte| start << 8 | u64::from(byte))
}
