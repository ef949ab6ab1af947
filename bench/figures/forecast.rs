//! The corpora's power-law fits, and forecasts against measured times.

use tagfall::scaling::{HEAD_SHARE, PILOT_SECONDS, Pilots, curves, forecast};
use tagfall::train::Settings;
use tagfall::tree::Shape;

use crate::Result;
use crate::corpora::{Corpora, DataSet, public};
use crate::measure::{cpu_seconds, measured, tagging_microseconds};
use crate::page::table;

const BOTH: &[Shape] = &[Shape::Flat, Shape::Compact];
const CASES: [(&str, &[Shape]); 5] =
    [("jobs", BOTH), ("naics", BOTH), ("medline-titles", BOTH), ("medline", BOTH), ("yso", &[Shape::Learned])];

pub fn fits(corpora: &Corpora) -> Result<String> {
    let mut rows = Vec::new();
    for name in CASES.map(|(name, _)| name).into_iter().chain(["reuters"]) {
        let fit = curves(&corpora.split(name, "train")?, None, HEAD_SHARE)?.overall.fit;
        let (beta, r2) = fit.beta.zip(fit.r2).ok_or("too few labels to fit")?;
        let verdict = serde_json::to_string(&fit.verdict)?.replace('"', "`");
        rows.push(format!("{name} | {verdict} | {} | {} | {beta:.4} | {r2:.3}", fit.labels, fit.head));
    }
    Ok(table("Corpus | Verdict | Labels | Head | β | R²", 2, rows))
}

pub fn run(corpora: &Corpora) -> Result<String> {
    let mut rows = Vec::new();
    for (name, shapes) in CASES {
        let data = corpora.open(name)?;
        for &shape in shapes {
            rows.push(format!("{name} | {} | {}", format!("{shape:?}").to_lowercase(), race(&data, shape)?));
        }
    }
    let header = "Corpus | Shape | Largest pilot | Forecasting (s) | c | Forecast (s) | Measured (s) | Ratio | \
                  A document, forecast / measured (µs)";
    Ok(table(header, 2, rows))
}

/// Forecasts first, then trains and tags.
fn race(data: &DataSet, shape: Shape) -> Result<String> {
    let settings = Settings { shape: Some(shape), ..public() };
    let pilots = Pilots { clock: &cpu_seconds, seconds: PILOT_SECONDS, on_progress: &|_| {} };
    let (predicted, forecasting) = measured(|| Ok(forecast(&data.train, data.taxonomy.as_ref(), &settings, pilots)?))?;
    let (trained, training) = measured(|| data.trained(&settings))?;
    let largest = predicted.pilots.last().map_or(0, |pilot| pilot.documents);
    let range = predicted.times.training;
    Ok(format!(
        "{:.0}% | {:.1} | {:.2} | {:.1} ({:.1} to {:.1}) | {:.1} | {:.2} | {:.0} / {:.0}",
        100.0 * largest as f64 / data.train.documents.len() as f64,
        forecasting.seconds,
        predicted.exponent,
        range.likely,
        range.low,
        range.high,
        training.seconds,
        range.likely / training.seconds,
        1e6 * predicted.times.per_document.likely,
        tagging_microseconds(&trained.model, &data.test)?,
    ))
}
