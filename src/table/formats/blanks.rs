//! Puts back the empty rows that a format leaves out, so that tags line up with the rows that people see.

use crate::table::{Row, Table};

/// As many as a sheet has rows. A small file could name far-off ones.
const MAX_RESTORED: u64 = 1 << 20;

/// Adds an empty row for each line that lies between two rows. `lines_of` tells how many lines a row takes.
pub(super) fn restore(table: Table<'_>, lines_of: fn(&Row) -> u64) -> Table<'_> {
    let (mut next_line, mut room) = (table.source.header_line.map(|line| line + 1), MAX_RESTORED);
    let rows = table.rows.flat_map(move |row| {
        let mut gap = 0..0;
        if let Ok(row) = &row {
            let start = next_line.replace(row.line + lines_of(row)).unwrap_or(row.line);
            let length = row.line.saturating_sub(start).min(room);
            (gap, room) = (start..start + length, room - length);
        }
        gap.map(|line| Ok(Row { line, cells: Vec::new() })).chain([row])
    });
    Table { source: table.source, rows: Box::new(rows) }
}
