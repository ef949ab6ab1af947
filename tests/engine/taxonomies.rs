//! Label graphs of every kind, and matching a corpus to them.

use tagfall::taxonomy::{Concept, Taxonomy, TaxonomyError};
use tagfall::train::Settings;
use tagfall::tree::Shape;

use crate::common::{corpus, document, ids, public, taxonomy, top, train};

fn shaped(shape: Shape) -> Settings {
    Settings { shape: Some(shape), unseen_labels: Some(false), ..public() }
}

#[test]
fn one_name_under_two_parents_is_two_labels() {
    let concepts = [("a", "A"), ("b", "B"), ("a9", "Other"), ("b9", "Other")].map(|(id, name)| Concept::new(id, name));
    let taxonomy = Taxonomy::from_links(concepts.to_vec(), &[(2, 0), (3, 1)]).unwrap();
    let model = train(&corpus(&[("apple", "a9"), ("banana", "b9")]), Some(&taxonomy), &public()).model;
    let tag = model.tag("banana", &top(1)).unwrap().remove(0);
    assert_eq!((tag.id.as_str(), tag.name.as_str(), tag.path), ("b9", "Other", vec!["B".to_owned()]));
}

#[test]
fn a_ladder_of_sixty_diamonds_gives_each_label_once() {
    let mut links = vec![("knot0".to_owned(), String::new())];
    for rung in 0..60 {
        for side in ["left", "right"] {
            links.push((format!("{side}{rung}"), format!("knot{rung}")));
            links.push((format!("knot{}", rung + 1), format!("{side}{rung}")));
        }
    }
    let ladder = taxonomy(&links.iter().map(|(id, parent)| (id.as_str(), parent.as_str())).collect::<Vec<_>>());
    for &shape in Shape::ALL {
        let model = train(&corpus(&[("deep", "knot60"), ("shallow", "left3")]), Some(&ladder), &shaped(shape)).model;
        assert_eq!(ids(&model, "deep", &top(9)), ["knot60", "left3"]);
        assert_eq!(model.tag("deep", &top(1)).unwrap()[0].path.len(), 120);
    }
}

#[test]
fn ragged_depth_inner_labels_chains_and_empty_branches_work() {
    let links = [
        ("life", ""),
        ("beast", "life"),
        ("pet", "beast"),
        ("hound", "pet"),
        ("rock", ""),
        ("void", ""),
        ("gap", "void"),
    ];
    let rows = [("barks", "hound"), ("roams wild", "beast"), ("granite", "rock")];
    for &shape in Shape::ALL {
        let model = train(&corpus(&rows), Some(&taxonomy(&links)), &shaped(shape)).model;
        assert_eq!(model.summary().labels, 3);
        for (text, label) in rows {
            assert_eq!(ids(&model, text, &top(1)), [label], "{shape:?}");
        }
        assert_eq!(model.tag("barks", &top(1)).unwrap()[0].path, ["life", "beast", "pet"]);
    }
}

#[test]
fn a_label_that_the_taxonomy_lacks_stands_under_the_root() {
    let rows = corpus(&[("barks", "hound"), ("her", "Female")]);
    let trained = train(&rows, Some(&taxonomy(&[("beast", ""), ("hound", "beast")])), &public());
    assert_eq!(trained.report.notes.outside_taxonomy, ["Female"]);
    let tag = trained.model.tag("her", &top(1)).unwrap().remove(0);
    assert_eq!((tag.id.as_str(), tag.path.len()), ("Female", 0));
}

#[test]
fn a_taxonomy_of_other_labels_is_an_error_that_shows_both_spellings() {
    let rows = corpus(&[("barks", "SOC-5314"), ("mews", "SOC-5315")]);
    let error =
        tagfall::train::train(&rows, Some(&taxonomy(&[("5314", ""), ("5315", "")])), &public(), &|_| {}).unwrap_err();
    assert!(error.to_string().contains("\"SOC-5314\"") && error.to_string().contains("\"5314\""), "{error}");
}

