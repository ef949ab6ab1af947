//! A model that learns from answers.

use std::sync::LazyLock;

use proptest::prelude::*;
use tagfall::Input;
use tagfall::corpus::{Corpus, Document};
use tagfall::eval::evaluate;
use tagfall::feedback::{MAX_ANSWERS, MAX_STORED_BYTES, NewLabel};
use tagfall::model::{Model, Rule, Tag, TagOptions};
use tagfall::train::Settings;

use crate::common::{World, cases, corpus, document, ids, jobs_taxonomy, sample, top, train};

static WORLD: LazyLock<World> = LazyLock::new(|| World::new(3));
/// Of one label for each text, and of two.
static FILES: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| {
    [1, 2].map(|labels| train(&WORLD.corpus(300, labels, 0.2, 1), Some(&WORLD.taxonomy), &Settings::default()).bytes)
});

fn model(labels: usize) -> Model {
    Model::from_bytes(&FILES[labels - 1]).unwrap()
}

fn accept(model: &mut Model, text: &str, id: &str) {
    model.accept(text, id, &NewLabel::default()).unwrap();
}

fn own(name: &str, parent: &str) -> NewLabel {
    NewLabel { name: Some(name.into()), parent: Some(parent.into()) }
}

fn within(id: &str) -> TagOptions {
    TagOptions { within: vec![id.into()], ..top(5) }
}

/// Texts that share words, known and unknown.
fn texts() -> Vec<String> {
    let known = ["0.0.0", "0.0.1", "1.2.0"].map(|id| WORLD.word(id));
    let mixed = known.iter().flat_map(|word| ["", "zorblax", "zorblax quindle"].map(|other| format!("{word} {other}")));
    mixed.chain(["zorblax".into()]).collect()
}

const LABELS: [&str; 6] = ["0.0.0", "0.0.1", "1.2.0", "2.2.2", "mine", "also mine"];

/// A text, a label and whether it is accepted; or an undo.
fn steps() -> impl Strategy<Value = Vec<Option<(usize, usize, bool)>>> {
    prop::collection::vec(prop::option::weighted(0.8, (0..10usize, 0..LABELS.len(), any::<bool>())), 0..16)
}

fn give(model: &mut Model, (text, label, is_accepted): (usize, usize, bool)) {
    if is_accepted {
        accept(model, &texts()[text], LABELS[label])
    } else {
        model.reject(&texts()[text], LABELS[label]).unwrap()
    }
}

/// The model after the steps, and the answers that were not undone.
fn after(labels: usize, steps: &[Option<(usize, usize, bool)>]) -> (Model, Vec<(usize, usize, bool)>) {
    let (mut model, mut kept) = (model(labels), Vec::new());
    for &step in steps {
        match step {
            Some(answer) => {
                give(&mut model, answer);
                kept.push(answer);
            }
            None => assert_eq!(model.undo().unwrap(), kept.pop().is_some()),
        }
    }
    (model, kept)
}

