//! The seven steps on made-up corpora.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU32, Ordering};

use tagfall::corpus::Corpus;
use tagfall::learn::Kernel;
use tagfall::reduce::{DocumentFate, Judge, ReduceMethod, ReduceSettings, Watch, Weighting, reduce, reduce_and_check};
use tagfall::teach::{KernelVariant, compare_reductions, excerpt, largest_labels, trace_reduction};
use tagfall::train::Settings;

use super::{document, topical_corpus};

const METHODS: [ReduceMethod; 3] = [ReduceMethod::Lvq, ReduceMethod::Mean, ReduceMethod::Random];

fn keeping(keep: f64, method: ReduceMethod) -> ReduceSettings {
    ReduceSettings { method, keep, ..ReduceSettings::default() }
}

#[test]
fn keeps_the_share_that_is_asked_for() {
    for corpus in [topical_corpus(500, 4, 1), topical_corpus(900, 110, 2)] {
        for (method, keep) in METHODS.into_iter().flat_map(|method| [0.3, 0.6, 1.0].map(|keep| (method, keep))) {
            let reduction = reduce(&corpus, &keeping(keep, method), Watch::NONE).unwrap();
            assert!((reduction.share - keep).abs() < 0.02, "{method:?} kept {} for {keep}", reduction.share);
            assert!(reduction.kept.is_sorted_by(|a, b| a < b));
        }
    }
}

#[test]
fn no_label_loses_its_last_example() {
    let mut corpus = topical_corpus(200, 3, 3);
    // Each is a repeat, so it hides in a group that does not have its label.
    let rare = (0..12).map(|number| document(&corpus.documents[0].text.to_string(), &[&format!("rare{number}")]));
    corpus.documents.extend(rare.collect::<Vec<_>>());
    let by_cut = ReduceSettings { distance: Some(0.3), cut: Some(0.999), ..ReduceSettings::default() };
    for settings in METHODS.map(|method| keeping(0.01, method)).into_iter().chain([by_cut]) {
        let kept = reduce(&corpus, &settings, Watch::NONE).unwrap().kept;
        assert_eq!(kept.iter().flat_map(|&row| &corpus.documents[row].labels).collect::<BTreeSet<_>>().len(), 15);
    }
}

#[test]
fn raw_settings_keep_the_groups_above_the_cut() {
    let settings = ReduceSettings { distance: Some(0.36), cut: Some(0.25), features: Some(30), ..Default::default() };
    let steps = trace_reduction(&topical_corpus(300, 4, 4), &settings, Watch::NONE).unwrap();
    assert_eq!((steps.selected.len(), steps.reduction.distance), (30, Some(0.36)));
    assert!(steps.groups.len() < 280 && steps.reduction.funnel.kept_groups < steps.reduction.funnel.support_groups);
    for group in &steps.groups {
        assert_eq!(group.kept, group.relevance.multiplier > 0.25);
        assert!(
            group.members.iter().all(|&at| (steps.documents[at as usize].fate == DocumentFate::Kept) == group.kept)
        );
    }
    for document in &steps.documents {
        assert!((document.vector.iter().map(|(_, weight)| weight).sum::<f32>() - 1.0).abs() < 1e-5);
    }
}

#[test]
fn a_share_is_filled_by_relevance_and_never_at_random() {
    let steps = trace_reduction(&topical_corpus(300, 2, 5), &keeping(0.9, ReduceMethod::Lvq), Watch::NONE).unwrap();
    let (kept, dropped): (Vec<_>, Vec<_>) = steps.groups.iter().partition(|group| group.kept);
    let nearest_dropped = dropped.iter().map(|group| group.relevance.margin).fold(f32::MAX, f32::min);
    assert!(kept.iter().any(|group| group.relevance.multiplier == 0.0));
    assert!(dropped.iter().all(|group| group.relevance.multiplier == 0.0));
    assert!(kept.iter().all(|group| group.relevance.margin <= nearest_dropped));
}

#[test]
fn of_too_many_support_groups_those_stay_that_teach_new_words() {
    // Each label has one wording in many variants, and two others. No two rows are grouped, and all are support vectors.
    let words = |label: usize| {
        ["oak", "elm", "ash", "fir", "yew", "box"].map(|word| format!("{word}{}", "z".repeat(label + 1)))
    };
    let rows = |label: usize| {
        let ([a, b, c, d, e, f], name) = (words(label), label.to_string());
        let usual = (0..4).map(|times| format!("{a} {b} {}", format!("{b} ").repeat(times)));
        Vec::from_iter(usual.chain([format!("{c} {d}"), format!("{e} {f}")]).map(|text| document(&text, &[&name])))
    };
    let corpus: Corpus = (0..10).flat_map(rows).collect();
    let reduction =
        reduce(&corpus, &ReduceSettings { distance: Some(0.0), keep: 0.5, ..Default::default() }, Watch::NONE).unwrap();
    assert!(reduction.funnel.support_groups > reduction.funnel.kept_groups);
    let texts: Vec<String> = reduction.kept.iter().map(|&row| corpus.documents[row].text.to_string()).collect();
    let kept_words: BTreeSet<&str> = texts.iter().flat_map(|text| text.split_whitespace()).collect();
    assert_eq!((texts.len(), kept_words.len()), (30, 60));
}

