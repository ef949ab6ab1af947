//! Puts back the empty rows that a format leaves out, so that tags line up with the rows that people see.

use crate::table::{Row, Table};

/// As many as a sheet has rows. A small file could name far-off ones.
const MAX_RESTORED: u64 = 1 << 20;

/// Adds an empty row for each line that is missing before a row. `lines_of` tells how many lines a row takes.
pub(super) fn restore(table: Table<'_>, lines_of: fn(&Row) -> u64) -> Table<'_> {
    let last_of_header = table.source.header_line.unwrap_or(0) + table.source.extra_header_rows as u64;
    let (mut next_line, mut room) = (last_of_header + 1, MAX_RESTORED);
    let rows = table.rows.flat_map(move |row| {
        let mut gap = 0..0;
        if let Ok(row) = &row {
            let start = std::mem::replace(&mut next_line, row.line + lines_of(row));
            let length = row.line.saturating_sub(start).min(room);
            (gap, room) = (start..start + length, room - length);
        }
        gap.map(|line| Ok(Row::new(line, Vec::new()))).chain([row])
    });
    Table { source: table.source, rows: Box::new(rows) }
}
