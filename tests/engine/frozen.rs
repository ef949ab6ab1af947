//! Models that were saved in a released format give the tags that they gave then.

use std::fs;
use std::path::PathBuf;

use serde::Deserialize;
use tagfall::model::{Learner, Model, Tag, TagOptions};
use tagfall::text::{Analyzer, Language, TextSettings, words};

use crate::common::top;

fn fixture(name: &str) -> Vec<u8> {
    fs::read(PathBuf::from_iter([env!("CARGO_MANIFEST_DIR"), "tests/fixtures/format-1", name])).unwrap()
}

#[derive(Deserialize)]
struct Expected {
    model: String,
    text: String,
    /// How many tags the model's own decision gave.
    decided: usize,
    best: Vec<Tag>,
}

#[test]
fn saved_models_give_their_tags_and_scores() {
    let mut learners = Vec::new();
    for line in String::from_utf8(fixture("tags.jsonl")).unwrap().lines() {
        let Expected { model: name, text, decided, best } = serde_json::from_str(line).unwrap();
        let model = Model::from_bytes(&fixture(&name)).unwrap();
        assert_eq!(model.tag(&text, &top(2)).unwrap(), best, "{name}: {text}");
        assert_eq!(model.tag(&text, &Default::default()).unwrap().len(), decided, "{name}: {text}");
        learners.push(model.summary().learner);
    }
    assert!(Learner::ALL.iter().all(|learner| learners.contains(learner)));
}

#[test]
fn deep_models_give_their_tags_under_each_option() {
    #[derive(Deserialize)]
    struct Case {
        model: String,
        text: String,
        options: TagOptions,
        tags: Vec<Tag>,
    }
    for line in String::from_utf8(fixture("deep-tags.jsonl")).unwrap().lines() {
        let Case { model: name, text, options, tags } = serde_json::from_str(line).unwrap();
        let model = Model::from_bytes(&fixture(&name)).unwrap();
        assert_eq!(model.tag(&text, &options).unwrap(), tags, "{name}, {options:?}: {text}");
    }
}

#[test]
fn every_stemmer_gives_its_stems() {
    let stems: Vec<(Language, String, String)> = serde_json::from_slice(&fixture("stems.json")).unwrap();
    for (language, text, expected) in &stems {
        let analyzer = Analyzer::new(TextSettings { language: *language, ..TextSettings::default() });
        let stems: Vec<String> = words(text).iter().map(|word| analyzer.stem(&word.text).into_owned()).collect();
        assert_eq!(&stems.join(" "), expected, "{language:?}");
    }
    // A file stores a language as its index.
    assert!(stems.iter().map(|(language, ..)| language).eq(&Language::ALL[..stems.len()]));
}

/// Each character of these blocks is put between letters, between digits and by itself.
#[test]
fn characters_split_and_fold_as_they_did() {
    let blocks: Vec<(u32, u32, u32)> = serde_json::from_slice(&fixture("characters.json")).unwrap();
    for (first, last, checksum) in blocks {
        let texts = (first..=last).filter_map(char::from_u32).map(|it| format!("a{it}b 1{it}2 {it}"));
        let folded: Vec<String> = texts.flat_map(|text| words(&text)).map(|word| word.text).collect();
        assert_eq!(crc32fast::hash(folded.join(" ").as_bytes()), checksum, "U+{first:04X} to U+{last:04X}");
    }
}
