//! The benchmarks of the kernel SVM and of reduction, in CPU time on one thread. Each rewrites its tables in
//! docs/reduction.md.
//!
//! `cargo bench --bench reduction -- CORPORA [paper|shares|growth|libsvm]…`, where `CORPORA` is the folder of corpora.

mod growth;
mod libsvm;
mod paper;
mod shares;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use cpu_time::ProcessTime;
use tagfall::corpus::{self, Corpus, ReadOptions};
use tagfall::reduce::Watch;
use tagfall::reduce::excerpt::{excerpt, largest_labels};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;
type Benchmark = fn(&Path) -> Result<String>;

/// Growth is first, since it reads the peak memory of the whole process.
const BENCHMARKS: [(&str, Benchmark); 4] =
    [("growth", growth::run), ("paper", paper::run), ("shares", shares::run), ("libsvm", libsvm::run)];
const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reduction.md");
const WATCH: Watch<'static> = Watch { clock: &cpu_seconds, ..Watch::NONE };

fn main() -> Result {
    let arguments: Vec<String> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let (folder, wanted) = arguments.split_first().ok_or("give the folder of corpora")?;
    if let Some(unknown) = wanted.iter().find(|name| BENCHMARKS.iter().all(|(known, _)| known != name)) {
        return Err(format!("no benchmark is called {unknown}; choose growth, paper, shares or libsvm").into());
    }
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global()?;
    for (name, run) in BENCHMARKS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            let tables = run(Path::new(folder))?;
            println!("{tables}");
            publish(name, &tables)?;
        }
    }
    Ok(())
}

/// Replaces what stands between a benchmark's two marks in the page.
fn publish(name: &str, tables: &str) -> Result {
    let (page, open, close) = (fs::read_to_string(PAGE)?, format!("<!-- {name} -->"), format!("<!-- /{name} -->"));
    let (before, _) = page.split_once(&open).ok_or("the page lacks an opening mark")?;
    let (_, after) = page.split_once(&close).ok_or("the page lacks a closing mark")?;
    Ok(fs::write(PAGE, format!("{before}{open}\n\n{tables}\n{close}{after}"))?)
}

fn cpu_seconds() -> f64 {
    ProcessTime::now().as_duration().as_secs_f64()
}

fn read(folder: &Path, name: &str, split: &str) -> Result<Corpus> {
    let path = folder.join(name).join(format!("{split}.csv.gz"));
    let bytes = fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(corpus::read(name, &bytes, &ReadOptions::default())?.0)
}

/// The training and test documents of the 24 largest labels: as many as the paper has.
fn reuters(folder: &Path) -> Result<(Corpus, Corpus)> {
    let (train, test) = (read(folder, "reuters", "train")?, read(folder, "reuters", "test")?);
    let labels = largest_labels(&train, 24)?;
    Ok((excerpt(&train, &labels, usize::MAX, 0), excerpt(&test, &labels, usize::MAX, 0)))
}

/// A Markdown table. Its first `words` columns hold words, and the rest numbers.
fn table(header: &str, words: usize, rows: impl IntoIterator<Item = String>) -> String {
    let rules: Vec<&str> = (0..header.split('|').count()).map(|at| if at < words { "---" } else { "--:" }).collect();
    let lines = [header.to_owned(), rules.join(" | ")].into_iter().chain(rows);
    lines.map(|line| format!("| {line} |\n")).collect()
}

fn points(share: f64) -> String {
    format!("{:.1}", 100.0 * share)
}
