//! What a model gives away.

use proptest::prelude::*;
use tagfall::corpus::{self, Corpus, ReadOptions};
use tagfall::model::{Learner, Model, TagOptions};
use tagfall::random::seeded;
use tagfall::text::TermKind;
use tagfall::train::Settings;

use crate::common::{World, cases, document, ids, made_up_word, sample, top, train};

#[test]
fn a_name_that_stood_in_one_text_is_not_given_away() {
    let world = World::new(3);
    let mut corpus = world.corpus(600, 1, 0.0, 1);
    let random = &mut seeded(3, 0);
    let mut planted = Vec::new();
    for document in &mut corpus.documents[..60] {
        let name = format!("{} {}", made_up_word(random, 6), made_up_word(random, 9));
        document.text = format!("{} {name}", document.text).into();
        planted.push((name, document.labels.clone()));
    }
    // A repeat of a row is still one text.
    corpus.documents.extend_from_within(..30);

    for learner in [Learner::Svm, Learner::Knn] {
        let recovered = |keep_rare_words| {
            let settings = Settings { learner, keep_rare_words, calibrate: false, ..Settings::default() };
            let model = Model::from_bytes(&train(&corpus, Some(&world.taxonomy), &settings).bytes).unwrap();
            planted.iter().filter(|(name, labels)| ids(&model, name, &top(1)) == *labels).count()
        };
        assert!(recovered(true) >= 54, "the test must be able to see a leak");
        assert_eq!(recovered(false), 0);
    }
}

#[test]
fn a_rare_word_leaves_no_trace_in_the_file() {
    let world = World::new(3);
    let bytes = |name: &str| {
        let mut corpus = world.corpus(200, 1, 0.0, 1);
        // Most of its n-grams are those of a common word.
        corpus.documents.push(document(format!("{} {}{name}", world.word("0.0.0"), world.word("2.2.2")), "0.0.0"));
        train(&corpus, Some(&world.taxonomy), &Settings { calibrate: false, ..Settings::default() }).bytes
    };
    assert_eq!(bytes("son"), bytes("berger"));
}

#[test]
fn a_pair_of_common_words_in_one_text_gives_no_feature() {
    let rows =
        [("john smith", "a"), ("john brown", "b"), ("mary smith", "b"), ("mary brown", "a"), ("old brown mary", "a")];
    let model = train(&crate::common::corpus(&rows), None, &Settings::default()).model;
    let pair_is_known = |first, second| {
        let tokens = [first, second].map(|word| model.featurizer().words().unwrap().analyzer().token(word, 0));
        let terms = model.featurizer().words().unwrap().analyzer().terms(tokens.iter().map(Some));
        terms.iter().any(|term| {
            term.kind == TermKind::Pair && model.featurizer().words().unwrap().vocabulary().feature(term.hash).is_some()
        })
    };
    assert_eq!([pair_is_known("john", "smith"), pair_is_known("mary", "brown")], [false, true]);
}

fn uncalibrated() -> Settings {
    Settings { calibrate: false, ..Settings::default() }
}

fn read_as(model: &Model, text: &str, typing: bool) -> Option<String> {
    model.explain(text, &TagOptions { typing, ..top(1) }).unwrap().words.pop()?.read_as
}

fn knows(model: &Model, text: &str) -> Vec<bool> {
    model.explain(text, &top(1)).unwrap().words.iter().map(|word| word.known).collect()
}

/// Some job titles, with a piece of text added to each of the first `rows`, which are unrelated.
fn jobs_with(rows: usize, added: &str) -> Model {
    let mut corpus = Corpus::from_iter(sample("jobs-train").documents.into_iter().step_by(16));
    for document in corpus.documents.iter_mut().step_by(200).take(rows) {
        document.text = format!("{} {added}", document.text).into();
    }
    train(&corpus, None, &uncalibrated()).model
}

#[test]
fn a_word_is_spelled_out_only_if_it_stood_so_in_three_unrelated_texts() {
    // The stem of "clerking" is known, whatever is added.
    for (word, typo, start) in [("kowalczyk", "kowalcyzk", "kowalc"), ("clerkings", "clerkigns", "clerkin")] {
        for (rows, expected) in [(1, None), (2, None), (3, Some(word.to_owned()))] {
            let model = jobs_with(rows, word);
            assert_eq!(read_as(&model, typo, false), expected, "{typo} in {rows}");
            assert_eq!(read_as(&model, start, true), expected, "{start} in {rows}");
        }
    }
}

