//! The progress of several fits that may run side by side.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::{PROGRESS_STEPS, Progress, Stage};

pub(super) struct Meter<'a> {
    /// The steps that each fit has done. The first is the fit on all documents.
    steps_by_fit: Vec<AtomicU32>,
    steps_reported: AtomicU32,
    on_progress: &'a (dyn Fn(Progress) + Sync),
}

impl<'a> Meter<'a> {
    pub fn new(fits: usize, on_progress: &'a (dyn Fn(Progress) + Sync)) -> Self {
        let steps_by_fit = (0..fits).map(|_| AtomicU32::new(0)).collect();
        Self { steps_by_fit, steps_reported: AtomicU32::new(0), on_progress }
    }

    /// Notes the share of one fit that is done, and reports any step forward.
    pub fn advance(&self, fit: usize, share: f64) {
        self.steps_by_fit[fit].fetch_max((share * f64::from(PROGRESS_STEPS)) as u32, Relaxed);
        let done =
            self.steps_by_fit.iter().map(|steps| steps.load(Relaxed)).sum::<u32>() / self.steps_by_fit.len() as u32;
        if self.steps_reported.fetch_max(done + 1, Relaxed) <= done {
            let is_checking = fit > 0 && self.steps_by_fit[0].load(Relaxed) == PROGRESS_STEPS;
            let stage = if is_checking { Stage::Checking } else { Stage::Training };
            (self.on_progress)(Progress { stage, done, total: PROGRESS_STEPS });
        }
    }
}
