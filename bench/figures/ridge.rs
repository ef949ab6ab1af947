//! Ridge regression by descent against one shared factorization, and which of them training would choose.

use tagfall::features::{Extracted, Featurizer, Selection};
use tagfall::learn::{DualDescent, Factorized, LANES, RIDGE_COST, RIDGE_TOLERANCE, Solver, SquaredError, submatrix};
use tagfall::random::seeded;
use tagfall::text::Analyzer;
use tagfall::tree::BIAS_FEATURE;

use crate::Result;
use crate::corpora::Corpora;
use crate::measure::measured;
use crate::page::table;

const ROWS: [usize; 4] = [100, 300, 1000, 3000];
const LABELS: [usize; 3] = [8, 96, 960];
/// Small problems are solved many times over, until about this many rows have been.
const ROWS_TIMED: usize = 3000;

pub fn run(corpora: &Corpora) -> Result<String> {
    let corpus = corpora.split("medline", "train")?;
    let texts: Vec<_> = corpus.documents.iter().map(|document| document.text.borrowed()).collect();
    let (extracted, all) = (Extracted::new(Analyzer::default(), &texts), Vec::from_iter(0..texts.len()));
    let vectors = Featurizer::fit(&extracted, Selection::public(&all)).matrix(&extracted, &all);

    let mut lines = Vec::new();
    for rows in ROWS {
        let (matrix, _) = submatrix(&vectors, &Vec::from_iter(0..rows as u32), Some(BIAS_FEATURE));
        let mut cells = Vec::new();
        for labels in LABELS {
            // Which rows are positive hardly matters to either method.
            let positives: Vec<Vec<u32>> =
                (0..labels as u32).map(|label| (label % 50..rows as u32).step_by(50).collect()).collect();
            let solve_all = |solver: &dyn Solver| {
                positives.chunks(LANES).map(|batch| solver.solve(batch, &mut seeded(1, 0)).len()).sum::<usize>()
            };
            let repeats = ROWS_TIMED / rows;
            let milliseconds = |work: &dyn Fn() -> Option<usize>| -> Result<f64> {
                Ok(measured(|| Ok((0..repeats).filter_map(|_| work()).sum::<usize>()))?.1.seconds * 1e3
                    / repeats as f64)
            };
            let descent = milliseconds(&|| {
                Some(solve_all(&DualDescent::new(&matrix, SquaredError { cost: RIDGE_COST }, RIDGE_TOLERANCE)))
            })?;
            let shared = milliseconds(&|| Some(solve_all(&Factorized::new(&matrix, RIDGE_COST)?)))?;
            cells.push(match Factorized::is_faster(&matrix, labels) {
                true => format!("{descent:.1} / **{shared:.1}**"),
                false => format!("**{descent:.1}** / {shared:.1}"),
            });
        }
        lines.push(format!("{rows} | {}", cells.join(" | ")));
    }
    Ok(table(&format!("Documents | {}", LABELS.map(|labels| format!("{labels} labels")).join(" | ")), 0, lines))
}
