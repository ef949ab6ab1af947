//! A text as a vector in which every word counts, whether or not the model knows it.

use crate::features::WordBlock;
use crate::text::{Analyzer, Term, TermKind, TextSettings, Word};

const MAX_WORDS: usize = 120;
/// N-grams join the forms and typos of a word. Further into a text they cost more than they give.
const WORDS_WITH_GRAMS: usize = 32;
/// The n-grams of a word weigh this much of it, together.
const GRAMS_WEIGHT: f32 = 0.9;
const PAIR_WEIGHT: f32 = 0.5;
const IDF_POWER: f32 = 0.75;
/// Only the answers can say what such a word means.
const UNKNOWN_WEIGHT: f32 = 1.25;

/// Terms by ascending hash, with weights of length 1.
#[derive(Debug, Default)]
pub(super) struct Vector(pub Vec<(u32, f32)>);

impl Vector {
    #[inline(never)]
    pub fn dot(&self, other: &Self) -> f32 {
        let (mut here, mut there, mut sum) = (0, 0, 0.0);
        while let (Some(ours), Some(theirs)) = (self.0.get(here), other.0.get(there)) {
            sum += if ours.0 == theirs.0 { ours.1 * theirs.1 } else { 0.0 };
            here += usize::from(ours.0 <= theirs.0);
            there += usize::from(theirs.0 <= ours.0);
        }
        sum
    }

    fn weight(&self, hash: u32) -> f32 {
        self.0.binary_search_by_key(&hash, |&(hash, _)| hash).map_or(0.0, |at| self.0[at].1)
    }
}

pub(super) struct Reading {
    /// How many were read.
    pub words: usize,
    /// Each with its part of the vector's squared length as its amount.
    terms: Vec<Term>,
    pub vector: Vector,
}

impl Reading {
    /// Divides the cosine with another text among the words.
    pub fn shares(&self, other: &Vector) -> Vec<f32> {
        let mut shares = vec![0.0; self.words];
        for term in &self.terms {
            let share = term.amount * other.weight(term.hash as u32) / self.vector.weight(term.hash as u32);
            term.words.iter().for_each(|&word| shares[word as usize] += share / 2.0);
        }
        shares
    }
}

/// Reads with a model's stemmer and IDFs, but always with n-grams and pairs, and with all columns as one.
pub(super) struct Reader<'a> {
    block: &'a WordBlock,
    analyzer: Analyzer,
}

impl<'a> Reader<'a> {
    pub fn new(block: &'a WordBlock) -> Self {
        let settings =
            TextSettings { ngrams: true, pairs: true, opening: false, ..block.analyzer().settings().clone() };
        Self { block, analyzer: Analyzer::new(settings) }
    }

    pub fn read(&self, text: &str) -> Reading {
        let mut words = self.analyzer.words(text);
        words.truncate(MAX_WORDS);
        let mut tokens: Vec<_> = words.iter().map(|word| self.analyzer.token(&word.text, 0)).collect();
        tokens.iter_mut().skip(WORDS_WITH_GRAMS).for_each(|token| token.grams.clear());
        let weights: Vec<f32> = words.iter().zip(&tokens).map(|(word, token)| self.weight(word, token.stem)).collect();

        let mut terms = self.analyzer.terms(tokens.iter().map(Some));
        for term in &mut terms {
            let [first, last] = term.words.map(|word| word as usize);
            let emphasis = match term.kind {
                TermKind::Gram => GRAMS_WEIGHT / (tokens[first].grams.len() as f32).sqrt(),
                TermKind::Pair => PAIR_WEIGHT,
                _ => 1.0,
            };
            let weight = emphasis * (weights[first] + weights[last]) / 2.0;
            term.amount = weight * weight;
        }
        let total: f32 = terms.iter().map(|term| term.amount).sum();
        terms.iter_mut().for_each(|term| term.amount /= total);
        let mut packed: Vec<u64> =
            terms.iter().map(|term| term.hash << 32 | u64::from(term.amount.to_bits())).collect();
        packed.sort_unstable();
        let entry = |repeats: &[u64]| {
            ((repeats[0] >> 32) as u32, repeats.iter().map(|&term| f32::from_bits(term as u32)).sum::<f32>().sqrt())
        };
        Reading {
            words: words.len(),
            terms,
            vector: Vector(packed.chunk_by(|a, b| a >> 32 == b >> 32).map(entry).collect()),
        }
    }

    fn weight(&self, word: &Word, stem: u64) -> f32 {
        let (vocabulary, mut fields) = (self.block.vocabulary(), 1..=self.analyzer.settings().more_fields);
        let elsewhere = || fields.find_map(|field| vocabulary.idf(self.analyzer.stem_hash(&word.text, field)));
        let weigh = |idf: u8| libm::powf(f32::from(idf.max(1)), IDF_POWER);
        vocabulary.idf(stem).or_else(elsewhere).map_or(UNKNOWN_WEIGHT * weigh(vocabulary.unknown_idf()), weigh)
    }
}
