//! Ruling labels out makes the rest no likelier.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use tagfall::eval::evaluate;
use tagfall::model::{Model, Rule, TagOptions};
use tagfall::train::Settings;
use tagfall::tree::Shape;

use crate::common::{JOBS, World, cases, ids, public, top, train};

/// With one label a text, and with two.
static MODELS: LazyLock<[Model; 2]> = LazyLock::new(|| {
    let (world, settings) = (World::new(4), Settings { shape: Some(Shape::Taxonomy), ngrams: Some(false), ..public() });
    [1, 2].map(|labels| train(&world.corpus(1200, labels, 0.4, 1), Some(&world.taxonomy), &settings).model)
});

fn scores(model: &Model, text: &str, options: &TagOptions) -> BTreeMap<String, f32> {
    model.tag(text, options).unwrap().into_iter().map(|tag| (tag.id, tag.score)).collect()
}

#[test]
fn a_dentist_is_no_plumber_for_being_looked_for_among_plumbers() {
    let plumbers = TagOptions { within: vec!["5314".into()], ..TagOptions::default() };
    assert_eq!(ids(&JOBS, "dentist", &plumbers), [""; 0]);
    assert!(scores(&JOBS, "dentist", &TagOptions { top: Some(1), ..plumbers.clone() })["5314"] < 0.01);
    assert_eq!(JOBS.tag("plumber", &plumbers).unwrap(), JOBS.tag("plumber", &TagOptions::default()).unwrap());
}

#[test]
fn scores_stay_calibrated_under_the_pachinko_rule_and_a_narrow_beam() {
    let test = World::new(4).corpus(1500, 1, 0.4, 2);
    for options in [TagOptions { rule: Rule::Pachinko, ..top(1) }, TagOptions { beam: Some(1), ..top(1) }] {
        let error = evaluate(&MODELS[0], &test, &options).unwrap().calibration_error;
        assert!(error < 0.05, "{options:?}: {error}");
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn no_filter_raises_a_score(model in 0..2usize, seed: u64, branches: [Index; 2], kind in 0..4) {
        let (model, text) = (&MODELS[model], &World::new(4).corpus(1, 1, 0.3, seed).documents[0].text.to_string());
        let branches = branches.map(|at| at.get(model.taxonomy().concepts()).id.clone()).to_vec();
        let confine = |options: TagOptions| match kind {
            0 => TagOptions { within: branches.clone(), ..options },
            1 => TagOptions { exclude: branches.clone(), ..options },
            2 => TagOptions { rule: Rule::Pachinko, ..options },
            _ => TagOptions { beam: Some(1), ..options },
        };
        let (usual, all) = (scores(model, text, &top(10)), scores(model, text, &top(64)));
        for (id, score) in scores(model, text, &confine(top(10))) {
            prop_assert!(usual.get(&id).map_or(score <= all[&id] + 1e-3, |&usual| score == usual), "{id}: {score}");
        }

        let sure = TagOptions { min_score: Some(0.5), ..TagOptions::default() };
        for (id, score) in scores(model, text, &confine(sure)) {
            let below: f32 = all.iter().filter(|(label, _)| label.starts_with(&id)).map(|(_, score)| score).sum();
            prop_assert!(score <= below + 1e-2, "{id}: {score} of {below}");
            prop_assert!(kind > 0 || branches.iter().any(|branch| id.starts_with(branch)), "{id}");
        }
    }
}
