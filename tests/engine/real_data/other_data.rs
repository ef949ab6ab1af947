//! Text on other subjects, from other sources, and with known answers.

use std::sync::Arc;

use tagfall::api::{Dataset, RecordTagger};
use tagfall::corpus::{Corpus, Document};
use tagfall::eval::recalibrate;
use tagfall::model::{Calibrator, Model, TagOptions, TopicBar};
use tagfall::records::{Decider, Doubt, Rules, Tally, Verdict};
use tagfall::train::Settings;

use super::{judged, plain};
use crate::common::{JOBS, World, document, jobs_taxonomy, sample, top, train};

/// Medical titles, without their labels.
fn off_topic(skip: usize) -> Vec<Document> {
    let first_words = |row: Document| row.text.to_string().split(' ').take(4).collect::<Vec<_>>().join(" ");
    sample("medline-test")
        .documents
        .into_iter()
        .skip(skip)
        .take(600)
        .map(|row| document(first_words(row), ""))
        .collect()
}

#[test]
fn text_on_another_subject_gets_no_tags_and_low_scores_at_little_cost() {
    let (calibrator, mut turned_away) = (JOBS.calibrator(), 0);
    let without_bar = Calibrator { topic: TopicBar::NONE, ..*calibrator };
    let is_turned_away = |row: &Document| {
        let shortlist = JOBS.candidates(&row.text, &TagOptions::default()).unwrap();
        shortlist.first().is_some_and(|best| {
            without_bar.probability(&best.signals) >= calibrator.threshold && best.score < calibrator.threshold
        })
    };
    for row in off_topic(0).iter().filter(|row| is_turned_away(row)) {
        assert!(JOBS.tag(&row.text, &top(3)).unwrap().iter().all(|tag| tag.score < 0.25));
        turned_away += 1;
    }
    let tagged = judged(&JOBS, &Corpus::from_iter(off_topic(0))).unlabelled.unwrap();
    assert!(turned_away as f64 > 0.5 * tagged.tagged * 600.0, "{turned_away} {tagged:?}");
    let own = sample("jobs-test").documents;
    assert!(own.iter().filter(|row| is_turned_away(row)).count() * 40 < own.len());
}

#[test]
fn rows_with_no_label_raise_the_bar_unless_they_are_only_uncoded() {
    let titles = sample("jobs-train").documents;
    let bar = |unlabelled: Vec<Document>| {
        let rows = titles.iter().step_by(6).cloned().chain(unlabelled).collect();
        train(&rows, None, &plain()).model.calibrator().topic.least
    };
    let uncoded = titles.iter().skip(1).step_by(36).map(|row| Document { labels: Vec::new(), ..row.clone() });
    assert_eq!(bar(uncoded.collect()), bar(Vec::new()));
    assert!(bar(off_topic(600)) > bar(Vec::new()));
}

fn decide(model: Model, known: Vec<Document>, rows: &[Document]) -> (Vec<Verdict>, Tally) {
    let known = Dataset::new(Corpus::from_iter(known), None);
    let tagger = RecordTagger::new(Arc::new(model), TagOptions::default(), &known, &Rules::default()).unwrap();
    let verdicts: Vec<Verdict> = rows.iter().map(|row| tagger.decide(row).unwrap()).collect();
    let mut tally = Tally::default();
    verdicts.iter().for_each(|verdict| tally.add(verdict, 1));
    (verdicts, tally.compared_with(&tagger.model().calibrator().measured))
}

#[test]
fn a_file_unlike_the_held_out_texts_is_told_and_calibrating_mends_its_scores() {
    let world = World::new(4);
    let bytes = train(&world.corpus(2000, 1, 0.1, 1), None, &plain()).bytes;
    let load = |bytes: &[u8]| Model::from_bytes(bytes).unwrap();
    let (alike, noisy) = (world.corpus(1000, 1, 0.1, 2), world.corpus(4000, 1, 0.6, 3));
    let is_unlike = |bytes: &[u8], rows: &[Document]| decide(load(bytes), Vec::new(), rows).1.unlike;
    assert!(!is_unlike(&bytes, &alike.documents) && is_unlike(&bytes, &noisy.documents));
    assert!(!is_unlike(&bytes, &noisy.documents[..3]), "three rows tell nothing");

    let (calibrated, report) = recalibrate(&load(&bytes), &world.corpus(1000, 1, 0.6, 4)).unwrap();
    let [before, after] = [&bytes, &calibrated].map(|bytes| judged(&load(bytes), &noisy).calibration_error);
    assert!(before > 0.12 && after < 0.07, "{before} {after}");
    assert!(
        report.after.calibration_error < report.before.calibration_error && !is_unlike(&calibrated, &noisy.documents)
    );
    assert_eq!(recalibrate(&load(&bytes), &world.corpus(10, 1, 0.6, 4)).unwrap_err().code(), "NOTHING_TO_LEARN");
}

