//! `tagfall eval`.

use std::path::PathBuf;

use tagfall::corpus::ReadOptions;
use tagfall::eval::evaluate;

use crate::error::Result;
use crate::input::{self, CorpusArguments};
use crate::meaning::EncoderArgument;
use crate::settings::TaggingArguments;
use crate::{progress, report};

#[derive(clap::Args)]
pub struct Arguments {
    /// A .tagfall file
    model: PathBuf,
    /// Labelled texts that the model was not trained on
    #[arg(value_name = "CORPUS", required = true)]
    corpora: Vec<PathBuf>,
    /// Print everything as JSON, with each label's results
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    encoder: EncoderArgument,
    #[command(flatten)]
    tagging: TaggingArguments,
    #[command(flatten)]
    reading: CorpusArguments,
}

pub fn run(arguments: &Arguments) -> Result {
    let model = arguments.encoder.read_model(&arguments.model)?;
    report::note(&report::model::caveat(&model.summary()));
    let options = ReadOptions { may_lack_labels: true, ..arguments.reading.options(&model.summary().fields) };
    let gathered = input::gather(&arguments.corpora, &options)?;
    report::note(&report::sampling::unused(&options));
    let spinner = progress::spinner("Tagging");
    let evaluation = evaluate(&model, &gathered.corpus, &arguments.tagging.options())?;
    drop(spinner);
    report::print(arguments.json, &evaluation, || report::evaluation::whole(&evaluation))
}
