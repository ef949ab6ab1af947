//! `tagfall tag`.

mod open;
mod sink;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use indicatif::ProgressBar;
use rayon::prelude::*;
use tagfall::api::{Dataset, RecordTagger};
use tagfall::corpus::{Gathered, ReadOptions};
use tagfall::model::Model;
use tagfall::records::{COMMON_NON_ANSWERS, Rules, Tally};
use tagfall::table::{Row, Source};

use crate::error::{Failure, Result};
use crate::files::{self, Output};
use crate::input::{self, InputArguments};
use crate::meaning::EncoderArgument;
use crate::own_reading::OwnReadings;
use crate::settings::{TaggingArguments, parse_probability};
use crate::{progress, report};
use sink::{Sink, Style};

/// The rows of a file are tagged this many at a time, on all threads.
const BATCH_ROWS: usize = 512;

#[derive(clap::Args)]
pub struct Arguments {
    /// A .tagfall file
    model: PathBuf,
    /// Records in any format, or plain lines; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Tag this text instead of a file
    #[arg(long, allow_hyphen_values = true, conflicts_with_all = ["file", "output", "known", "corrections", "rejected", "cutoff"])]
    text: Option<String>,
    /// Write to a .csv, .xlsx or .jsonl file; from .xlsx to .xlsx, it is the same workbook with columns added [default: CSV on standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write a line of JSON for each row
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    encoder: EncoderArgument,
    /// Send a row to review unless its best label has this score
    #[arg(long, value_name = "SCORE", value_parser = parse_probability, help_heading = "Review")]
    cutoff: Option<f32>,
    /// Labelled texts, such as the training data: a text found there takes their label, or goes to review if they disagree
    #[arg(long, value_name = "FILE", help_heading = "Review")]
    known: Vec<PathBuf>,
    /// Labelled texts that a person decided; they overrule all else
    #[arg(long, value_name = "FILE", help_heading = "Review")]
    corrections: Vec<PathBuf>,
    /// Texts, each with tags that a person judged wrong; one that would get such a tag goes to review
    #[arg(long, value_name = "FILE", help_heading = "Review")]
    rejected: Vec<PathBuf>,
    /// Adds to the list of non-answers ("n/a", "refused"…): a line "answer" goes to review, and "answer => label" to a label
    #[arg(long, value_name = "FILE", help_heading = "Review")]
    non_answers: Option<PathBuf>,
    /// Start that list empty
    #[arg(long, help_heading = "Review")]
    no_common_non_answers: bool,
    #[command(flatten)]
    tagging: TaggingArguments,
    #[command(flatten)]
    input: InputArguments,
    #[command(flatten)]
    own: OwnReadings,
}

pub fn run(arguments: &Arguments) -> Result {
    let labelled = arguments.known.iter().chain(&arguments.corrections).chain(&arguments.rejected);
    arguments.own.check(labelled.clone())?;
    let inputs = [&arguments.model, &arguments.file].into_iter().chain(labelled).chain(&arguments.input.taxonomy);
    let output = arguments
        .output
        .as_ref()
        .map(|path| Output::new(path, inputs.chain(&arguments.non_answers))?.for_rows())
        .transpose()?;
    let model = arguments.encoder.read_model(&arguments.model)?;
    report::note(&report::model::caveat(&model.summary()));
    let options = arguments.tagging.options();
    if let Some(text) = &arguments.text {
        let tags = model.tag(text, &options)?;
        if tags.is_empty() && !arguments.json {
            report::note(match options.top {
                None => "No tags: no label is likely enough. --top 3 shows the best guesses, if the model has any.\n",
                Some(_) => "No tags: the model knows too little of this text, or no label meets the options.\n",
            });
        }
        return report::print(arguments.json, &sink::Line::plain("1", &tags), || report::model::tags(&tags));
    }

    let job = Job { tagger: arguments.tagger(model)?, arguments };
    match output {
        Some(output) => output.write(|out| job.run(out)),
        None => job.run(&mut io::BufWriter::new(io::stdout().lock())),
    }
}

