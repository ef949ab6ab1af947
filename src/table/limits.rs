//! What a reader refuses. Each limit lies well above real use.

/// The most bytes in a file that is read whole, once unpacked.
pub const MAX_FILE_BYTES: u64 = 1 << 30;

/// The most bytes in one record.
pub const MAX_ROW_BYTES: usize = 16 << 20;

/// The most columns in a table.
pub const MAX_COLUMNS: usize = 2048;

/// The most cells in a workbook's sheet, counting empty ones that lie before a full one in their row.
pub const MAX_CELLS: usize = 50_000_000;
