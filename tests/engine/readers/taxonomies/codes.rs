use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tagfall::taxonomy::Taxonomy;

use super::{outline, read};

/// The links among codes, each as `child<parent`, sorted.
fn links<S: AsRef<str>>(codes: &[S]) -> Vec<String> {
    let rows: String = codes.iter().map(|code| format!("{0},The thing {0}\n", code.as_ref())).collect();
    let taxonomy = read(format!("code,name\n{rows}"));
    assert_eq!(taxonomy.concepts().len(), codes.len());
    let id = |position| &taxonomy.concept_at(position).id;
    let link = |at: u32| Some(format!("{}<{}", id(at), id(taxonomy.positions()[at as usize].parent?)));
    let mut links: Vec<String> = (0..taxonomy.positions().len() as u32).filter_map(link).collect();
    links.sort();
    links
}

/// Each scheme is its codes in order, and each code that has a parent is followed by `<` and that.
#[track_caller]
fn check(schemes: &[&str]) {
    let differs = |scheme: &&str| {
        let codes: Vec<&str> = scheme.split_whitespace().map(|item| item.split('<').next().unwrap()).collect();
        let mut expected: Vec<&str> = scheme.split_whitespace().filter(|item| item.contains('<')).collect();
        expected.sort_unstable();
        (links(&codes) != expected).then(|| format!("{scheme}\n  gives {:?}", links(&codes)))
    };
    let wrong: Vec<String> = schemes.iter().filter_map(differs).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn digits_and_letters_extend_a_code() {
    check(&[
        "0 01<0 011<01 0110<011 1 11<1 111<11 1111<111 1112<111 12<1",
        "01 01.1<01 01.11<01.1 01.12<01.1 02 02.1<02 02.10<02.1 11 11.0<11 11.01<11.0",
        "01 0101<01 010121<0101 010129<0101 02 0201<02 10 1001<10 11",
        "K10 K100<K10 K101<K10 K11 K20 K200<K20",
        "S72 S72.0<S72 S72.00<S72.0 S72.1<S72 S73",
        "A A01<A A01A<A01 A01AB<A01A B B01<B",
        "A00.- A00.0<A00.- A00.1<A00.- A01.-",
        "Q QA<Q QB<Q R RA<R",
        "11-1011.00 11-1011.03<11-1011.00 11-1021.00 13-2011.00",
        "food food/fruit<food food/fruit/pears<food/fruit tools",
    ]);
}

#[test]
fn a_number_that_counts_is_not_split() {
    check(&[
        "IAB1 IAB1-1<IAB1 IAB1-10<IAB1 IAB10 IAB10-1<IAB10 IAB11 IAB2 IAB20",
        "IAB1 IAB1-1<IAB1 IAB1-12<IAB1 IAB17 IAB2 IAB2-1<IAB2 IAB2-14<IAB2",
        "IAB1 IAB12 IAB17 IAB19 IAB2 IAB23",
        "1 1.1<1 1.2<1 1.10<1 1.11<1 2 2.1<2 10 10.1<10",
        "C1 C2 C10 C11 C12",
        "1 2 3 4 5 6 7 8 9 98 99",
    ]);
    let labels = Taxonomy::from_prefixes(["IAB1-1", "IAB1-10", "IAB10-2"]).unwrap();
    assert!(outline(&labels).contains(&"IAB10-2=IAB10/IAB10-2".into()), "{:?}", outline(&labels));
}

#[test]
fn zeros_fill_a_code_to_its_width() {
    check(&[
        "30000000-9 30100000-0<30000000-9 30110000-3<30100000-0 31000000-6 31100000-7<31000000-6",
        "45200000-9 45210000-2<45200000-9 45211000-9<45210000-2 45220000-5<45200000-9",
        "10000000 10100000<10000000 10101500<10100000 10101501<10101500 10101510<10101500 10101511<10101500 \
         10110000<10000000 11000000 11100000<11000000",
        "01000000 01001000<01000000 01010000<01000000 01011000<01000000 01011001<01011000 10000000 11000000",
        "11-0000 11-1000<11-0000 11-1010<11-1000 11-1011<11-1010 11-1020<11-1000 11-1021<11-1020 15-0000 \
         15-1200<15-0000 15-1250<15-1200 15-1252<15-1250",
        "11-0000 11-1000<11-0000 11-1010<11-1000 11-1011<11-1010 11-2000<11-0000 11-2010<11-2000 11-2011<11-2010",
        "000 004<000 500 510<500 516<510 516.3<516 516.35<516.3 520<500",
        "1000 1100<1000 1110<1100 2000 2100<2000",
        "10 11<10 12<10 20 21<20",
        "100 101 102 103 104 105",
        "111110 111120 111191 112111 112120",
        "A00 A01 A02 B00 B01",
    ]);
}

#[test]
fn ranges_and_sections_stand_above_what_they_span() {
    check(&[
        "23 236<23 31-33 311<31-33 3111<311 332<31-33 42 423<42 44-45 455<44-45",
        "I A00-B99<I A00-A09<A00-B99 A00<A00-A09 A00.1<A00 B15-B19<A00-B99 B17<B15-B19 II C00-D48<II D10<C00-D48",
        "1 A00<1 A000<A00 A01<1 2 C00<2 C000<C00",
        "A 01<A 011<01 0111<011 02<A B 05<B 051<05",
        "01 01-10<01 01-20<01 02 02-10<02",
        "1 1-1<1 1-2<1 2 2-3<2",
    ]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    /// One tree, spelled in each way that schemes are.
    #[test]
    fn a_tree_is_found_again_in_its_codes(sizes in prop::collection::vec(prop::collection::vec(1..5usize, 1..5), 2..9), wide in 0..14usize) {
        type Spelling = fn(&[usize]) -> String;
        let spellings: [(Spelling, usize); 5] = [
            (|path| path.iter().map(usize::to_string).collect(), 0),
            (|path| format!("{:0<4}", path.iter().map(usize::to_string).collect::<String>()), 0),
            (|path| format!("{:0<8}", path.iter().map(|part| format!("{part:02}")).collect::<String>()), wide),
            (|path| path.iter().map(usize::to_string).collect::<Vec<_>>().join("."), wide),
            (|path| format!("T{}", path.iter().map(usize::to_string).collect::<Vec<_>>().join("-")), wide),
        ];
        for (spell, more) in spellings {
            let mut paths = Vec::new();
            for (a, branch) in (1..).zip(&sizes) {
                paths.push(vec![a]);
                for (b, &leaves) in (1..).zip(branch) {
                    paths.push(vec![a, b]);
                    paths.extend((1..=leaves + more).map(|c| vec![a, b, c]));
                }
            }
            let link = |path: &Vec<usize>| format!("{}<{}", spell(path), spell(&path[..path.len() - 1]));
            let mut expected: Vec<String> = paths.iter().filter(|path| path.len() > 1).map(link).collect();
            expected.sort();
            prop_assert_eq!(links(&paths.iter().map(|path| spell(path)).collect::<Vec<_>>()), expected);
        }
    }

    #[test]
    fn serial_ids_stay_flat_whatever_was_deleted(start in prop::sample::select(vec![1, 100, 1000]), kept in prop::collection::vec(prop::bool::weighted(0.7), 60..400)) {
        let ids: Vec<String> = (start..).zip(kept).filter(|(_, is_kept)| *is_kept).map(|(id, _): (u32, _)| id.to_string()).collect();
        prop_assert_eq!(links(&ids), Vec::<String>::new());
    }
}
