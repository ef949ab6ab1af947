//! Seeded randomness that is the same on every target.

use rand::SeedableRng;

/// The generator behind every random choice.
pub type Random = rand_pcg::Pcg32;

/// A generator for one piece of work. Each piece has a `stream` of its own, so the order of the work cannot matter.
pub fn seeded(seed: u64, stream: u64) -> Random {
    Random::seed_from_u64(mix(seed, stream))
}

/// A hash of two numbers.
pub fn mix(seed: u64, value: u64) -> u64 {
    xxhash_rust::xxh3::xxh3_64_with_seed(&value.to_le_bytes(), seed)
}
