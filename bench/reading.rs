//! The CPU time and the memory that reading takes, as a corpus doubles.
//!
//! `cargo bench --bench reading -- CORPORA`, where `CORPORA` is the folder of corpora. Memory is reported on Linux.

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::{env, fs};

use cpu_time::ProcessTime;
use flate2::read::GzDecoder;
use tagfall::corpus::{self, ReadOptions};

const LINES: [usize; 4] = [65_000, 130_000, 260_000, usize::MAX];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args().nth(1).filter(|argument| argument != "--bench").ok_or("give the folder of corpora")?;
    let path = Path::new(&folder).join("yso/train.csv.gz");
    println!("| Rows | File | CPU time | Peak memory |\n|--:|--:|--:|--:|");
    // Each size is larger than the last, so the process's peak is always that of the latest.
    for lines in LINES {
        let mut bytes = Vec::new();
        for line in BufReader::new(GzDecoder::new(fs::File::open(&path)?)).split(b'\n').take(lines) {
            bytes.extend(line?);
            bytes.push(b'\n');
        }
        let start = ProcessTime::now();
        let (corpus, _) = corpus::read("train.csv", &bytes, &ReadOptions::default())?;
        let seconds = start.elapsed().as_secs_f64();
        let memory = peak_megabytes().map_or_else(String::new, |peak| format!("{peak:.0} MB"));
        println!("| {} | {:.0} MB | {seconds:.2} s | {memory} |", corpus.documents.len(), bytes.len() as f64 / 1e6);
    }
    Ok(())
}

fn peak_megabytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: f64 = status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
