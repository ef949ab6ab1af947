//! What correcting typos gains on mistyped text, and costs on clean text. All with default settings.

use rand::RngExt;
use rand::seq::IndexedRandom;
use tagfall::corpus::Corpus;
use tagfall::eval::evaluate;
use tagfall::model::{Model, TagOptions};
use tagfall::random::{Random, seeded};
use tagfall::train::Settings;

use crate::Result;
use crate::corpora::{Corpora, DataSet};
use crate::page::table;

pub fn run(corpora: &Corpora) -> Result<String> {
    let (jobs, naics) = (corpora.open("jobs")?, corpora.open("naics")?);
    let banking = DataSet { train: corpora.split("banking77", "train-5")?, ..corpora.open("banking77")? };
    let rows = [
        row("jobs", &jobs)?,
        row("jobs, 600 rows", &jobs.drawn(600, 0))?,
        row("jobs, the taxonomy alone", &jobs.drawn(0, 0))?,
        row("naics, 600 rows", &naics.drawn(600, 0))?,
        row("naics, the taxonomy alone", &naics.drawn(0, 0))?,
        row("banking77, 5 rows a label", &banking)?,
    ];
    Ok(table("Model | Clean text | The same, uncorrected | A typo in each text | The same, uncorrected", 1, rows))
}

fn row(name: &str, data: &DataSet) -> Result<String> {
    let (mut mistyped, mut random) = (data.test.clone(), seeded(1, 0));
    mistyped
        .documents
        .iter_mut()
        .for_each(|document| document.text = with_a_typo(&document.text.to_string(), &mut random).into());
    let accuracy = |model: &Model, corpus: &Corpus| -> Result<f64> {
        Ok(100.0 * evaluate(model, corpus, &TagOptions::default())?.accuracy.value)
    };
    let model = data.trained(&Settings::default())?.model;
    let (clean, typo) = (accuracy(&model, &data.test)?, accuracy(&model, &mistyped)?);
    let model = model.without_spelling();
    let (plain_clean, plain_typo) = (accuracy(&model, &data.test)?, accuracy(&model, &mistyped)?);
    Ok(format!("{name} | {clean:.2} | {plain_clean:.2} | {typo:.2} | {plain_typo:.2}"))
}

/// Drops, adds or changes a letter, or swaps two, in one word of at least 3 letters.
fn with_a_typo(text: &str, random: &mut Random) -> String {
    let words = tagfall::text::words(text);
    let long: Vec<_> = words.iter().filter(|word| word.text.chars().count() >= 3).collect();
    let Some(word) = long.choose(random) else { return text.to_owned() };
    let mut letters: Vec<char> = word.text.chars().collect();
    while letters.iter().copied().eq(word.text.chars()) {
        let (at, letter) = (random.random_range(0..letters.len()), random.random_range('a'..='z'));
        match random.random_range(0..4) {
            0 => _ = letters.remove(at),
            1 => letters.insert(at, letter),
            2 => letters[at] = letter,
            _ => letters.swap(at, at.saturating_sub(1)),
        }
    }
    [&text[..word.span.start], &String::from_iter(letters), &text[word.span.end..]].concat()
}
