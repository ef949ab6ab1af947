//! `tagfall curves`.

use std::path::PathBuf;

use tagfall::scaling::{HEAD_SHARE, curves};

use crate::error::{Failure, Result};
use crate::files::Output;
use crate::input::InputArguments;
use crate::report;

#[derive(clap::Args)]
pub struct Arguments {
    /// Labelled texts
    #[arg(value_name = "CORPUS", required = true)]
    corpora: Vec<PathBuf>,
    /// Fit the largest labels that hold this share of the data; 1 fits them all
    #[arg(long, value_name = "SHARE", default_value_t = HEAD_SHARE)]
    head: f64,
    /// Print everything as JSON, with each label's size
    #[arg(long)]
    json: bool,
    /// Also draw the curves in an SVG file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    input: InputArguments,
}

pub fn run(arguments: &Arguments) -> Result {
    let inputs = || arguments.corpora.iter().chain(&arguments.input.taxonomy);
    let plot = arguments.svg.as_ref().map(|path| Output::new(path, inputs()).map(|file| (path, file))).transpose()?;
    let (corpus, taxonomy) = arguments.input.read(&arguments.corpora)?;
    let curves = curves(&corpus, taxonomy.as_ref(), arguments.head)?;
    if let Some((path, file)) = plot {
        file.write(|out| out.write_all(report::plot::svg(&curves).as_bytes()).map_err(Failure::writing(path)))?;
    }
    report::print(arguments.json, &curves, || report::scaling::curves(&curves, arguments.head))
}
