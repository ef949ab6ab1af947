//! The one way that a model puts things in order.

/// The `count` items of highest merit, best first; of equals, the earlier. Linear in the number of items.
///
/// Merit and index are packed into one integer, which sorts fast and needs one copy of the sorting code.
pub(super) fn best_first<T: Clone>(items: &[T], count: usize, merit: impl Fn(&T) -> f32) -> Vec<T> {
    let keys = (0..).zip(items).map(|(index, item)| u64::from(descending_bits(merit(item))) << 32 | index);
    smallest(keys.collect(), count).into_iter().map(|key| items[key as u32 as usize].clone()).collect()
}

fn descending_bits(merit: f32) -> u32 {
    if merit.is_sign_negative() { merit.to_bits() } else { !merit.to_bits() & (u32::MAX >> 1) }
}

fn smallest(mut keys: Vec<u64>, count: usize) -> Vec<u64> {
    if keys.len() > count {
        keys.select_nth_unstable(count);
        keys.truncate(count);
    }
    keys.sort_unstable();
    keys
}
