//! Tagging a file of records: what is already known, what needs a person, and the spreadsheet that comes out.

mod audit;
mod batch;
mod coder;
mod columns;
mod extended;
mod known;
mod labels;
mod non_answers;
mod rows;
mod rules;
mod sheet_xml;
mod spreadsheet;
mod tagged;
mod verdict;
mod votes;

pub use audit::{Audit, Judgement, Question};
pub use batch::{Batch, Doubtful};
pub use coder::Coder;
pub use known::apply_corrections;
pub(crate) use labels::put_first;
pub use labels::search_labels;
pub use non_answers::{COMMON_NON_ANSWERS, NonAnswer};
pub use rows::{Drawn, RowOrder, RowQuery, RowStatus};
pub use rules::Rules;
pub use spreadsheet::{Cell, Spreadsheet};
pub use tagged::TaggedFile;
pub use verdict::{Decider, Doubt, Suggestion, Tally, Verdict};
