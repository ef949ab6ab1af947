//! Training-set reduction: which examples can be thrown away?
//!
//! The seven steps of Morariu, Vințan and Vințan, "Aspects Concerning SVM ReduceMethod's Scalability":
//!
//! 1. scale each document's word counts to a sum of 1 ([`weighting`]);
//! 2. put each document in the nearest group, or open a new one ([`grouping`]);
//! 3. take the groups' representatives as a training set;
//! 4. keep its best features ([`features`]);
//! 5. train an SVM on it ([`relevance`]);
//! 6. keep the documents of the groups that support that SVM ([`choice`]);
//! 7. train on those ([`check`], [`experiment`]).

pub mod check;
pub mod choice;
mod counted;
pub mod distance;
pub mod excerpt;
pub mod experiment;
pub mod features;
pub mod grouping;
pub mod plane;
pub mod projection;
mod relevance;
mod report;
mod rows;
mod settings;
mod steps;
pub mod trace;
pub mod weighting;

pub use counted::Counted;
pub use report::{Funnel, ReduceProgress, ReduceStage, ReduceTimes, Reduction, Watch};
pub use rows::write_rows;
pub use settings::{ReduceMethod, ReduceSettings};

use crate::Result;
use crate::corpus::Corpus;
use steps::Steps;

/// Chooses the rows of a corpus to keep. The same input and settings give the same rows on any number of threads.
pub fn reduce(corpus: &Corpus, settings: &ReduceSettings, watch: Watch) -> Result<Reduction> {
    settings.check()?;
    watch.report(ReduceStage::Reading, 0.0);
    let counted = Counted::new(corpus, settings)?;
    Ok(Steps::run(&counted, settings, watch).summary(&counted))
}
