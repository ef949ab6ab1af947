//! CPU time and heap memory.

use std::hint::black_box;

use cpu_time::ProcessTime;
use peak_alloc::PeakAlloc;
use tagfall::corpus::Corpus;
use tagfall::model::{Model, TagOptions};

use crate::Result;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const TIMED_DOCUMENTS: usize = 4000;

/// What a piece of work took.
pub struct Spent {
    pub seconds: f64,
    /// The most that the heap grew, in MB.
    pub peak: f64,
    /// How much larger the heap is with the result, in MB.
    pub kept: f64,
}

pub fn cpu_seconds() -> f64 {
    ProcessTime::now().as_duration().as_secs_f64()
}

pub fn measured<T>(work: impl FnOnce() -> Result<T>) -> Result<(T, Spent)> {
    HEAP.reset_peak_usage();
    let (start, before) = (cpu_seconds(), HEAP.current_usage());
    let result = black_box(work()?);
    let above_before = |bytes: usize| bytes.saturating_sub(before) as f64 / 1e6;
    let (peak, kept) = (above_before(HEAP.peak_usage()), above_before(HEAP.current_usage()));
    Ok((result, Spent { seconds: cpu_seconds() - start, peak, kept }))
}

/// The time to tag one document from its text.
pub fn tagging_microseconds(model: &Model, corpus: &Corpus) -> Result<f64> {
    let documents = &corpus.documents[..TIMED_DOCUMENTS.min(corpus.documents.len())];
    let start = cpu_seconds();
    for document in documents {
        black_box(model.tag(&document.text, &TagOptions::default())?);
    }
    Ok(1e6 * (cpu_seconds() - start) / documents.len() as f64)
}
