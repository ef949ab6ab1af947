//! The time and the memory that reading takes, as a corpus doubles.

use std::io::Read;

use flate2::read::GzDecoder;
use tagfall::corpus::{self, ReadOptions};

use crate::Result;
use crate::corpora::Corpora;
use crate::measure::measured;
use crate::page::table;

const LINES: [usize; 4] = [65_000, 130_000, 260_000, usize::MAX];

pub fn run(corpora: &Corpora) -> Result<String> {
    let mut whole = Vec::new();
    GzDecoder::new(&corpora.file("yso/train.csv.gz")?[..]).read_to_end(&mut whole)?;
    let mut rows = Vec::new();
    for lines in LINES {
        let length: usize = whole.split_inclusive(|&byte| byte == b'\n').take(lines).map(<[u8]>::len).sum();
        let (corpus, spent) = measured(|| Ok(corpus::read("train.csv", &whole[..length], &ReadOptions::default())?.0))?;
        let (documents, megabytes) = (corpus.documents.len(), length as f64 / 1e6);
        rows.push(format!("{documents} | {megabytes:.0} | {:.2} | {:.0}", spent.seconds, spent.peak));
    }
    Ok(table("Rows | File (MB) | Time (s) | Memory (MB)", 0, rows))
}
