//! Runs independent work on all threads where there are any. Results keep their order, so they never depend on it.

/// `items.iter().map(work).collect()`, in parallel under the `threads` feature.
pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync + Send) -> Vec<R> {
    #[cfg(feature = "threads")]
    {
        use rayon::prelude::*;
        items.par_iter().map(work).collect()
    }
    #[cfg(not(feature = "threads"))]
    items.iter().map(work).collect()
}
