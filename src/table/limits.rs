//! What a reader refuses. Each limit lies well above real use.

/// The most bytes in a file that is read whole, once unpacked.
pub const MAX_FILE_BYTES: u64 = 1 << 30;

/// The most bytes in one record.
pub const MAX_ROW_BYTES: usize = 16 << 20;

/// The most columns in a table.
pub const MAX_COLUMNS: usize = 2048;

/// The most cells that hold something in a workbook's sheet.
pub const MAX_CELLS: usize = 50_000_000;
