//! The options that say how to read corpora and taxonomies, for every command that takes them.

use std::path::{Path, PathBuf};

use tagfall::corpus::{self, Corpus, Gathered, Hierarchy, ReadOptions};
use tagfall::table::{self, Format, Row, Source, TableOptions};
use tagfall::taxonomy::{self, Taxonomy, TaxonomyOptions};

use crate::error::Result;
use crate::own_reading::OwnReadings;
use crate::{files, report};

/// How to read a corpus. Each is worked out from the file unless it is given.
#[derive(clap::Args)]
#[command(next_help_heading = "Reading (worked out from the file unless given)")]
pub struct CorpusArguments {
    /// A column of text, by name or number; repeat for several, each separate evidence
    #[arg(long = "text-column", value_name = "COLUMN")]
    text_columns: Vec<String>,
    /// A column of labels; repeat for several
    #[arg(long = "label-column", value_name = "COLUMN")]
    label_columns: Vec<String>,
    /// The column that spells out each code in words; it names the labels, where no taxonomy file does
    #[arg(long, value_name = "COLUMN")]
    name_column: Option<String>,
    /// The column of record ids
    #[arg(long, value_name = "COLUMN")]
    id_column: Option<String>,
    /// The column that says which rows belong together, such as an author's; they are held out together
    #[arg(long, value_name = "COLUMN")]
    group_column: Option<String>,
    /// A column of dates; the latest rows are held out, to estimate how the model does on later ones
    #[arg(long, value_name = "COLUMN")]
    time_column: Option<String>,
    /// A column of how much each row counts, in training and among known answers
    #[arg(long, value_name = "COLUMN")]
    weight_column: Option<String>,
    /// What stands between the labels in a cell; "" if a cell is one label
    #[arg(long, value_name = "TEXT")]
    label_separator: Option<String>,
    /// A label to leave out, such as a placeholder; repeat for several
    #[arg(long = "ignore-label", value_name = "LABEL", allow_hyphen_values = true)]
    ignore_labels: Vec<String>,
    /// How the labels themselves spell out a taxonomy
    #[arg(long)]
    hierarchy: Option<Hierarchy>,
    /// The kind of file
    #[arg(long)]
    format: Option<Format>,
    /// A workbook's sheet, by name or number
    #[arg(long)]
    sheet: Option<String>,
    /// What stands between cells: a character, or "tab"
    #[arg(long, value_parser = parse_delimiter)]
    delimiter: Option<char>,
    /// The first row names the columns
    #[arg(long, conflicts_with = "no_header")]
    header: bool,
    /// The first row is data
    #[arg(long)]
    no_header: bool,
    /// The text's encoding, such as windows-1250
    #[arg(long)]
    encoding: Option<String>,
}

impl CorpusArguments {
    /// `model_fields` are the text columns of the model that the file is for, if there is one.
    pub fn options(&self, model_fields: &[String]) -> ReadOptions {
        ReadOptions {
            format: self.format,
            encoding: self.encoding.clone(),
            delimiter: self.delimiter,
            header: switch(self.header, self.no_header),
            sheet: self.sheet.clone(),
            text_columns: self.text_columns.clone(),
            label_columns: self.label_columns.clone(),
            name_column: self.name_column.clone(),
            id_column: self.id_column.clone(),
            group_column: self.group_column.clone(),
            time_column: self.time_column.clone(),
            weight_column: self.weight_column.clone(),
            label_separator: self.label_separator.clone(),
            hierarchy: self.hierarchy,
            ignore_labels: self.ignore_labels.clone(),
            may_lack_labels: false,
            model_fields: model_fields.to_vec(),
        }
    }
}

/// A corpus's options, and its taxonomy.
#[derive(clap::Args)]
pub struct InputArguments {
    /// The labels' hierarchy: a table of parents, levels or codes, "A > B > C" paths, SKOS or MeSH
    #[arg(long, value_name = "FILE")]
    pub taxonomy: Option<PathBuf>,
    /// The language of the taxonomy's names, such as fi or en-US [default: en]
    #[arg(long, value_name = "CODE", requires = "taxonomy")]
    taxonomy_language: Option<String>,
    /// The sheet of a taxonomy that is a workbook
    #[arg(long, value_name = "SHEET", requires = "taxonomy")]
    taxonomy_sheet: Option<String>,
    /// The taxonomy's column of ids, by name or number; "" if the names are the ids
    #[arg(long, value_name = "COLUMN", requires = "taxonomy")]
    taxonomy_id_column: Option<String>,
    /// The taxonomy's column of names; "" if the ids are the names
    #[arg(long, value_name = "COLUMN", requires = "taxonomy")]
    taxonomy_name_column: Option<String>,
    /// The taxonomy's column of parents; "" for a flat list
    #[arg(long, value_name = "COLUMN", requires = "taxonomy")]
    taxonomy_parent_column: Option<String>,
    #[command(flatten)]
    pub corpus: CorpusArguments,
}

