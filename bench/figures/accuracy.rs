//! Whether scores are probabilities, and whether training's estimate holds on the test split.

use tagfall::eval::evaluate;
use tagfall::model::{Model, TagOptions};
use tagfall::train::Trained;

use crate::Result;
use crate::corpora::{Corpora, public};
use crate::measure::{measured, tagging_microseconds};
use crate::page::{points, table};

pub fn run(corpora: &Corpora) -> Result<String> {
    let (mut trust, mut costs) = (Vec::new(), Vec::new());
    for name in ["jobs", "naics", "medline-titles", "medline", "reuters"] {
        let mut data = corpora.open(name)?;
        let trained = data.trained(&public())?;
        let test = evaluate(&trained.model, &data.test, &TagOptions::default())?;
        data.train.documents.extend_from_within(..);
        let doubled = data.trained(&public())?;
        trust.push(format!(
            "{name} | {} | {} | {} | {} | {:.3} | {}",
            points(test.accuracy.value),
            estimate(&trained)?,
            points(evaluate(&doubled.model, &data.test, &TagOptions::default())?.accuracy.value),
            estimate(&doubled)?,
            test.calibration_error,
            points(test.surer_half_accuracy),
        ));

        let (model, loading) = measured(|| Ok(Model::from_bytes(&trained.bytes)?))?;
        let (microseconds, tagging) = measured(|| tagging_microseconds(&model, &data.test))?;
        let (milliseconds, memory) = (1e3 * loading.seconds, loading.kept + tagging.kept);
        costs.push(format!("{name} | {milliseconds:.0} | {memory:.1} | {microseconds:.0}"));
    }
    let header = "Corpus | Test P@1 | Estimate | Every row twice: test P@1 | Every row twice: estimate | \
                  Calibration error | P@1 of the surer half";
    let cost_header = "Corpus | Loading (ms) | Memory in use (MB) | Tagging a text (µs)";
    Ok([table(header, 1, trust), table(cost_header, 1, costs)].join("\n"))
}

fn estimate(trained: &Trained) -> Result<String> {
    let accuracy = trained.report.estimate.as_ref().ok_or("training gave no estimate")?.evaluation.accuracy;
    Ok(format!("{} ({} to {})", points(accuracy.value), points(accuracy.lower), points(accuracy.upper)))
}
