//! Small corpora and shortcuts that the engine's tests share.

use std::sync::LazyLock;

use proptest::test_runner::{Config, RngSeed};
use rand::RngExt;
use rand::seq::IndexedRandom;
use tagfall::corpus::{Corpus, Document};
use tagfall::model::{Model, TagOptions};
use tagfall::random::{Random, seeded};
use tagfall::taxonomy::{Concept, Taxonomy};
use tagfall::train::{Settings, Trained};
use tagfall::{Input, InputRef};

/// A property test that tries the same cases on every run.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Rows of text and `|`-separated labels.
pub fn corpus(rows: &[(&str, &str)]) -> Corpus {
    rows.iter().map(|&(text, labels)| document(text, labels)).collect()
}

pub fn document(text: impl Into<Input>, labels: &str) -> Document {
    Document { text: text.into(), labels: labels.split('|').map(str::to_owned).collect(), ..Document::default() }
}

/// From `(id, parent)` links; a top-level concept has the parent "". Each name is its id.
pub fn taxonomy(links: &[(&str, &str)]) -> Taxonomy {
    let mut ids: Vec<&str> = Vec::new();
    for &(id, _) in links {
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    let index = |id: &str| ids.iter().position(|&other| other == id).map(|index| index as u32);
    let links: Vec<(u32, u32)> = links.iter().filter_map(|&(id, parent)| index(id).zip(index(parent))).collect();
    Taxonomy::from_links(ids.iter().map(|&id| Concept::new(id, id)).collect(), &links).unwrap()
}

/// Settings for public data, which keep every word.
pub fn public() -> Settings {
    Settings { keep_rare_words: true, ..Settings::default() }
}

pub fn train(corpus: &Corpus, taxonomy: Option<&Taxonomy>, settings: &Settings) -> Trained {
    tagfall::train::train(corpus, taxonomy, settings, &|_| {}).unwrap()
}

pub fn top(count: usize) -> TagOptions {
    TagOptions { top: Some(count), ..TagOptions::default() }
}

pub fn ids<'a>(model: &Model, text: impl Into<InputRef<'a>>, options: &TagOptions) -> Vec<String> {
    model.tag(text, options).unwrap().into_iter().map(|tag| tag.id).collect()
}

pub fn made_up_word(random: &mut Random, letters: usize) -> String {
    (0..letters).map(|_| random.random_range('a'..='z')).collect()
}

/// A made-up subject: a taxonomy of three levels in which every concept has three words of its own.
pub struct World {
    pub taxonomy: Taxonomy,
    words: Vec<Vec<String>>,
    leaves: Vec<u32>,
}

impl World {
    /// With `width` children for each node. Ids are paths such as `2.0.1`.
    pub fn new(width: usize) -> Self {
        let mut links = Vec::new();
        let mut level = vec![String::new()];
        for _ in 0..3 {
            let children = level.iter().flat_map(|parent| {
                (0..width)
                    .map(move |child| (format!("{parent}.{child}").trim_start_matches('.').to_owned(), parent.clone()))
            });
            let children: Vec<(String, String)> = children.collect();
            level = children.iter().map(|(id, _)| id.clone()).collect();
            links.extend(children);
        }
        let taxonomy = taxonomy(&links.iter().map(|(id, parent)| (id.as_str(), parent.as_str())).collect::<Vec<_>>());
        let random = &mut seeded(7, 0);
        let words = links.iter().map(|_| (0..3).map(|_| made_up_word(random, 7)).collect()).collect();
        Self { taxonomy, words, leaves: ((links.len() - level.len()) as u32..links.len() as u32).collect() }
    }

    /// A word of a concept.
    pub fn word(&self, id: &str) -> &str {
        &self.words[self.taxonomy.concepts().iter().position(|concept| concept.id == id).unwrap()][0]
    }

    /// Documents with `labels` labels each, and for each label a word from every level above it. A word is swapped for
    /// a random one with probability `noise`.
    pub fn corpus(&self, documents: usize, labels: usize, noise: f64, seed: u64) -> Corpus {
        let random = &mut seeded(seed, 1);
        let document = |_| {
            let leaves: Vec<u32> = self.leaves.sample(random, labels).copied().collect();
            let mut text = Vec::new();
            for position in leaves.iter().flat_map(|&leaf| self.taxonomy.positions_above([leaf])) {
                let own = self.taxonomy.positions()[position as usize].concept as usize;
                let concept = if random.random_bool(noise) { random.random_range(0..self.words.len()) } else { own };
                text.push(self.words[concept].choose(random).unwrap().as_str());
            }
            let labels = leaves.iter().map(|&leaf| self.taxonomy.concepts()[leaf as usize].id.clone()).collect();
            Document { text: text.join(" ").into(), labels, ..Document::default() }
        };
        (0..documents).map(document).collect()
    }
}

fn sample_file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/samples/{name}.csv.gz", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// One of the site's corpora.
pub fn sample(name: &str) -> Corpus {
    tagfall::corpus::read("sample.csv", &sample_file(name), &Default::default()).unwrap().0
}

pub fn jobs_taxonomy() -> Taxonomy {
    tagfall::taxonomy::read("taxonomy.csv", &sample_file("jobs-taxonomy"), &Default::default()).unwrap().0
}

/// A model of the sample of job titles, with the default settings.
pub static JOBS: LazyLock<Model> =
    LazyLock::new(|| train(&sample("jobs-train"), Some(&jobs_taxonomy()), &Settings::default()).model);
