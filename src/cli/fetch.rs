//! `tagfall fetch`.

use std::fs;
use std::path::PathBuf;

use serde::Serialize;
use tagfall::encoder::FILES;

use crate::encoder::{self, Found};
use crate::error::{Failure, Result};
use crate::files::Output;
use crate::report;

#[derive(clap::Args)]
pub struct Arguments {
    /// A name on the Hugging Face Hub, such as Xenova/all-MiniLM-L6-v2, or a folder
    encoder: String,
    /// Also copy its files here, to serve them or to take them offline
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
    /// Print its name, size and checksum as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Description<'a> {
    name: &'a str,
    bytes: usize,
    checksum: &'a str,
}

pub fn run(arguments: &Arguments) -> Result {
    let Found { encoder, contents } = encoder::obtain(&arguments.encoder)?;
    if let Some(folder) = &arguments.output {
        let paths = FILES.map(|file| folder.join(file));
        let holds_other = |(path, content): &(&PathBuf, &Vec<u8>)| fs::read(path).is_ok_and(|old| old != **content);
        if let Some((path, _)) = paths.iter().zip(&contents).find(holds_other) {
            return Err(Failure::OutputIsOtherFile(path.clone()));
        }
        for (path, content) in paths.iter().zip(&contents) {
            fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(Failure::writing(path))?;
            Output::new(path, [])?.write(|out| Ok(out.write_all(content)?))?;
        }
    }
    let (name, bytes, checksum) = (encoder.name(), contents.iter().map(Vec::len).sum(), encoder.checksum());
    let text = || format!("{name} is ready: {}, with the checksum {checksum}\n", report::size(bytes));
    report::print(arguments.json, &Description { name, bytes, checksum }, text)
}
