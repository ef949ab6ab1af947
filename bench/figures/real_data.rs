//! Whether scores and estimates hold on repeated rows, other subjects and other sources. All with default settings.

use std::sync::Arc;

use rand::RngExt;
use tagfall::Input;
use tagfall::api::{Dataset, RecordTagger};
use tagfall::corpus::{Corpus, Document};
use tagfall::eval::{Evaluation, evaluate, recalibrate};
use tagfall::model::{Model, TagOptions};
use tagfall::random::{Random, seeded};
use tagfall::records::{Rules, Tally};
use tagfall::train::{Settings, Trained};

use crate::Result;
use crate::corpora::{Corpora, DataSet, public};
use crate::page::{points, table};

const REPEATED_ROWS: usize = 5000;
const CODED_ROWS: usize = 300;
const CODED_SAMPLES: u64 = 10;

pub fn run(corpora: &Corpora) -> Result<String> {
    let jobs = corpora.open("jobs")?.drawn(REPEATED_ROWS, 0);
    let date =
        |random: &mut Random| format!("2024-{:02}-{:02}", random.random_range(1..13), random.random_range(1..29));
    let rows = [
        repeated("each four times with another date", &jobs, 4, &date)?,
        repeated("each twice with \"ref\" and a number", &jobs, 2, &|random| {
            format!("ref {}", random.random_range(0..99_999))
        })?,
        off_topic(corpora, "banking77")?,
        off_topic(corpora, "clinc150")?,
        other_source(corpora)?,
        known_answers(corpora)?,
        finnish(corpora)?,
        merged_columns(corpora)?,
        several_tags(corpora)?,
    ];
    Ok(table("Case | Result (%)", 2, rows))
}

fn trained(data: &DataSet) -> Result<Trained> {
    data.trained(&Settings::default())
}

fn judged(model: &Model, corpus: &Corpus) -> Result<Evaluation> {
    Ok(evaluate(model, corpus, &TagOptions::default())?)
}

/// What training promised at a cut-off, and what the test split got.
fn promise(trained: &Trained, test: &Evaluation, cutoff: f64) -> Result<String> {
    let at = |evaluation: &Evaluation| evaluation.cutoffs.iter().copied().find(|at| at.cutoff == cutoff);
    let promised = trained.report.estimate.as_ref().and_then(|estimate| at(&estimate.evaluation)?.precision);
    let (promised, given) = promised.zip(at(test)).ok_or("nothing was promised")?;
    Ok(format!(
        "at a cut-off of {cutoff} it promises {}, and {} of the tags are right",
        points(promised),
        points(given.measured_precision)
    ))
}

fn estimate(trained: &Trained) -> Result<String> {
    Ok(points(trained.report.estimate.as_ref().ok_or("there is no estimate")?.evaluation.accuracy.value))
}

fn repeated(name: &str, jobs: &DataSet, copies: usize, suffix: &dyn Fn(&mut Random) -> String) -> Result<String> {
    let random = &mut seeded(1, 0);
    let mut decorated = |corpus: &Corpus, copies: usize| -> Corpus {
        let rows = corpus.documents.iter().flat_map(|row| std::iter::repeat_n(row, copies));
        rows.map(|row| Document { text: format!("{} {}", row.text, suffix(random)).into(), ..row.clone() }).collect()
    };
    let data = DataSet {
        train: decorated(&jobs.train, copies),
        test: decorated(&jobs.test, 1),
        taxonomy: jobs.taxonomy.clone(),
    };
    let trained = trained(&data)?;
    let test = judged(&trained.model, &data.test)?;
    let (estimate, real, promise) = (estimate(&trained)?, points(test.accuracy.value), promise(&trained, &test, 0.8)?);
    Ok(format!("{REPEATED_ROWS} rows of jobs, {name} | Estimate {estimate}, test {real}; {promise}"))
}

fn off_topic(corpora: &Corpora, name: &str) -> Result<String> {
    let data = corpora.open(name)?;
    let model = trained(&data)?.model;
    let others = judged(&model, &corpora.split("clinc150", "off-topic-test")?)?.unlabelled.ok_or("it has labels")?;
    let (others, own) = (points(others.tagged), points(judged(&model, &data.test)?.tagged));
    Ok(format!("{name}'s model on clinc150's off-topic test | {others} tagged, and {own} of its own test"))
}

