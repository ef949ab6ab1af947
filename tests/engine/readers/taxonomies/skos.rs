use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tagfall::corpus::{self, Labelled, ReadOptions};

use super::{check, outline, read, understood};

const TOOLS: &str = "1=tools | 2=tools/saws";

pub fn turtle(body: &str) -> String {
    let prefixes = [
        ("skos", "2004/02/skos/core"),
        ("xl", "2008/05/skos-xl"),
        ("rdfs", "2000/01/rdf-schema"),
        ("owl", "2002/07/owl"),
    ];
    prefixes.map(|(prefix, path)| format!("@prefix {prefix}: <http://www.w3.org/{path}#> .\n")).concat() + body
}

#[test]
fn concepts_names_and_links_are_found_however_the_specification_lets_them_be_written() {
    let files = [
        r#"<1> a skos:Concept; xl:prefLabel <a> . <a> a xl:Label; xl:literalForm "tools"@en .
           <2> skos:broader <1>; xl:prefLabel [ xl:literalForm "saws"@en ] ."#,
        r#"<1> a <Kind>; skos:prefLabel "tools" . <2> a <Sort>; skos:prefLabel "saws"; <isA> <1> .
           <Sort> rdfs:subClassOf <Kind>; rdfs:label "sort" . <Kind> rdfs:subClassOf skos:Concept, <Sort> .
           <isA> rdfs:subPropertyOf skos:broader ."#,
        r#"<1> a skos:Concept; rdfs:label "tools" . <2> a <Thing>; rdfs:label "saws"; skos:broader <1> ."#,
        r#"<1> skos:prefLabel "tools"; rdfs:label "1 tools" . <2> skos:prefLabel "saws"; skos:broader <1>, <2>, <all> .
           <all> a skos:Collection; skos:prefLabel "all" ."#,
        r#"<1> skos:prefLabel "tools" . <2> skos:prefLabel "saws"; <http://purl.org/iso25964/skos-thes#broaderGeneric> <1> ."#,
    ];
    check(&files.map(turtle).iter().map(|file| (file.as_str(), TOOLS)).collect::<Vec<_>>());
    let transitive = r#"<1> skos:prefLabel "a" . <2> skos:prefLabel "b"; skos:broaderTransitive <1> .
        <3> skos:prefLabel "c"; skos:broaderTransitive <1>, <2> ."#;
    check(&[(&turtle(transitive), "1=a | 2=a/b | 3=a/b/c")]);
}

#[test]
fn json_ld_is_read_in_each_of_its_forms() {
    let expanded = r#"[{"@id": "1", "SKOSprefLabel": [{"@value": "tools", "@language": "en"}]},
        {"@id": "2", "SKOSprefLabel": "saws", "SKOSbroader": [{"@id": "1"}]}]"#;
    let compact = r#"{"@context": {"s": "SKOS", "uri": "@id", "graph": "@graph", "word": {"@id": "s:prefLabel", "@container": "@language"}},
        "graph": [{"uri": "1", "word": {"de": "Werkzeug", "en": "tools"}, "s:narrower": {"uri": "2", "word": {"en": "saws"}}}]}"#;
    let remote = r#"{"@context": "https://example.org/context.jsonld", "uri": "all", "prefLabel": {"en": "all"}, "conceptSet": [
        {"uri": "1", "type": ["SKOSConcept"], "prefLabel": {"de": "Werkzeug", "en-GB": "tools"}, "narrower": ["2"]},
        {"uri": "2", "type": ["SKOSConcept"], "prefLabel": {"de": "Sägen", "en-GB": "saws"}, "broader": ["1"]}]}"#;
    let files = [expanded, compact, remote].map(|file| file.replace("SKOS", "http://www.w3.org/2004/02/skos/core#"));
    check(&files.iter().map(|file| (file.as_str(), TOOLS)).collect::<Vec<_>>());
}

#[test]
fn a_deprecated_concept_is_left_out_and_its_children_move_up() {
    let skos = turtle(
        r#"<1> skos:prefLabel "tools"; owl:deprecated false . <9> skos:prefLabel "blades"; skos:broader <1>; owl:deprecated true .
           <2> skos:prefLabel "saws"; skos:broader <9> ."#,
    );
    let by_status = "id,parent,name,status\n1,,tools,released\n9,1,blades,Obsolete\n2,9,saws,released\n";
    let by_date = "id,parent,name,RetiredDate\n1,,tools,\n9,1,blades,2020-02-01\n2,9,saws,\n";
    for file in [&skos, by_status, by_date] {
        check(&[(file, TOOLS)]);
        assert_eq!(understood(file).deprecated, 1);
    }
}

#[test]
fn a_corpus_may_use_notations_and_then_gets_them_back_for_every_concept() {
    let taxonomy = read(turtle(
        r#"<a> skos:notation "01"; skos:prefLabel "tools" . <b> skos:notation "011"; skos:prefLabel "saws"; skos:broader <a> .
           <c> skos:notation "012"; skos:prefLabel "files"; skos:broader <a> ."#,
    ));
    let labelled_by = |label: &str| {
        let file = format!("text,label\nsharp teeth,{label}\n");
        let (corpus, _) = corpus::read("c.csv", file.as_bytes(), &ReadOptions::default()).unwrap();
        outline(&Labelled::new(&corpus, Some(&taxonomy), false).unwrap().taxonomy)
    };
    assert_eq!(labelled_by("011"), ["011=tools/saws", "012=tools/files", "01=tools"]);
    assert_eq!(labelled_by("11"), labelled_by("011"));
    assert_eq!(labelled_by("b"), ["a=tools", "b=tools/saws", "c=tools/files"]);
}

#[test]
fn a_cycle_loses_the_link_that_leads_back_up() {
    let file = turtle(
        r#"<z> skos:prefLabel "z" . <b> skos:prefLabel "b"; skos:broader <z>, <a> . <a> skos:prefLabel "a"; skos:broader <b> ."#,
    );
    check(&[(&file, "z=z | b=z/b | a=z/b/a")]);
    assert_eq!(understood(&file).dropped_links, [("b".into(), "a".into())]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() })]

    #[test]
    fn each_link_is_kept_or_else_reported_and_would_close_a_cycle(links in prop::collection::vec((0..6u8, 0..6u8), 0..10)) {
        let concepts = (0..6).map(|id| format!("<{id}> a skos:Concept .\n"));
        let file = turtle(&concepts.chain(links.iter().map(|(a, b)| format!("<{a}> skos:broader <{b}> .\n"))).collect::<String>());
        let (paths, dropped) = (outline(&read(&file)), understood(&file).dropped_links);
        for (child, parent) in links.iter().filter(|(a, b)| a != b).map(|(a, b)| (a.to_string(), b.to_string())) {
            let is_kept = paths.iter().any(|path| path.ends_with(&format!("{parent}/{child}")));
            let is_above = paths.iter().any(|path| path.starts_with(&parent) && path.contains(&format!("{child}/")));
            prop_assert_eq!(dropped.contains(&(child, parent)), !is_kept);
            prop_assert!(is_kept || is_above);
        }
    }
}
