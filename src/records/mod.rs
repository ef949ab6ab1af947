//! Tagging a file of records.

mod spreadsheet;

pub use spreadsheet::{Cell, Spreadsheet};
