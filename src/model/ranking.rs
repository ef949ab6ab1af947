//! The one way that a model puts things in order.
//!
//! An item's merit and index are packed into one integer, which sorts fast and needs one copy of the sorting code.

use rustc_hash::FxHashSet;

/// The `count` items of highest merit, best first; of equals, the earlier. Linear in the number of items.
pub(super) fn best_first<T: Clone>(items: &[T], count: usize, merit: impl Fn(&T) -> f32) -> Vec<T> {
    let mut keys: Vec<u64> = items.iter().enumerate().map(|(index, item)| key(merit(item), index)).collect();
    keep_smallest(&mut keys, count);
    keys.sort_unstable();
    keys.into_iter().map(|key| items[index_in(key)].clone()).collect()
}

/// Like [`best_first`], for items that come one at a time. Most are turned away by one comparison.
pub(super) struct TopK<'a, T> {
    places: usize,
    /// Of the items with one identity, only the best takes a place.
    identity: Option<&'a dyn Fn(&T) -> u64>,
    items: Vec<(T, f32)>,
    keys: Vec<u64>,
    floor: f32,
}

impl<'a, T: Copy> TopK<'a, T> {
    /// There must be at least one place.
    pub fn new(places: usize, identity: Option<&'a dyn Fn(&T) -> u64>) -> Self {
        Self {
            places,
            identity,
            items: Vec::with_capacity(128),
            keys: Vec::with_capacity(128),
            floor: f32::NEG_INFINITY,
        }
    }

    /// No later item of this merit or less can take a place.
    pub fn floor(&self) -> f32 {
        self.floor
    }

    #[inline]
    pub fn offer(&mut self, item: T, merit: f32) {
        if merit > self.floor {
            self.keys.push(key(merit, self.items.len()));
            self.items.push((item, merit));
            if self.keys.len() / 2 >= self.places {
                self.thin_out();
            }
        }
    }

    pub fn into_best_first(mut self) -> Vec<T> {
        self.thin_out();
        self.keys.sort_unstable();
        self.keys.iter().map(|&key| self.items[index_in(key)].0).collect()
    }

    fn thin_out(&mut self) {
        if let Some(identity) = self.identity {
            let mut seen = FxHashSet::default();
            self.keys.sort_unstable();
            self.keys.retain(|&key| seen.insert(identity(&self.items[index_in(key)].0)));
        }
        if let Some(last) = keep_smallest(&mut self.keys, self.places) {
            self.floor = self.items[index_in(last)].1;
        }
    }
}

fn key(merit: f32, index: usize) -> u64 {
    let descending = if merit.is_sign_negative() { merit.to_bits() } else { !merit.to_bits() & (u32::MAX >> 1) };
    u64::from(descending) << 32 | index as u64
}

fn index_in(key: u64) -> usize {
    key as u32 as usize
}

/// Gives the largest that is kept, if any had to go.
fn keep_smallest(keys: &mut Vec<u64>, count: usize) -> Option<u64> {
    let last = (count > 0 && keys.len() > count).then(|| *keys.select_nth_unstable(count - 1).1);
    keys.truncate(count);
    last
}
