//! Keeps the rows of the kernel matrix that were used lately, within a bound on memory.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Gram;

/// A row's values never depend on the cache, so threads can share it and still get the same solutions.
pub(super) struct RowCache<'a> {
    pub gram: Gram<'a>,
    capacity: usize,
    state: Mutex<State>,
}

struct State {
    rows: Vec<Option<Arc<[f32]>>>,
    /// Whether each row was used again since it last joined the queue.
    reused: Vec<bool>,
    /// The cached rows, next to leave first.
    queue: VecDeque<usize>,
}

impl<'a> RowCache<'a> {
    pub fn new(gram: Gram<'a>, bytes: usize) -> Self {
        let count = gram.rows();
        let state = State { rows: vec![None; count], reused: vec![false; count], queue: VecDeque::new() };
        Self { gram, capacity: bytes / (size_of::<f32>() * count.max(1)), state: Mutex::new(state) }
    }

    pub fn row(&self, index: usize) -> Arc<[f32]> {
        let cached = self.state().get(index);
        cached.unwrap_or_else(|| {
            let row: Arc<[f32]> = self.gram.row(index);
            self.state().insert(index, row.clone(), self.capacity);
            row
        })
    }

    pub fn bytes(&self) -> usize {
        self.state().queue.len() * self.gram.rows() * size_of::<f32>()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn get(&mut self, index: usize) -> Option<Arc<[f32]>> {
        self.reused[index] = self.rows[index].is_some();
        self.rows[index].clone()
    }

    /// Makes room by the "second chance" rule, which comes close to dropping the least recently used.
    fn insert(&mut self, index: usize, row: Arc<[f32]>, capacity: usize) {
        if self.rows[index].replace(row).is_none() {
            self.queue.push_back(index);
        }
        while self.queue.len() > capacity
            && let Some(oldest) = self.queue.pop_front()
        {
            if std::mem::take(&mut self.reused[oldest]) {
                self.queue.push_back(oldest);
            } else {
                self.rows[oldest] = None;
            }
        }
    }
}