/// All that a user can see.
fn view(model: &Model) -> impl PartialEq + std::fmt::Debug {
    let explanations: Vec<_> = texts().iter().map(|text| model.explain(text, &top(8)).unwrap()).collect();
    (explanations, model.summary(), model.labels_below(None, &TagOptions::default()).unwrap(), model.save_answers())
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn undo_and_saving_leave_no_trace(labels in 1..=2usize, steps in steps()) {
        let (changed, kept) = after(labels, &steps);
        let (mut direct, mut restored) = (model(labels), model(labels));
        kept.into_iter().for_each(|answer| give(&mut direct, answer));
        restored.restore_answers(Some(&changed.save_answers())).unwrap();
        prop_assert_eq!(view(&changed), view(&direct));
        prop_assert_eq!(view(&changed), view(&restored));
        prop_assert_eq!(&changed.to_bytes(), &FILES[labels - 1]);
        while restored.undo().unwrap() {}
        let fresh = model(labels);
        prop_assert_eq!(view(&restored), view(&fresh));
    }

    #[test]
    fn the_last_answer_about_a_text_holds(labels in 1..=2usize, steps in steps()) {
        let (model, kept) = after(labels, &steps);
        for (number, text) in texts().iter().enumerate() {
            let (mut accepted, mut rejected) = (Vec::new(), Vec::new());
            for &(_, label, is_accepted) in kept.iter().filter(|answer| answer.0 == number) {
                accepted.retain(|&other| other != LABELS[label]);
                rejected.retain(|&other| other != LABELS[label]);
                if is_accepted { &mut accepted } else { &mut rejected }.push(LABELS[label]);
            }
            let retyped = format!("  {}!", text.to_uppercase());
            let given = ids(&model, &retyped, &TagOptions::default());
            let due = if labels == 1 { &accepted[accepted.len().saturating_sub(1)..] } else { &accepted };
            prop_assert!(due.iter().all(|label| given.iter().any(|id| id == label)), "{given:?} lack one of {due:?}");
            prop_assert!(labels > 1 || given.len() <= 1);
            for options in [top(30), within("0"), TagOptions { rule: Rule::Pachinko, ..top(30) }] {
                prop_assert!(!ids(&model, &retyped, &options).iter().any(|id| rejected.contains(&id.as_str())));
            }
        }
    }

    #[test]
    fn options_choose_among_the_same_scores(labels in 1..=2usize, steps in steps()) {
        let (model, _) = after(labels, &steps);
        for text in texts() {
            let all = model.tag(&text, &top(10)).unwrap();
            prop_assert!(all.iter().all(|tag| (0.0..=1.0).contains(&tag.score)) && all.is_sorted_by(|a, b| a.score >= b.score));
            prop_assert_eq!(&model.tag(&text, &top(2)).unwrap()[..], &all[..all.len().min(2)]);
            let inside = model.tag(&text, &within("0")).unwrap();
            let due: Vec<&Tag> = all.iter().filter(|tag| tag.id.starts_with('0') && tag.score > 0.02).take(5).collect();
            prop_assert!(inside.iter().all(|tag| tag.id.starts_with('0')) && due.iter().all(|tag| inside.contains(tag)));
            let explained = model.explain(&text, &top(10)).unwrap().tags;
            prop_assert_eq!(explained.into_iter().map(|it| it.tag).collect::<Vec<_>>(), all);
        }
    }
}

#[test]
fn an_answer_reaches_like_texts_and_no_others() {
    for labels in [1, 2] {
        let (before, mut after) = (model(labels), model(labels));
        let like = "the zorblax gobbled my pass";
        assert!(ids(&before, like, &TagOptions::default()).is_empty());
        accept(&mut after, "zorblax gobbled my visa", "2.2.2");
        assert_eq!(ids(&after, like, &TagOptions::default()), ["2.2.2"]);

        let tag = after.explain(like, &top(1)).unwrap().tags.remove(0);
        assert_eq!((tag.answers[0].text.as_str(), tag.answers[0].accepted), ("zorblax gobbled my visa", true));
        assert_eq!(tag.shares.iter().map(|&share| share > 0.0).collect::<Vec<_>>(), [false, true, true, true, false]);
        for row in WORLD.corpus(50, labels, 0.2, 2).documents {
            assert_eq!(after.tag(&row.text, &top(5)).unwrap(), before.tag(&row.text, &top(5)).unwrap());
        }
    }
}

