//! Reading files or a folder as one corpus, and looking into a file.

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::convert::{Result, from_js, to_js};
use super::corpus::LoadedCorpus;
use super::options::Options;
use crate::api::Dataset;
use crate::corpus::{Gathered, ReadOptions};
use crate::table::{self, File, Source, Table};

const PREVIEW_ROWS: usize = 10;

/// A file's name and contents.
#[derive(Deserialize, Tsify)]
pub struct NamedBytes {
    name: String,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array")]
    bytes: Uint8Array,
}

/// The start of a file.
#[derive(Serialize, Tsify)]
pub struct FilePreview {
    /// The kind of file, and its columns.
    source: Source,
    /// Its first rows, with a cell for each column.
    rows: Vec<Vec<String>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Files {
    folder: Option<String>,
    #[serde(default)]
    per_file: Vec<ReadOptions>,
}

#[derive(Deserialize)]
struct Length {
    rows: Option<usize>,
}

#[wasm_bindgen(js_name = corpusFromFiles)]
pub fn corpus_from_files(files: Vec<Ts<NamedBytes>>, options: &Options) -> Result<LoadedCorpus> {
    let (options, Files { folder, per_file }): (ReadOptions, _) = options.read_both()?;
    let files = files.iter().map(|file| from_js(file).map(|file| File { name: file.name, bytes: file.bytes.to_vec() }));
    let mut gathered = Gathered::default();
    if let Some(folder) = folder {
        gathered.add(table::read_folder(&folder, &files.collect::<Result<Vec<_>>>()?, &options.table())?, &options)?;
    } else {
        for (index, file) in files.enumerate() {
            let (File { name, bytes }, options) = (file?, per_file.get(index).unwrap_or(&options));
            gathered.add(table::read(&name, &bytes, &gathered.table_options(options))?, options)?;
        }
    }
    let taxonomy = gathered.own_taxonomy()?;
    Ok(LoadedCorpus { reports: gathered.files, ..Dataset::new(gathered.corpus, taxonomy).into() })
}

#[wasm_bindgen(js_name = previewFile)]
pub fn preview_file(name: &str, bytes: &[u8], options: &Options) -> Result<Ts<FilePreview>> {
    let (options, Length { rows: count }): (ReadOptions, _) = options.read_both()?;
    let mut table = Table::open(name, bytes, &options.table())?;
    let width = table.source.columns.len();
    // A bad row ends the preview, which is needed most when a file cannot be read.
    let rows = table.by_ref().map_while(|row| row.ok()).filter(|row| row.filled() > 0);
    let rows = rows.take(count.unwrap_or(PREVIEW_ROWS));
    let rows = rows.map(|row| (0..width).map(|column| row.shown(column)).collect()).collect();
    Ok(to_js(&FilePreview { source: table.source, rows }))
}
