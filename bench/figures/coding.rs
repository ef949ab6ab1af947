//! Plays a person who codes banking77's training split from nothing, in the order that `select` picks.

use std::sync::Arc;

use tagfall::corpus::{Corpus, Document};
use tagfall::eval::evaluate;
use tagfall::meaning::{MeaningTraining, Role};
use tagfall::model::{Embed, Model, Remembering, TagOptions};
use tagfall::select::select;
use tagfall::train::train;

use crate::Result;
use crate::corpora::{Corpora, DataSet, public};
use crate::meaning::encoder;
use crate::page::{points, table};

const FIRST_ROUND: usize = 300;
const LATER_ROUNDS: usize = 100;
const SHOWN: [usize; 4] = [300, 500, 700, 1000];
const SEEDS: u32 = 3;

pub fn by_words(corpora: &Corpora) -> Result<String> {
    curve(&corpora.open("banking77")?, &|coded| Ok(Model::from_bytes(&train(coded, None, &public(), &|_| {})?.bytes)?))
}

/// Each model tags with the encoder, and so its doubts pick the next rows.
pub fn with_encoder(corpora: &Corpora) -> Result<String> {
    let (embed, settings): (Arc<dyn Embed>, _) = (Arc::new(Remembering::new(encoder()?)), public());
    curve(&corpora.open("banking77")?, &|coded| {
        Ok(MeaningTraining::new(coded, None, &settings, Role::Encoder)?.train(embed.clone(), &|_| {})?.model)
    })
}

fn curve(data: &DataSet, learn: &dyn Fn(&Corpus) -> Result<Model>) -> Result<String> {
    let accuracy =
        |model: &Model| -> Result<f64> { Ok(evaluate(model, &data.test, &TagOptions::default())?.accuracy.value) };
    let mut sums = [[0.0; 2]; SHOWN.len()];
    for seed in 0..SEEDS {
        let (mut coded, mut model) = (Vec::<Document>::new(), None);
        for (&decisions, [picked, random]) in SHOWN.iter().zip(&mut sums) {
            while coded.len() < decisions {
                let count = if model.is_some() { LATER_ROUNDS } else { FIRST_ROUND };
                let rows = select(&data.train.documents, count, &coded, model.as_ref(), seed)?;
                coded.extend(rows.into_iter().map(|row| data.train.documents[row].clone()));
                model = Some(learn(&coded.iter().cloned().collect())?);
            }
            *picked += accuracy(model.as_ref().ok_or("nothing was coded")?)?;
            *random += accuracy(&learn(&data.drawn(decisions, seed.into()).train)?)?;
        }
    }
    let mean = |sum: f64| points(sum / f64::from(SEEDS));
    let row =
        |(decisions, [picked, random]): (usize, [f64; 2])| format!("{decisions} | {} | {}", mean(picked), mean(random));
    Ok(table("Decisions | Picked | At random", 0, SHOWN.into_iter().zip(sums).map(row)))
}
