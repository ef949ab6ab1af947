//! Settings that choose themselves, and inputs of another shape than the training texts.

use rand::seq::IndexedRandom;
use tagfall::Input;
use tagfall::corpus::{Corpus, Document};
use tagfall::random::seeded;
use tagfall::text::Language;
use tagfall::train::Settings;

use super::{judged, plain};
use crate::common::{JOBS, World, corpus, document, made_up_word, public, top, train};

#[test]
fn the_language_is_found_and_names_the_labels_unless_one_is_given() {
    let rows = corpus(&[
        (
            "Kirjastossa on paljon kirjoja, joita kaikki kaupungin asukkaat voivat lainata ilmaiseksi kotiin",
            "http://example.org/1",
        ),
        (
            "Lapset lukevat kirjoja koulussa, ja opettaja kertoo heille vanhoista suomalaisista kirjailijoista",
            "http://example.org/1",
        ),
        (
            "Järvessä ui paljon kaloja, joita kalastajat pyytävät verkoilla varhain kesäaamuna ennen työpäivää",
            "http://example.org/2",
        ),
    ]);
    let skos = r#"@prefix s: <http://www.w3.org/2004/02/skos/core#> .
        <http://example.org/1> a s:Concept; s:prefLabel "Books"@en, "Kirjat"@fi .
        <http://example.org/2> a s:Concept; s:prefLabel "Fish"@en, "Kalat"@fi ."#;
    let taxonomy = tagfall::taxonomy::read("t.ttl", skos.as_bytes(), &Default::default()).unwrap().0;
    for (given, stemmer, name) in
        [(None, Language::Finnish, "Kirjat"), (Some(Language::English), Language::English, "Books")]
    {
        let trained = train(&rows, Some(&taxonomy), &Settings { language: given, ..public() });
        assert_eq!(
            (trained.report.text_choice.detected_language, trained.report.model.language),
            (Some("Finnish"), stemmer)
        );
        assert_eq!(trained.model.tag("kirjoja", &top(1)).unwrap()[0].name, name);
    }
    assert_eq!(JOBS.summary().language, Language::English);
}

#[test]
fn a_trial_takes_ngrams_only_where_words_are_compounds() {
    let takes_ngrams = |ending_letters: usize, ngrams| {
        let (mut rows, random) = (World::new(3).corpus(500, 1, 0.2, 1), &mut seeded(1, 0));
        for row in &mut rows.documents {
            let words: Vec<String> = row
                .text
                .to_string()
                .split(' ')
                .map(|word| word.to_owned() + &made_up_word(random, ending_letters))
                .collect();
            let filler: Vec<&str> = (0..7).map(|_| *["ka", "lo", "mi"].choose(random).unwrap()).collect();
            row.text = format!("{} {}", words.join(" "), filler.join(" ")).into();
        }
        let report = train(&rows, None, &Settings { ngrams, ..public() }).report;
        assert_eq!(report.text_choice.trials.iter().any(|trial| trial.ngrams), ngrams.is_none());
        report.model.ngrams
    };
    assert_eq!([takes_ngrams(4, None), takes_ngrams(0, None), takes_ngrams(4, Some(false))], [true, false, false]);
}

#[test]
fn one_text_serves_a_model_of_two_columns() {
    let world = World::new(3);
    let in_columns = |seed| {
        let split = |row: Document| Document { text: Input::Fields(vec!["news".into(), row.text.to_string()]), ..row };
        let documents = world.corpus(500, 1, 0.2, seed).documents.into_iter().map(split).collect();
        Corpus { documents, fields: vec!["title".into(), "body".into()] }
    };
    let model = tagfall::model::Model::from_bytes(&train(&in_columns(1), None, &plain()).bytes).unwrap();
    let merged = in_columns(2).documents.iter().map(|row| document(row.text.to_string(), &row.labels[0])).collect();
    let (both, one) = (judged(&model, &in_columns(2)), judged(&model, &merged));
    assert!(
        one.accuracy.value > both.accuracy.value - 0.02 && one.tagged > both.tagged - 0.1,
        "{} {}",
        one.tagged,
        both.tagged
    );
    assert_eq!(model.explain(world.word("1.1.1"), &top(1)).unwrap().words.len(), 1);
}

#[test]
fn a_long_text_is_tagged_as_it_is_explained() {
    let text = "Gas fitter and plumber's mate, zzqx boiler. Plumber, heating ".repeat(1200);
    let explained = JOBS.explain(&text, &top(3)).unwrap().tags;
    for (tag, explained) in JOBS.tag(&text, &top(3)).unwrap().iter().zip(&explained) {
        assert!(
            tag.id == explained.tag.id && (tag.score / explained.tag.score - 1.0).abs() < 1e-2,
            "{tag:?} {:?}",
            explained.tag
        );
    }
    assert_eq!(explained.len(), 3);
}