fn other_source(corpora: &Corpora) -> Result<String> {
    let h2b = corpora.open("h2b")?;
    let samples = Vec::from_iter((0..CODED_SAMPLES).map(|draw| h2b.drawn(CODED_ROWS, draw).train));
    let data = DataSet { train: corpora.split("h2b", "index")?, ..h2b };
    let trained = trained(&data)?;
    let (estimate, before) = (estimate(&trained)?, judged(&trained.model, &data.test)?);
    let calibrated_on = |sample| -> Result<Model> { Ok(Model::from_bytes(&recalibrate(&trained.model, sample)?.0)?) };
    let error = |sample| Ok(judged(&calibrated_on(sample)?, &data.test)?.calibration_error);
    let errors = samples.iter().map(error).collect::<Result<Vec<f64>>>()?;
    let calibrated = calibrated_on(&samples[0])?;
    let says = |model: Model| -> Result<&str> {
        Ok(if tagged(model, &data.test, Corpus::default())?.0.unlike { "unlike" } else { "alike" })
    };
    Ok(format!(
        "A model of h2b's index on h2b's test | Estimate {estimate}, test {}; found {}, with a calibration error of {}. After \
         `calibrate` on {CODED_ROWS} rows of its train: {}, and {} in the mean of {CODED_SAMPLES} samples (from {} to {})",
        points(before.accuracy.value),
        says(trained.model)?,
        points(before.calibration_error),
        says(calibrated)?,
        points(errors.iter().sum::<f64>() / errors.len() as f64),
        points(errors.iter().copied().fold(1.0, f64::min)),
        points(errors.iter().copied().fold(0.0, f64::max)),
    ))
}

/// The tally of a file, and how many of its rows got a right tag.
fn tagged(model: Model, file: &Corpus, known: Corpus) -> Result<(Tally, usize)> {
    let tagger =
        RecordTagger::new(Arc::new(model), TagOptions::default(), &Dataset::new(known, None), &Rules::default())?;
    let (mut tally, mut right) = (Tally::default(), 0);
    for document in &file.documents {
        let verdict = tagger.decide(document)?;
        tally.add(&verdict, 1);
        right += usize::from(verdict.tags.first().is_some_and(|tag| document.labels.contains(&tag.id)));
    }
    Ok((tally.compared_with(&tagger.model().calibrator().measured), right))
}

fn known_answers(corpora: &Corpora) -> Result<String> {
    let data = corpora.open("h2b")?;
    let (tally, right) = tagged(trained(&data)?.model, &data.test, data.train.clone())?;
    let share = |part: usize, whole: usize| points(part as f64 / whole as f64);
    let (review, right) = (share(tally.to_review, tally.rows), share(right, tally.rows - tally.to_review));
    Ok(format!(
        "h2b's test, with its train as the model and as `--known` | {review} in review, and {right} of the rest right"
    ))
}

fn finnish(corpora: &Corpora) -> Result<String> {
    let data = corpora.open("makupalat")?;
    let accuracy = |settings| -> Result<String> {
        Ok(points(judged(&data.trained(&settings)?.model, &data.test)?.accuracy.value))
    };
    Ok(format!(
        "makupalat, in Finnish | P@1 {}, and {} with `--keep-rare-words`",
        accuracy(Settings::default())?,
        accuracy(public())?
    ))
}

fn merged_columns(corpora: &Corpora) -> Result<String> {
    let reuters = corpora.open("reuters")?;
    // A title is the words before the first lower-case letter.
    let in_columns = |corpus: &Corpus| {
        let split = |row: &Document| {
            let text = row.text.to_string();
            let title = text.find(char::is_lowercase).map_or(text.len(), |at| text[..at].rfind(' ').unwrap_or(0));
            Document { text: Input::Fields(vec![text[..title].into(), text[title..].into()]), ..row.clone() }
        };
        Corpus { documents: corpus.documents.iter().map(split).collect(), fields: vec!["title".into(), "body".into()] }
    };
    let data = DataSet { train: in_columns(&reuters.train), test: in_columns(&reuters.test), taxonomy: None };
    let model = trained(&data)?.model;
    let [both, one] = [judged(&model, &data.test)?, judged(&model, &reuters.test)?].map(|it| points(it.accuracy.value));
    Ok(format!("reuters, trained on a title and a body | P@1 {both} given both, and {one} given one text"))
}

fn several_tags(corpora: &Corpora) -> Result<String> {
    let data = corpora.open("medline-titles")?;
    let trained = trained(&data)?;
    Ok(format!(
        "medline-titles, with several tags a text | Training says that {}",
        promise(&trained, &judged(&trained.model, &data.test)?, 0.4)?
    ))
}
