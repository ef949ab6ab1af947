//! `tagfall select`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use tagfall::corpus::ReadOptions;
use tagfall::reduce::write_rows;
use tagfall::select;
use tagfall::train::Settings;

use crate::error::Result;
use crate::files::{self, Output};
use crate::input::{self, CorpusArguments};
use crate::meaning::EncoderArgument;
use crate::own_reading::OwnReadings;
use crate::{progress, report};

#[derive(clap::Args)]
pub struct Arguments {
    /// Records in any format; they need no labels
    file: PathBuf,
    /// How many rows to pick
    #[arg(long, value_name = "N", default_value = "300")]
    count: NonZeroUsize,
    /// Where to save them, unchanged: CSV, or a workbook if the name ends in .xlsx
    #[arg(short, long, value_name = "PICKED.csv")]
    output: PathBuf,
    /// A model of the rows coded so far; those that it is least sure of are picked
    #[arg(long)]
    model: Option<PathBuf>,
    /// Draw the rows at random, as a sample for eval or calibrate
    #[arg(long, conflicts_with = "model")]
    random: bool,
    /// Rows that are coded already, whose texts are not picked again
    #[arg(long, value_name = "FILE")]
    known: Vec<PathBuf>,
    /// Another number gives another choice
    #[arg(long, value_name = "N", default_value_t = Settings::default().seed)]
    seed: u32,
    #[command(flatten)]
    encoder: EncoderArgument,
    #[command(flatten)]
    reading: CorpusArguments,
}

pub fn run(arguments: &Arguments) -> Result {
    let inputs = arguments.model.iter().chain(&arguments.known).chain([&arguments.file]);
    let output = Output::new(&arguments.output, inputs)?.for_rows()?;
    let model = arguments.model.as_deref().map(|path| arguments.encoder.read_model(path)).transpose()?;
    let options = arguments.reading.options(&model.as_ref().map(|model| model.summary().fields).unwrap_or_default());
    let unlabelled = ReadOptions { label_columns: Vec::new(), ..options.clone() };
    let (source, mut rows) = input::read_rows(&arguments.file, &unlabelled.table())?;
    rows.retain(|row| source.is_record(row));
    let (records, understood) = select::uncoded(&source, &rows, &options)?;
    let fields = understood.text_columns;
    let model_fields = if model.is_some() { options.model_fields.clone() } else { fields.clone() };
    let of_known = ReadOptions { may_lack_labels: true, model_fields, ..options };
    let coded = input::gather_beside(&arguments.known, &of_known, &OwnReadings::default())?.documents;

    let spinner = progress::spinner("Picking");
    let (count, seed) = (arguments.count.get(), arguments.seed);
    let (mut picked, kind) = match arguments.random {
        true => (select::draw(&records.documents, count, &coded, seed), "a random sample: keep them out of training"),
        false => (
            select::select(&records.documents, count, &coded, model.as_ref(), seed)?,
            "no random sample: measure a model on other rows (--random)",
        ),
    };
    picked.sort_unstable();
    drop(spinner);
    let as_workbook = files::ends_in(&arguments.output, &["xlsx"]);
    output.write(|out| Ok(write_rows(out, &source, &rows, &picked, as_workbook)?))?;
    report::note(&format!(
        "Picked {} of {} rows, by the text in {fields:?}.\nThey are {kind}.\n",
        picked.len(),
        rows.len()
    ));
    Ok(())
}
