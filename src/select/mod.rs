//! Which texts should a person code next?
//!
//! With no model, one representative of each group of like texts. With a model, the same among the texts on which its
//! best label leads least: Zhdanov, "Diverse Mini-Batch Active Learning", 2019.

mod kmeans;
mod uncoded;

use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;

use crate::corpus::Document;
use crate::features::{Extracted, Featurizer, Selection};
use crate::model::{Model, TagOptions};
use crate::random::seeded;
use crate::text::{Analyzer, TextSettings, Tokenized};
use crate::{InputRef, Result, parallel};

pub use uncoded::uncoded;

/// A model's doubts narrow the choice to this many texts for each that is picked.
const DOUBTFUL_PER_PICK: usize = 3;
/// Groups are found among this many texts for each pick, drawn at random. More would only take longer.
const GROUPED_PER_PICK: usize = 50;

/// The indices of up to `count` of the `records`, ascending. No two have the same words, and none has those of a `coded`
/// text. They are no random sample, so they cannot measure a model.
pub fn select(
    records: &[Document],
    count: usize,
    coded: &[Document],
    model: Option<&Model>,
    seed: u32,
) -> Result<Vec<usize>> {
    let text = |row: usize| records[row].text.borrowed();
    let random = &mut seeded(seed.into(), 0);
    let mut pool: Vec<usize> = new_texts(records, Vec::from_iter(0..records.len()), coded).collect();
    pool.shuffle(random);
    if let Some(model) = model {
        let leads = parallel::map(&pool, |&row| Ok((lead(model, text(row))?, row)));
        let mut leads = leads.into_iter().collect::<Result<Vec<(f32, usize)>>>()?;
        leads.sort_by(|a, b| a.0.total_cmp(&b.0));
        pool = leads.into_iter().map(|(_, row)| row).collect();
    }
    pool.truncate(count.saturating_mul(if model.is_some() { DOUBTFUL_PER_PICK } else { GROUPED_PER_PICK }));
    if pool.len() > count {
        let texts: Vec<InputRef> = pool.iter().map(|&row| text(row)).collect();
        let extracted = Extracted::new(Analyzer::new(TextSettings::default()), &texts);
        let all: Vec<usize> = (0..pool.len()).collect();
        let vectors = Featurizer::fit(&extracted, Selection::public(&all)).matrix(&extracted, &all);
        pool = kmeans::representatives(&vectors, count, random).into_iter().map(|at| pool[at]).collect();
    }
    pool.sort_unstable();
    Ok(pool)
}

/// As [`select`], but drawn at random and in their random order, so that any start of them is a sample to measure a model
/// on. A text that many rows have is the likelier to come early.
pub fn draw(records: &[Document], count: usize, coded: &[Document], seed: u32) -> Vec<usize> {
    let mut rows = Vec::from_iter(0..records.len());
    rows.shuffle(&mut seeded(seed.into(), 1));
    new_texts(records, rows, coded).take(count).collect()
}

/// Those of `rows` that have a text whose words are not those of an earlier one, or of a `coded` one.
fn new_texts(records: &[Document], rows: Vec<usize>, coded: &[Document]) -> impl Iterator<Item = usize> {
    let identity = |record: &Document| Tokenized::identity_of(record.text.borrowed());
    let mut seen: FxHashSet<u64> = coded.iter().map(identity).collect();
    rows.into_iter().filter(move |&row| !records[row].text.is_blank() && seen.insert(identity(&records[row])))
}

/// How far the best label's score is ahead of the next.
fn lead(model: &Model, text: InputRef) -> Result<f32> {
    let best = model.tag(text, &TagOptions { top: Some(2), ..TagOptions::default() })?;
    let score = |rank: usize| best.get(rank).map_or(0.0, |tag| tag.score);
    Ok(score(0) - score(1))
}
