//! The corpora that docs/results/README.md describes.

use std::fs;
use std::path::PathBuf;

use rand::seq::SliceRandom;
use tagfall::corpus::{self, Corpus, ReadOptions};
use tagfall::random::seeded;
use tagfall::taxonomy::{self, Taxonomy, TaxonomyOptions};
use tagfall::train::{Settings, Trained};

use crate::Result;

/// Their folder.
pub struct Corpora(pub PathBuf);

pub struct DataSet {
    pub train: Corpus,
    pub test: Corpus,
    pub taxonomy: Option<Taxonomy>,
}

impl Corpora {
    pub fn file(&self, path: &str) -> Result<Vec<u8>> {
        let path = self.0.join(path);
        Ok(fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))?)
    }

    pub fn split(&self, name: &str, split: &str) -> Result<Corpus> {
        Ok(corpus::read(
            name,
            &self.file(&format!("{name}/{split}.csv.gz"))?,
            &ReadOptions { may_lack_labels: true, ..ReadOptions::default() },
        )?
        .0)
    }

    pub fn open(&self, name: &str) -> Result<DataSet> {
        let taxonomy_file = match name {
            "makupalat" => Some("makupalat/taxonomy.ttl.gz".into()),
            "jobs" | "naics" | "h2b" => Some(format!("{name}/taxonomy.csv")),
            "medline" | "medline-titles" => Some("medline/mtrees.txt".into()),
            _ => None,
        };
        let read = |file: String| -> Result<Taxonomy> {
            Ok(taxonomy::read(&file, &self.file(&file)?, &TaxonomyOptions::default())?.0)
        };
        let taxonomy = taxonomy_file.map(read).transpose()?;
        Ok(DataSet { train: self.split(name, "train")?, test: self.split(name, "test")?, taxonomy })
    }
}

impl DataSet {
    /// The same with some of its training rows, drawn at random.
    pub fn drawn(&self, rows: usize, draw: u64) -> Self {
        let mut train = self.train.clone();
        train.documents.shuffle(&mut seeded(draw, 0));
        train.documents.truncate(rows);
        Self { train, test: self.test.clone(), taxonomy: self.taxonomy.clone() }
    }

    pub fn trained(&self, settings: &Settings) -> Result<Trained> {
        Ok(tagfall::train::train(&self.train, self.taxonomy.as_ref(), settings, &|_| {})?)
    }
}

/// The defaults, with `--keep-rare-words`.
pub fn public() -> Settings {
    Settings { keep_rare_words: true, ..Settings::default() }
}
