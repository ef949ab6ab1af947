//! What a person's checks and coded samples do to a model's scores, and coding before there is a model.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;
use tagfall::api::{Dataset, RecordFile, RecordTagger};
use tagfall::corpus::{Corpus, Document, ReadOptions};
use tagfall::eval::{Rescaling, recalibrate};
use tagfall::model::{Model, TagOptions};
use tagfall::random::seeded;
use tagfall::records::{Decider, Judgement, RowQuery, RowStatus, Rules, Tally, Verdict};
use tagfall::select::draw;
use tagfall::train::Settings;

use crate::common::{JOBS, World, document, jobs_taxonomy, sample, train};

fn open(model: &[u8], rows: &[Document], rules: &Rules) -> RecordFile {
    let model = Arc::new(Model::from_bytes(model).unwrap());
    let tagger = RecordTagger::new(model, TagOptions::default(), &Dataset::default(), rules).unwrap();
    let lines: String = rows.iter().map(|row| format!("{}\n", row.text)).collect();
    let mut file = tagger.open("new.txt", lines.as_bytes(), &ReadOptions::default()).unwrap();
    file.advance(usize::MAX).unwrap();
    file
}

fn verdicts(file: &RecordFile) -> Vec<Verdict> {
    file.batch.verdicts().map(|(_, verdict)| verdict).collect()
}

#[test]
fn rescaling_finds_the_curve_that_made_the_judgements() {
    let random = &mut seeded(1, 0);
    let truth = |score: f32| 1.0 / (1.0 + (1.0 - 0.6 * (score / (1.0 - score)).ln()).exp());
    let mut judged = || {
        let score = random.random_range(0.3..0.99);
        (score, random.random::<f32>() < truth(score))
    };
    let checked: Vec<(f32, bool)> = (0..5000).map(|_| judged()).collect();
    let fitted = Rescaling::fit(&checked).unwrap();
    assert!([0.4, 0.7, 0.95].iter().all(|&score| (fitted.of(score) - truth(score)).abs() < 0.03), "{fitted:?}");
    assert!(Rescaling::fit(&checked[..29]).is_err());

    let perverse = Rescaling::fit(&Vec::from_iter(checked.iter().map(|&(score, _)| (score, score < 0.6)))).unwrap();
    assert!(perverse.of(0.9) > perverse.of(0.5), "the labels keep their order");
}

#[test]
fn checked_tags_mend_the_scores_and_stay_a_fair_sample() {
    let world = World::new(4);
    let bytes = train(&world.corpus(1000, 1, 0.1, 1), None, &Settings::default()).bytes;
    let rows = world.corpus(1500, 1, 0.6, 3).documents;
    let at = |cutoff| Rules { cutoff: Some(cutoff), ..Rules::default() };
    let (before, mut judgements) = (open(&bytes, &rows, &at(0.5)), Vec::new());
    while let Some(question) = before.batch.audit(&judgements).next.filter(|_| judgements.len() < 200) {
        let is_right = rows.iter().any(|row| row.text == question.text && row.labels.contains(&question.tag.id));
        judgements.push(Judgement { text: question.text, label: question.tag.id, is_right });
    }
    let (calibrated, cutoff) = before.calibrate(&judgements).unwrap();
    let after = open(&calibrated, &rows, &at(cutoff as f32));

    let excess = |file: &RecordFile| {
        let of_row = |(verdict, row): (Verdict, &Document)| {
            verdict.tags.first().map(|tag| tag.score - f32::from(row.labels.contains(&tag.id)))
        };
        let gaps = Vec::from_iter(verdicts(file).into_iter().zip(&rows).filter_map(of_row));
        gaps.iter().sum::<f32>() / gaps.len() as f32
    };
    assert!(excess(&before) > 0.1 && excess(&after).abs() < 0.06, "{} {}", excess(&before), excess(&after));
    for (old, new) in verdicts(&before).iter().zip(verdicts(&after)) {
        assert!(new.tags.iter().all(|tag| old.tags.iter().any(|old| old.id == tag.id)));
    }
    let audit = after.batch.audit(&judgements);
    assert!(audit.checked * 1500 > audit.tags * 150, "{audit:?}");
}

