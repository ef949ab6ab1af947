use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tagfall::scaling::{Allocation, ClassifierCounts, Outline, TreeCosts, g, g_lower, g_upper};
use tagfall::teach::paper_example;
use tagfall::tree::Tree;

use super::assert_rounds_to;

const ROUNDING: f64 = 1.0 + 1e-11;
const OUTLINE: Outline = Outline { branching: 10, depth: 4, beta: 1.0, exponent: 1.0, documents: 50_000, labels: None };

#[test]
fn the_papers_example_by_formula_6() {
    let example = paper_example().unwrap();
    assert_rounds_to(example.svm.costs.bound, "23.483");
    assert_rounds_to(example.svm.costs.exact, "15.754");
    assert_rounds_to(example.svm.evaluated, "78.39");
    assert_rounds_to(example.llsf.costs.bound, "2.2251");
    assert_rounds_to(example.llsf.costs.exact, "1.2305");
    assert_rounds_to(example.llsf.evaluated, "14.10");
}

#[test]
fn the_papers_projections() {
    let example = paper_example().unwrap();
    assert_rounds_to(example.projections.flat_training / 3600.0, "102");
    assert_rounds_to(example.printed_training / 60.0, "26.3");
    assert_rounds_to(example.projections.tree_training_bound / 60.0, "10.0");
    assert_rounds_to(example.projections.flat_response, "4.6");
    assert_rounds_to(example.projections.tree_response_per_branch, "0.003");
    assert_rounds_to(example.projections.knn_response_per_branch, "0.05");
}

#[test]
fn classifiers_are_counted_for_each_allocation() {
    let expected = ClassifierCounts { m_way: 1111.0, binary: 11_110.0 };
    assert_eq!(ClassifierCounts::of(10_000.0, 10.0), expected);
    assert_eq!(OUTLINE.costs(Allocation::Binary).unwrap().classifiers, expected);
}

#[test]
fn at_linear_cost_every_level_costs_the_same() {
    assert_rounds_to(OUTLINE.costs(Allocation::MWay).unwrap().exact, "4.000000");
    let binary = OUTLINE.costs(Allocation::Binary).unwrap();
    assert_rounds_to(binary.exact, "40.000000");
    assert_eq!(binary.flat, 10_000.0);
}

#[test]
fn outlines_out_of_range_are_refused() {
    let error = Outline { branching: 1, ..OUTLINE }.costs(Allocation::Binary).unwrap_err();
    assert_eq!(error.to_string(), "the branching factor is 1, and must be from 2 to 1000");
    assert!(Outline { beta: f64::NAN, ..OUTLINE }.costs(Allocation::Binary).is_err());
    assert!(Outline { depth: u32::MAX, ..OUTLINE }.costs(Allocation::Binary).is_err());
}

#[test]
fn the_sums_are_stable_where_their_formulas_change() {
    for nudge in [0.0, 1e-15, -1e-15, 1e-12] {
        assert_rounds_to(g_lower(1e6, 1.0 + nudge), "13.81551156");
        assert_rounds_to(g(1e6, 1.0 + nudge), "14.39272672");
        assert_rounds_to(g_upper(1e6, 1.0 + nudge), "14.81551056");
        for sum in [g_lower, g, g_upper] {
            assert_rounds_to(sum(1000.0, nudge.abs()), "1000.000000");
        }
    }
    assert_rounds_to(g(1e18, 2.0), "1.6449340668");
}

#[test]
fn real_counts_give_formulas_1_2_5_and_6() {
    // The root's 12 documents go to nodes of 8 and 4, which have three leaves and two.
    let leaves = std::iter::repeat_n((0, Some(0)), 5);
    let tree = Tree::new(&[(2, None), (3, None), (2, None)].into_iter().chain(leaves).collect::<Vec<_>>()).unwrap();
    let rows = [12, 8, 4, 4, 2, 2, 3, 1].map(|count| (0..count).collect::<Vec<u32>>());
    let costs = TreeCosts::of(&tree, &rows, 2.0);
    assert_eq!(costs.classifiers, ClassifierCounts { m_way: 3.0, binary: 7.0 });
    assert_rounds_to(costs.m_way * 144.0, "224.000");
    assert_rounds_to(costs.binary * 144.0, "512.000");
    // 8 and 4 follow Zipf's law exactly, so formula 5 is exact.
    assert_rounds_to(costs.levels[1].beta, "1.000");
    assert_rounds_to(costs.estimate * 144.0, "224.000");
    assert!((costs.levels[1].bound - 1.5 / 3f64.ln().powi(2)).abs() < 1e-9);
}

fn slopes() -> impl Strategy<Value = f64> {
    prop_oneof![0.0..4.0, 0.0..1e-9, 1.0 - 1e-9..1.0 + 1e-9, Just(0.0), Just(1.0)]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn g_is_the_plain_sum(m in 1..3000u32, a in slopes()) {
        let sum: f64 = (1..=m).map(|j| f64::from(j).powf(-a)).sum();
        prop_assert!((g(m.into(), a) / sum - 1.0).abs() < 1e-10);
    }

    #[test]
    fn g_lies_within_its_bounds(digits in 0.0..15.0f64, a in slopes()) {
        let m = 10f64.powf(digits).floor();
        prop_assert!(g_lower(m, a) <= g(m, a) * ROUNDING && g(m, a) <= g_upper(m, a) * ROUNDING);
    }

    #[test]
    fn costs_lie_within_their_bounds(branching in 2..=1000u32, depth in 1..=20u32, beta in slopes(), c in 0.5..3.0) {
        let outline = Outline { branching, depth, beta, exponent: c, ..OUTLINE };
        for level in outline.costs(Allocation::Binary).unwrap().levels {
            prop_assert!(level.lower <= level.exact * ROUNDING && level.exact <= level.bound * ROUNDING);
            prop_assert!(level.lower > 0.0 && level.bound.is_finite());
        }
    }
}
