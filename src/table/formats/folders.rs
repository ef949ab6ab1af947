//! A folder for each label, and a file for each text.

use rustc_hash::FxHashMap;

use crate::Result;
use crate::table::bytes::{self, Text};
use crate::table::error::Fault;
use crate::table::list_cell;
use crate::table::{Format, Row, Source, TableOptions};

/// A file's name and contents.
#[derive(Clone, Debug)]
pub struct File {
    /// Its name, which serves in messages and as a hint of the format.
    pub name: String,
    /// Its contents.
    pub bytes: Vec<u8>,
}

/// Reads a folder that has a folder for each label. A file's name is its path below `name`, with `/` between the parts.
pub fn read_folder(name: &str, files: &[File], options: &TableOptions) -> Result<(Source, Vec<Row>)> {
    let is_hidden = |part: &str| part.starts_with('.') || ["Thumbs.db", "desktop.ini", "__MACOSX"].contains(&part);
    let mut files: Vec<&File> = files.iter().filter(|file| !file.name.split('/').any(is_hidden)).collect();
    files.sort_by_key(|file| &file.name);

    let mut rows = Vec::<Row>::new();
    let mut row_of = FxHashMap::default();
    for file in files {
        let text = text_of(file, options).map_err(|fault| fault.in_file(&format!("{name}/{}", file.name)))?;
        let (folder, own_name) = file.name.rsplit_once('/').unwrap_or(("", &file.name));
        // A file that was copied into several folders is one document with several labels.
        let row = *row_of.entry((own_name, xxhash_rust::xxh3::xxh3_128(text.as_bytes()))).or_insert_with(|| {
            rows.push(Row::new(rows.len() as u64 + 1, vec![file.name.clone(), String::new(), text]));
            rows.len() - 1
        });
        rows[row].cells[1] += &list_cell([folder.replace('/', " > ")]);
    }
    let columns = ["id", "labels", "text"].map(String::from).into();
    Ok((Source { file: name.to_owned(), format: Format::Folders, columns, ..Source::default() }, rows))
}

fn text_of(file: &File, options: &TableOptions) -> Result<String, Fault> {
    let bytes = bytes::unpack(&file.bytes)?;
    let mut text = Text::decode(Box::new(&bytes[..]), options.encoding.as_deref())?;
    text.head()?;
    text.whole()
}
