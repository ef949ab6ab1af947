use tagfall::taxonomy::{self, Taxonomy, TaxonomyOptions};

use super::{gzip, sheet, workbook};

pub const PARENTS: &str = "id,parent,name\n11,1,Cooks\n1,,Food\n12,1,\"Bakers, all\"\n";
pub const PATHS: &str = "# version 1\n11 - Food > Cooks\n1 - Food\n12 - Food > Bakers, all\n";
pub const MESH: &str = "Heart;A07.541\nCardiovascular System;A07\nValves;A07.541.510\nHeart;C14\nAnatomy;H01.158\n";
pub const TURTLE: &str = r#"@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
<1> a skos:Concept ; skos:prefLabel "Food"@en, "Ruoka"@fi ; skos:narrower <12> .
<11> a skos:Concept ; skos:prefLabel "Cooks"@en, "Kokit"@fi ; skos:altLabel "Chefs"@en ; skos:broader <1>, <elsewhere> .
<12> a skos:Concept ; skos:prefLabel "Bakers, all"@en-GB .
<all> a skos:ConceptScheme ; skos:prefLabel "Trades"@en .
"#;
pub const RDF: &str = r#"<?xml version="1.0" encoding="ISO-8859-1"?>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:s="http://www.w3.org/2004/02/skos/core#">
<s:Concept rdf:about="1"><s:prefLabel>Food</s:prefLabel><s:narrower rdf:resource="12"/></s:Concept>
<s:Concept rdf:about="11"><s:prefLabel>Cooks</s:prefLabel><s:broader rdf:resource="1"/></s:Concept>
<s:Concept rdf:about="12"><s:prefLabel>Bakers, all</s:prefLabel></s:Concept>
</rdf:RDF>"#;

fn read(bytes: impl AsRef<[u8]>) -> Taxonomy {
    taxonomy::read("tree", bytes.as_ref(), &TaxonomyOptions::default()).unwrap_or_else(|error| panic!("{error}")).0
}

fn refusal(text: &str) -> String {
    taxonomy::read("tree", text.as_bytes(), &TaxonomyOptions::default()).unwrap_err().to_string()
}

/// Each position as `id=names from the top`, sorted.
fn outline(taxonomy: &Taxonomy) -> Vec<String> {
    let line = |position| {
        let mut names: Vec<&str> = taxonomy.lineage(position).map(|at| taxonomy.concept_at(at).name.as_str()).collect();
        names.reverse();
        format!("{}={}", taxonomy.concept_at(position).id, names.join("/"))
    };
    let mut lines: Vec<String> = (0..taxonomy.positions().len() as u32).map(line).collect();
    lines.sort();
    lines
}

#[test]
fn every_format_gives_the_same_tree() {
    let rows = sheet(&[&["Code", "Title"], &["1", "Food"], &["11", "Cooks"], &["12", "Bakers, all"]]);
    let texts = [
        PARENTS,
        PATHS,
        TURTLE,
        RDF,
        "Trades\n\nName;Parent ID;Code\nFood;0;1\nCooks;Food;11\nBakers, all;1;12\n",
        "id,parent,name\n1,,Food\n11,1.0,Cooks\n12,1.0,\"Bakers, all\"\n",
        "1 - Food\n11 – Food > Cooks\n12 — Food > Bakers, all\n",
        "1,,Food\n11,1,Cooks\n12,1,\"Bakers, all\"\n",
        "id,category\n1,Food\n11,Food > Cooks\n12,\"Food > Bakers, all\"\n",
        "id,level 1,level 2\n1,Food,\n11,,Cooks\n12,,\"Bakers, all\"\n",
        r#"[{"id":1,"name":"Food"},{"id":11,"parent":1,"name":"Cooks"},{"id":12,"parents":[],"parent":[1],"name":"Bakers, all"}]"#,
    ];
    for file in texts.map(Vec::from).into_iter().chain([gzip(PARENTS), workbook(&[("Tree", rows)])]) {
        let expected = ["11=Food/Cooks", "12=Food/Bakers, all", "1=Food"];
        assert_eq!(outline(&read(&file)), expected, "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn an_empty_file_is_no_taxonomy() {
    assert!(refusal(" \n").contains("a taxonomy's concepts"));
}

#[test]
fn one_name_under_two_parents_is_two_concepts_and_one_id_is_one() {
    assert_eq!(outline(&read("A > Other\nB > Other\n")), ["A > Other=A/Other", "A=A", "B > Other=B/Other", "B=B"]);
    let shared = read("id,parent\nx,a\nx,b\ny,a|b\n");
    assert_eq!(outline(&shared), ["a=a", "b=b", "x=a/x", "x=b/x", "y=a/y", "y=b/y"]);
    assert_eq!(shared.concepts().len(), 4);
}

#[test]
fn mesh_keeps_its_positions_under_named_categories() {
    let expected = [
        "A=Anatomy",
        "Anatomy=Disciplines and Occupations/Anatomy",
        "C=Diseases",
        "Cardiovascular System=Anatomy/Cardiovascular System",
        "H=Disciplines and Occupations",
        "Heart=Anatomy/Cardiovascular System/Heart",
        "Heart=Diseases/Heart",
        "Valves=Anatomy/Cardiovascular System/Heart/Valves",
    ];
    assert_eq!(outline(&read(MESH)), expected);
}

#[test]
fn names_and_synonyms_come_in_the_chosen_language() {
    assert_eq!(read(TURTLE).concepts()[1].synonyms, ["Chefs"]);
    assert_eq!(read("id,name,synonyms\na,Cooks,Chefs; Caterers\n").concepts()[0].synonyms, ["Chefs", "Caterers"]);
    let named = |language: &str| {
        taxonomy::read(
            "tree",
            TURTLE.as_bytes(),
            &TaxonomyOptions { language: Some(language.into()), ..Default::default() },
        )
    };
    assert_eq!(outline(&named("fi").unwrap().0), ["11=Ruoka/Kokit", "12=Ruoka/Bakers, all", "1=Ruoka"]);
    assert!(named("de").unwrap_err().to_string().contains(r#""en", "fi""#));
}

#[test]
fn flat_lists_stay_flat() {
    assert_eq!(
        outline(&read("<http://x/1>\tCooks\n<http://x/12>\tBakers\n")),
        ["http://x/12=Bakers", "http://x/1=Cooks"]
    );
    let serial: String = (1..=200).map(|id| format!("{id},Name {id}\n")).collect();
    assert_eq!(read(format!("id,name\n{serial}")).levels(), 1);
}

#[test]
fn bad_taxonomies_are_refused_with_the_cause() {
    assert!(refusal("id,parent\na,b\nb,a\n").contains("a → b → a"));
    assert!(refusal(&format!("{MESH}Lungs\n")).starts_with("tree, line 6:"));
    assert!(refusal(&TURTLE.replace("<12> a", "<12> ? a")).starts_with("tree, line 4:"));
    assert!(refusal(&RDF[..RDF.len() - 10]).contains("cut short"));
    assert!(
        refusal(&RDF.replace("<rdf:RDF", r#"<!DOCTYPE r [<!ENTITY a "x"><!ENTITY b "&a;&a;">]><rdf:RDF"#))
            .contains("entities")
    );
    assert!(refusal(&"a > ".repeat(300)).contains("levels deep"));
    assert!(refusal("<html><body>404</body></html>").contains("404"));
    assert!(refusal("").contains("nothing"));
}
