//! `--for`: the options that say how to read one file among several.

use std::path::{Path, PathBuf};

use clap::Parser;
use tagfall::corpus::ReadOptions;

use crate::error::{Failure, Result};
use crate::input::CorpusArguments;

#[derive(Default, clap::Args)]
pub struct OwnReadings {
    /// Read one labelled or --unlabelled file by options of its own, and by no other, as in: --for old.xlsx --sheet=2; "" is no option
    #[arg(long = "for", num_args = 2, value_names = ["FILE", "OPTION"], allow_hyphen_values = true)]
    #[arg(help_heading = "Reading (worked out from the file unless given)")]
    files_and_options: Vec<String>,
}

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Own {
    #[command(flatten)]
    reading: CorpusArguments,
}

impl OwnReadings {
    /// A misspelt name must not leave a file to be read in another way.
    pub fn check<'a>(&self, files: impl Iterator<Item = &'a PathBuf> + Clone) -> Result {
        let mut named = self.files_and_options.iter().step_by(2).map(PathBuf::from);
        named.find(|name| files.clone().all(|file| file != name)).map_or(Ok(()), |name| Err(Failure::NotRead(name)))
    }

    /// A file's own options, if it has any. What `shared` says of the model still holds.
    pub fn of(&self, file: &Path, shared: &ReadOptions) -> Result<Option<ReadOptions>> {
        let pairs = self.files_and_options.chunks(2).filter(|pair| Path::new(&pair[0]) == file);
        let own: Vec<&String> = pairs.map(|pair| &pair[1]).collect();
        if own.is_empty() {
            return Ok(None);
        }
        let refusal = |error: clap::Error| {
            let message = error.to_string();
            Failure::OwnOption(file.into(), message.lines().next().unwrap_or_default().replace("error: ", ""))
        };
        let own = own.into_iter().filter(|option| !option.is_empty());
        let options = Own::try_parse_from(own).map_err(refusal)?.reading.options(&shared.model_fields);
        Ok(Some(ReadOptions { may_lack_labels: shared.may_lack_labels, ..options }))
    }
}
