//! `tagfall reduce`.

use std::path::PathBuf;
use std::slice;
use std::time::Instant;

use tagfall::corpus::Gathered;
use tagfall::reduce::{
    Checked, Judge, ReduceMethod, ReduceProgress, ReduceSettings, Watch, reduce, reduce_and_check, write_rows,
};

use crate::error::Result;
use crate::files::{self, Output};
use crate::input::{self, InputArguments};
use crate::settings::TrainingArguments;
use crate::{progress, report};

#[derive(clap::Args)]
pub struct Arguments {
    /// Labelled texts: a file of any format, or a folder with a folder for each label
    #[arg(value_name = "CORPUS")]
    corpus: PathBuf,
    /// Where to save the rows that are kept: CSV, or a workbook if the name ends in .xlsx
    #[arg(short, long, value_name = "REDUCED.csv")]
    output: PathBuf,
    /// How the rows to keep are found
    #[arg(long, value_enum, default_value_t)]
    method: ReduceMethod,
    /// The share of the rows to keep, such as 0.6 or 60%
    #[arg(long, value_name = "SHARE", default_value_t = ReduceSettings::default().keep, value_parser = parse_share)]
    keep: f64,
    /// Print the report as JSON, with the numbers of the kept rows (from 0)
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    checking: CheckingArguments,
    #[command(flatten)]
    raw: RawArguments,
    #[command(flatten)]
    input: InputArguments,
    #[command(flatten)]
    training: TrainingArguments,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Measuring the cost (with models trained by the options under Training)")]
struct CheckingArguments {
    /// Labelled texts to judge on [default: a fifth of the corpus, held out of a trial run]
    #[arg(long, value_name = "FILE")]
    test: Option<PathBuf>,
    /// How many random subsets to compare with
    #[arg(long, value_name = "N", default_value_t = Judge::RANDOM_SUBSETS)]
    random_subsets: u32,
    /// Only reduce, which is much quicker
    #[arg(long, conflicts_with_all = ["test", "random_subsets"])]
    no_check: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The paper's settings")]
struct RawArguments {
    /// A document joins the nearest group if that is nearer than this [default: found from --keep]
    #[arg(long)]
    distance: Option<f64>,
    /// Keep the groups with a Lagrange multiplier above this, from 0 to under 1 [default: found from --keep]
    #[arg(long, conflicts_with = "keep")]
    cut: Option<f32>,
    /// How far LVQ moves a representative towards a new member
    #[arg(long, default_value_t = ReduceSettings::default().rate)]
    rate: f64,
    /// How many features SVM_FS keeps [default: 1,309, and as many again for every further 24 labels]
    #[arg(long, value_name = "N")]
    features: Option<usize>,
}

pub fn run(arguments: &Arguments) -> Result {
    let Arguments { checking, raw, input, .. } = arguments;
    let others = checking.test.iter().chain(&input.taxonomy).chain(&arguments.training.stop_words);
    let output = Output::new(&arguments.output, others.chain([&arguments.corpus]))?.for_rows()?;
    let training = arguments.training.settings()?;
    let settings = ReduceSettings {
        method: arguments.method,
        keep: arguments.keep,
        distance: raw.distance,
        rate: raw.rate,
        cut: raw.cut,
        features: raw.features,
        language: training.language.unwrap_or_default(),
        unlabelled_as_negatives: training.unlabelled_as_negatives,
        seed: training.seed,
    };

    let options = input.corpus.options(&[]);
    let (source, rows) = input::read_rows(&arguments.corpus, &options.table())?;
    let mut gathered = Gathered::default();
    gathered.add((source.clone(), rows.clone()), &options)?;
    gathered.files.iter().for_each(|file| report::note(&report::reading::corpus(file)));
    let (taxonomy, corpus) = (input.taxonomy_of(&gathered)?, &gathered.corpus);
    let read_test = |path| input::gather(slice::from_ref(path), &input.corpus.options(&corpus.fields));
    let test = checking.test.as_ref().map(read_test).transpose()?.map(|test| test.corpus);

    let (bar, start) = (progress::bar(), Instant::now());
    let show = |progress: ReduceProgress| {
        bar.set_length(progress.total.into());
        bar.set_position(progress.done.into());
        bar.set_message(format!("{:11}", format!("{:?}", progress.stage)));
    };
    let watch = Watch { clock: &|| start.elapsed().as_secs_f64(), on_progress: &show };
    let (test, taxonomy, random_subsets) = (test.as_ref(), taxonomy.as_ref(), checking.random_subsets);
    let checked = match checking.no_check {
        true => Checked { reduction: reduce(corpus, &settings, watch)?, check: None },
        false => {
            reduce_and_check(corpus, &settings, Judge { test, taxonomy, training: &training, random_subsets }, watch)?
        }
    };
    drop(bar);

    let as_workbook = files::ends_in(&arguments.output, &["xlsx"]);
    output.write(|out| Ok(write_rows(out, &source, &rows, &checked.reduction.kept, as_workbook)?))?;
    report::note(&report::reduction::notes(&checked, &settings, !checking.no_check));
    report::print(arguments.json, &checked, || report::reduction::outcome(&arguments.output, &checked))
}

fn parse_share(text: &str) -> std::result::Result<f64, &'static str> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |number| (number, 100.0));
    let share = number.parse().ok().map(|number: f64| number / whole);
    share.filter(|share| (0.01..=1.0).contains(share)).ok_or("give a share from 0.01 to 1, such as 0.6 or 60%")
}
