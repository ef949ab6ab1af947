//! `tagfall calibrate`.

use std::path::PathBuf;

use tagfall::corpus::ReadOptions;
use tagfall::eval::recalibrate;

use crate::error::Result;
use crate::files::Output;
use crate::input::{self, CorpusArguments};
use crate::meaning::EncoderArgument;
use crate::{progress, report};

#[derive(clap::Args)]
pub struct Arguments {
    /// A .tagfall file
    model: PathBuf,
    /// A coded random sample of the texts that the model will meet, none of which it was trained on; 300 rows are enough
    #[arg(value_name = "CORPUS", required = true)]
    corpora: Vec<PathBuf>,
    /// Where to save the calibrated model
    #[arg(short, long, value_name = "MODEL.tagfall")]
    output: PathBuf,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    encoder: EncoderArgument,
    #[command(flatten)]
    reading: CorpusArguments,
}

pub fn run(arguments: &Arguments) -> Result {
    let output = Output::new(&arguments.output, arguments.corpora.iter().chain([&arguments.model]))?.for_model()?;
    let model = arguments.encoder.read_model(&arguments.model)?;
    // One of several files may hold examples of other subjects.
    let may_lack_labels = arguments.corpora.len() > 1;
    let options = ReadOptions { may_lack_labels, ..arguments.reading.options(&model.summary().fields) };
    let sample = input::gather(&arguments.corpora, &options)?.corpus;
    report::note(&report::sampling::unused(&ReadOptions { group_column: None, weight_column: None, ..options }));
    let spinner = progress::spinner("Calibrating");
    let (bytes, outcome) = recalibrate(&model, &sample)?;
    drop(spinner);
    output.write(|out| Ok(out.write_all(&bytes)?))?;
    report::print(arguments.json, &outcome, || report::training::calibration(&arguments.output, &outcome))
}
