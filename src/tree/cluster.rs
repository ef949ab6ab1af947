//! Balanced spherical 2-means, as in Prabhu, Kag, Harsola, Agrawal and Varma, "Parabel", WWW 2018.

use rand::seq::SliceRandom;

use crate::learn::{Matrix, entries, submatrix};
use crate::parallel;
use crate::random::{mix, seeded};

const MAX_ROUNDS: usize = 12;

/// Halves `members`, which are rows of unit length, `halvings` times over into groups of alike rows.
pub(super) fn balanced_groups(rows: &Matrix, members: &[u32], halvings: u32, seed: u64) -> Vec<Vec<u32>> {
    let mut groups = vec![members.to_vec()];
    for halving in 0..halvings {
        groups = parallel::map(&groups, |group| halve(rows, group, mix(seed, u64::from(halving)))).concat();
    }
    groups
}

fn halve(rows: &Matrix, members: &[u32], seed: u64) -> [Vec<u32>; 2] {
    let (rows, _) = submatrix(rows, members, None);
    let middle = members.len() / 2;
    let mut order: Vec<usize> = (0..members.len()).collect();
    order.shuffle(&mut seeded(seed, u64::from(members[0])));
    // The first centres are two random rows.
    let mut sides = [vec![order[0]], vec![order[middle]]];
    for _ in 0..MAX_ROUNDS {
        let [left, right] = sides.each_ref().map(|side| centre(&rows, side));
        let contrast: Vec<f32> = right.iter().zip(&left).map(|(right, left)| right - left).collect();
        let leaning = |row| entries(&rows, row).map(|(column, value)| value * contrast[column as usize]).sum::<f32>();
        let leanings: Vec<f32> = (0..members.len()).map(leaning).collect();
        order.sort_by(|&a, &b| leanings[a].total_cmp(&leanings[b]));
        let mut halves = [order[..middle].to_vec(), order[middle..].to_vec()];
        halves.iter_mut().for_each(|half| half.sort_unstable());
        if halves == sides {
            break;
        }
        sides = halves;
    }
    sides.map(|side| side.into_iter().map(|row| members[row]).collect())
}

fn centre(rows: &Matrix, side: &[usize]) -> Vec<f32> {
    let mut sum = vec![0.0f32; rows.cols()];
    for (column, value) in side.iter().flat_map(|&row| entries(rows, row)) {
        sum[column as usize] += value;
    }
    let length = sum.iter().map(|value| value * value).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
    sum.iter_mut().for_each(|value| *value /= length);
    sum
}
