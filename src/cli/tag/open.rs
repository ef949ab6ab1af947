//! Opens the records to be tagged.

use std::io::{self, IsTerminal};

use tagfall::api::{LAYOUT_ROWS, RecordTagger};
use tagfall::corpus::Layout;
use tagfall::table::{self, Format, Lookahead, Table, TableOptions};

use super::{Arguments, Style};
use crate::error::Result;
use crate::{files, input};

/// The parts that the columns play are worked out from fewer rows of a pipe, which may be slow to give them.
const PIPE_SAMPLE_ROWS: usize = 50;

impl Arguments {
    pub(super) fn open(&self, tagger: &RecordTagger) -> Result<(Table<'static>, Layout)> {
        let mut options = tagger.reading(&self.input.corpus.options(&[]));
        if files::is_stdin(&self.file) && io::stdin().is_terminal() {
            options.format.get_or_insert(Format::Lines);
        }
        let (mut table, sample_rows) = if files::is_stdin(&self.file) || !(self.file.is_file() || self.file.is_dir()) {
            (self.open_pipe(options.table())?, PIPE_SAMPLE_ROWS)
        } else if self.file.is_dir() {
            (input::read_rows(&self.file, &options.table())?.into(), LAYOUT_ROWS)
        } else {
            (self.open_file(options.table())?, LAYOUT_ROWS)
        };
        let sample = table.peek(if table.source.format == Format::Lines { 0 } else { sample_rows })?;
        let layout = tagger.layout(&table.source, &sample, &options)?;
        Ok((table, layout))
    }

    /// JSON Lines is read twice, since any record may bring a new key.
    fn open_file(&self, options: TableOptions) -> Result<Table<'static>> {
        let table = self.open_table(&options)?;
        if table.source.format != Format::Jsonl {
            return Ok(table);
        }
        let json_keys = table::json_keys(&table.source.file, files::open(&self.file)?, &options)?;
        self.open_table(&TableOptions { json_keys, ..options })
    }

    /// A pipe can be read only once, and whoever feeds it may be waiting for the first answers.
    fn open_pipe(&self, options: TableOptions) -> Result<Table<'static>> {
        let skips_late_keys = matches!(self.style(), Style::Json);
        let lookahead = if self.output.is_none() || skips_late_keys { Lookahead::Little } else { Lookahead::All };
        self.open_table(&TableOptions { skips_late_keys, lookahead, ..options })
    }

    fn open_table(&self, options: &TableOptions) -> Result<Table<'static>> {
        Ok(Table::open(&files::name_of(&self.file), files::open(&self.file)?, options)?)
    }
}
