//! Reviewing a tagged file, and finding training rows that look wrong.

use tagfall::api::{Dataset, RecordTagger, first_cutoff};
use tagfall::corpus::{Corpus, Document, Labelled, ReadOptions};
use tagfall::eval::Cutoff;
use tagfall::model::{Tag, TagOptions};
use tagfall::records::{
    Batch, Coder, Doubt, Judgement, NonAnswer, RowOrder, RowQuery, RowStatus, Rules, Suggestion, apply_corrections,
};
use tagfall::taxonomy::{self, Taxonomy};
use tagfall::train::{Settings, suspects, train};

fn document(text: &str, label: &str) -> Document {
    Document { id: text.into(), text: text.into(), labels: vec![label.into()], ..Document::default() }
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
    let tagger = RecordTagger::new(model.into(), TagOptions::default(), &Dataset::default(), &Rules::default());
    let mut file = tagger.unwrap().open("new.txt", lines.as_bytes(), &ReadOptions::default()).unwrap();
    file.advance(usize::MAX).unwrap();
    file.batch
}

#[test]
fn the_first_cutoff_is_the_lowest_that_promises_four_in_five_from_the_threshold_up() {
    let mut report = train(&corpus(), None, &Settings::default(), &|_| {}).unwrap().report;
    let mut first = |threshold, promises: [Option<f64>; 4]| {
        report.model.threshold = threshold;
        let cutoffs = &mut report.estimate.as_mut().unwrap().evaluation.cutoffs;
        let any = cutoffs[0];
        let at = |(cutoff, precision)| Cutoff { cutoff, precision, ..any };
        *cutoffs = [0.1, 0.3, 0.6, 0.9].into_iter().zip(promises).map(at).collect();
        first_cutoff(&report.model, report.estimate.as_ref().map(|estimate| &estimate.evaluation))
    };
    let rising = [Some(0.79), Some(0.8), Some(0.9), None];
    assert_eq!([first(0.0, rising), first(0.4, rising), first(0.7, rising)], [0.3, 0.6, 0.5]);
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
    batch.set_rules(&Rules { corrections, non_answers: Some("n/a => none".into()), ..Rules::default() }).unwrap();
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

    apply_corrections(&mut corpus, &[document("Head hotel chef", "cooks"), document("new baker", "bakers")], None);
    assert_eq!(corpus.documents.len(), 109);
    assert_eq!(find(&corpus), []);
}

fn codes() -> Taxonomy {
    let file = "id,parent,name\n1,,Food\n0111,1,Cooks\n0112,1,Bakers\n5,,Trades\n5314,5,Plumbers\n";
    taxonomy::read("codes.csv", file.as_bytes(), &Default::default()).unwrap().0
}

/// The tags' ids and names, or the reason for review.
fn outcome(coder: &Coder, text: &str, suggestion: &Suggestion) -> String {
    let verdict = coder.decide(&text.into(), suggestion);
    let tags: Vec<_> = verdict.tags.iter().map(|tag| format!("{} {}", tag.id, tag.name)).collect();
    verdict.review.map_or_else(|| tags.join("|"), |doubt| format!("{doubt:?}"))
}

#[test]
fn every_source_of_labels_matches_them_as_training_does() {
    let spellings = ["0111", "111", " 111.0", "cooks", "Food > Cooks"];
    for spelling in spellings {
        let mut coder = Coder::new(&codes(), &TagOptions::default());
        coder.add_known(&[document("known", spelling), document("known", "0111")]);
        coder.set_corrections(&[document("corrected", spelling)]);
        coder.set_non_answers(&NonAnswer::parse_list(&format!("refused => {spelling}")));
        for text in ["known", "corrected", "refused"] {
            assert_eq!(outcome(&coder, text, &Suggestion::default()), "0111 Cooks", "{text} as {spelling}");
        }
    }
    let corpus: Corpus = spellings.into_iter().map(|spelling| document("chef", spelling)).collect();
    assert_eq!(Labelled::new(&corpus, Some(&codes()), false).unwrap().label_counts(), [0, 5, 0, 0, 0]);
}

#[test]
fn a_damaged_code_gives_way_to_the_whole_one_and_a_name_stays() {
    let id = |taxonomy: &Taxonomy, spelling| {
        let labelled = Labelled::new(&Corpus::from_iter([document("a", spelling)]), Some(taxonomy), false).unwrap();
        labelled.taxonomy.concepts()[labelled.examples[0].labels[0] as usize].id.clone()
    };
    let ids = ["111", "5314.0", "Cooks", "Food > Cooks"].map(|spelling| id(&codes(), spelling));
    assert_eq!(ids, ["0111", "5314", "Cooks", "Food > Cooks"]);
    assert_eq!(id(&Taxonomy::from_paths(["111"]).unwrap(), "0111"), "0111");
    assert_eq!(id(&Taxonomy::from_paths(["0111", "111"]).unwrap(), "111.0"), "111");

    let mut corpus = Corpus::from_iter([document("chef", "0111")]);
    apply_corrections(&mut corpus, &[document("cook", "111")], None);
    assert_eq!(corpus.documents[1].labels, ["0111"]);
}

