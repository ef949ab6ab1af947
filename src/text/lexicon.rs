//! The terms of a training set: which become features, and how rare each is.

use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::Xxh3Default;

use super::vector::IDF_STEP;
use super::{Analyzer, Spelling, Term, Token, Vector, Vocabulary, Word};
use crate::learn::{Matrix, matrix_from_rows};
use crate::parallel;

/// Texts are handled in batches of this many, to bound the memory that is in flight.
const BATCH: usize = 4096;

/// Texts as sequences of tokens, so that each distinct word is stemmed and hashed once.
#[derive(Debug)]
pub struct Tokenized {
    analyzer: Analyzer,
    /// Each distinct word, and its token.
    words: Vec<String>,
    tokens: Vec<Token>,
    texts: Vec<Vec<u32>>,
    identities: Vec<u64>,
}

impl Tokenized {
    /// Reads every text.
    pub fn new(analyzer: Analyzer, texts: &[&str]) -> Self {
        let mut token_ids = FxHashMap::<(String, u32), u32>::default();
        let mut tokenized =
            Self { analyzer, words: Vec::new(), tokens: Vec::new(), texts: Vec::new(), identities: Vec::new() };
        for batch in texts.chunks(BATCH) {
            for words in parallel::map(batch, |text| tokenized.analyzer.words(text)) {
                tokenized.identities.push(identity(&words));
                let ids = words.into_iter().map(|word| {
                    *token_ids.entry((word.text, word.field)).or_insert_with_key(|(text, field)| {
                        tokenized.words.push(text.clone());
                        tokenized.tokens.push(tokenized.analyzer.token(text, *field));
                        tokenized.tokens.len() as u32 - 1
                    })
                });
                // Collecting in place would keep the words' much larger allocation.
                let mut text = Vec::with_capacity(ids.len());
                text.extend(ids);
                tokenized.texts.push(text);
            }
        }
        tokenized
    }

    /// The analyzer that read them.
    pub fn analyzer(&self) -> &Analyzer {
        &self.analyzer
    }

    /// A hash that is equal for texts with the same words.
    pub fn identity(&self, text: usize) -> u64 {
        self.identities[text]
    }

    /// The hash of [`Self::identity`] for a text on its own.
    pub fn identity_of(text: &str) -> u64 {
        identity(&super::words(text))
    }

    fn tokens_of(&self, text: usize) -> impl Iterator<Item = &Token> {
        self.texts[text].iter().map(|&id| &self.tokens[id as usize])
    }

    fn terms(&self, text: usize, withheld: &FxHashSet<u64>) -> Vec<Term> {
        self.analyzer.terms(self.tokens_of(text).map(|token| Some(token).filter(|_| !withheld.contains(&token.stem))))
    }
}

fn identity(words: &[Word]) -> u64 {
    let mut hasher = Xxh3Default::new();
    for word in words {
        hasher.update(word.text.as_bytes());
        hasher.update(b" ");
    }
    hasher.digest()
}

/// The features of a training set, in the order of their hashes.
#[derive(Debug)]
pub struct Lexicon {
    hashes: Vec<u64>,
    rarities: Vec<u8>,
    unknown_rarity: u8,
    features: FxHashMap<u64, u32>,
    /// Stems that give no term of any kind.
    withheld: FxHashSet<u64>,
}

/// In how many distinct texts a term stands.
#[derive(Clone, Copy)]
struct Tally {
    texts: u32,
    in_a_name: bool,
}

impl Lexicon {
    /// Finds the features of some of the texts: `documents`, and the labels' `names`.
    ///
    /// Without `keep_rare_words`, what stands in one distinct document and in no name gives no feature. That goes
    /// for a pair of common words too, which may be a person's full name.
    pub fn fit(tokenized: &Tokenized, documents: &[usize], names: &[usize], keep_rare_words: bool) -> Self {
        let mut seen = FxHashSet::default();
        let distinct: Vec<usize> =
            documents.iter().copied().filter(|&text| seen.insert(tokenized.identity(text))).collect();
        let is_shared = |tally: &Tally| tally.texts > 1 || tally.in_a_name;

        let mut withheld = FxHashSet::default();
        if !keep_rare_words {
            let stems = tally(&distinct, names, |text| tokenized.tokens_of(text).map(|token| token.stem).collect());
            withheld.extend(stems.iter().filter(|(_, tally)| !is_shared(tally)).map(|(&stem, _)| stem));
        }
        let terms =
            tally(&distinct, names, |text| tokenized.terms(text, &withheld).iter().map(|term| term.hash).collect());
        let mut kept: Vec<(u64, Tally)> =
            terms.into_iter().filter(|(_, tally)| is_shared(tally) || keep_rare_words).collect();
        kept.sort_unstable_by_key(|&(hash, _)| hash);

        let text_count = (distinct.len() + names.len()) as f64;
        let rarity = |texts: u32| {
            let idf = 1.0 + libm::log((1.0 + text_count) / (1.0 + f64::from(texts)));
            (idf / f64::from(IDF_STEP)).round() as u8
        };
        let hashes: Vec<u64> = kept.iter().map(|&(hash, _)| hash).collect();
        Self {
            features: hashes.iter().copied().zip(0..).collect(),
            rarities: kept.iter().map(|(_, tally)| rarity(tally.texts)).collect(),
            unknown_rarity: rarity(1),
            hashes,
            withheld,
        }
    }

