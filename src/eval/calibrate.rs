//! Fits a model's [`Calibrator`] on held-out documents.
//!
//! The probabilities are a logistic regression of "this label is right" on its signals, pulled towards the prior and
//! solved by Newton's method. The threshold is half of the best F1, which is optimal for true probabilities (Lipton,
//! Elkan and Narayanaswamy, "Optimal Thresholding of Classifiers to Maximize F1 Measure", 2014).

use super::{Outcome, RANKS};
use crate::learn::{LANES, Lanes, from_slice};
use crate::model::{Calibrator, SIGNALS, Signal, Signals};

/// With fewer right candidates than this, the prior stays.
const MIN_RIGHT_CANDIDATES: usize = 20;
const PULL_TO_PRIOR: f64 = 1.0;
const MAX_NEWTON_STEPS: usize = 40;
const ROWS_IN_SINGLE_PRECISION: usize = 256;
/// Held-out documents are all on the subject, so they cannot teach a model to doubt text from elsewhere. Where they
/// are seldom strange, a strange text is probably from elsewhere, and its odds fall steeply with its known share.
const STRANGE_IS_RARER_THAN_ONE_IN: usize = 20;
const STRANGENESS_WEIGHT: f32 = -2.5;
/// F1 is all but flat below its best threshold, and where a text has one label people want an answer.
const MAX_SINGLE_LABEL_THRESHOLD: f32 = 0.25;
/// The best label counts this many times as much as a distant one: its score is the one that people act on.
const WEIGHT_OF_BEST: f64 = 7.0;
/// A better path or more of the name must never count against a label.
const NON_NEGATIVE: [Signal; 6] =
    [Signal::LogPathScore, Signal::Lead, Signal::Rank, Signal::NameInFull, Signal::NameIdf, Signal::NameAlike];

/// A held-out document, and what a model that never saw it made of it.
#[derive(Clone, Debug)]
pub struct Trial {
    /// Its true labels, ascending.
    pub truth: Vec<u32>,
    /// The labels that were weighed, with their signals.
    pub candidates: Vec<(u32, Signals)>,
    /// Equal for repeats of one text.
    pub identity: u64,
}

impl Trial {
    /// What `calibrator` makes of it.
    pub fn outcome(&self, calibrator: &Calibrator) -> Outcome {
        let mut ranked = self.ranked(calibrator);
        let count = calibrator.tag_count(ranked.iter().map(|&(_, score)| score), calibrator.threshold);
        let given = ranked[..count].iter().map(|&(label, _)| label).collect();
        ranked.truncate(RANKS);
        Outcome { truth: self.truth.clone(), ranked, given, identity: self.identity }
    }

    fn ranked(&self, calibrator: &Calibrator) -> Vec<(u32, f32)> {
        let scored = self.candidates.iter().map(|(label, signals)| (*label, calibrator.probability(signals)));
        let mut ranked: Vec<(u32, f32)> = scored.collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.candidates.iter().map(|(label, signals)| {
            let inverse_square_rank = libm::exp(2.0 * f64::from(signals[Signal::Rank as usize]));
            let weight = (1.0 + (WEIGHT_OF_BEST - 1.0) * inverse_square_rank) / WEIGHT_OF_BEST;
            Row { signals, right: self.is_true(*label), weight }
        })
    }

    fn is_true(&self, label: u32) -> bool {
        self.truth.binary_search(&label).is_ok()
    }
}

/// One candidate of one trial.
struct Row<'a> {
    signals: &'a Signals,
    right: bool,
    weight: f64,
}

type Vector = [f64; SIGNALS];

/// The calibrator that best fits the trials.
pub fn fit_calibrator(trials: &[&Trial], prior: &Calibrator) -> Calibrator {
    let rows: Vec<Row> = trials.iter().flat_map(|trial| trial.rows()).collect();
    if rows.iter().filter(|row| row.right).count() < MIN_RIGHT_CANDIDATES {
        return prior.clone();
    }
    let mut weights = minimize(&rows, prior.weights.map(f64::from)).map(|weight| weight as f32);
    let strangeness = Signal::Strangeness as usize;
    if rows.iter().filter(|row| row.signals[strangeness] > 0.0).count() * STRANGE_IS_RARER_THAN_ONE_IN < rows.len() {
        weights[strangeness] = weights[strangeness].min(STRANGENESS_WEIGHT);
    }
    let calibrator = Calibrator { weights, ..prior.clone() };
    let threshold = (best_f1(trials, &calibrator) / 2.0) as f32;
    Calibrator {
        threshold: if prior.single_label { threshold.min(MAX_SINGLE_LABEL_THRESHOLD) } else { threshold },
        ..calibrator
    }
}

/// Projected Newton's method, halving any step that does not lower the loss.
fn minimize(rows: &[Row], prior: Vector) -> Vector {
    let mut weights = prior;
    let mut here = Expansion::at(rows, &weights, &prior);
    let mut length = 1.0;
    for _ in 0..MAX_NEWTON_STEPS {
        let step = here.newton_step(&weights);
        let mut moved: Vector = std::array::from_fn(|index| weights[index] - length * step[index]);
        NON_NEGATIVE.iter().for_each(|&signal| moved[signal as usize] = moved[signal as usize].max(0.0));
        let there = Expansion::at(rows, &moved, &prior);
        let gain = here.loss - there.loss;
        if gain.abs() < 1e-5 * here.loss {
            break;
        }
        if gain > 0.0 {
            (weights, here, length) = (moved, there, 1.0);
        } else {
            length /= 2.0;
        }
    }
    weights
}

