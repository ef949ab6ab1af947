//! Which texts count as one.

use std::collections::HashSet;

use tagfall::corpus::Corpus;
use tagfall::train::{Plan, Settings};

use crate::common::{World, document, sample};

fn groups(corpus: &Corpus) -> Vec<u64> {
    let settings = Settings::default();
    let plan = Plan::new(corpus, None, &settings).unwrap();
    plan.groups().to_vec()
}

fn count(groups: &[u64]) -> usize {
    HashSet::<&u64>::from_iter(groups).len()
}

#[test]
fn a_copy_with_any_decoration_joins_its_original_and_different_titles_stay_apart() {
    const MONTHS: [&str; 6] = ["janvier", "février", "mars", "avril", "mai", "juin"];
    let titles = Corpus::from_iter(sample("jobs-train").documents.into_iter().step_by(8));
    let rows = titles.documents.len();
    let decorations: [fn(&str, usize) -> String; 6] = [
        |text, row| format!("{text} 2021-{:02}-{:02}", row % 12 + 1, row % 28 + 1),
        |text, row| format!("Monday {}th May: {text}", row % 16 + 4),
        |text, row| format!("{text}, ticket X{row}"),
        |text, row| format!("{text} le {} {}", row % 28 + 1, MONTHS[row % 6]),
        |text, _| format!("RE: Fwd: {text}"),
        |text, _| format!("{text}. Kindest regards, the help desk"),
    ];
    for decorate in decorations {
        let copies = titles
            .documents
            .iter()
            .enumerate()
            .map(|(row, it)| document(decorate(&it.text.to_string(), row), &it.labels[0]));
        let groups = groups(&titles.documents.iter().cloned().chain(copies).collect());
        let joined = (0..rows).filter(|&row| groups[row] == groups[rows + row]).count();
        assert!(joined * 100 >= rows * 99, "{}: {joined} of {rows}", decorate("text", 0));
        assert!(count(&groups) * 100 >= rows * 97, "{}: {} of {rows}", decorate("text", 0), count(&groups));
    }
}

#[test]
fn a_long_text_with_a_word_changed_joins_its_original() {
    let mut corpus = World::new(6).corpus(200, 10, 0.5, 1);
    for row in 0..200 {
        let text = corpus.documents[row].text.to_string();
        let (_, rest) = text.split_once(' ').unwrap();
        corpus
            .documents
            .push(document(format!("{} {rest}", &corpus.documents[199 - row].text.to_string()[..7]), "other"));
    }
    let groups = groups(&corpus);
    assert_eq!((count(&groups), &groups[..200]), (200, &groups[200..]));
}

#[test]
fn the_few_words_of_a_small_subject_are_no_decoration() {
    let texts = ["red", "green", "blue", "black"].map(|colour| {
        ["cat", "dog", "hen"].map(|animal| vec![document(format!("{colour} {animal}"), animal); 10]).concat()
    });
    assert_eq!(count(&groups(&Corpus::from_iter(texts.concat()))), 12);
}
