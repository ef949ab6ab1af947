//! Sequential minimal optimization.
//!
//! In terms of `βᵢ = yᵢ αᵢ`, the dual maximizes `Σ yᵢ βᵢ - ½ ΣΣ βᵢ βⱼ kᵢⱼ`, with `Σ βᵢ = 0` and each `βᵢ` between 0 and
//! `yᵢ C`. A step raises one `βᵢ` and lowers another by as much. The optimum is reached when no variable that can rise
//! has a larger gradient than one that can fall.

use super::cache::RowCache;
use super::{KernelSolution, SMO_TOLERANCE};

/// Stands in for a curvature that is not positive, as a kernel that is not positive definite gives. The step then
/// runs to a bound, which still improves the objective.
const LEAST_CURVATURE: f64 = 1e-12;
const STEPS_BETWEEN_SHRINKS: usize = 100;
/// A bound on the work for problems that barely converge.
const MAX_STEPS_PER_ROW: usize = 200;
const MIN_MAX_STEPS: usize = 200_000;

#[derive(Clone, Copy)]
struct Variable {
    row: u32,
    diagonal: f32,
    /// `βᵢ`.
    value: f64,
    /// `yᵢ - Σ βⱼ kᵢⱼ`. It goes stale while the variable is shrunk away.
    gradient: f64,
    can_rise: bool,
    can_fall: bool,
}

struct Problem<'a> {
    cache: &'a RowCache<'a>,
    targets: &'a [f64],
    cost: f64,
    active: Vec<Variable>,
    shrunk: Vec<Variable>,
}

/// Solves for targets of +1 and -1.
pub(super) fn solve(cache: &RowCache, targets: &[f64], cost: f64) -> KernelSolution {
    let variable = |(row, &target): (usize, &f64)| Variable {
        row: row as u32,
        diagonal: cache.gram.diagonal(row),
        value: 0.0,
        gradient: target,
        can_rise: target > 0.0,
        can_fall: target < 0.0,
    };
    let active = targets.iter().enumerate().map(variable).collect();
    let mut problem = Problem { cache, targets, cost, active, shrunk: Vec::new() };
    for step in 1..=MIN_MAX_STEPS.max(MAX_STEPS_PER_ROW * targets.len()) {
        if !problem.step() {
            // The variables that were left out may have become violators since.
            problem.restore();
            if !problem.step() {
                break;
            }
        }
        if step % STEPS_BETWEEN_SHRINKS == 0 {
            problem.shrink();
        }
    }
    problem.restore();
    problem.solution()
}

