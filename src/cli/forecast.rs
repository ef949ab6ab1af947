//! `tagfall forecast`.

use std::path::PathBuf;
use std::time::Instant;

use clap::ArgGroup;
use tagfall::scaling::{Clock, Outline, PILOT_SECONDS, PilotProgress, Pilots, compare, forecast_outline};
use tagfall::train::Settings;

use crate::error::Result;
use crate::input::InputArguments;
use crate::settings::TrainingArguments;
use crate::{progress, report};

#[derive(clap::Args)]
#[command(group = ArgGroup::new("width").args(["branching", "taxonomy"]).multiple(true))]
#[command(group = ArgGroup::new("height").args(["depth", "taxonomy"]).multiple(true))]
pub struct Arguments {
    /// Labelled texts. Without them, describe the job with --documents and the options beside it
    #[arg(value_name = "CORPUS", required_unless_present = "documents", conflicts_with = "OutlineArguments")]
    corpora: Vec<PathBuf>,
    /// About how long the pilot runs may take, for each shape
    #[arg(long, value_name = "SECONDS", default_value_t = PILOT_SECONDS)]
    pilot_seconds: f64,
    /// Print everything as JSON, with the pilots' times
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: InputArguments,
    #[command(flatten)]
    outline: OutlineArguments,
    #[command(flatten)]
    training: TrainingArguments,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Without a corpus")]
struct OutlineArguments {
    /// How many training documents there will be
    #[arg(long, value_name = "N", requires_all = ["width", "height"])]
    documents: Option<u32>,
    /// How many children a branch has [default: as in --taxonomy]
    #[arg(long, value_name = "B")]
    branching: Option<u32>,
    /// How many levels there are [default: as in --taxonomy]
    #[arg(long, value_name = "H")]
    depth: Option<u32>,
    /// How unevenly labels share the documents: 0 is even, 1 is Zipf's law
    #[arg(long, default_value_t = 0.8)]
    beta: f64,
    /// A classifier on n documents takes time in proportion to n^C
    #[arg(long, value_name = "C", default_value_t = 1.0)]
    exponent: f64,
    /// How many labels there are [default: the leaves, or the documents if those are fewer]
    #[arg(long, value_name = "M")]
    labels: Option<u32>,
}

pub fn run(arguments: &Arguments) -> Result {
    let settings = arguments.training.settings()?;
    if settings.max_size.is_some() {
        report::note("The forecast leaves out the time that it takes to meet --max-size.\n");
    }
    let start = Instant::now();
    let clock = || start.elapsed().as_secs_f64();
    match arguments.outline.documents {
        Some(documents) => from_outline(arguments, documents, &settings, &clock),
        None => from_corpus(arguments, &settings, &clock),
    }
}

fn from_corpus(arguments: &Arguments, settings: &Settings, clock: Clock) -> Result {
    let (corpus, taxonomy) = arguments.input.read(&arguments.corpora)?;
    let spinner = progress::spinner("Reading");
    let on_progress = |pilot: PilotProgress| {
        let documents = report::count(pilot.documents, "document");
        spinner.set_message(format!("Timing the {} shape on {documents}", report::spelled(&pilot.shape)));
    };
    let pilots = Pilots { clock, seconds: arguments.pilot_seconds, on_progress: &on_progress };
    let comparison = compare(&corpus, taxonomy.as_ref(), settings, pilots)?;
    drop(spinner);
    report::print(arguments.json, &comparison, || report::scaling::comparison(&comparison))
}

fn from_outline(arguments: &Arguments, documents: u32, settings: &Settings, clock: Clock) -> Result {
    let given = &arguments.outline;
    let (_, taxonomy) = arguments.input.read(&[])?;
    let like_taxonomy = Outline::like(&taxonomy.unwrap_or_default(), documents, given.beta, given.exponent);
    let outline = Outline {
        branching: given.branching.unwrap_or(like_taxonomy.branching),
        depth: given.depth.unwrap_or(like_taxonomy.depth),
        labels: given.labels.or(like_taxonomy.labels),
        ..like_taxonomy
    };
    let spinner = progress::spinner("Timing this machine");
    let forecast = forecast_outline(&outline, settings, clock)?;
    drop(spinner);
    report::print(arguments.json, &forecast, || report::scaling::outline(&forecast))
}
