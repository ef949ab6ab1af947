mod codes;
mod columns;
mod languages;
mod levels;
mod lists;
mod mesh;
mod skos;

use tagfall::taxonomy::{self, Taxonomy, TaxonomyOptions, TaxonomyUnderstood};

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

fn read_with(bytes: impl AsRef<[u8]>, options: &TaxonomyOptions) -> (Taxonomy, TaxonomyUnderstood) {
    let file = bytes.as_ref();
    taxonomy::read("tree", file, options).unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(file)))
}

fn read(bytes: impl AsRef<[u8]>) -> Taxonomy {
    read_with(bytes, &TaxonomyOptions::default()).0
}

fn understood(text: &str) -> TaxonomyUnderstood {
    read_with(text, &TaxonomyOptions::default()).1
}

/// Checks each file against its outline, whose lines stand between `|`, and tells of all that differ.
#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let differs = |&(file, expected): &(&str, &str)| {
        let mut expected: Vec<&str> = expected.split('|').map(str::trim).collect();
        expected.sort_unstable();
        let read = taxonomy::read("tree", file.as_bytes(), &TaxonomyOptions::default());
        let found = read.map_or_else(|error| vec![error.to_string()], |(taxonomy, _)| outline(&taxonomy));
        (found != expected).then(|| format!("{file}\ngives {found:?}\n  not {expected:?}\n"))
    };
    let wrong: Vec<String> = cases.iter().filter_map(differs).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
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
    assert!(
        refusal("code,name\n1.1,Pears\n1.2,Plums\n1.1,Figs\n").starts_with("tree, line 4: the id \"1.1\" stands for")
    );
    assert!(refusal("id,parent,name\n1,,Other\n2,,Other\n3,Other,Figs\n").starts_with("tree, line 4:"));
    assert!(refusal("code,name\n10100000,Pears\n1.01E+07,Plums\n").starts_with("tree, line 3:"));
    assert!(refusal("id,parent\n10100000,\n10101500,1.01E+07\n").contains("rounded"));
    assert!(refusal("id,name\n1,Pears\n,Plums\n3,Figs\n").starts_with("tree, line 3:"));
}

#[test]
fn other_kinds_of_file_are_refused_by_name_and_kind() {
    let ontology = "@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n<a> a <C>; rdfs:subClassOf <b> .";
    let kinds = [
        ("<?xml version=\"1.0\"?>\n<!-- <x> -->\n<ClaML><Class code=\"I\"/></ClaML>", "XML of the kind <ClaML>"),
        ("<QualifierRecordSet><QualifierRecord/></QualifierRecordSet>", "<QualifierRecordSet>"),
        ("*NEWRECORD\nRECTYPE = Q\nSH = abnormalities\n", "a MeSH file other than"),
        ("format-version: 1.2\n\n[Term]\nid: GO:1\nname: growth\n", "OBO"),
        ("- id: 1\n  name: Food\n- id: 2\n  name: Tools\n", "YAML"),
        ("Food:\n  - Pears\n  - Plums\n", "YAML"),
        ("| code | name |\n|---|---|\n| 1 | Food |\n", "Markdown"),
        ("INSERT INTO topics VALUES (1, 'Food');\n", "SQL"),
        ("```csv\nid,name\n1,Food\n```\n", "Markdown"),
        ("%PDF-1.4\n1 0 obj\n", "PDF"),
        (ontology, "an ontology"),
    ];
    for (file, kind) in kinds {
        assert!(refusal(file).starts_with("tree: it is") && refusal(file).contains(kind), "{}", refusal(file));
    }
}
