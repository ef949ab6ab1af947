//! Training-set reduction: which examples can be thrown away?
//!
//! The seven steps of Morariu, Vințan and Vințan, "Aspects Concerning SVM Method's Scalability":
//!
//! 1. scale each document's word counts to a sum of 1 (`weighting`);
//! 2. put each document in the nearest group, or open a new one (`grouping`);
//! 3. take the groups' representatives as a training set;
//! 4. keep its best features (`features`);
//! 5. train an SVM on it (`relevance`);
//! 6. keep the documents of the groups that support that SVM (`choice`);
//! 7. train on those (`check`).

mod check;
mod choice;
mod counted;
mod coverage;
mod distance;
mod features;
mod grouping;
mod relevance;
mod report;
mod rows;
mod settings;
mod steps;
mod weighting;

pub use check::{Checked, Judge, ReductionCheck, SetScore, reduce_and_check};
pub use choice::DocumentFate;
pub(crate) use choice::{Choice, Goal};
pub use counted::Counted;
pub use distance::{Grouped, group_to_keep};
pub(crate) use features::{PAPER_FEATURES, restrict_features, select_features};
pub(crate) use grouping::members_of;
pub use grouping::{Arrival, Grouper, Nearest, Update, labels_of_group};
pub(crate) use relevance::SVM_COST;
pub use report::{Funnel, ReduceProgress, ReduceStage, ReduceTimes, Reduction, Watch};
pub use rows::write_rows;
pub use settings::{ReduceMethod, ReduceSettings};
pub(crate) use settings::{check_kernel, check_range};
pub(crate) use steps::Steps;
pub use weighting::Weighting;

use crate::Result;
use crate::corpus::Corpus;
pub use crate::tree::Relevance;

/// Chooses the rows of a corpus to keep. The same input and settings give the same rows on any number of threads.
pub fn reduce(corpus: &Corpus, settings: &ReduceSettings, watch: Watch) -> Result<Reduction> {
    settings.check()?;
    watch.report(ReduceStage::Reading, 0.0);
    let counted = Counted::new(corpus, settings)?;
    Ok(Steps::run(&counted, settings, watch).summary(&counted))
}