/// The loss at some weights, with its first two derivatives.
struct Expansion {
    loss: f64,
    gradient: Vector,
    hessian: [Vector; SIGNALS],
}

impl Expansion {
    fn at(rows: &[Row], weights: &Vector, prior: &Vector) -> Self {
        let gradient: Vector = std::array::from_fn(|index| PULL_TO_PRIOR * (weights[index] - prior[index]));
        let mut sum = Self {
            loss: gradient.iter().map(|slope| slope * slope).sum::<f64>() / (2.0 * PULL_TO_PRIOR),
            gradient,
            hessian: std::array::from_fn(|row| {
                std::array::from_fn(|column| if row == column { PULL_TO_PRIOR } else { 0.0 })
            }),
        };
        rows.chunks(ROWS_IN_SINGLE_PRECISION).for_each(|rows| sum.add(rows, weights));
        sum
    }

    /// The curvature only steers, so single precision is enough for it over a few rows at a time.
    #[inline(never)]
    fn add(&mut self, rows: &[Row], weights: &Vector) {
        let mut curvature = [[Lanes::ZERO; SIGNALS.div_ceil(LANES)]; SIGNALS];
        for &Row { signals, right, weight } in rows {
            let log_odds: f64 = weights.iter().zip(signals).map(|(weight, &signal)| weight * f64::from(signal)).sum();
            let probability = 1.0 / (1.0 + libm::exp(-log_odds));
            self.loss -= weight * libm::log(if right { probability } else { 1.0 - probability }.max(1e-15));
            let error = weight * (probability - f64::from(right));
            self.gradient.iter_mut().zip(signals).for_each(|(slope, &signal)| *slope += error * f64::from(signal));
            let spread = (weight * probability * (1.0 - probability)) as f32;
            let spread: [Lanes; SIGNALS.div_ceil(LANES)] =
                std::array::from_fn(|part| from_slice(&signals[part * LANES..]) * spread);
            for (cells, &signal) in curvature.iter_mut().zip(signals) {
                cells.iter_mut().zip(spread).for_each(|(cell, others)| *cell += others * signal);
            }
        }
        for (cells, curvature) in self.hessian.iter_mut().zip(curvature) {
            let curvature = curvature.into_iter().flat_map(Lanes::to_array);
            cells.iter_mut().zip(curvature).for_each(|(cell, part)| *cell += f64::from(part));
        }
    }

    /// Solves `hessian · step = gradient` for the weights that are free to move. The elimination is written out
    /// because a library's last bits differ by target, and these weights go into the file.
    fn newton_step(&self, weights: &Vector) -> Vector {
        let mut is_free = [true; SIGNALS];
        for index in NON_NEGATIVE.map(|signal| signal as usize) {
            is_free[index] = weights[index] > 0.0 || self.gradient[index] < 0.0;
        }
        loop {
            let step = self.solve(&is_free);
            let blocked = NON_NEGATIVE
                .map(|signal| signal as usize)
                .into_iter()
                .find(|&index| weights[index] == 0.0 && step[index] > 0.0);
            match blocked {
                Some(index) => is_free[index] = false,
                None => return step,
            }
        }
    }

    fn solve(&self, is_free: &[bool; SIGNALS]) -> Vector {
        let free = || (0..SIGNALS).filter(|&index| is_free[index]);
        let (mut matrix, mut step) = (self.hessian, self.gradient);
        for pivot in free() {
            for row in free().filter(|&row| row != pivot) {
                let (factor, pivot_row) = (matrix[row][pivot] / matrix[pivot][pivot], matrix[pivot]);
                matrix[row].iter_mut().zip(pivot_row).for_each(|(cell, above)| *cell -= factor * above);
                step[row] -= factor * step[pivot];
            }
        }
        std::array::from_fn(|index| if is_free[index] { step[index] / matrix[index][index] } else { 0.0 })
    }
}

/// The highest micro-F1 that any threshold reaches.
fn best_f1(trials: &[&Trial], calibrator: &Calibrator) -> f64 {
    let mut tags: Vec<(f32, bool)> = Vec::new();
    for trial in trials {
        let ranked = trial.ranked(calibrator);
        let possible = calibrator.tag_count(ranked.iter().map(|&(_, score)| score), 0.0);
        tags.extend(ranked[..possible].iter().map(|&(label, score)| (score, trial.is_true(label))));
    }
    tags.sort_by(|a, b| b.0.total_cmp(&a.0));
    let truths: usize = trials.iter().map(|trial| trial.truth.len()).sum();
    let (mut right, mut best) = (0, 0.0f64);
    for (given, &(_, is_right)) in (1..).zip(&tags) {
        right += usize::from(is_right);
        best = best.max(super::Scores::from_counts(right, given, truths).f1);
    }
    best
}