#[test]
fn rules_that_change_one_by_one_give_what_they_would_at_once() {
    let world = World::new(2);
    let bytes = train(&world.corpus(200, 1, 0.2, 1), None, &Settings::default()).bytes;
    let (rows, random) = (world.corpus(60, 1, 0.5, 2).documents, &mut seeded(2, 0));
    let (mut file, mut rules) = (open(&bytes, &rows, &Rules::default()), Rules::default());
    for _ in 0..80 {
        let row = rows.choose(random).unwrap().clone();
        match random.random_range(0..6) {
            0 => rules.cutoff = Some(random.random()),
            1 => rules.non_answers = Some(row.text.to_string()),
            2 => rules.rejected = vec![row],
            3 => drop(rules.corrections.pop()),
            _ => rules.corrections.push(row),
        }
        file.batch.set_rules(&rules).unwrap();
        let (verdicts, mut tally) = (verdicts(&file), Tally::default());
        verdicts.iter().for_each(|verdict| tally.add(verdict, 1));
        assert_eq!(Tally::compared_with(file.batch.tally(), &Default::default()), tally);
        let by_model = (0..).zip(&verdicts).filter(|(_, verdict)| verdict.decided_by == Some(Decider::Model));
        let found = file.batch.find(&RowQuery { status: Some(RowStatus::Model), ..RowQuery::default() });
        assert_eq!(found, Vec::from_iter(by_model.map(|(index, _)| index)));
    }
}

fn coded_sample() -> Vec<Document> {
    sample("jobs-test").documents.into_iter().step_by(10).collect()
}

#[test]
fn rows_that_no_label_fits_lower_the_scores() {
    let mean_score = |rows: Vec<Document>| {
        let model = Model::from_bytes(&recalibrate(&JOBS, &Corpus::from_iter(rows)).unwrap().0).unwrap();
        let best =
            |row: &Document| model.candidates(&row.text, &TagOptions::default()).unwrap().first().map(|it| it.score);
        coded_sample().iter().filter_map(best).sum::<f32>() / coded_sample().len() as f32
    };
    let mut halved = coded_sample();
    halved.iter_mut().step_by(2).for_each(|row| row.labels.clear());
    let share = mean_score(halved) / mean_score(coded_sample());
    assert!((0.4..0.65).contains(&share), "{share}");
}

#[test]
fn a_sample_s_weights_and_groups_count() {
    let after = |rows: Vec<Document>| recalibrate(&JOBS, &Corpus::from_iter(rows)).unwrap().1.after;
    let plain = after(coded_sample());
    let changed = |change: &dyn Fn(usize, Document) -> Document| {
        after(coded_sample().into_iter().enumerate().map(|(index, row)| change(index, row)).collect())
    };
    assert_eq!(changed(&|_, row| Document { weight: Some(0.3), ..row }), plain);

    // A quarter of the rows has half of the weight.
    let weighted = changed(&|index, row| match index % 4 {
        0 => Document { weight: Some(3.0), labels: Vec::new(), ..row },
        _ => row,
    });
    let unlabelled = weighted.unlabelled.unwrap().documents as f64 / weighted.documents as f64;
    assert!((unlabelled - 0.5).abs() < 0.02, "{unlabelled}");

    let grouped = changed(&|index, row| Document { group: Some((index % 10).to_string().into()), ..row });
    assert!(
        plain.cutoffs[0].precision.is_some() && grouped.cutoffs[0].precision.is_none(),
        "ten groups promise nothing"
    );
}

#[test]
fn a_draw_has_each_text_once_and_favours_no_place() {
    let mut rows = Vec::from_iter((0..20).map(|row| document(format!("text {row}"), "")));
    rows.extend([document("Text 3", ""), document("", "")]);
    let mut firsts = [0; 22];
    for seed in 0..400 {
        let drawn = draw(&rows, 99, &rows[..1], seed);
        assert!(drawn.len() == 19 && drawn[..5] == draw(&rows, 5, &rows[..1], seed));
        firsts[drawn[0]] += 1;
    }
    assert!(firsts[1..21].iter().all(|count| (7..36).contains(count)) && firsts[0] + firsts[21] == 0, "{firsts:?}");
}

#[test]
fn labels_are_found_before_there_is_a_model() {
    let (uncoded, understood) = Dataset::new(Corpus::default(), Some(jobs_taxonomy()))
        .uncoded("new.csv", b"id,answer\n1,night plumber\n2,\n", &ReadOptions::default())
        .unwrap();
    assert_eq!((&uncoded.corpus().fields, understood.without_text), (&vec!["answer".to_owned()], 1));
    let coded = uncoded.corrected(&[document("night plumber", "Stargazers")]);
    assert_eq!(coded.search("plumbers", 1)[0].id, "5314");
    assert_eq!(coded.search("starg", 1)[0].id, "Stargazers");
    assert!(Dataset::default().search("starg", 1).is_empty());
}
