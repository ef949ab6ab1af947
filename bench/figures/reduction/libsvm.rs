//! The solver against LIBSVM, on the same vectors with the same kernel, cost, tolerance and cache size.
//!
//! Needs `pip install libsvm-official`. The variable `PYTHON` names an interpreter other than `python3`.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::json;
use tagfall::learn::{KERNEL_CACHE_BYTES, Kernel, KernelSvm, Matrix, SMO_TOLERANCE, entries, row};
use tagfall::reduce::{Counted, ReduceSettings, Weighting};

use super::reuters;
use crate::Result;
use crate::corpora::Corpora;
use crate::measure::cpu_seconds;
use crate::page::table;

const PEER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/bench/figures/reduction/peer.py");
const DEGREE: u32 = 2;

/// For each label, whether each test document gets it; and the time that training took.
type Outcome = (Vec<Vec<bool>>, f64);

pub fn run(corpora: &Corpora) -> Result<String> {
    let (train, test) = reuters(corpora)?;
    let counted = Counted::new(&train, &ReduceSettings::default())?;
    let [train, test] = [&counted.counts, &counted.read_alike(&test)?.0].map(|counts| Weighting::Nominal.apply(counts));
    let rows_of =
        |label: u32| (0..).zip(&counted.labels).filter(move |(_, own)| own.contains(&label)).map(|(at, _)| at);
    let positives: Vec<Vec<u32>> = (0..counted.label_count() as u32).map(|label| rows_of(label).collect()).collect();

    let ((ours, our_time), (theirs, their_time)) = (solve(&train, &test, &positives), ask(&train, &test, &positives)?);
    let (ours, theirs) = (ours.concat(), theirs.concat());
    let differing = ours.iter().zip(&theirs).filter(|(ours, theirs)| ours != theirs).count();
    let agreement = 100.0 * (1.0 - differing as f64 / ours.len() as f64);
    let yeses = theirs.iter().filter(|&&yes| yes).count();
    let row = format!("{} | {yeses} | {differing} | {agreement:.3}% | {our_time:.1} | {their_time:.1}", ours.len());
    Ok(table("Decisions | LIBSVM's yeses | Differing | Agreement | Tagfall (s) | LIBSVM (s)", 0, [row]))
}

fn solve(train: &Matrix, test: &Matrix, positives: &[Vec<u32>]) -> Outcome {
    let start = cpu_seconds();
    let machine = KernelSvm::new(train, Kernel::Polynomial { degree: DEGREE }, 1.0, KERNEL_CACHE_BYTES);
    let solutions: Vec<_> = positives.iter().map(|rows| machine.solve(rows)).collect();
    let seconds = cpu_seconds() - start;
    let kernel_rows: Vec<Vec<f32>> = (0..test.rows()).map(|at| machine.gram().against(row(test, at))).collect();
    let decisions = solutions.iter().map(|one| kernel_rows.iter().map(|row| one.decide(row) > 0.0).collect());
    (decisions.collect(), seconds)
}

fn ask(train: &Matrix, test: &Matrix, positives: &[Vec<u32>]) -> Result<Outcome> {
    let rows = |matrix: &Matrix| (0..matrix.rows()).map(|at| entries(matrix, at).collect()).collect::<Vec<Vec<_>>>();
    let options =
        format!("-q -t 1 -g 1 -d {DEGREE} -r {} -c 1 -e {SMO_TOLERANCE} -m {}", 2 * DEGREE, KERNEL_CACHE_BYTES >> 20);
    let request = json!({ "train": rows(train), "test": rows(test), "positives": positives, "options": options });
    let mut python = Command::new(std::env::var("PYTHON").unwrap_or("python3".into()));
    let mut peer = python.arg(PEER).env("OMP_NUM_THREADS", "1").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    peer.stdin.take().ok_or("no pipe to Python")?.write_all(request.to_string().as_bytes())?;
    Ok(serde_json::from_slice(&peer.wait_with_output()?.stdout)?)
}