    /// Each feature's term hash.
    pub fn hashes(&self) -> &[u64] {
        &self.hashes
    }

    /// A feature's inverse document frequency, as vectors are weighed with it.
    pub fn idf(&self, feature: u32) -> f32 {
        f32::from(self.rarities[feature as usize]) * IDF_STEP
    }

    /// The spelling of the words in some of the texts, less those that are withheld.
    pub fn spelling(&self, tokenized: &Tokenized, texts: &[usize]) -> Spelling {
        let mut occurs = vec![false; tokenized.tokens.len()];
        texts.iter().flat_map(|&text| &tokenized.texts[text]).for_each(|&id| occurs[id as usize] = true);
        let is_spelled = |token: &Token| !token.unspaced && !self.withheld.contains(&token.stem);
        let ids = (0..occurs.len()).filter(|&id| occurs[id] && is_spelled(&tokenized.tokens[id]));
        Spelling::of(&ids.map(|id| tokenized.words[id].as_str()).collect::<Vec<_>>())
    }

    /// The vectors of some of the texts, a row each.
    pub fn matrix(&self, tokenized: &Tokenized, texts: &[usize]) -> Matrix {
        let look_up = |hash| self.features.get(&hash).map(|&feature| (feature, self.rarities[feature as usize]));
        let vector =
            |&text: &usize| Vector::weigh(&tokenized.terms(text, &self.withheld), self.unknown_rarity, look_up);
        let vectors = texts.chunks(BATCH).flat_map(|batch| parallel::map(batch, vector));
        let rows = vectors.map(|vector| vector.entries.into_iter().map(|entry| (entry.feature, entry.value)));
        matrix_from_rows(self.hashes.len(), rows)
    }

    /// How often each feature stands in some of the texts, a row each.
    pub fn counts(&self, tokenized: &Tokenized, texts: &[usize]) -> Matrix {
        let counts = |&text: &usize| {
            let mut counts = std::collections::BTreeMap::<u32, f32>::new();
            for term in tokenized.terms(text, &self.withheld) {
                if let Some(&feature) = self.features.get(&term.hash) {
                    *counts.entry(feature).or_default() += term.amount;
                }
            }
            counts.into_iter().filter(|&(_, count)| count != 0.0)
        };
        matrix_from_rows(self.hashes.len(), texts.iter().map(counts))
    }

    /// The vocabulary of the `used` features, and the new number of each old one. Where two terms get one
    /// fingerprint, the commoner keeps it.
    pub fn vocabulary(&self, used: &[bool]) -> (Vocabulary, Vec<Option<u32>>) {
        let used: Vec<usize> = (0..self.hashes.len()).filter(|&feature| used[feature]).collect();
        let buckets = used.len() as u32;
        let fingerprint = |feature: usize| Vocabulary::fingerprint(self.hashes[feature], buckets);
        let rivals = used.chunk_by(|&a, &b| fingerprint(a) == fingerprint(b));
        let kept: Vec<usize> =
            rivals.filter_map(|rivals| rivals.iter().copied().min_by_key(|&at| self.rarities[at])).collect();

        let mut renumbered = vec![None; self.hashes.len()];
        for (new, &old) in (0..).zip(&kept) {
            renumbered[old] = Some(new);
        }
        let fingerprints = kept.iter().map(|&feature| fingerprint(feature)).collect();
        let rarities = kept.iter().map(|&feature| self.rarities[feature]).collect();
        let vocabulary = Vocabulary::new(buckets, fingerprints, rarities, self.unknown_rarity);
        (vocabulary.expect("fingerprints of ascending hashes ascend within their range"), renumbered)
    }
}

/// Counts the texts that hold each of the hashes that `hashes_of` gives.
fn tally(documents: &[usize], names: &[usize], hashes_of: impl Fn(usize) -> Vec<u64> + Sync) -> FxHashMap<u64, Tally> {
    let distinct_hashes = |&text: &usize| {
        let mut hashes = hashes_of(text);
        hashes.sort_unstable();
        hashes.dedup();
        hashes
    };
    let mut tallies = FxHashMap::<u64, Tally>::default();
    for (texts, in_a_name) in [(documents, false), (names, true)] {
        for hash in texts.chunks(BATCH).flat_map(|batch| parallel::map(batch, distinct_hashes)).flatten() {
            let tally = tallies.entry(hash).or_insert(Tally { texts: 0, in_a_name });
            tally.texts += 1;
            tally.in_a_name |= in_a_name;
        }
    }
    tallies
}
