//! `tagfall inspect`.

use std::path::PathBuf;

use serde::Serialize;
use tagfall::model::Summary;

use crate::error::Result;
use crate::{files, report};

#[derive(clap::Args)]
pub struct Arguments {
    /// A .tagfall file
    model: PathBuf,
    /// Print it as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Description<'a> {
    bytes: usize,
    #[serde(flatten)]
    summary: &'a Summary,
}

pub fn run(arguments: &Arguments) -> Result {
    let (model, bytes) = files::read_model(&arguments.model)?;
    let summary = model.summary();
    let description = Description { bytes, summary: &summary };
    report::print(arguments.json, &description, || report::model::summary(&summary, bytes))
}
