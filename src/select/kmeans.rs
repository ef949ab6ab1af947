//! Spherical k-means (Dhillon and Modha, 2001), started as in k-means++ (Arthur and Vassilvitskii, 2007).
//!
//! It maximizes the sum of each row's cosine with its centre. Centres are sparse, so a round costs at most the rows'
//! entries times the number of centres.

use std::collections::BTreeMap;

use rand::RngExt;

use crate::learn::{Matrix, entries};
use crate::parallel;
use crate::random::Random;

const MAX_ROUNDS: usize = 15;

/// `count` different rows, of which there must be more: from each group, the nearest to its centre.
pub(super) fn representatives(rows: &Matrix, count: usize, random: &mut Random) -> Vec<usize> {
    let seeds = spread_out(rows, count, random);
    let mut groups: Vec<Vec<usize>> = seeds.iter().map(|&seed| vec![seed]).collect();
    for _ in 0..MAX_ROUNDS {
        let regrouped = regroup(rows, &groups);
        if regrouped == groups {
            break;
        }
        groups = regrouped;
    }
    let mut picked: Vec<usize> = groups.iter().filter_map(|group| group.first().copied()).collect();
    // A group can end up empty.
    let spare: Vec<usize> = seeds.into_iter().filter(|seed| !picked.contains(seed)).collect();
    picked.extend(spare);
    picked.truncate(count);
    picked
}

/// Different rows, each drawn in proportion to its distance from those before it.
fn spread_out(rows: &Matrix, count: usize, random: &mut Random) -> Vec<usize> {
    let mut distances = vec![1.0f32; rows.rows()];
    let mut dense = vec![0.0; rows.cols()];
    let draw = |_| {
        let mut left = random.random::<f64>() * distances.iter().copied().map(f64::from).sum::<f64>();
        let mut drawn = 0;
        for (row, &distance) in distances.iter().enumerate().filter(|&(_, &distance)| distance > 0.0) {
            (drawn, left) = (row, left - f64::from(distance));
            if left < 0.0 {
                break;
            }
        }
        entries(rows, drawn).for_each(|(feature, value)| dense[feature as usize] = value);
        for (row, distance) in distances.iter_mut().enumerate() {
            let cosine: f32 = entries(rows, row).map(|(feature, value)| value * dense[feature as usize]).sum();
            *distance = distance.min((1.0 - cosine).max(f32::EPSILON));
        }
        entries(rows, drawn).for_each(|(feature, _)| dense[feature as usize] = 0.0);
        distances[drawn] = 0.0;
        drawn
    };
    (0..count).map(draw).collect()
}

/// Puts each row with the nearest of the groups' centres. A group's nearest row comes first.
fn regroup(rows: &Matrix, groups: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut by_feature = vec![Vec::new(); rows.cols()];
    for (group, members) in groups.iter().enumerate() {
        let mut sum = BTreeMap::<u32, f32>::new();
        for (feature, value) in members.iter().flat_map(|&row| entries(rows, row)) {
            *sum.entry(feature).or_default() += value;
        }
        let length = sum.values().map(|value| value * value).sum::<f32>().sqrt();
        sum.into_iter().for_each(|(feature, value)| by_feature[feature as usize].push((group, value / length)));
    }
    let mut nearest = parallel::map(&Vec::from_iter(0..rows.rows()), |&row| {
        let mut cosines = vec![0.0f32; groups.len()];
        for (feature, value) in entries(rows, row) {
            by_feature[feature as usize].iter().for_each(|&(group, weight)| cosines[group] += value * weight);
        }
        let (group, cosine) = cosines.into_iter().enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
        (row, group, cosine)
    });
    nearest.sort_by(|a, b| b.2.total_cmp(&a.2));
    let mut regrouped = vec![Vec::new(); groups.len()];
    nearest.into_iter().for_each(|(row, group, _)| regrouped[group].push(row));
    regrouped
}