#[test]
fn near_texts_are_grouped_only_if_their_labels_agree() {
    let groups = |corpus: &Corpus| reduce(corpus, &ReduceSettings::default(), Watch::NONE).unwrap().funnel.groups;
    let mut corpus = topical_corpus(400, 4, 9);
    assert!(groups(&corpus) < 370);
    corpus.documents.iter_mut().zip(0..).for_each(|(row, number)| row.labels = vec![(number % 97).to_string()]);
    assert!(groups(&corpus) > 390);
}

#[test]
fn feature_selection_finds_the_telling_words() {
    let text = |number: usize, word: &str| format!("{word} common filler{} filler{}", number % 7, number % 5);
    let corpus: Corpus =
        (0..70).flat_map(|at| [document(&text(at, "wheat"), &["a"]), document(&text(at, "gold"), &["b"])]).collect();
    let settings = ReduceSettings { distance: Some(0.0), features: Some(2), ..ReduceSettings::default() };
    let steps = trace_reduction(&corpus, &settings, Watch::NONE).unwrap();
    let selected: BTreeSet<&str> =
        steps.selected.iter().map(|&(feature, _)| &steps.words[feature as usize][..]).collect();
    assert_eq!(selected, ["gold", "wheat"].into());
}

#[test]
fn times_come_from_the_callers_clock() {
    let ticks = AtomicU32::new(0);
    let watch = Watch { clock: &|| ticks.fetch_add(3, Ordering::Relaxed).into(), ..Watch::NONE };
    let times = reduce(&topical_corpus(40, 2, 1), &ReduceSettings::default(), watch).unwrap().times;
    assert_eq!((times.grouping, times.selecting), (3.0, 3.0));
}

#[test]
fn the_cost_is_measured_on_documents_that_were_held_out() {
    let (corpus, settings, training) = (topical_corpus(400, 5, 6), ReduceSettings::default(), Settings::default());
    let judge = Judge { test: None, taxonomy: None, training: &training, random_subsets: 2 };
    let checked = reduce_and_check(&corpus, &settings, judge, Watch::NONE).unwrap();
    assert_eq!(checked.reduction, reduce(&corpus, &settings, Watch::NONE).unwrap());
    let check = checked.check.unwrap();
    assert_eq!(check.held_out + check.everything.documents, 400);
    assert_eq!((check.random.documents, check.random_subsets.len()), (check.reduced.documents, 2));
    assert!(check.reduced.micro_f1 > 0.8);
}

#[test]
fn tiny_and_odd_corpora_give_rows_or_a_clear_error() {
    let training = Settings::default();
    let judge = Judge { test: None, taxonomy: None, training: &training, random_subsets: 1 };
    let run = |corpus: Corpus, method| reduce_and_check(&corpus, &keeping(0.6, method), judge, Watch::NONE);
    for method in METHODS {
        let alone = [document("", &["a"]), document("unlabelled", &[]), document("alone", &["a"])];
        assert_eq!(run(alone.into_iter().collect(), method).unwrap().reduction.kept, [2]);
        let repeats = (0..40).map(|at| document("same text", &[["a", "b"][at % 2]]));
        assert!((run(repeats.collect(), method).unwrap().reduction.share - 0.6).abs() < 0.05);
        assert_eq!(run(Corpus::default(), method).unwrap_err().code(), "NOTHING_TO_LEARN");
    }
    for keep in [0.0, 1.5, f64::NAN] {
        let error = reduce(&topical_corpus(9, 2, 1), &keeping(keep, ReduceMethod::Lvq), Watch::NONE).unwrap_err();
        assert_eq!(error.code(), "BAD_OPTION");
    }
}

#[test]
fn a_flat_kernel_gets_the_cost_that_it_needs() {
    let (train, test) = (topical_corpus(240, 4, 7), topical_corpus(100, 4, 8));
    let variants =
        [KernelVariant { kernel: Kernel::Gaussian { width: 100.0 }, weighting: Weighting::Binary, tunes_cost: true }];
    let trials =
        compare_reductions(&train, &test, &ReduceSettings::default(), &variants, Watch::NONE, &|_| {}).unwrap();
    assert!(trials.iter().all(|trial| trial.cost > 1.0 && trial.micro_f1 > 0.7), "{trials:?}");
}

#[test]
fn the_experiment_judges_four_sets_on_one_test_set() {
    let (train, test) = (topical_corpus(500, 6, 7), topical_corpus(150, 6, 8));
    let labels = largest_labels(&train, 4).unwrap();
    let (train, test) = (excerpt(&train, &labels, 300, 1), excerpt(&test, &labels, usize::MAX, 1));
    let variants =
        [KernelVariant { kernel: Kernel::Polynomial { degree: 2 }, weighting: Weighting::Nominal, tunes_cost: false }];
    let trials =
        compare_reductions(&train, &test, &ReduceSettings::default(), &variants, Watch::NONE, &|_| {}).unwrap();
    let methods: Vec<_> = trials.iter().map(|trial| trial.method).collect();
    assert_eq!(methods, [None, Some(ReduceMethod::Mean), Some(ReduceMethod::Lvq), Some(ReduceMethod::Random)]);
    assert_eq!((trials[0].documents, trials[3].documents), (300, 180));
    assert!(trials.iter().all(|trial| trial.test_documents == test.documents.len() && trial.accuracy > 0.8));
}
