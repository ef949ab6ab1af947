//! Balanced spherical 2-means, as in Prabhu, Kag, Harsola, Agrawal and Varma, "Parabel", WWW 2018.

use rand::seq::SliceRandom;

use crate::learn::{Matrix, entries, submatrix};
use crate::parallel;
use crate::random::{mix, seeded};

const MAX_ROUNDS: usize = 12;
/// A split is settled once no more than one row in this many changes sides.
const SETTLED_ONE_IN: usize = 100;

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
    let (count, middle) = (members.len(), members.len() / 2);
    let mut order: Vec<usize> = (0..count).collect();
    order.shuffle(&mut seeded(seed, u64::from(members[0])));
    // The first centres are two random rows.
    let mut sides = Sides { rows: &rows, of_row: vec![None; count], sums: [(); 2].map(|()| vec![0.0; rows.cols()]) };
    sides.put(order[0], 0);
    sides.put(order[middle], 1);
    for _ in 0..MAX_ROUNDS {
        let contrast = sides.contrast();
        let leaning = |row| entries(&rows, row).map(|(column, value)| value * contrast[column as usize]).sum::<f32>();
        let leanings: Vec<f32> = (0..count).map(leaning).collect();
        order.select_nth_unstable_by(middle, |&a, &b| leanings[a].total_cmp(&leanings[b]).then(a.cmp(&b)));
        let mut is_right = vec![false; count];
        order[middle..].iter().for_each(|&row| is_right[row] = true);
        let moved = (0..count).filter(|&row| sides.put(row, usize::from(is_right[row]))).count();
        if moved * SETTLED_ONE_IN <= count {
            break;
        }
    }
    [0, 1].map(|side| (0..count).filter(|&row| sides.of_row[row] == Some(side)).map(|row| members[row]).collect())
}

/// Two sets of rows. After the first rounds few rows move, so the sums are updated and not made anew.
struct Sides<'a> {
    rows: &'a Matrix,
    of_row: Vec<Option<usize>>,
    sums: [Vec<f32>; 2],
}

impl Sides<'_> {
    /// Gives whether the row was not on that side already.
    fn put(&mut self, row: usize, side: usize) -> bool {
        let before = self.of_row[row].replace(side);
        if before == Some(side) {
            return false;
        }
        for (side, sign) in before.map(|before| (before, -1.0)).into_iter().chain([(side, 1.0)]) {
            let sum = &mut self.sums[side];
            entries(self.rows, row).for_each(|(column, value)| sum[column as usize] += sign * value);
        }
        true
    }

    /// The right centre less the left.
    fn contrast(&self) -> Vec<f32> {
        let length = |sum: &Vec<f32>| sum.iter().map(|value| value * value).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
        let ([left, right], [left_scale, right_scale]) =
            (&self.sums, self.sums.each_ref().map(|sum| length(sum).recip()));
        left.iter().zip(right).map(|(left, right)| right * right_scale - left * left_scale).collect()
    }
}