#[test]
fn a_rejection_lowers_like_texts_and_bars_backing_off_to_its_branch() {
    let (mut model, text) = (model(1), ["0", "0.0", "0.0.0"].map(|id| WORLD.word(id)).join(" "));
    let like = format!("{text} zorblax");
    let score = |model: &Model| model.tag(&like, &top(9)).unwrap().iter().find(|tag| tag.id == "0.0.0").unwrap().score;
    let before = score(&model);
    model.reject(&text, "0.0.0").unwrap();
    assert!(score(&model) < before);
    model.reject(&text, "0.0").unwrap();
    for options in [top(27), TagOptions { min_score: Some(0.3), ..top(27) }] {
        assert!(!ids(&model, &text, &options).iter().any(|id| id.starts_with("0.0")));
    }
}

#[test]
fn a_new_label_has_a_name_and_a_place() {
    let mut model = model(1);
    model.accept("zorblax repairs", "z", &own("Zorblax care", "1.2")).unwrap();
    accept(&mut model, "quindle repairs", "z");
    let tag = model.tag("urgent zorblax repairs", &within("1")).unwrap().remove(0);
    assert_eq!((tag.name.as_str(), tag.path.join(" ")), ("Zorblax care", "1 1.2".into()));
    assert!(ids(&model, "zorblax repairs", &within("0")).is_empty());
    assert!(ids(&model, "zorblax repairs", &TagOptions { exclude: vec!["z".into()], ..top(5) }).is_empty());
    assert_eq!(model.search_labels("care", &top(5)).unwrap(), [model.label("z").unwrap()]);
    assert!(model.search_labels("care", &within("0")).unwrap().is_empty());
    assert_eq!(model.labels_below(Some("1.2"), &top(5)).unwrap().last().unwrap().id, "z");
    assert_eq!(model.summary().labels, 28);

    accept(&mut model, "odd jobs", "2.1");
    assert!(model.label("2.1").unwrap().taggable && ids(&model, "odd jobs", &top(1)) == ["2.1"]);
}

#[test]
fn answers_serve_a_model_with_other_words_and_labels() {
    let mut old = model(1);
    old.accept("zorblax repairs", "own", &own("Mine", "1.2")).unwrap();
    old.accept("quindle cleaning", "adopted", &own("My name", "1.2")).unwrap();
    accept(&mut old, "wibble fitting", "0.0.0");
    accept(&mut old, "frobnitz tuning", "2.2.2");
    let rows = [("chat noir", "0.0.0"), ("chat blanc", "0.0.0"), ("chien noir", "adopted"), ("chien blanc", "adopted")];
    let settings = Settings { language: Some(tagfall::text::Language::French), ..Settings::default() };
    let mut new = train(&corpus(&rows), None, &settings).model;
    new.restore_answers(Some(&old.save_answers())).unwrap();

    let names = |text| Vec::from_iter(new.tag(text, &TagOptions::default()).unwrap().into_iter().map(|tag| tag.name));
    assert_eq!(
        ["zorblax repairs now", "quindle cleaning", "new wibble fitting"].map(names),
        [["Mine"], ["adopted"], ["0.0.0"]]
    );
    // A label that the app has dropped stays dropped, and its answers wait for a model that has it.
    assert!(names("frobnitz tuning").is_empty() && new.label("2.2.2").is_none());
    assert_eq!(new.save_answers(), old.save_answers());
}

#[test]
fn at_the_limit_an_overruled_answer_goes_before_the_oldest() {
    let mut model = model(1);
    accept(&mut model, "oldest", "0.0.0");
    model.reject("second thoughts", "0.0.1").unwrap();
    accept(&mut model, "second thoughts", "0.0.1");
    // The rest are written as the format says, which is quicker than giving them.
    let mut state = model.save_answers();
    state.truncate(state.len() - 4);
    for number in 3..MAX_ANSWERS as u64 {
        state.extend([&[1, 0][..], &number.to_le_bytes(), b"\x01\0\0\0x", b"\x05\0\0\x001.1.1"].concat());
    }
    state.extend(crc32fast::hash(&state).to_le_bytes());
    model.restore_answers(Some(&state)).unwrap();

    let knows = |model: &Model, text| !ids(model, text, &TagOptions::default()).is_empty();
    accept(&mut model, "one more", "2.2.2");
    assert!(knows(&model, "oldest"));
    accept(&mut model, "and another", "2.2.2");
    assert!(!knows(&model, "oldest") && knows(&model, "second thoughts") && knows(&model, "and another"));
    assert!(model.undo().unwrap() && model.undo().unwrap() && knows(&model, "oldest"));
    assert_eq!(model.save_answers(), state);
}

