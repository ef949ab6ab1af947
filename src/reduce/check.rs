//! What reduction costs in accuracy: Tagfall's usual model, trained on everything, on the reduced set and on random
//! subsets of the same size, and judged on the same unseen documents.

use serde::Serialize;

use super::choice::Choice;
use super::settings::check_range;
use super::{ReduceSettings, ReduceStage, Reduction, Watch};
use crate::Result;
use crate::corpus::{Corpus, Labelled};
use crate::eval::evaluate;
use crate::model::TagOptions;
use crate::random::mix;
use crate::split::{Folds, Split};
use crate::taxonomy::Taxonomy;
use crate::train::{Settings, train};

/// One in this many distinct texts is held out.
const FOLDS: usize = 5;

/// What to judge a reduction by.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    /// The documents to judge on. Without them, a fifth of the corpus is held out, and the rest is reduced anew.
    pub test: Option<&'a Corpus>,
    /// The taxonomy to train with.
    pub taxonomy: Option<&'a Taxonomy>,
    /// How to train.
    pub training: &'a Settings,
    /// How many random subsets to train on.
    pub random_subsets: u32,
}

impl Judge<'_> {
    /// The usual number of random subsets.
    pub const RANDOM_SUBSETS: u32 = 5;
}

/// A reduction, and its cost.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Checked {
    /// The reduction of the whole corpus.
    #[serde(flatten)]
    pub reduction: Reduction,
    /// Missing if it was not asked for, or the corpus is so small that a part of it teaches nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub check: Option<ReductionCheck>,
}

/// How one training set did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SetScore {
    /// How many documents it has.
    pub documents: usize,
    /// The F1 of the tags, pooled over all labels.
    pub micro_f1: f64,
    /// How often the best label is right.
    pub accuracy: f64,
    /// The time that training took: the paper's time to classify.
    pub classifying: f64,
}

/// The reduced set beside its rivals.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ReductionCheck {
    /// How many documents they were judged on.
    pub held_out: usize,
    /// The whole training set.
    pub everything: SetScore,
    /// The reduced set.
    pub reduced: SetScore,
    /// The mean of the random subsets.
    pub random: SetScore,
    /// Each random subset.
    pub random_subsets: Vec<SetScore>,
}

/// Reduces a corpus as [`reduce`](super::reduce) does, and measures the cost.
pub fn reduce_and_check(corpus: &Corpus, settings: &ReduceSettings, judge: Judge, watch: Watch) -> Result<Checked> {
    check_range("random subsets", judge.random_subsets, 1..=100, "1 to 100")?;
    let reduction = super::reduce(corpus, settings, watch)?;
    let check = match judge.test {
        Some(test) => compare(corpus, &reduction, test, settings, judge, watch),
        None => {
            let Split { train, held_out } = Folds::of_corpus(corpus, FOLDS, settings.seed).split(0);
            let (seen, unseen) = (corpus.subset(train), corpus.subset(held_out));
            super::reduce(&seen, settings, watch)
                .and_then(|trial| compare(&seen, &trial, &unseen, settings, judge, watch))
        }
    };
    match check {
        Err(error) if judge.test.is_none() && is_lack_of_data(&error) => Ok(Checked { reduction, check: None }),
        check => Ok(Checked { reduction, check: Some(check?) }),
    }
}

fn is_lack_of_data(error: &crate::Error) -> bool {
    use crate::taxonomy::TaxonomyError::OtherLabels;
    error.code() == "NOTHING_TO_LEARN" || matches!(error, crate::Error::Taxonomy(OtherLabels { .. }))
}

fn compare(
    corpus: &Corpus,
    reduction: &Reduction,
    test: &Corpus,
    settings: &ReduceSettings,
    judge: Judge,
    watch: Watch,
) -> Result<ReductionCheck> {
    let examples = Labelled::new(corpus, None, settings.unlabelled_as_negatives)?.examples;
    let labels: Vec<Vec<u32>> = examples.iter().map(|example| example.labels.clone()).collect();
    let random_rows = |number: u32| {
        let choice = Choice::at_random(&labels, reduction.share, mix(settings.seed.into(), number.into()));
        choice.kept().into_iter().map(|at| examples[at].row).collect()
    };
    let mut sets: Vec<Vec<usize>> = vec![examples.iter().map(|example| example.row).collect(), reduction.kept.clone()];
    sets.extend((0..judge.random_subsets).map(random_rows));

    let (mut scores, mut held_out) = (Vec::new(), 0);
    for (done, rows) in sets.iter().enumerate() {
        let part = corpus.subset(rows.iter().copied());
        let (trained, classifying) = watch.timed(|| {
            train(&part, judge.taxonomy, judge.training, &|progress| {
                let share = f64::from(progress.done) / f64::from(progress.total);
                watch.report(ReduceStage::Classifying, (done as f64 + share) / sets.len() as f64);
            })
        });
        let evaluation = evaluate(&trained?.model, test, &TagOptions::default())?;
        held_out = evaluation.documents;
        let (micro_f1, accuracy) = (evaluation.micro.f1, evaluation.accuracy.value);
        scores.push(SetScore { documents: rows.len(), micro_f1, accuracy, classifying });
    }
    let random_subsets = scores.split_off(2);
    let mean = |of: fn(&SetScore) -> f64| random_subsets.iter().map(of).sum::<f64>() / random_subsets.len() as f64;
    let random = SetScore {
        documents: mean(|score| score.documents as f64).round() as usize,
        micro_f1: mean(|score| score.micro_f1),
        accuracy: mean(|score| score.accuracy),
        classifying: mean(|score| score.classifying),
    };
    Ok(ReductionCheck { held_out, everything: scores[0], reduced: scores[1], random, random_subsets })
}