impl Problem<'_> {
    /// Improves the best pair of active variables, unless they are all optimal.
    fn step(&mut self) -> bool {
        let Some(rising) = self.steepest_riser() else { return false };
        let rising_row = self.cache.row(self.active[rising].row as usize);
        let Some((falling, best_amount)) = self.best_partner(self.active[rising], &rising_row) else { return false };
        let falling_row = self.cache.row(self.active[falling].row as usize);

        let room_to_rise = self.bounds(rising).1 - self.active[rising].value;
        let room_to_fall = self.active[falling].value - self.bounds(falling).0;
        let amount = best_amount.min(room_to_rise).min(room_to_fall);
        self.shift(rising, amount);
        self.shift(falling, -amount);
        for variable in &mut self.active {
            let row = variable.row as usize;
            variable.gradient -= amount * (f64::from(rising_row[row]) - f64::from(falling_row[row]));
        }
        true
    }

    fn steepest_riser(&self) -> Option<usize> {
        let (mut steepest, mut highest) = (None, f64::NEG_INFINITY);
        for (index, variable) in self.active.iter().enumerate() {
            let gradient = if variable.can_rise { variable.gradient } else { f64::NEG_INFINITY };
            if gradient > highest {
                (steepest, highest) = (Some(index), gradient);
            }
        }
        steepest
    }

    /// The variable to lower that gains most by the second-order model, and how far to move were there no bounds.
    fn best_partner(&self, rising: Variable, kernel_row: &[f32]) -> Option<(usize, f64)> {
        let (mut best, mut best_gain, mut widest_gap) = (None, 0.0, 0.0);
        for (index, variable) in self.active.iter().enumerate() {
            let gap = if variable.can_fall { rising.gradient - variable.gradient } else { 0.0 };
            let diagonals = f64::from(rising.diagonal) + f64::from(variable.diagonal);
            let curvature = (diagonals - 2.0 * f64::from(kernel_row[variable.row as usize])).max(LEAST_CURVATURE);
            if gap > widest_gap {
                widest_gap = gap;
            }
            // The gain is gap² / curvature; a negative gap keeps its sign here, and so never wins.
            if gap * gap.abs() > best_gain * curvature {
                (best, best_gain) = (Some((index, gap / curvature)), gap * gap / curvature);
            }
        }
        best.filter(|_| widest_gap > SMO_TOLERANCE)
    }

    fn bounds(&self, index: usize) -> (f64, f64) {
        let far = self.targets[self.active[index].row as usize] * self.cost;
        (far.min(0.0), far.max(0.0))
    }

    fn shift(&mut self, index: usize, amount: f64) {
        let (least, most) = self.bounds(index);
        let variable = &mut self.active[index];
        // Compared as rooms, since adding a room to the value can miss the bound by a rounding error.
        variable.can_rise = amount < most - variable.value;
        variable.can_fall = -amount < variable.value - least;
        variable.value = match (variable.can_rise, variable.can_fall) {
            (false, _) => most,
            (_, false) => least,
            _ => variable.value + amount,
        };
    }

    /// The highest gradient that can rise and the lowest that can fall. At the optimum the bias lies between them.
    fn extremes(&self) -> (f64, f64) {
        let risers = self.active.iter().filter(|variable| variable.can_rise).map(|variable| variable.gradient);
        let fallers = self.active.iter().filter(|variable| variable.can_fall).map(|variable| variable.gradient);
        (risers.fold(f64::NEG_INFINITY, f64::max), fallers.fold(f64::INFINITY, f64::min))
    }

    /// Sets aside the variables that sit at a bound and are part of no violating pair.
    fn shrink(&mut self) {
        let (highest, lowest) = self.extremes();
        let is_settled = |variable: &mut Variable| {
            (!variable.can_fall && variable.gradient < lowest) || (!variable.can_rise && variable.gradient > highest)
        };
        self.shrunk.extend(self.active.extract_if(.., is_settled));
    }

    /// Makes every variable active again, with a fresh gradient.
    fn restore(&mut self) {
        if self.shrunk.is_empty() {
            return;
        }
        self.active.append(&mut self.shrunk);
        self.active.sort_by_key(|variable| variable.row);
        let mut gradients = self.targets.to_vec();
        for support in self.active.iter().filter(|variable| variable.value != 0.0) {
            for (gradient, &kernel) in gradients.iter_mut().zip(self.cache.row(support.row as usize).iter()) {
                *gradient -= support.value * f64::from(kernel);
            }
        }
        self.active.iter_mut().zip(gradients).for_each(|(variable, gradient)| variable.gradient = gradient);
    }

    fn solution(&self) -> KernelSolution {
        // With one class alone, only one of the extremes exists.
        let bias = match self.extremes() {
            (highest, lowest) if highest.is_finite() && lowest.is_finite() => highest.midpoint(lowest),
            _ => self.targets.first().copied().unwrap_or(-1.0),
        };
        let support = self.active.iter().filter(|variable| variable.value != 0.0);
        let margin = |(variable, target): (&Variable, &f64)| (target * (target - variable.gradient + bias)) as f32;
        KernelSolution {
            support: support.map(|variable| (variable.row, variable.value as f32)).collect(),
            bias: bias as f32,
            margins: self.active.iter().zip(self.targets).map(margin).collect(),
        }
    }
}