impl Arguments {
    fn tagger(&self, model: Model) -> Result<RecordTagger> {
        let reading = self.input.corpus.options(&model.summary().fields);
        // A file may hold only texts that no label fits.
        let lenient = ReadOptions { may_lack_labels: true, ..reading.clone() };
        let known =
            input::gather_beside(&self.known, if self.known.len() > 1 { &lenient } else { &reading }, &self.own)?;
        report::note(&report::sampling::among_known(&known, &reading));
        let known = Dataset::new(known, self.input.taxonomy_of(&Gathered::default())?);
        let corrections = input::gather_beside(&self.corrections, &lenient, &self.own)?.documents;
        let rejected = input::gather_beside(&self.rejected, &reading, &self.own)?.documents;
        let mut list = vec![if self.no_common_non_answers { String::new() } else { COMMON_NON_ANSWERS.into() }];
        list.extend(self.non_answers.as_deref().map(files::read_lines).transpose()?.unwrap_or_default());
        let rules = Rules { cutoff: self.cutoff, corrections, rejected, non_answers: Some(list.join("\n")) };
        Ok(RecordTagger::new(model.into(), self.tagging.options(), &known, &rules)?)
    }

    /// Excel refuses a workbook whose name does not tell whether it has macros.
    fn check_workbook(&self, source: &Source) -> Result {
        let (Some(path), Style::Xlsx) = (&self.output, self.style()) else { return Ok(()) };
        let extension = source.extension.unwrap_or("xlsx");
        if !files::ends_in(path, &[extension]) {
            return Err(Failure::OtherKindOfWorkbook(path.clone(), extension));
        }
        report::note(report::reading::workbook(source));
        Ok(())
    }

    fn style(&self) -> Style {
        let ends_in = |endings| self.output.as_ref().is_some_and(|path| files::ends_in(path, endings));
        if self.json || ends_in(&["json", "jsonl", "ndjson"]) {
            Style::Json
        } else if ends_in(&["xlsx", "xlsm", "xltx", "xltm"]) {
            Style::Xlsx
        } else {
            Style::Csv { byte_order_mark: self.output.is_some() }
        }
    }
}

struct Job<'a> {
    arguments: &'a Arguments,
    tagger: RecordTagger,
}

impl Job<'_> {
    fn run(&self, out: &mut dyn Write) -> Result {
        let (mut table, layout) = self.arguments.open(&self.tagger)?;
        report::note(&report::reading::records(&table.source, &layout));
        self.arguments.check_workbook(&table.source)?;
        let mut sink = Sink::new(out, self.arguments.style(), &table.source)?;
        // Whoever feeds standard input may be waiting for each answer.
        let batch_rows = if files::is_stdin(&self.arguments.file) { 1 } else { BATCH_ROWS };
        let shares_screen = self.arguments.output.is_none() && io::stdout().is_terminal();
        let counter = if shares_screen { ProgressBar::hidden() } else { progress::counter() };
        let mut tally = Tally::default();
        loop {
            let batch: Vec<tagfall::Result<Row>> = table.by_ref().take(batch_rows).collect();
            if batch.is_empty() {
                break;
            }
            let tag_row = |(index, row): (usize, tagfall::Result<Row>)| {
                let row = row?;
                let document = layout.document(&row, tally.rows + index + 1);
                let verdict = self.tagger.decide(&document)?;
                Ok((row, document.id, verdict))
            };
            let tagged: Vec<tagfall::Result<_>> = batch.into_par_iter().enumerate().map(tag_row).collect();
            for outcome in tagged {
                let (row, id, verdict) = outcome?;
                sink.write(&row, &id, &verdict)?;
                tally.add(&verdict, 1);
            }
            sink.flush()?;
            counter.set_position(tally.rows as u64);
        }
        drop(counter);
        sink.finish()?;
        report::note(&report::reading::tally(&tally.compared_with(&self.tagger.model().calibrator().measured)));
        Ok(())
    }
}