impl InputArguments {
    /// Reads files or folders as one corpus, with the given taxonomy or else the one that its labels spell out.
    pub fn read(&self, paths: &[PathBuf]) -> Result<(Corpus, Option<Taxonomy>)> {
        self.read_each(paths, &OwnReadings::default())
    }

    /// As [`Self::read`], where some files may have options of their own.
    pub fn read_each(&self, paths: &[PathBuf], own: &OwnReadings) -> Result<(Corpus, Option<Taxonomy>)> {
        // One of several files may hold examples of other subjects.
        let options = ReadOptions { may_lack_labels: paths.len() > 1, ..self.corpus.options(&[]) };
        let (gathered, given) = rayon::join(|| gather_each(paths, &options, own), || self.read_taxonomy());
        let gathered = gathered?;
        let taxonomy = given_or_own(given?, &gathered)?;
        Ok((gathered.corpus, taxonomy))
    }

    /// The given taxonomy, or else the one that a corpus's labels spell out.
    pub fn taxonomy_of(&self, gathered: &Gathered) -> Result<Option<Taxonomy>> {
        given_or_own(self.read_taxonomy()?, gathered)
    }

    /// The given taxonomy, and a report of how it was understood.
    fn read_taxonomy(&self) -> Result<Option<(Taxonomy, String)>> {
        let Some(path) = &self.taxonomy else { return Ok(None) };
        let options = TaxonomyOptions {
            language: self.taxonomy_language.clone(),
            sheet: self.taxonomy_sheet.clone(),
            encoding: None,
            id_column: self.taxonomy_id_column.clone(),
            name_column: self.taxonomy_name_column.clone(),
            parent_column: self.taxonomy_parent_column.clone(),
        };
        let name = files::name_of(path);
        let (taxonomy, understood) = taxonomy::read(&name, &files::read(path)?, &options)?;
        Ok(Some((taxonomy, report::taxonomy::understood(&name, &understood))))
    }
}

fn given_or_own(given: Option<(Taxonomy, String)>, gathered: &Gathered) -> Result<Option<Taxonomy>> {
    let Some((taxonomy, report)) = given else { return Ok(gathered.own_taxonomy()?) };
    report::note(&report);
    Ok(Some(taxonomy))
}

/// Reads labelled files or folders, and says on stderr how each was understood.
pub fn gather(paths: &[PathBuf], options: &ReadOptions) -> Result<Gathered> {
    gather_each(paths, options, &OwnReadings::default())
}

fn gather_each(paths: &[PathBuf], shared: &ReadOptions, own: &OwnReadings) -> Result<Gathered> {
    let mut gathered = Gathered::default();
    for path in paths {
        let options = &own.of(path, shared)?.unwrap_or_else(|| shared.clone());
        gathered.add(read_rows(path, &gathered.table_options(options))?, options)?;
        gathered.files.last().into_iter().for_each(|file| report::note(&report::reading::corpus(file)));
    }
    Ok(gathered)
}

/// Reads a file that stands beside the main one, such as corrections. Only the options about labels apply to it.
pub fn gather_beside(paths: &[PathBuf], main: &ReadOptions, own: &OwnReadings) -> Result<Corpus> {
    let mut corpus = Corpus::default();
    for path in paths {
        let own = own.of(path, main)?;
        let (source, rows) = read_rows(path, &own.as_ref().map_or_else(|| main.table_beside(), ReadOptions::table))?;
        let options = own.unwrap_or_else(|| main.beside(&source));
        let (beside, understood) = corpus::from_rows(source, rows, &options)?;
        report::note(&report::reading::corpus(&understood));
        corpus.documents.extend(beside.documents);
    }
    Ok(corpus)
}

pub fn read_rows(path: &Path, options: &TableOptions) -> Result<(Source, Vec<Row>)> {
    let name = files::name_of(path);
    Ok(match path.is_dir() {
        true => table::read_folder(&name, &files::read_folder(path)?, options)?,
        false => table::read(&name, &files::read(path)?, options)?,
    })
}

/// The value of a pair of flags such as `--pairs` and `--no-pairs`.
pub fn switch(on: bool, off: bool) -> Option<bool> {
    (on || off).then_some(on)
}

fn parse_delimiter(text: &str) -> std::result::Result<char, &'static str> {
    if ["tab", "\\t"].contains(&text) { Ok('\t') } else { text.parse().map_err(|_| "give one character, or \"tab\"") }
}
