//! Descent, explanations and backing off.

use std::collections::BTreeMap;

use proptest::prelude::*;
use tagfall::model::{Learner, Model, Rule, TagOptions};
use tagfall::train::Settings;
use tagfall::tree::Shape;

use crate::common::{World, cases, ids, public, top, train};

const LEARNERS: [Learner; 5] = [Learner::Svm, Learner::Logistic, Learner::Ridge, Learner::Llsf, Learner::Knn];

fn model(world: &World, learner: Learner, shape: Shape) -> Model {
    let settings = Settings { learner, shape: Some(shape), calibrate: false, ..public() };
    train(&world.corpus(400, 1, 0.1, 1), Some(&world.taxonomy), &settings).model
}

/// Every node's margin and log path score, with each classifier run on its own.
fn exact_search(model: &Model, text: &str) -> Vec<(f32, f32)> {
    let learner = model.summary().learner;
    let mut scores = vec![(0.0, 0.0)];
    for node in model.tree().nodes().skip(1) {
        let arithmetic = model.explain_node(text, node).unwrap();
        let margin = arithmetic.bias + arithmetic.shares.iter().sum::<f32>();
        scores.push((margin, scores[model.tree().parent(node) as usize].1 + learner.log_score(margin)));
    }
    scores
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn a_wide_beam_is_exact_search(learner in prop::sample::select(&LEARNERS), seed: u64) {
        let world = World::new(4);
        let model = model(&world, learner, Shape::Taxonomy);
        let text = &world.corpus(1, 2, 0.2, seed).documents[0].text.to_string();
        let exact = exact_search(&model, text);
        let mut expected: Vec<f32> = model.tree().nodes().filter(|&node| model.tree().is_leaf(node)).map(|node| exact[node as usize].1).collect();
        expected.sort_by(|a, b| b.total_cmp(a));

        let candidates = model.candidates(text, &TagOptions { beam: Some(usize::MAX), ..top(10) }).unwrap();
        let mut found: Vec<f32> = candidates.iter().map(|candidate| candidate.log_path_score).collect();
        found.sort_by(|a, b| b.total_cmp(a));
        prop_assert!(found.len() >= 10);
        prop_assert!(found.iter().zip(&expected).all(|(found, expected)| (found - expected).abs() < 1e-2));
        for candidate in candidates.iter() {
            prop_assert!((candidate.log_path_score - exact[candidate.leaf as usize].1).abs() < 1e-2);
        }
    }

    #[test]
    fn a_beam_opens_the_best_nodes_of_each_level(beam in 1..5usize, seed: u64) {
        let world = World::new(4);
        let model = model(&world, Learner::Svm, Shape::Taxonomy);
        let text = &world.corpus(1, 2, 0.2, seed).documents[0].text.to_string();
        let exact = exact_search(&model, text);
        let explanation = model.explain(text, &TagOptions { beam: Some(beam), ..top(3) }).unwrap();
        prop_assert_eq!(explanation.classifiers_run, 4 + 2 * 4 * beam);
        for steps in explanation.steps.windows(2) {
            let (kept, cut): (Vec<_>, Vec<_>) = steps[0].visits.iter().flat_map(|visit| &visit.children).partition(|branch| branch.kept);
            prop_assert!(kept.iter().map(|branch| branch.node).eq(steps[1].visits.iter().map(|visit| visit.node)));
            let score = |node: u32| exact[node as usize].1;
            prop_assert!(kept.iter().all(|kept| cut.iter().all(|cut| score(kept.node) >= score(cut.node) - 1e-4)));
        }
    }

    #[test]
    fn pachinko_reaches_the_leaves_whose_whole_path_says_yes(learner in prop::sample::select(&LEARNERS), seed: u64) {
        let world = World::new(3);
        let model = model(&world, learner, Shape::Taxonomy);
        let (tree, text) = (model.tree(), &world.corpus(1, 1, 0.0, seed).documents[0].text.to_string());
        let exact = exact_search(&model, text);
        let says_yes = |leaf: &u32| tree.is_leaf(*leaf) && tree.lineage(*leaf).all(|node| exact[node as usize].0 > 0.0);
        let candidates = model.candidates(text, &TagOptions { rule: Rule::Pachinko, ..top(99) }).unwrap();
        let mut reached: Vec<u32> = candidates.iter().map(|candidate| candidate.leaf).collect();
        reached.sort_unstable();
        prop_assert_eq!(reached, tree.nodes().filter(says_yes).collect::<Vec<_>>());
    }
}

#[test]
fn every_learner_in_every_shape_learns_saves_loads_and_explains() {
    // 125 labels, so that compact and learned trees have more than one level.
    let world = World::new(5);
    let (seen, unseen) = (world.corpus(900, 1, 0.0, 1), world.corpus(60, 1, 0.0, 2));
    for (&learner, &shape) in LEARNERS.iter().flat_map(|learner| Shape::ALL.iter().map(move |shape| (learner, shape))) {
        let settings = Settings { learner, shape: Some(shape), ngrams: Some(false), calibrate: false, ..public() };
        let trained = train(&seen, Some(&world.taxonomy), &settings);
        let loaded = Model::from_bytes(&trained.bytes).unwrap();
        assert_eq!(loaded.to_bytes(), trained.bytes);
        assert_eq!(loaded.tree().depth() == 1, shape == Shape::Flat);
        let mut right = 0;
        for document in &unseen.documents {
            let tags = loaded.tag(&document.text, &top(3)).unwrap();
            assert_eq!(tags, trained.model.tag(&document.text, &top(3)).unwrap());
            let explained = loaded.explain(&document.text, &top(3)).unwrap().tags;
            assert!(explained.iter().map(|explained| &explained.tag).eq(&tags));
            assert_eq!(tags[0].path, [&tags[0].id[..1], &tags[0].id[..3]]);
            right += usize::from(tags[0].id == document.labels[0]);
        }
        assert!(right >= 42, "{learner:?} {shape:?}: {right} of 60");
    }
}

