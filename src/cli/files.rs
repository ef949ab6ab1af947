//! Reading files, and writing them so that a failure loses nothing.

use std::fs;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tagfall::model::{MAGIC, Model};
use tagfall::table::limits::MAX_FILE_BYTES;
use tagfall::table::{self, Format, Problem, TableOptions};

use crate::draft::Draft;
use crate::error::{Failure, Result};

/// A stream's encoding is told from what its first read brings.
const STREAM_BUFFER: usize = 8 << 20;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Whether a file's extension is one of these, in any case.
pub fn ends_in(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

/// What messages call a file.
pub fn name_of(path: &Path) -> String {
    if is_stdin(path) { "standard input".into() } else { path.display().to_string() }
}

/// A file, or standard input for `-`.
pub fn open(path: &Path) -> Result<impl BufRead + use<>> {
    let input: Box<dyn Read> = match is_stdin(path) {
        true => Box::new(io::stdin()),
        false => Box::new(fs::File::open(path).map_err(Failure::reading(path))?),
    };
    Ok(BufReader::with_capacity(STREAM_BUFFER, input))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let size = fs::metadata(path).map_or(0, |metadata| metadata.len());
    if size > MAX_FILE_BYTES {
        return Err(Failure::Read(path.to_owned(), io::Error::other(Problem::FileTooLarge)));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(Failure::reading(path))?;
    Ok(bytes)
}

pub fn read_lines(path: &Path) -> Result<Vec<String>> {
    let options = TableOptions { format: Some(Format::Lines), ..TableOptions::default() };
    let (_, rows) = table::read(&name_of(path), &read(path)?, &options)?;
    Ok(rows.into_iter().flat_map(|row| row.cells.to_vec()).collect())
}

/// Every file below a folder, named by its path from there. Hidden files and links to folders are passed over.
pub fn read_folder(root: &Path) -> Result<Vec<table::File>> {
    let mut files = Vec::new();
    let mut folders = vec![(root.to_owned(), String::new())];
    while let Some((folder, prefix)) = folders.pop() {
        for entry in fs::read_dir(&folder).map_err(Failure::reading(&folder))? {
            let entry = entry.map_err(Failure::reading(&folder))?;
            let (path, own_name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
            if own_name.starts_with('.') {
                continue;
            } else if path.is_file() {
                files.push(table::File { name: format!("{prefix}{own_name}"), bytes: read(&path)? });
            } else if path.is_dir() && !path.is_symlink() {
                folders.push((path, format!("{prefix}{own_name}/")));
            }
        }
    }
    Ok(files)
}

/// A model, and the size of its file.
pub fn read_model(path: &Path) -> Result<(Model, usize)> {
    let bytes = read(path)?;
    let model = Model::from_bytes(&bytes).map_err(|error| Failure::InFile(path.to_owned(), error.into()))?;
    Ok((model, bytes.len()))
}

/// A file that is replaced whole or not at all.
pub struct Output {
    path: PathBuf,
}

impl Output {
    /// Checks, before any slow work, that the file can be written and is none of the inputs.
    pub fn new<'a>(path: &Path, inputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<Self> {
        // Following a link keeps it a link.
        let output = Self { path: fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()) };
        if path.is_file() && inputs.into_iter().any(|input| output.is_part_of(input)) {
            return Err(Failure::OutputIsInput(path.to_owned()));
        }
        if path.is_dir() {
            return Err(Failure::Write(path.to_owned(), io::ErrorKind::IsADirectory.into()));
        }
        if !output.is_device() {
            Draft::of(&output.path).map_err(Failure::writing(&output.path))?;
        }
        Ok(output)
    }

    /// Refuses to replace a file that is no model, and is not named like one.
    pub fn for_model(self) -> Result<Self> {
        if !self.path.is_file() || ends_in(&self.path, &["tagfall"]) {
            return Ok(self);
        }
        let mut start = Vec::new();
        let read = fs::File::open(&self.path).and_then(|file| file.take(MAGIC.len() as u64).read_to_end(&mut start));
        read.map_err(Failure::reading(&self.path))?;
        if start.is_empty() || start == MAGIC { Ok(self) } else { Err(Failure::OutputIsNoModel(self.path)) }
    }

    /// Refuses a name that promises a kind of spreadsheet which is not written.
    pub fn for_rows(self) -> Result<Self> {
        if ends_in(&self.path, &["xls", "xlsb", "ods", "tsv"]) {
            Err(Failure::OtherKindOfOutput(self.path))
        } else {
            Ok(self)
        }
    }

    /// Writes beside the file, and takes its place only when all is on the disk.
    pub fn write(&self, fill: impl FnOnce(&mut dyn Write) -> Result) -> Result {
        let failed = Failure::writing(&self.path);
        let write_to = |file: &fs::File| {
            let mut out = BufWriter::new(file);
            fill(&mut out)?;
            out.flush().map_err(&failed)
        };
        if self.is_device() {
            return write_to(&fs::File::create(&self.path).map_err(&failed)?);
        }
        let draft = Draft::of(&self.path).map_err(&failed)?;
        write_to(&draft.file)?;
        draft.publish().map_err(failed)
    }

    /// Such as `/dev/null` or a pipe, which cannot be replaced.
    fn is_device(&self) -> bool {
        self.path.exists() && !self.path.is_file()
    }

    fn is_part_of(&self, input: &Path) -> bool {
        if input.is_dir() {
            return fs::canonicalize(input).is_ok_and(|folder| self.path.starts_with(folder));
        }
        // Opening a named pipe would use it up.
        let input = if is_stdin(input) {
            Handle::stdin().ok()
        } else {
            input.is_file().then(|| Handle::from_path(input).ok()).flatten()
        };
        input.is_some() && input == Handle::from_path(&self.path).ok()
    }
}
