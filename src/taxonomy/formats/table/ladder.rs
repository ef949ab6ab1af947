//! From the cells of level columns to each row's path.

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::paths::Step;
use super::column::determines;
use super::levels::Level;

/// A step for every level of every row, which is empty where the row does not reach it.
pub struct Ladder<'a> {
    rows: Vec<Vec<Step<'a>>>,
    /// The ids that had to be made, by row and level.
    made: FxHashMap<(usize, usize), String>,
}

impl<'a> Ladder<'a> {
    pub fn new(levels: &[Level<'a>], count: usize) -> Self {
        let mut rows: Vec<Vec<Step>> = Vec::with_capacity(count);
        for row in 0..count {
            let step = |level: &Level<'a>| Step {
                id: level.code.map_or("", |code| code.value(row)),
                name: level.name.map_or("", |name| name.value(row)),
            };
            let mut steps: Vec<Step> = levels.iter().map(step).collect();
            // Empty cells at the left stand for those of the row above.
            let above = rows.last().into_iter().flatten();
            steps.iter_mut().take_while(|step| step.is_empty()).zip(above).for_each(|(step, above)| *step = *above);
            // A short branch may repeat its last code to fill the row.
            for level in (1..steps.len()).rev() {
                if !steps[level].id.is_empty() && steps[level] == steps[level - 1] && !steps[level].name.is_empty() {
                    steps[level] = Step::default();
                }
            }
            rows.push(steps);
        }
        let mut ladder = Self { rows, made: FxHashMap::default() };
        (1..levels.len()).for_each(|level| ladder.qualify_local_codes(level));
        (0..levels.len()).rev().for_each(|level| ladder.drop_shared_codes(level));
        ladder
    }

    fn id(&self, row: usize, level: usize) -> &str {
        self.made.get(&(row, level)).map_or(self.rows[row][level].id, String::as_str)
    }

    /// Codes that are counted anew under each parent are joined to the parent's: 2 under 1 becomes 1.2.
    fn qualify_local_codes(&mut self, level: usize) {
        let rows = || 0..self.rows.len();
        let parent =
            |row| Some(self.id(row, level - 1)).filter(|id| !id.is_empty()).unwrap_or(self.rows[row][level - 1].name);
        let has_one_name = self.rows.iter().any(|steps| !steps[level].name.is_empty())
            && determines(self.rows.iter().map(|steps| (steps[level].id, steps[level].name)));
        if has_one_name || determines(rows().map(|row| (self.id(row, level), parent(row)))) {
            return;
        }
        let coded = rows().filter(|&row| !self.id(row, level).is_empty());
        let made: Vec<_> =
            coded.map(|row| ((row, level), format!("{}.{}", parent(row), self.id(row, level)))).collect();
        self.made.extend(made);
    }

    /// Where each level has its own serial numbers, only the deepest keeps them, and the others go by their paths.
    fn drop_shared_codes(&mut self, level: usize) {
        let (rows, levels) = (0..self.rows.len(), self.rows[0].len());
        let below: FxHashSet<&str> = rows
            .clone()
            .flat_map(|row| (level + 1..levels).map(move |lower| (row, lower)))
            .map(|(row, lower)| self.id(row, lower))
            .collect();
        let own: FxHashSet<&str> = rows.clone().map(|row| self.id(row, level)).filter(|id| !id.is_empty()).collect();
        if own.intersection(&below).count() * 2 > own.len() {
            self.made.retain(|&(_, other), _| other != level);
            for step in self.rows.iter_mut().map(|steps| &mut steps[level]) {
                *step = Step { id: "", name: if step.name.is_empty() { step.id } else { step.name } };
            }
        }
    }

    /// A row's steps that hold something, each with its level.
    pub fn path(&self, row: usize) -> impl Iterator<Item = (usize, Step<'_>)> {
        let step = move |(level, step): (usize, &Step<'a>)| (level, Step { id: self.id(row, level), name: step.name });
        self.rows[row].iter().enumerate().map(step).filter(|(_, step)| !step.is_empty())
    }
}
