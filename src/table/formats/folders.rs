//! A file for each text, with a folder for each label or, as Annif has it, a file of subjects beside each text.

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

/// Reads a folder of texts. A file's name is its path below `name`, with `/` between the parts.
pub fn read_folder(name: &str, files: &[File], options: &TableOptions) -> Result<(Source, Vec<Row>)> {
    let is_hidden = |part: &str| part.starts_with('.') || ["Thumbs.db", "desktop.ini", "__MACOSX"].contains(&part);
    let mut files: Vec<&File> = files.iter().filter(|file| !file.name.split('/').any(is_hidden)).collect();
    files.sort_by_key(|file| &file.name);

    let text = |file: &File| text_of(file, options).map_err(|fault| fault.in_file(&format!("{name}/{}", file.name)));
    let rows = match subject_files(&files) {
        Some(subjects) => labelled_by_subjects(&files, &subjects, text)?,
        None => labelled_by_folder(&files, text)?,
    };
    let columns = ["id", "labels", "text"].map(String::from).into();
    Ok((Source { file: name.to_owned(), format: Format::Folders, columns, ..Source::default() }, rows))
}

fn labelled_by_folder(files: &[&File], text_of: impl Fn(&File) -> Result<String>) -> Result<Vec<Row>> {
    let mut rows = Vec::<Row>::new();
    let mut row_of = FxHashMap::default();
    for file in files {
        let text = text_of(file)?;
        let (folder, own_name) = file.name.rsplit_once('/').unwrap_or(("", &file.name));
        // A file that was copied into several folders is one document with several labels.
        let row = *row_of.entry((own_name, xxhash_rust::xxh3::xxh3_128(text.as_bytes()))).or_insert_with(|| {
            rows.push(Row::new(rows.len() as u64 + 1, vec![file.name.clone(), String::new(), text]));
            rows.len() - 1
        });
        let labels = rows[row].cell(1).to_owned() + &list_cell([folder.replace('/', " > ")]);
        rows[row].cells.set(1, &labels);
    }
    Ok(rows)
}

/// Annif's files of subjects by their stems, if most of them lie beside a text of the same name.
fn subject_files<'a>(files: &[&'a File]) -> Option<FxHashMap<&'a str, &'a File>> {
    let with_ending = |ending| files.iter().filter_map(move |&file| Some((file.name.strip_suffix(ending)?, file)));
    // A `.tsv` has URIs, and so replaces a `.key`.
    let subjects: FxHashMap<_, _> = with_ending(".key").chain(with_ending(".tsv")).collect();
    let paired = with_ending(".txt").filter(|(stem, _)| subjects.contains_key(stem)).count();
    (paired * 2 > subjects.len()).then_some(subjects)
}

/// A line of subjects is `<URI>`, a tab and a name; or a name alone.
fn labelled_by_subjects(
    files: &[&File],
    subjects: &FxHashMap<&str, &File>,
    text_of: impl Fn(&File) -> Result<String>,
) -> Result<Vec<Row>> {
    let texts = files.iter().filter_map(|file| Some((file.name.strip_suffix(".txt")?, file)));
    let row = |(line, (stem, file)): (u64, (&str, &&File))| {
        let listed = subjects.get(stem).map(|file| text_of(file)).transpose()?.unwrap_or_default();
        let firsts = listed.lines().filter_map(|line| line.split('\t').map(str::trim).find(|cell| !cell.is_empty()));
        let labels = firsts.map(|first| first.strip_prefix('<').and_then(|uri| uri.split('>').next()).unwrap_or(first));
        Ok(Row::new(line, vec![file.name.clone(), list_cell(labels), text_of(file)?]))
    };
    (1..).zip(texts).map(row).collect()
}

fn text_of(file: &File, options: &TableOptions) -> Result<String, Fault> {
    let bytes = bytes::unpack(&file.bytes)?;
    let mut text = Text::decode(Box::new(&bytes[..]), options.encoding.as_deref())?;
    text.head()?;
    text.whole()
}
