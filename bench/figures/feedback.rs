//! What a model gains from a user's answers, and what it forgets. All with default settings.

use rand::seq::{IndexedRandom, SliceRandom};
use tagfall::corpus::{Corpus, Document};
use tagfall::eval::evaluate;
use tagfall::feedback::{MAX_ANSWERS, NewLabel};
use tagfall::model::{Model, TagOptions};
use tagfall::random::seeded;
use tagfall::train::Settings;

use crate::Result;
use crate::corpora::{Corpora, DataSet};
use crate::measure::{measured, tagging_microseconds};
use crate::page::{points, table};

const ANSWERS: usize = 1000;
const DRAWS: u64 = 3;
const DRAWS_OF_LABELS: u64 = 10;
const HELD_OUT: usize = 3000;

/// A small model, the rows that a user answers, and those that it is judged on.
struct Trial {
    name: String,
    data: DataSet,
    model: Vec<u8>,
    pool: Vec<Document>,
}

pub fn run(corpora: &Corpora) -> Result<String> {
    tables(corpora, false)
}

/// The same on rows held out of the training splits. Choose settings by this.
pub fn held_out(corpora: &Corpora) -> Result<String> {
    tables(corpora, true)
}

fn tables(corpora: &Corpora, is_held_out: bool) -> Result<String> {
    let bases =
        [("banking77", None), ("clinc150", None), ("jobs", Some(1500)), ("naics", Some(600)), ("reuters", Some(300))];
    let trials = bases.map(|(name, rows)| Trial::new(corpora, name, rows, is_held_out));
    let trials: Vec<Trial> = trials.into_iter().collect::<Result<_>>()?;
    let each = |header: &str, row: fn(&Trial) -> Result<String>| -> Result<String> {
        let rows = trials.iter().map(|trial| Ok(format!("{} | {}", trial.name, row(trial)?)));
        Ok(table(&format!("Model | {header}"), 1, rows.collect::<Result<Vec<_>>>()?))
    };
    Ok(format!(
        "**{ANSWERS} accepted rows**, the mean of {DRAWS} draws.\n\n{}\n\
         **{ANSWERS} verdicts on the best tag**, which is accepted if right and rejected if wrong.\n\n{}\n\
         **200 accepted rows of ten labels**, in {DRAWS_OF_LABELS} draws: the change in P@1.\n\n{}\n\
         **Ten labels that the model never had**, with 5 and with 20 accepted rows each.\n\n{}\n\
         **At the limit** of {MAX_ANSWERS} answers.\n\n{}",
        each(
            "P@1 before | After | Retrained | Share of its gain | Accepted texts that get their tag | Calibration error before | After",
            Trial::accepted
        )?,
        each("P@1 before | After | Rejected | Given again | Calibration error after", Trial::verdicts)?,
        each(
            "Of the ten, mean | Of the others, mean | Worst | Retrained, of the others in the first draw",
            Trial::lopsided
        )?,
        each("Their P@1 with 5 | Change for the others | With 20 | Change for the others", Trial::new_labels)?,
        each("State, kB | Loading it, ms | An answer, ms | Tagging, ms | Without answers", Trial::at_the_limit)?,
    ))
}

impl Trial {
    /// Without a number of `rows` to draw, the model has the split with five for each label.
    fn new(corpora: &Corpora, name: &str, rows: Option<usize>, is_held_out: bool) -> Result<Self> {
        let all = corpora.open(name)?.drawn(usize::MAX, 0);
        let train = rows.map_or_else(|| corpora.split(name, "train-5"), |rows| Ok(all.train.subset(0..rows)))?;
        let mut pool = all.train.documents;
        pool.retain(|row| !train.documents.iter().any(|trained| trained.text == row.text));
        let test = if is_held_out { pool.drain(..HELD_OUT.min(pool.len() - MAX_ANSWERS)).collect() } else { all.test };
        let data = DataSet { train, test, taxonomy: all.taxonomy };
        let name = format!("{name}, {}", rows.map_or("5 rows a label".into(), |rows| format!("{rows} rows")));
        Ok(Self { name, model: data.trained(&Settings::default())?.bytes, data, pool })
    }

