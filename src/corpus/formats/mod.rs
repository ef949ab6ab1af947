//! One reader for each format, and the choice among them.

mod delimited;
mod header;

use super::bytes::{Stream, Text};
use super::error::Fault;
use super::{ReadOptions, Table};

pub(super) fn open<'a>(_name: &str, input: Stream<'a>, options: &ReadOptions) -> Result<Table<'a>, Fault> {
    let mut text = Text::decode(input, options.encoding.as_deref())?;
    let encoding = text.encoding;
    let head = text.head()?;
    let mut table = delimited::open(text, &head, options)?;
    table.source.encoding = Some(encoding);
    Ok(table)
}