#[test]
fn the_word_that_decided_has_the_largest_share() {
    let world = World::new(3);
    let model = model(&world, Learner::Svm, Shape::Flat);
    let text = format!("😀 é {} zzqqjj", world.word("1.2.0"));
    let explanation = model.explain(&text, &top(1)).unwrap();
    let words: Vec<_> = explanation.words.iter().map(|word| (word.start, word.end, word.known)).collect();
    assert_eq!(words, [(0, 2, false), (3, 4, false), (5, 12, true), (13, 19, false)]);
    assert_eq!(explanation.tags[0].tag.id, "1.2.0");
    assert!(matches!(explanation.tags[0].shares[..], [0.0, 0.0, share, 0.0] if share > 0.3));
}

#[test]
fn knn_explains_a_tag_by_its_neighbours() {
    let world = World::new(3);
    let model = model(&world, Learner::Knn, Shape::Flat);
    let text = world.word("1.2.0");
    let leaf = model.explain(text, &top(1)).unwrap().tags[0].node;
    let arithmetic = model.explain_node(text, leaf).unwrap();
    let votes = |only_agreeing: bool| {
        let voters = arithmetic.neighbours.iter().filter(|neighbour| neighbour.agrees || !only_agreeing);
        voters.map(|neighbour| neighbour.similarity.powi(2)).sum::<f32>()
    };
    assert!((arithmetic.margin - (2.0 * votes(true) / votes(false) - 1.0)).abs() < 1e-4);
    assert!(arithmetic.neighbours.iter().all(|neighbour| neighbour.agrees == (neighbour.labels == ["1.2.0"])));
    assert!(arithmetic.neighbours[0].agrees);
}

#[test]
fn an_unsure_tagger_backs_off_to_a_branch_that_the_compact_shape_folded_away() {
    let world = World::new(3);
    let model = train(&world.corpus(1500, 1, 0.15, 1), Some(&world.taxonomy), &public()).model;
    assert_eq!(model.tree().depth(), 1);
    let sure = TagOptions { min_score: Some(0.6), ..TagOptions::default() };
    let given = |concepts: &[&str]| {
        let text: Vec<&str> = concepts.iter().map(|id| world.word(id)).collect();
        let tags = model.tag(&text.join(" "), &sure).unwrap();
        assert!(tags.iter().all(|tag| (0.6..=1.0).contains(&tag.score)));
        tags.into_iter().map(|tag| (tag.id, tag.backed_off)).collect::<Vec<_>>()
    };
    assert_eq!(given(&["1", "1.2", "1.2.0"]), [("1.2.0".to_owned(), false)]);
    assert_eq!(given(&["1", "1.2", "1.2.0", "1.2.1", "1.2.2"]), [("1.2".to_owned(), true)]);
    assert_eq!(given(&["1", "1.0", "1.1", "1.2"]), [("1".to_owned(), true)]);
    assert_eq!(given(&["0", "1", "2"]), []);
}

#[test]
fn within_and_exclude_confine_the_tags() {
    let world = World::new(3);
    let model = model(&world, Learner::Svm, Shape::Taxonomy);
    let options = TagOptions { within: vec!["2".into()], exclude: vec!["2.1".into(), "2.0.0".into()], ..top(99) };
    let mut found = ids(&model, world.word("1.2.0"), &options);
    found.sort();
    assert_eq!(found, ["2.0.1", "2.0.2", "2.2.0", "2.2.1", "2.2.2"]);
}

#[test]
fn a_score_does_not_depend_on_how_many_tags_are_asked_for() {
    let world = World::new(5);
    let model = model(&world, Learner::Svm, Shape::Flat);
    let scores = |count| -> BTreeMap<String, f32> {
        model.tag(world.word("1.2"), &top(count)).unwrap().into_iter().map(|tag| (tag.id, tag.score)).collect()
    };
    let all = scores(125);
    assert!(scores(3).iter().all(|(id, score)| all[id] == *score));
}

#[test]
fn bad_options_are_errors() {
    let model = model(&World::new(2), Learner::Svm, Shape::Flat);
    for options in [
        TagOptions { beam: Some(0), ..TagOptions::default() },
        TagOptions { min_score: Some(f32::NAN), ..TagOptions::default() },
        TagOptions { within: vec!["nowhere".into()], ..TagOptions::default() },
    ] {
        assert_eq!(model.tag("", &options).unwrap_err().code(), "BAD_OPTION");
    }
    assert_eq!(model.explain_node("", 999).unwrap_err().code(), "BAD_OPTION");
}