    fn fresh(&self) -> Result<Model> {
        Ok(Model::from_bytes(&self.model)?)
    }

    fn drawn(&self, draw: u64) -> Vec<Document> {
        let mut pool = self.pool.clone();
        pool.shuffle(&mut seeded(draw, 1));
        pool
    }

    fn retrained(&self, rows: &[Document]) -> Result<Model> {
        let mut data = self.data.drawn(usize::MAX, 0);
        data.train.documents.extend_from_slice(rows);
        Ok(data.trained(&Settings::default())?.model)
    }

    fn accepted(&self) -> Result<String> {
        let before = evaluate(&self.fresh()?, &self.data.test, &TagOptions::default())?;
        let mut means = [0.0; 4];
        for draw in 0..DRAWS {
            let rows = &self.drawn(draw)[..ANSWERS];
            let model = taught(self.fresh()?, rows)?;
            let after = evaluate(&model, &self.data.test, &TagOptions::default())?;
            let mut kept = 0.0;
            for row in rows {
                let tags = model.tag(&row.text, &TagOptions::default())?;
                kept += f64::from(row.labels.iter().all(|label| tags.iter().any(|tag| tag.id == *label)));
            }
            let retrained = accuracy(&self.retrained(rows)?, &self.data.test)?;
            let figures = [after.accuracy.value, retrained, kept / ANSWERS as f64, after.calibration_error];
            means.iter_mut().zip(figures).for_each(|(mean, figure)| *mean += figure / DRAWS as f64);
        }
        let ([after, retrained, kept, error], base) = (means, before.accuracy.value);
        let [base, after, retrained, share, kept, error_before, error] =
            [base, after, retrained, (after - base) / (retrained - base), kept, before.calibration_error, error]
                .map(points);
        Ok(format!("{base} | {after} | {retrained} | {share}% | {kept}% | {error_before} | {error}"))
    }

    fn verdicts(&self) -> Result<String> {
        let (mut model, mut rejected) = (self.fresh()?, Vec::new());
        let top = |count| TagOptions { top: Some(count), ..TagOptions::default() };
        for row in &self.drawn(0)[..ANSWERS] {
            let Some(best) = model.tag(&row.text, &top(1))?.pop() else { continue };
            if row.labels.contains(&best.id) {
                model.accept(&row.text, &best.id, &NewLabel::default())?;
            } else {
                model.reject(&row.text, &best.id)?;
                rejected.push((row.text.clone(), best.id));
            }
        }
        let mut again = 0;
        for (text, id) in &rejected {
            again += model.tag(text, &top(20))?.iter().filter(|tag| tag.id == *id).count();
        }
        let after = evaluate(&model, &self.data.test, &TagOptions::default())?;
        let [before, after, error] =
            [accuracy(&self.fresh()?, &self.data.test)?, after.accuracy.value, after.calibration_error].map(points);
        Ok(format!("{before} | {after} | {} | {again} | {error}", rejected.len()))
    }

    /// Ten labels, `each` rows of each, and the test rows with one of them and without.
    fn ten_labels(&self, draw: u64, each: usize) -> (Vec<String>, Vec<Document>, [Corpus; 2]) {
        let pool = self.drawn(draw);
        let rows_of = |label: String| pool.iter().filter(move |row| row.labels.contains(&label));
        let mut labels: Vec<&String> = pool.iter().flat_map(|row| &row.labels).collect();
        labels.sort();
        let common: Vec<&String> =
            labels.chunk_by(|a, b| a == b).filter(|run| run.len() >= 20).map(|run| run[0]).collect();
        let ten: Vec<String> = common.sample(&mut seeded(draw, 2), 10).map(|&label| label.clone()).collect();
        let rows = ten.iter().flat_map(|label| rows_of(label.clone()).take(each)).cloned().collect();
        let part = |is_theirs| {
            self.data.test.documents.iter().filter(|row| has_any(row, &ten) == is_theirs).cloned().collect()
        };
        let parts = [true, false].map(part);
        (ten, rows, parts)
    }

