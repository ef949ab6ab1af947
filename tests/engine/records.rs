//! Reviewing a tagged file, and finding training rows that look wrong.

use tagfall::corpus::{Corpus, Document, ReadOptions};
use tagfall::model::TagOptions;
use tagfall::records::{Batch, Coder, Doubt, Judgement, Rules, apply_corrections};
use tagfall::table;
use tagfall::train::{Settings, suspects, train};

fn document(text: &str, label: &str) -> Document {
    Document { id: text.into(), text: text.into(), labels: vec![label.into()] }
}

fn corpus() -> Corpus {
    let ranks = "head junior senior night trainee relief mobile agency lead deputy acting weekend".split(' ');
    let places = ["hotel", "school", "city"];
    let jobs = [("chef", "cooks"), ("baker", "bakers"), ("plumber", "trades")];
    let rows = ranks.flat_map(|rank| {
        places.map(|place| jobs.map(|(job, label)| document(&format!("{rank} {place} {job}"), label)))
    });
    rows.flatten().collect()
}

fn batch(lines: &str) -> Batch {
    let model = train(&corpus(), None, &Settings::default(), &|_| {}).unwrap().model;
    let options = ReadOptions::default();
    let rows = table::read("new.txt", lines.as_bytes(), &options.table()).unwrap();
    let mut batch = Batch::new(rows, &options, Coder::new(model.taxonomy())).unwrap();
    batch.advance(&model, &TagOptions::default(), usize::MAX).unwrap();
    batch
}

#[test]
fn each_doubtful_text_is_asked_once_and_the_commonest_first() {
    let mut batch = batch("zzz\nchef\nn/a\nN/A\n\nC# wizard\nC++ wizard\n");
    let asked = |batch: &Batch| batch.doubtful(9).1.into_iter().map(|text| (text.text, text.rows)).collect::<Vec<_>>();
    assert_eq!(
        asked(&batch),
        [("n/a".into(), 2), ("zzz".into(), 1), ("C# wizard".into(), 1), ("C++ wizard".into(), 1)]
    );
    assert_eq!(batch.doubtful(1).1[0].doubt, Doubt::NonAnswer);

    let corrections = vec![document("ZZZ ", "Cooks"), document("c# wizard", "coders")];
    batch.set_rules(&Rules { corrections, non_answers: Some("n/a => none".into()), cutoff: None }).unwrap();
    assert_eq!(asked(&batch), [("C++ wizard".into(), 1)]);
    let tally = batch.tally();
    assert_eq!([tally.by_model, tally.by_lookup, tally.by_person, tally.to_review], [1, 2, 2, 2]);
    assert_eq!(batch.verdicts().next().unwrap().1.tags[0].id, "cooks");
}

#[test]
fn a_checked_sample_brackets_the_true_precision() {
    // The first quarter of the file is taken to be wrong, which only a random sample would weigh fairly.
    let batch =
        batch(&(0..400).map(|row| format!("{} {row}\n", if row < 100 { "baker" } else { "chef" })).collect::<String>());
    let mut judgements = Vec::new();
    while let Some(question) = batch.audit(&judgements).next {
        judgements.push(Judgement {
            is_right: question.tag.id == "cooks",
            text: question.text,
            label: question.tag.id,
        });
    }
    let sample = batch.audit(&judgements[..80]);
    assert_eq!((sample.tags, sample.checked), (400, 80));
    assert!(sample.precision.lower < 0.75 && 0.75 < sample.precision.upper, "{sample:?}");
    assert!(sample.precision.upper - sample.precision.lower < 0.22);
    let whole = batch.audit(&judgements).precision;
    assert_eq!([whole.lower, whole.upper], [0.75, 0.75]);
}

#[test]
fn a_planted_mistake_is_the_only_suspect_until_it_is_corrected() {
    let mut corpus = corpus();
    corpus.documents[0].labels = vec!["trades".into()];
    let find = |corpus: &Corpus| suspects(corpus, None, &Settings::default(), 10, &|_| {}).unwrap();
    let found: Vec<_> = find(&corpus).into_iter().map(|row| (row.text, row.suggested.id)).collect();
    assert_eq!(found, [("head hotel chef".into(), "cooks".into())]);

    apply_corrections(&mut corpus, &[document("Head hotel chef", "cooks"), document("new baker", "bakers")]);
    assert_eq!(corpus.documents.len(), 109);
    assert_eq!(find(&corpus), []);
}
