use tagfall::taxonomy::{self, Taxonomy, TaxonomyOptions};

use super::skos::turtle;
use super::{TURTLE, check, outline, read, read_with, understood};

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

const ANNIF: &str =
    "uri,notation,label_fi,label_en\nhttp://x/1,,sorvi,lathe\nhttp://x/2,,höylä,\nhttp://x/3,,saha,saw\n";

fn chosen(file: &str, language: &str) -> Taxonomy {
    read_with(file, &TaxonomyOptions { language: Some(language.into()), ..Default::default() }).0
}

#[test]
fn a_table_may_have_a_column_or_a_row_for_each_language() {
    let english = "10=Tools | 11=Tools/Saws | 20=Fruit | 21=Fruit/Pears";
    let files = [
        "CODE,DE,EN\n10,Werkzeug,Tools\n11,Sägen,Saws\n20,Obst,Fruit\n21,Birnen,Pears\n",
        "id,parent,German title,English title\n10,,Werkzeug,Tools\n11,10,Sägen,Saws\n20,,Obst,Fruit\n21,20,Birnen,Pears\n",
        "code,lang,name\n10,de,Werkzeug\n10,en,Tools\n11,en,Saws\n11,de,Sägen\n20,de,Obst\n20,en,Fruit\n21,de,Birnen\n21,en,Pears\n",
        "L1 code,L1 name_de,L1 name_en,L2 code,L2 name_de,L2 name_en\n10,Werkzeug,Tools,11,Sägen,Saws\n20,Obst,Fruit,21,Birnen,Pears\n",
    ];
    check(&files.map(|file| (file, english)));
    for file in files {
        assert_eq!(outline(&chosen(file, "de")), ["10=Werkzeug", "11=Werkzeug/Sägen", "20=Obst", "21=Obst/Birnen"]);
    }
    check(&[(ANNIF, "http://x/1=lathe | http://x/2=höylä | http://x/3=saw")]);
    assert_eq!(outline(&chosen(ANNIF, "FI")), ["http://x/1=sorvi", "http://x/2=höylä", "http://x/3=saha"]);
    assert_eq!(understood(ANNIF).languages, ["en", "fi"]);
}

#[test]
fn a_region_chooses_among_names_and_keeps_the_others_as_synonyms() {
    let file = turtle(r#"<1> skos:prefLabel "faucet"@en-US, "tap"@en-GB . <2> skos:prefLabel "sink"@en, "Spüle"@de ."#);
    assert_eq!(outline(&chosen(&file, "en-us")), ["1=faucet", "2=sink"]);
    assert_eq!(outline(&chosen(&file, "en-GB")), ["1=tap", "2=sink"]);
    assert_eq!(chosen(&file, "en_US").concepts()[0].synonyms, ["tap"]);
    assert_eq!(outline(&chosen(&file, "de-AT"))[1], "2=Spüle");
}

#[test]
fn an_untagged_name_comes_before_one_in_another_language() {
    let mixed = turtle(r#"<1> skos:prefLabel "saw", "Säge"@de . <2> skos:prefLabel "file"@en, "Feile"@de ."#);
    let without_english = turtle(r#"<1> skos:prefLabel "saw", "Säge"@de . <2> skos:prefLabel "file" ."#);
    check(&[(&mixed, "1=saw | 2=file"), (&without_english, "1=saw | 2=file")]);
}

#[test]
fn a_language_can_be_taken_later_unless_one_was_chosen() {
    let wording = |taxonomy: &Taxonomy| -> Vec<_> {
        taxonomy.concepts().iter().map(|concept| (concept.name.clone(), concept.synonyms.clone())).collect()
    };
    for file in [TURTLE, ANNIF] {
        assert_eq!(wording(&read(file).in_language("fi")), wording(&chosen(file, "fi")));
        assert_eq!(*read(file).in_language("fi").in_language("en"), read(file));
        assert_eq!(*read(file).in_language("de"), read(file));
        assert_eq!(*chosen(file, "en").in_language("fi"), chosen(file, "en"));
    }
}