#[test]
fn branches_confine_every_tag_whoever_decides() {
    let within = TagOptions { within: vec!["1".into()], ..Default::default() };
    let exclude = TagOptions { exclude: vec!["5".into()], ..Default::default() };
    for options in [within, exclude] {
        let mut coder = Coder::new(&codes(), &options);
        let both = Document { labels: vec!["5314".into(), "112".into()], ..document("both", "") };
        coder.add_known(&[document("out", "5314"), document("split", "5314"), document("split", "111"), both]);
        coder.set_corrections(&[document("corrected", "5314")]);
        coder.set_non_answers(&NonAnswer::parse_list("refused => 5314"));
        let outcomes =
            ["out", "split", "both", "corrected", "refused"].map(|text| outcome(&coder, text, &Suggestion::default()));
        assert_eq!(outcomes, ["Unsure", "0111 Cooks", "0112 Bakers", "Disputed", "NonAnswer"]);
    }
}

#[test]
fn a_cutoff_loosens_no_other_limit() {
    let best = Tag { id: "0111".into(), name: "Cooks".into(), score: 0.81, path: vec![], backed_off: false };
    let suggestion = Suggestion { tags: vec![], candidates: vec![best], ..Suggestion::default() };
    for (min_score, top, expected) in
        [(None, None, "0111 Cooks"), (Some(0.9), None, "Unsure"), (None, Some(0), "Unsure")]
    {
        let mut coder = Coder::new(&codes(), &TagOptions { min_score, top, ..Default::default() });
        coder.cutoff = Some(0.5);
        assert_eq!(outcome(&coder, "chef", &suggestion), expected);
    }
}

#[test]
fn rows_are_found_by_text_tag_and_decider_and_sorted() {
    let mut batch = batch("night baker\nzzz\nchef\nDay Baker\nzzz\n");
    batch.set_rules(&Rules { corrections: vec![document("zzz", "sleepers")], ..Rules::default() }).unwrap();
    let find = |query: RowQuery| batch.find(&query);
    assert_eq!(find(RowQuery::default()), [0, 1, 2, 3, 4]);
    assert_eq!(find(RowQuery { search: "BAKER day".into(), ..RowQuery::default() }), [3]);
    assert_eq!(find(RowQuery { tag: "bakers".into(), ..RowQuery::default() }), [0, 3]);
    assert_eq!(find(RowQuery { status: Some(RowStatus::Person), ..RowQuery::default() }), [1, 4]);
    assert_eq!(find(RowQuery { max_score: Some(0.0), ..RowQuery::default() }), [1, 4]);
    assert_eq!(find(RowQuery { sort: Some(RowOrder::Text), descending: true, ..RowQuery::default() }), [4, 1, 0, 3, 2]);
    assert_eq!(batch.search("sleep", 5)[0].id, "sleepers", "a label that a person made is found again");
}

#[test]
fn a_sample_draws_each_text_that_is_left_to_the_model_once_from_all_over_the_file() {
    let rows = (0..400).map(|row| format!("{} {}\nn/a\n", if row < 200 { "baker" } else { "chef" }, row / 2));
    let batch = batch(&rows.collect::<String>());
    let all = batch.sample(1000);
    assert_eq!(all.len(), 200);
    assert_eq!(batch.sample(60), all[..60]);
    let bakers = all[..60].iter().filter(|drawn| drawn.candidates[0].id == "bakers").count();
    assert!((20..=40).contains(&bakers), "{bakers}");
}

#[test]
fn a_tag_judged_wrong_goes_to_review_and_counts_against_the_model_even_once_it_is_corrected() {
    let mut batch = batch("chef\nbaker\n");
    let judgements = [("chef", "cooks", true), ("baker", "bakers", false)].map(|(text, label, is_right)| Judgement {
        text: text.into(),
        label: label.into(),
        is_right,
    });
    let rejected = vec![document("baker", "bakers")];
    batch.set_rules(&Rules { rejected: rejected.clone(), ..Rules::default() }).unwrap();
    assert_eq!(batch.doubtful(9).1[0].text, "baker");
    batch.set_rules(&Rules { rejected, corrections: vec![document("baker", "cooks")], ..Rules::default() }).unwrap();
    assert_eq!((batch.tally().by_person, batch.audit(&judgements).precision.value), (1, 0.5));
}