#[test]
fn long_numbers_and_addresses_need_five_texts() {
    for identifier in ["07700900123", "(202) 555-0173", "+44 7946 0958", "jkowal@zetmail.example", "AB123456C"] {
        assert!(!knows(&jobs_with(4, identifier), identifier).contains(&true), "{identifier}");
        assert!(!knows(&jobs_with(5, identifier), identifier).contains(&false), "{identifier}");
    }
    assert_eq!(knows(&jobs_with(2, "747"), "747"), [true]);
}

/// The ways in which a text comes again.
const COPIES: [fn(&str) -> String; 7] = [
    |text| text.to_uppercase(),
    |text| format!("Re: {text}"),
    |text| format!("Fwd: AW: {text}"),
    |text| format!("{text} (4 March 2021)"),
    |text| format!("#4711 {text}"),
    |text| format!("Thanks, I will look into it today.\n> {text}"),
    |text| format!("{text} -- sent from my phone"),
];

/// A CSV file with the `secrets` in every place that a model should not learn from.
fn planted(seed: u64, copies: &[usize], has_header: bool, secrets: &[String]) -> String {
    let [title, id, note, name, copied, address] = secrets else { panic!("six secrets") };
    let number: String = address.bytes().map(|letter| char::from(b'0' + letter % 10)).collect();
    let mut documents = World::new(2).corpus(120, 1, 0.1, seed).documents;
    documents[0].text = format!("{} {name}", documents[0].text).into();
    documents[1].text = format!("{} {copied}", documents[1].text).into();
    for row in &mut documents[2..6] {
        row.text = format!("{} {address}@{address}.example {number}", row.text).into();
    }
    for &copy in copies {
        documents.push(document(COPIES[copy](&documents[1].text.to_string()), &documents[copy].labels[0]));
    }
    let rows = (0..).zip(&documents).map(|(row, document)| match has_header {
        true => format!("{id}{row},{note},\"{}\",{}\n", document.text, document.labels[0]),
        false => format!("\"{}\",{}\n", document.text, document.labels[0]),
    });
    let header = if has_header { format!("Export for {title}\n\nid,{note},text,label\n") } else { String::new() };
    header + &rows.collect::<String>()
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn private_strings_in_any_place_leave_no_trace(
        seed: u64,
        copies in prop::collection::vec(0..COPIES.len(), 0..8),
        has_header: bool,
        learner in prop::sample::select(Learner::ALL),
    ) {
        let trained = |draw: u64, settings: Settings| {
            let random = &mut seeded(seed, draw);
            let secrets: Vec<String> = (0..6).map(|_| made_up_word(random, 9)).collect();
            let file = planted(seed, &copies, has_header, &secrets);
            let (corpus, _) = corpus::read(&format!("{}.csv", secrets[0]), file.as_bytes(), &ReadOptions::default()).unwrap();
            (train(&corpus, None, &Settings { learner, ..settings }), secrets)
        };
        // No call can tell what the bytes do not hold.
        prop_assert!(trained(0, uncalibrated()).0.bytes == trained(1, uncalibrated()).0.bytes);

        let (trained, secrets) = trained(0, Settings { calibrate: learner == Learner::Svm, ..Settings::default() });
        let model = Model::from_bytes(&trained.bytes).unwrap();
        let listed = format!("{:?} {:?}", model.summary(), model.labels_below(None, &top(99)).unwrap());
        for secret in &secrets {
            prop_assert!(!listed.contains(secret) && model.search_labels(secret, &top(1)).unwrap().is_empty());
            prop_assert!(ids(&model, secret, &top(1)).is_empty());
            prop_assert_eq!(knows(&model, secret), [false]);
            prop_assert_ne!(read_as(&model, &secret[..7], true), Some(secret.clone()));
            prop_assert_ne!(read_as(&model, &secret[1..], false), Some(secret.clone()));
        }
    }
}
