//! Plays a person who codes banking77's training split from nothing, in the order that `select` picks.

use tagfall::corpus::Document;
use tagfall::eval::evaluate;
use tagfall::model::{Model, TagOptions};
use tagfall::select::select;
use tagfall::train::train;

use crate::Result;
use crate::corpora::{Corpora, DataSet, public};
use crate::page::{points, table};

const FIRST_ROUND: usize = 300;
const LATER_ROUNDS: usize = 100;
const SHOWN: [usize; 4] = [300, 500, 700, 1000];
const SEEDS: u32 = 3;

pub fn run(corpora: &Corpora) -> Result<String> {
    let data = corpora.open("banking77")?;
    let mut sums = [[0.0; 2]; SHOWN.len()];
    for seed in 0..SEEDS {
        let (mut coded, mut model) = (Vec::<Document>::new(), None);
        for (&decisions, [picked, random]) in SHOWN.iter().zip(&mut sums) {
            while coded.len() < decisions {
                let count = if model.is_some() { LATER_ROUNDS } else { FIRST_ROUND };
                let rows = select(&data.train.documents, count, &coded, model.as_ref(), seed)?;
                coded.extend(rows.into_iter().map(|row| data.train.documents[row].clone()));
                model = Some(model_of(&coded)?);
            }
            *picked += accuracy(model.as_ref().ok_or("nothing was coded")?, &data)?;
            *random += accuracy(&model_of(&data.drawn(decisions, seed.into()).train.documents)?, &data)?;
        }
    }
    let mean = |sum: f64| points(sum / f64::from(SEEDS));
    let row =
        |(decisions, [picked, random]): (usize, [f64; 2])| format!("{decisions} | {} | {}", mean(picked), mean(random));
    Ok(table("Decisions | Picked | At random", 0, SHOWN.into_iter().zip(sums).map(row)))
}

fn model_of(coded: &[Document]) -> Result<Model> {
    Ok(Model::from_bytes(&train(&coded.iter().cloned().collect(), None, &public(), &|_| {})?.bytes)?)
}

fn accuracy(model: &Model, data: &DataSet) -> Result<f64> {
    Ok(evaluate(model, &data.test, &TagOptions::default())?.accuracy.value)
}