    fn lopsided(&self) -> Result<String> {
        let (before, mut means, mut worst, mut retrained) = (self.fresh()?, [0.0; 2], f64::MAX, 0.0);
        for draw in 0..DRAWS_OF_LABELS {
            let (_, rows, [theirs, others]) = self.ten_labels(draw, 20);
            let after = taught(self.fresh()?, &rows)?;
            let changes = [change(&before, &after, &theirs)?, change(&before, &after, &others)?];
            means.iter_mut().zip(changes).for_each(|(mean, change)| *mean += change / DRAWS_OF_LABELS as f64);
            worst = worst.min(changes[1]);
            if draw == 0 {
                retrained = change(&before, &self.retrained(&rows)?, &others)?;
            }
        }
        Ok(format!("{:+.1} | {:+.1} | {worst:+.1} | {retrained:+.1}", means[0], means[1]))
    }

    fn new_labels(&self) -> Result<String> {
        let (ten, _, [theirs, others]) = self.ten_labels(0, 0);
        let train = self.data.train.documents.iter().filter(|row| !has_any(row, &ten)).cloned().collect();
        let lacking = DataSet { train, test: Corpus::default(), taxonomy: None }.trained(&Settings::default())?;
        let mut cells = Vec::new();
        for each in [5, 20] {
            let after = taught(Model::from_bytes(&lacking.bytes)?, &self.ten_labels(0, each).1)?;
            cells.push(format!(
                "{} | {:+.1}",
                points(accuracy(&after, &theirs)?),
                change(&lacking.model, &after, &others)?
            ));
        }
        Ok(cells.join(" | "))
    }

    fn at_the_limit(&self) -> Result<String> {
        let (pool, mut loaded) = (self.drawn(0), self.fresh()?);
        let model = taught(self.fresh()?, &pool[..MAX_ANSWERS])?;
        let state = model.save_answers();
        let (_, loading) = measured(|| Ok(loaded.restore_answers(Some(&state))?))?;
        let (_, answering) = measured(|| taught(model, &pool[..100]))?;
        let each = 1e3 * answering.seconds / pool[..100].iter().map(|row| row.labels.len()).sum::<usize>() as f64;
        let tagging = |model| tagging_microseconds(model, &self.data.test).map(|time| time / 1e3);
        let (with, without) = (tagging(&loaded)?, tagging(&self.fresh()?)?);
        Ok(format!("{} | {:.0} | {each:.1} | {with:.2} | {without:.2}", state.len() / 1000, 1e3 * loading.seconds))
    }
}

fn taught(mut model: Model, rows: &[Document]) -> Result<Model> {
    for row in rows {
        row.labels.iter().try_for_each(|label| model.accept(&row.text, label, &NewLabel::default()))?;
    }
    Ok(model)
}

fn has_any(row: &Document, labels: &[String]) -> bool {
    row.labels.iter().any(|label| labels.contains(label))
}

/// P@1. `evaluate` would refuse rows whose labels the model hardly has.
fn accuracy(model: &Model, corpus: &Corpus) -> Result<f64> {
    let (best, mut right) = (TagOptions { top: Some(1), ..TagOptions::default() }, 0.0);
    for row in &corpus.documents {
        right += f64::from(model.tag(&row.text, &best)?.iter().any(|tag| row.labels.contains(&tag.id)));
    }
    Ok(right / corpus.documents.len() as f64)
}

/// In points of P@1.
fn change(before: &Model, after: &Model, corpus: &Corpus) -> Result<f64> {
    Ok(100.0 * (accuracy(after, corpus)? - accuracy(before, corpus)?))
}