#[test]
fn a_cycle_is_an_error_that_names_it() {
    let concepts = ["leaf", "a", "b", "c"].map(|id| Concept::new(id, id)).to_vec();
    let error = Taxonomy::from_links(concepts, &[(0, 1), (1, 2), (2, 3), (3, 1)]).unwrap_err();
    assert_eq!(error, TaxonomyError::Cycle(["a", "b", "c", "a"].map(String::from).to_vec()));
}

#[test]
fn labels_that_differ_in_case_or_spaces_are_one_unless_the_taxonomy_tells_them_apart() {
    let rows = corpus(&[("shoes", "Polish"), ("wax", "Polish"), ("warsaw", "polish"), ("buff", " Polish ")]);
    let with_a_rival = rows.documents.iter().cloned().chain([document("paris", "French")]).collect();
    let merged = train(&with_a_rival, None, &public()).report;
    assert_eq!((merged.model.labels, merged.notes.merged[0].label.as_str()), (2, "Polish"));
    assert_eq!(merged.notes.merged[0].variants, [" Polish ", "polish"]);

    let model = train(&rows, Some(&taxonomy(&[("Polish", ""), ("polish", "")])), &public()).model;
    assert_eq!([ids(&model, "buff", &top(1)), ids(&model, "warsaw", &top(1))], [["Polish"], ["polish"]]);
}

#[test]
fn a_taxonomy_alone_trains_on_names_and_synonyms() {
    let plumber = Concept { synonyms: vec!["pipe fitter".into()], ..Concept::new("11", "Plumbers") };
    let concepts = vec![Concept::new("1", "Trades"), plumber, Concept::new("12", "Bakers")];
    let taxonomy = Taxonomy::from_links(concepts, &[(1, 0), (2, 0)]).unwrap();
    let trained = train(&corpus(&[]), Some(&taxonomy), &Settings::default());
    assert_eq!((trained.report.unseen_labels, trained.report.estimate), (2, None));
    assert_eq!(ids(&trained.model, "a fitter of pipes", &Default::default()), ["11"]);
    assert_eq!(ids(&trained.model, "baker", &Default::default()), ["12"]);
}

#[test]
fn labels_without_documents_are_trained_when_new_documents_often_bring_new_labels() {
    let taxonomy = taxonomy(&[("plumber", ""), ("baker", ""), ("pilot", "")]);
    let few = corpus(&[("pipes", "plumber"), ("bread", "baker")]);
    let many = corpus(&[("pipes", "plumber"), ("taps", "plumber"), ("bread", "baker"), ("buns", "baker")]);
    let unseen = |rows, unseen_labels| {
        train(rows, Some(&taxonomy), &Settings { unseen_labels, ..public() }).report.unseen_labels
    };
    assert_eq!(
        [unseen(&few, None), unseen(&few, Some(false)), unseen(&many, None), unseen(&many, Some(true))],
        [1, 0, 0, 1]
    );
}

#[test]
fn a_code_that_lost_its_zero_or_gained_a_point_finds_its_concept() {
    let codes = taxonomy(&[("0111", ""), ("5314", "")]);
    let rows = corpus(&[("wheat farmer", "111"), ("gas fitter", "5314.0")]);
    let trained = train(&rows, Some(&codes), &public());
    assert_eq!(trained.report.notes.outside_taxonomy, Vec::<String>::new());
    assert_eq!(ids(&trained.model, "wheat", &top(1)), ["0111"]);
}

#[test]
fn a_taxonomy_of_bare_codes_cannot_train_alone() {
    let codes = taxonomy(&[("0111", ""), ("5314", "")]);
    let error = tagfall::train::train(&corpus(&[]), Some(&codes), &public(), &|_| {}).unwrap_err();
    assert!(error.to_string().contains("no names"), "{error}");
}
