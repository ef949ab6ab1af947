//! Damaged model files, and those of a later release.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use tagfall::model::{Learner, Model};
use tagfall::train::Settings;

use crate::common::{World, cases, public, top, train};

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

/// A file with one more section, before its checksum.
fn with_section(tag: &[u8; 4]) -> Vec<u8> {
    let mut bytes = FILES[0][..FILES[0].len() - 4].to_vec();
    bytes.extend([&tag[..], &3u32.to_le_bytes(), b"new"].concat());
    let length = bytes.len() as u32 + 4;
    bytes[12..16].copy_from_slice(&length.to_le_bytes());
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

#[test]
fn an_unknown_section_is_skipped_only_if_it_is_optional() {
    assert_eq!(Model::from_bytes(&with_section(b"note")).unwrap().to_bytes(), FILES[0]);
    assert_eq!(code(&with_section(b"NEED")), "MODEL_TOO_NEW");
}

#[test]
fn an_unknown_term_matches_less_than_once_in_ten_thousand() {
    let model = Model::from_bytes(&FILES[0]).unwrap();
    let trials = 8_000_000u64;
    // Evenly spread hashes measure the rate without sampling noise.
    let matches = (0..trials)
        .filter(|trial| model.featurizer().words().unwrap().vocabulary().feature(trial * (u64::MAX / trials)).is_some())
        .count();
    assert!((1..800).contains(&matches), "{matches}");
}
