//! How the time and memory of grouping grow.

use std::fs;
use std::path::Path;

use tagfall::corpus::Corpus;
use tagfall::reduce::check::subset;
use tagfall::reduce::distance::group_to_keep;
use tagfall::reduce::grouping::Update;
use tagfall::reduce::weighting::Weighting;
use tagfall::reduce::{Counted, ReduceSettings};

use crate::{Result, cpu_seconds, read, table};

pub fn run(folder: &Path) -> Result<String> {
    let medline = read(folder, "medline", "train")?;
    let lvq = Update::Lvq { rate: ReduceSettings::default().rate };
    let mut rows = vec![format!("medline | LVQ | {}", group(&medline, lvq)?)];
    rows.push(format!("medline | mean | {}", group(&medline, Update::Mean)?));
    let peak = peak_memory().unwrap_or_else(|| "unknown".into());

    let yso = read(folder, "yso", "train")?;
    for times in [1, 2, 5, 10] {
        rows.push(format!("yso | LVQ | {}", group(&subset(&yso, 0..times * medline.documents.len()), lvq)?));
    }
    let table = table("Corpus | Method | Documents | Groups | Grouping (s)", 2, rows);
    Ok(format!("{table}\nThe whole process peaked at {peak} while it read and grouped medline.\n"))
}

fn group(corpus: &Corpus, update: Update) -> Result<String> {
    let settings = ReduceSettings::default();
    let counted = Counted::new(corpus, &settings)?;
    let start = cpu_seconds();
    let grouped = group_to_keep(&Weighting::Frequency.apply(&counted.counts), update, settings.keep, &|_| {});
    Ok(format!("{} | {} | {:.1}", grouped.arrivals.len(), grouped.representatives.rows(), cpu_seconds() - start))
}

/// Only Linux tells it this way.
fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(format!("{:.0} MB", kibibytes * 1024.0 / 1e6))
}
