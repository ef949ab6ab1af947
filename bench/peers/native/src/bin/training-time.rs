//! Prints the seconds that one thread takes to train, alone and with parsing the files, as JSON.
//!
//! `training-time CORPUS [TAXONOMY]`

use std::error::Error;
use std::time::Instant;
use std::{env, fs};

use tagfall::train::{Settings, train};
use tagfall::{corpus, taxonomy};

fn main() -> Result<(), Box<dyn Error>> {
    let files = env::args().skip(1).map(fs::read).collect::<Result<Vec<_>, _>>()?;
    let start = Instant::now();
    let (corpus, _) = corpus::read("corpus", files.first().ok_or("give a corpus")?, &Default::default())?;
    let taxonomy = files.get(1).map(|bytes| taxonomy::read("taxonomy", bytes, &Default::default())).transpose()?;
    let settings = Settings { keep_rare_words: true, ..Settings::default() };
    let read = Instant::now();
    train(&corpus, taxonomy.as_ref().map(|(taxonomy, _)| taxonomy), &settings, &|_| {})?;
    println!(r#"{{"alone": {}, "whole": {}}}"#, read.elapsed().as_secs_f64(), start.elapsed().as_secs_f64());
    Ok(())
}