#[test]
fn a_long_text_is_kept_in_part_and_known_whole() {
    let (mut model, long) = (model(1), "ärger über öl ".repeat(10_000));
    model.reject(&format!("{long} {}", WORLD.word("0.0.0")), "0.0.0").unwrap();
    assert!(model.save_answers().len() < MAX_STORED_BYTES + 50);
    let gets_it = |end: &str| ids(&model, &format!("{long} {end}"), &top(27)).contains(&"0.0.0".into());
    assert!(!gets_it(WORLD.word("0.0.0")) && gets_it(&format!("{} too", WORLD.word("0.0.0"))));
}

#[test]
fn what_is_refused_changes_nothing() {
    let mut model = model(1);
    model.accept("zorblax", "z", &own("Zed", "1")).unwrap();
    let (state, none) = (model.save_answers(), NewLabel::default());
    let mut code = |state: &[u8]| model.restore_answers(Some(state)).unwrap_err().code();
    for at in 0..state.len() {
        let mut altered = state.clone();
        altered[at] ^= 0x10;
        assert_eq!([code(&altered), code(&state[..at])], ["STATE_CORRUPTED"; 2]);
    }
    let newer = [&state[..8], &2u32.to_le_bytes()].concat();
    assert_eq!(code(&[&newer[..], &crc32fast::hash(&newer).to_le_bytes()].concat()), "STATE_TOO_NEW");
    assert_eq!(code(&FILES[0]), "STATE_CORRUPTED");

    let long = "x".repeat(300);
    for (text, id, new) in [(" ", "z", &none), ("a", "", &none), ("a", &long, &none), ("a", "y", &own(&long, "1"))] {
        assert_eq!(model.accept(text, id, new).unwrap_err().code(), "BAD_ARGUMENT");
    }
    assert_eq!(model.accept("a", "y", &own("Y", "nowhere")).unwrap_err().code(), "BAD_OPTION");
    assert_eq!(model.save_answers(), state);

    let vectors = (0..8).map(|row| document(Input::Vector(vec![(row % 2, 1.0)]), ["a", "b"][row as usize % 2]));
    let mut model = train(&vectors.collect(), None, &crate::common::public()).model;
    assert_eq!(model.restore_answers(None).unwrap_err().code(), "CANNOT_LEARN");
}

#[test]
fn answers_about_job_titles_gain_much_of_what_retraining_does() {
    let (rows, taxonomy) = (sample("jobs-train").documents, jobs_taxonomy());
    let nth = |start: usize| rows.iter().skip(start).step_by(20).cloned().collect::<Vec<Document>>();
    let (first, answered, unseen) = (nth(0), nth(7), Corpus::from_iter([nth(3), nth(13)].concat()));
    let trained = |rows: Vec<Document>| {
        train(&Corpus::from_iter(rows), Some(&taxonomy), &Settings { calibrate: false, ..Settings::default() }).model
    };
    let accuracy = |model: &Model| evaluate(model, &unseen, &TagOptions::default()).unwrap().accuracy.value;
    let mut model = trained(first.clone());
    let (before, retrained) = (accuracy(&model), accuracy(&trained([first, answered.clone()].concat())));
    answered.iter().for_each(|row| model.accept(&row.text, &row.labels[0], &NewLabel::default()).unwrap());
    let after = accuracy(&model);
    assert!(retrained > before + 0.03 && after - before > 0.6 * (retrained - before), "{before} {after} {retrained}");
}
