//! The `tagfall` command, run as a user runs it.

mod encoder;
mod files;
mod meaning;
mod real_data;
mod reduce;
mod scaling;
mod select;
mod tag;
mod train;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;

const TAXONOMY: &str =
    "id,parent,name\n1,,Food\n0111,1,Cooks\n0112,1,Bakers\n2,,Trades\n21,2,Plumbers\n22,2,Refuse collectors\n";

/// Four labels that are easy to tell apart.
fn corpus() -> String {
    let trades =
        [("0111", "chef cook"), ("0112", "baker pastry"), ("21", "plumber pipefitter"), ("22", "refuse binman")];
    let mut rows = String::from("id,label,answer\n");
    for (label, words) in trades {
        for word in words.split(' ') {
            for rank in ["head", "junior", "senior", "night", "trainee", "relief", "mobile", "agency"] {
                rows += &format!("{},{label},{rank} {word}\n", rows.len());
            }
        }
    }
    rows
}

/// A folder of its own, with `train.csv` and `taxonomy.csv`, in which commands run.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("train.csv", corpus());
        folder.write("taxonomy.csv", TAXONOMY);
        folder
    }

    /// With `model.tagfall` too.
    fn with_model() -> Self {
        let folder = Self::new();
        folder.run("train train.csv --taxonomy taxonomy.csv -o model.tagfall");
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// Arguments are separated by spaces.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tagfall"));
        command.args(arguments.split(' ')).current_dir(self.0.path()).env("HF_HOME", self.path("cache"));
        command
    }

    /// What a command that succeeds writes to stdout and to stderr.
    fn run(&self, arguments: &str) -> (String, String) {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(status.success(), "{arguments}: {stderr}");
        (stdout, stderr)
    }

    /// The lines that a command prints with `--json`.
    fn json(&self, arguments: &str) -> Vec<Value> {
        self.run(&format!("{arguments} --json")).0.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The message of a command that fails.
    fn fail(&self, arguments: &str) -> String {
        let Output { status, stderr, .. } = self.command(arguments).output().unwrap();
        assert!(matches!(status.code(), Some(1 | 2)), "{arguments} ended with {status}");
        String::from_utf8(stderr).unwrap()
    }
}
