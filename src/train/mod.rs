//! From a corpus to a model file and a report. [`Training`] has the stages, and [`train`] runs them.

mod budget;
mod error;
mod fitted;
pub(crate) mod held_out;
mod meter;
mod plan;
mod prepare;
mod problem;
mod quantize;
mod report;
mod settings;
mod stages;
mod support;
mod suspects;
mod threads;

pub use budget::Pruning;
pub use error::TrainError;
pub use fitted::Fitted;
pub use held_out::Schedule;
pub use plan::Plan;
pub use prepare::Prepared;
pub use problem::{Problem, Solution};
pub use report::{Estimate, Progress, Report, SizeCost, Stage};
pub use settings::Settings;
pub use stages::{Calibration, Trained, Training, Trials, Uncalibrated};
pub use suspects::{Suspect, suspects};
pub use threads::train;

const PROGRESS_STEPS: u32 = 1000;
