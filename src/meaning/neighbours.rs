//! Which texts of a pool are nearest to each other.

use crate::model::meaning::Rounded;
use crate::parallel;

pub(super) const NEIGHBOURS: usize = 10;
/// A larger pool is dealt into parts of this size, so that the time grows only in step with it.
const PART: usize = 20_000;
/// So many vectors stay in the processor's cache while the others stream past.
const BLOCK: usize = 32;

/// For each vector, the indices of the others with the greatest products.
pub(super) fn nearest(vectors: &[&[f32]]) -> Vec<Vec<usize>> {
    let parts = vectors.len().div_ceil(PART);
    let mut neighbours = vec![Vec::new(); vectors.len()];
    for part in 0..parts {
        let members: Vec<_> = (part..vectors.len()).step_by(parts).map(|at| (at, Rounded::fine(vectors[at]))).collect();
        let found = parallel::map(&Vec::from_iter(members.chunks(BLOCK)), |block| search(block, &members));
        members.iter().zip(found.into_iter().flatten()).for_each(|((at, _), found)| neighbours[*at] = found);
    }
    neighbours
}

#[inline(never)]
fn search(block: &[(usize, Rounded)], all: &[(usize, Rounded)]) -> Vec<Vec<usize>> {
    let mut best = vec![Vec::<(f32, usize)>::new(); block.len()];
    for (other, theirs) in all {
        for ((own, ours), best) in block.iter().zip(&mut best) {
            let product = ours.dot(theirs);
            if best.get(NEIGHBOURS - 1).is_none_or(|&(least, _)| product > least) && own != other {
                best.insert(best.partition_point(|&(better, _)| better >= product), (product, *other));
                best.truncate(NEIGHBOURS);
            }
        }
    }
    best.into_iter().map(|best| best.into_iter().map(|(_, other)| other).collect()).collect()
}
