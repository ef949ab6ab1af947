use crate::Folder;

/// Forty labels whose sizes follow Zipf's law.
fn zipf() -> Folder {
    let folder = Folder::new();
    let rows = (1..=40).map(|rank| format!("<b>label {rank},text of {rank}\n").repeat(2000 / rank));
    folder.write("zipf.csv", format!("label,text\n{}", rows.collect::<String>()));
    folder
}

#[test]
fn curves_come_as_a_table_as_json_and_as_a_plot() {
    let folder = zipf();
    let curves = &folder.json("curves zipf.csv --head 1")[0];
    assert_eq!([&curves["overall"]["labels"], &curves["overall"]["head"]], [40, 40]);
    assert!((curves["overall"]["beta"].as_f64().unwrap() - 1.0).abs() < 0.01);
    assert_eq!(curves["overall"]["points"][1]["documents"], 1000);

    let (table, _) = folder.run("curves zipf.csv --svg plot.svg");
    assert!(table.lines().any(|line| line.contains("all labels") && line.ends_with("a power law")), "{table}");
    let plot = String::from_utf8(folder.read("plot.svg")).unwrap();
    assert!(plot.starts_with("<svg") && plot.contains("β = 1.00") && !plot.contains("<b>"), "{plot}");
}

#[test]
fn curves_have_a_level_for_each_of_the_taxonomy() {
    let curves = &Folder::new().json("curves train.csv --taxonomy taxonomy.csv")[0];
    let levels = curves["levels"].as_array().unwrap();
    assert_eq!(levels.iter().map(|level| level["labels"].as_u64().unwrap()).collect::<Vec<_>>(), [2, 4]);
    assert_eq!(levels[1]["verdict"], "too-few");
}

#[test]
fn curves_refuse_bad_options() {
    let folder = Folder::new();
    assert!(folder.fail("curves train.csv --head 85").contains("must be from 0.01 to 1"));
    assert!(folder.fail("curves train.csv --svg train.csv").contains("also an input"));
}

#[test]
fn a_corpus_is_forecast_flat_and_in_a_tree() {
    let folder = Folder::new();
    let forecast = &folder.json("forecast train.csv --taxonomy taxonomy.csv --shape taxonomy --learner ridge")[0];
    assert_eq!([&forecast["learner"], &forecast["hierarchical"]["shape"]], ["ridge", "taxonomy"]);
    assert_eq!(forecast["hierarchical"]["costs"]["classifiers"]["binary"], 6.0);
    assert!(forecast["flat"]["training"]["likely"].as_f64().unwrap() > 0.0);
    assert!(folder.run("forecast train.csv").0.contains("Forecast for svm on 64 documents with 4 labels"));
}

#[test]
fn an_outline_is_forecast_without_a_corpus() {
    let folder = Folder::new();
    let (table, _) = folder.run("forecast --documents 36890 --branching 9 --depth 10 --beta 0.84 --exponent 1.5");
    assert!(table.contains("15.754") && table.contains("23.483"), "{table}");
    let outline = &folder.json("forecast --documents 1000 --taxonomy taxonomy.csv --learner knn")[0]["outline"];
    assert_eq!([&outline["branching"], &outline["depth"], &outline["labels"]], [2, 2, 4]);
}

#[test]
fn a_forecast_says_what_it_lacks() {
    let folder = Folder::new();
    assert!(folder.fail("forecast").contains("CORPUS"));
    assert!(folder.fail("forecast --documents 5 --depth 3").contains("--branching"));
    assert!(folder.fail("forecast train.csv --documents 5").contains("cannot be used with"));
    assert!(folder.fail("forecast --documents 5 --branching 1 --depth 3").contains("from 2 to 1000"));
}
