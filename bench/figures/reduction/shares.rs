//! What `tagfall reduce --keep 0.6 --test … --keep-rare-words` keeps, and what that costs.

use tagfall::eval::evaluate;
use tagfall::model::TagOptions;
use tagfall::reduce::{Checked, Judge, ReduceMethod, ReduceSettings, reduce, reduce_and_check};

use super::{WATCH, reuters};
use crate::Result;
use crate::corpora::{Corpora, public};
use crate::page::{points, table};

pub fn run(corpora: &Corpora) -> Result<String> {
    let training = public();
    let mut rows = Vec::new();
    for name in ["reuters", "jobs", "medline-titles", "medline"] {
        let (train, test) = match name {
            "reuters" => reuters(corpora)?,
            _ => (corpora.split(name, "train")?, corpora.split(name, "test")?),
        };
        let random_subsets = Judge::RANDOM_SUBSETS;
        let judge = Judge { test: Some(&test), taxonomy: None, training: &training, random_subsets };
        let by = |method| ReduceSettings { method, ..ReduceSettings::default() };
        let Checked { reduction: lvq, check } = reduce_and_check(&train, &by(ReduceMethod::Lvq), judge, WATCH)?;
        let check = check.ok_or("a test set always gives a check")?;
        let [everything, by_lvq, random] =
            [check.everything, check.reduced, check.random].map(|score| cell(score.micro_f1, score.accuracy));
        // Both methods keep the same share, so the rivals need not be trained again.
        let mean = reduce(&train, &by(ReduceMethod::Mean), WATCH)?;
        let model = tagfall::train::train(&train.subset(mean.kept.clone()), None, &training, &|_| {})?.model;
        let by_mean = evaluate(&model, &test, &TagOptions::default())?;
        for (reduction, reduced) in [(lvq, by_lvq), (mean, cell(by_mean.micro.f1, by_mean.accuracy.value))] {
            rows.push(format!(
                "{name} | {:?} | {}% | {:.3} | {:.1} + {:.1} | {:.1} | {everything} | {reduced} | {random}",
                reduction.method,
                points(reduction.share),
                reduction.distance.unwrap_or_default(),
                reduction.times.grouping,
                reduction.times.selecting,
                check.everything.classifying,
            ));
        }
    }
    let header = "Corpus | Method | Kept | Distance | Grouping + selecting (s) | Training on everything (s) | Everything | Reduced | Random";
    Ok(table(header, 2, rows))
}

fn cell(micro_f1: f64, accuracy: f64) -> String {
    format!("{} ({})", points(micro_f1), points(accuracy))
}
