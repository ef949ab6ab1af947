//! Reading several files or a folder as one corpus, and looking into a file.

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::convert::{Result, from_js, to_js};
use super::data::TaxonomyData;
use crate::corpus::{Corpus, Gathered, ReadOptions, Understood};
use crate::table::{self, File, Source, Table};

/// A file's name and contents.
#[derive(Deserialize, Tsify)]
pub struct NamedBytes {
    name: String,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array")]
    bytes: Uint8Array,
}

/// A corpus, as it was read from several files.
#[derive(Serialize, Tsify)]
pub struct CorpusFiles {
    #[serde(flatten)]
    corpus: Corpus,
    /// The taxonomy that the labels themselves spell out, if they do.
    #[serde(skip_serializing_if = "Option::is_none")]
    taxonomy: Option<TaxonomyData>,
    /// How each file was understood.
    reports: Vec<Understood>,
}

/// The start of a file.
#[derive(Serialize, Tsify)]
pub struct FilePreview {
    /// The kind of file, and its columns.
    source: Source,
    /// Its first rows, with a cell for each column.
    rows: Vec<Vec<String>>,
}

#[wasm_bindgen(js_name = readCorpora)]
pub fn read_corpora(
    files: Vec<Ts<NamedBytes>>,
    folder: Option<String>,
    options: &Ts<ReadOptions>,
) -> Result<Ts<CorpusFiles>> {
    let options = from_js(options)?;
    let files = files.iter().map(|file| from_js(file).map(|file| File { name: file.name, bytes: file.bytes.to_vec() }));
    let mut gathered = Gathered::default();
    if let Some(folder) = folder {
        gathered.add(table::read_folder(&folder, &files.collect::<Result<Vec<_>>>()?, &options.table())?, &options)?;
    } else {
        for file in files {
            let File { name, bytes } = file?;
            gathered.add(table::read(&name, &bytes, &gathered.table_options(&options))?, &options)?;
        }
    }
    let taxonomy = gathered.own_taxonomy()?.as_ref().map(TaxonomyData::from);
    Ok(to_js(&CorpusFiles { corpus: gathered.corpus, taxonomy, reports: gathered.files }))
}

#[wasm_bindgen(js_name = previewFile)]
pub fn preview_file(name: &str, bytes: &[u8], options: &Ts<ReadOptions>, count: usize) -> Result<Ts<FilePreview>> {
    let mut table = Table::open(name, bytes, &from_js(options)?.table())?;
    let width = table.source.columns.len();
    // A bad row ends the preview, which is needed most when a file cannot be read.
    let rows = table.by_ref().map_while(|row| row.ok()).filter(|row| row.filled() > 0).take(count);
    let rows = rows.map(|row| (0..width).map(|column| row.shown(column)).collect()).collect();
    Ok(to_js(&FilePreview { source: table.source, rows }))
}
