//! Forecasts against measured times, in CPU time on one thread; and the corpora's power-law fits.
//!
//! `cargo bench --bench forecast -- CORPORA [NAME…]`, where `CORPORA` is the folder of corpora.

use std::error::Error;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::{env, fs};

use cpu_time::ProcessTime;
use tagfall::corpus::{self, Corpus, ReadOptions};
use tagfall::model::TagOptions;
use tagfall::scaling::{HEAD_SHARE, PILOT_SECONDS, Pilots, curves, forecast};
use tagfall::taxonomy::{self, Taxonomy, TaxonomyOptions};
use tagfall::train::{Settings, train};
use tagfall::tree::Shape;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const BOTH: &[Shape] = &[Shape::Flat, Shape::Compact];
const CASES: [(&str, Option<&str>, &[Shape]); 6] = [
    ("reuters", None, &[]),
    ("jobs", Some("jobs/taxonomy.csv"), BOTH),
    ("naics", Some("naics/taxonomy.csv"), BOTH),
    ("medline-titles", Some("medline/mtrees.txt"), BOTH),
    ("medline", Some("medline/mtrees.txt"), BOTH),
    ("yso", None, &[Shape::Learned]),
];
const TAGGED_DOCUMENTS: usize = 4000;

fn main() -> Result {
    let arguments: Vec<String> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let (folder, names) = arguments.split_first().ok_or("give the folder of corpora")?;
    let folder = PathBuf::from(folder);
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global()?;

    let mut fits = String::new();
    println!("| Corpus | Shape | Largest pilot | Forecasting | c | Forecast (range) | Measured | Ratio | A document |");
    println!("|---|---|--:|--:|--:|--:|--:|--:|--:|");
    for (name, taxonomy, shapes) in CASES {
        if !names.is_empty() && !names.iter().any(|wanted| wanted == name) {
            continue;
        }
        let documents = read_corpus(&folder.join(name).join("train.csv.gz"))?;
        let test = read_corpus(&folder.join(name).join("test.csv.gz"))?;
        let taxonomy = taxonomy.map(|file| read_taxonomy(&folder.join(file))).transpose()?;
        for &shape in shapes {
            println!("| {name} | {shape:?} | {} |", race(&documents, &test, taxonomy.as_ref(), shape)?);
        }
        let fit = curves(&documents, None, HEAD_SHARE)?.overall.fit;
        let (beta, r2) = (fit.beta.unwrap_or(f64::NAN), fit.r2.unwrap_or(f64::NAN));
        fits += &format!("| {name} | {} | {} | {beta:.4} | {r2:.3} | {} |\n", fit.labels, fit.head, fit.verdict_text);
    }
    print!("\n| Corpus | Labels | Head | β | R² | Verdict |\n|---|--:|--:|--:|--:|---|\n{fits}");
    Ok(())
}

/// Forecasts first, then trains and tags.
fn race(corpus: &Corpus, test: &Corpus, taxonomy: Option<&Taxonomy>, shape: Shape) -> Result<String> {
    let settings = Settings { shape: Some(shape), keep_rare_words: true, ..Settings::default() };
    let start = ProcessTime::now();
    let clock = || start.elapsed().as_secs_f64();
    let pilots = Pilots { clock: &clock, seconds: PILOT_SECONDS, on_progress: &|_| {} };
    let predicted = forecast(corpus, taxonomy, &settings, pilots)?;
    let forecasting = clock();
    let trained = train(corpus, taxonomy, &settings, &|_| {})?;
    let training = clock() - forecasting;
    let tagged = &test.documents[..TAGGED_DOCUMENTS.min(test.documents.len())];
    for document in tagged {
        black_box(trained.model.tag(&document.text, &TagOptions::default())?);
    }
    let per_document = (clock() - training - forecasting) / tagged.len() as f64;

    let largest = predicted.pilots.last().map_or(0, |pilot| pilot.documents);
    let range = predicted.times.training;
    Ok(format!(
        "{:.0}% | {forecasting:.1} s | {:.2} | {:.1} s ({:.1} to {:.1}) | {training:.1} s | {:.2} | {:.0} µs, {:.0} µs",
        100.0 * largest as f64 / corpus.documents.len() as f64,
        predicted.exponent,
        range.likely,
        range.low,
        range.high,
        range.likely / training,
        1e6 * predicted.times.per_document.likely,
        1e6 * per_document,
    ))
}

fn read_corpus(path: &Path) -> Result<Corpus> {
    Ok(corpus::read(&path.to_string_lossy(), &fs::read(path)?, &ReadOptions::default())?.0)
}

fn read_taxonomy(path: &Path) -> Result<Taxonomy> {
    Ok(taxonomy::read(&path.to_string_lossy(), &fs::read(path)?, &TaxonomyOptions::default())?.0)
}