#[test]
fn a_sample_s_rows_with_no_label_count_against_the_promise() {
    let coded = sample("jobs-test").documents.into_iter().step_by(10);
    let after = recalibrate(&JOBS, &coded.clone().chain(off_topic(0)).collect()).unwrap().1.after;
    let false_tags = after.unlabelled.unwrap();
    assert!(false_tags.documents == 600 && false_tags.tagged > 0.0);
    let without = recalibrate(&JOBS, &coded.collect()).unwrap().1.after;
    assert!(after.cutoffs[0].measured_precision < without.cutoffs[0].measured_precision - 0.05);
}

#[test]
fn a_known_code_is_one_label_with_and_without_its_point_even_if_the_model_lacks_it() {
    let model = train(&World::new(2).corpus(50, 1, 0.0, 1), None, &plain()).model;
    let known = vec![document("wizard", "5314"), document("wizard", "5314.0")];
    let verdict = decide(model, known, &[document("Wizard", "")]).0.remove(0);
    assert_eq!((verdict.decided_by, &verdict.tags[0].id[..]), (Some(Decider::Lookup), "5314"));
}

#[test]
fn a_model_knows_whether_it_was_ever_calibrated() {
    let names_alone =
        Model::from_bytes(&train(&Corpus::default(), Some(&jobs_taxonomy()), &Settings::default()).bytes).unwrap();
    let coded = Corpus::from_iter(sample("jobs-train").documents.into_iter().step_by(75));
    let calibrated = Model::from_bytes(&recalibrate(&names_alone, &coded).unwrap().0).unwrap();
    assert_eq!([&names_alone, &calibrated, &JOBS].map(|model| model.summary().calibrated), [false, true, true]);
    assert!(judged(&calibrated, &sample("jobs-test")).calibration_error < 0.08);
}

#[test]
fn the_promise_of_a_cutoff_covers_every_tag_that_it_lets_through() {
    let world = World::new(4);
    let (trained, test) = (train(&world.corpus(1000, 3, 0.4, 1), None, &plain()), world.corpus(500, 3, 0.4, 2));
    let at = judged(&trained.model, &test).cutoffs[8];
    let rules = Rules { cutoff: Some(at.cutoff as f32), ..Rules::default() };
    let tagger =
        RecordTagger::new(Arc::new(trained.model), TagOptions::default(), &Dataset::default(), &rules).unwrap();
    let are_right = |row: &Document| {
        Vec::from_iter(tagger.decide(row).unwrap().tags.iter().map(|tag| row.labels.contains(&tag.id)))
    };
    let tags: Vec<bool> = test.documents.iter().flat_map(are_right).collect();
    assert!(at.tags == tags.len() && at.tags > at.documents);
    assert_eq!(at.measured_precision, tags.iter().filter(|&&is_right| is_right).count() as f64 / tags.len() as f64);
}

#[test]
fn known_answers_go_by_a_clear_majority() {
    let bytes = train(&World::new(2).corpus(50, 1, 0.0, 1), None, &plain()).bytes;
    for (votes, weight, is_clear) in [
        ([1, 0], 1.0, true),
        ([2265, 13], 1.0, true),
        ([9, 1], 1.0, true),
        ([2, 1], 1.0, false),
        ([52, 48], 1.0, false),
        ([5, 20], 100.0, true),
    ] {
        let rows = |label, count, weight| vec![Document { weight: Some(weight), ..document("groom", label) }; count];
        let known = [rows("0.0.1", votes[1], 1.0), rows("0.0.0", votes[0], weight)].concat();
        let verdict = decide(Model::from_bytes(&bytes).unwrap(), known, &[document("Groom", "")]).0.remove(0);
        match is_clear {
            true => {
                assert_eq!((verdict.decided_by, &verdict.tags[0].id[..]), (Some(Decider::Lookup), "0.0.0"), "{votes:?}")
            }
            false => assert_eq!(verdict.review, Some(Doubt::Disputed), "{votes:?}"),
        }
    }
}

#[test]
fn long_texts_lose_almost_no_tags_to_the_bar() {
    let world = World::new(4);
    let long = |rows: usize, seed| -> Corpus {
        let mut rows = world.corpus(rows * 12, 1, 0.5, seed).documents;
        rows.sort_by(|a, b| a.labels.cmp(&b.labels));
        let joined = |rows: &[Document]| Vec::from_iter(rows.iter().map(|row| row.text.to_string())).join(" ");
        let of_one_label = rows.chunk_by(|a, b| a.labels == b.labels);
        of_one_label
            .flat_map(|rows| rows.chunks_exact(12))
            .map(|rows| document(joined(rows), &rows[0].labels[0]))
            .collect()
    };
    let model = train(&long(1000, 1), None, &plain()).model;
    assert!(judged(&model, &long(1000, 2)).tagged > 0.995);
}
