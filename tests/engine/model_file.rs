//! Damaged model files, and what a file gives away.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use tagfall::model::{Learner, Model};
use tagfall::random::seeded;
use tagfall::text::TermKind;
use tagfall::train::Settings;

use crate::common::{World, cases, document, ids, made_up_word, public, top, train};

static FILES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let world = World::new(2);
    let settings =
        |&learner| Settings { learner, shape: Some(tagfall::tree::Shape::Taxonomy), calibrate: false, ..public() };
    Learner::ALL
        .iter()
        .map(|learner| train(&world.corpus(40, 2, 0.1, 1), Some(&world.taxonomy), &settings(learner)).bytes)
        .collect()
});

fn code(bytes: &[u8]) -> &'static str {
    Model::from_bytes(bytes).unwrap_err().code()
}

#[test]
fn each_kind_of_wrong_file_is_named() {
    let mut newer = FILES[0].clone();
    newer[8] += 1;
    assert_eq!(code(&newer), "MODEL_TOO_NEW");
    assert_eq!(code(b"id,labels,text\n"), "NOT_A_MODEL");
    let error = Model::from_bytes(b"\n<!DOCTYPE html><title>404</title>").unwrap_err();
    assert!(error.to_string().contains("HTML page"), "{error}");
    assert!((0..FILES[0].len()).all(|length| code(&FILES[0][..length]) == "MODEL_TRUNCATED"));
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn any_changed_byte_is_caught(file: Index, at: Index, flip in 1..=255u8) {
        let mut bytes = file.get(&FILES).clone();
        let at = 16 + at.index(bytes.len() - 16);
        bytes[at] ^= flip;
        prop_assert_eq!(code(&bytes), "MODEL_CORRUPTED");
    }

    #[test]
    fn damage_under_a_right_checksum_never_panics(file: Index, at: Index, early: bool, flip in 1..=255u8) {
        let mut bytes = file.get(&FILES).clone();
        bytes.truncate(bytes.len() - 4);
        let at = 16 + at.index(if early { 250 } else { bytes.len() - 16 });
        bytes[at] ^= flip;
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        match Model::from_bytes(&bytes) {
            Ok(model) => {
                let tags = model.explain(World::new(2).word("1.0"), &top(3)).unwrap().tags;
                prop_assert!(tags.iter().all(|tag| (0.0..=1.0).contains(&tag.tag.score)));
            }
            Err(error) => prop_assert!(["MODEL_CORRUPTED", "MODEL_TOO_NEW"].contains(&error.code())),
        }
    }
}

#[test]
fn a_name_that_stood_in_one_text_is_not_given_away() {
    let world = World::new(3);
    let mut corpus = world.corpus(600, 1, 0.0, 1);
    let random = &mut seeded(3, 0);
    let mut planted = Vec::new();
    for document in &mut corpus.documents[..60] {
        let name = format!("{} {}", made_up_word(random, 6), made_up_word(random, 9));
        document.text = format!("{} {name}", document.text);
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
        corpus.documents.push(document(&format!("{} {}{name}", world.word("0.0.0"), world.word("2.2.2")), "0.0.0"));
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
        let tokens = [first, second].map(|word| model.analyzer().token(word, 0));
        let terms = model.analyzer().terms(tokens.iter().map(Some));
        terms.iter().any(|term| term.kind == TermKind::Pair && model.vocabulary().feature(term.hash).is_some())
    };
    assert_eq!([pair_is_known("john", "smith"), pair_is_known("mary", "brown")], [false, true]);
}

#[test]
fn an_unknown_term_matches_less_than_once_in_ten_thousand() {
    let model = Model::from_bytes(&FILES[0]).unwrap();
    let trials = 8_000_000u64;
    // Evenly spread hashes measure the rate without sampling noise.
    let matches = (0..trials).filter(|trial| model.vocabulary().feature(trial * (u64::MAX / trials)).is_some()).count();
    assert!((1..800).contains(&matches), "{matches}");
}
