//! Scores and estimates on other data than a clean random split.

use crate::{Folder, corpus};

const UNCALIBRATED: &str = "scores are not calibrated";
const UNLIKE: &str = "unlike the texts that the model was measured on";

/// The corpus with one more column, filled by each row's number.
fn corpus_with(column: &str, cell: impl Fn(usize) -> String) -> String {
    let corpus = corpus();
    let (header, rows) = corpus.split_once('\n').unwrap();
    let rows = rows.lines().enumerate().map(|(number, row)| format!("{row},{}\n", cell(number)));
    format!("{header},{column}\n{}", rows.collect::<String>())
}

fn with_uncalibrated_model() -> Folder {
    let folder = Folder::new();
    folder.run("train train.csv --taxonomy taxonomy.csv --no-calibration -o raw.tagfall");
    folder.write("sample.csv", corpus().replace("head", "deputy").replace("night", "day"));
    folder
}

#[test]
fn an_uncalibrated_model_says_so_wherever_its_scores_are_shown_until_it_is_calibrated() {
    let folder = with_uncalibrated_model();
    let (report, _) = folder.run("calibrate raw.tagfall sample.csv -o fitted.tagfall");
    assert!(report.contains("on these 64 texts") && report.contains("--cutoff"), "{report}");
    for command in ["tag MODEL --text chef", "tag MODEL sample.csv", "eval MODEL sample.csv"] {
        assert!(folder.run(&command.replace("MODEL", "raw.tagfall")).1.contains(UNCALIBRATED), "{command}");
        assert!(!folder.run(&command.replace("MODEL", "fitted.tagfall")).1.contains(UNCALIBRATED), "{command}");
    }
    assert!(folder.run("inspect raw.tagfall").0.contains("not calibrated"));
    assert_eq!(folder.json("inspect fitted.tagfall")[0]["calibrated"], true);
}

#[test]
fn calibrating_lowers_scores_that_a_sample_does_not_bear_out() {
    let folder = Folder::with_model();
    // Half of each trade's rows belong to a label that the model never gives.
    let recode = |(number, row): (usize, &str)| match row.rsplit_once(',') {
        Some((_, text)) if number % 2 == 1 => format!("{number},99,{text}\n"),
        _ => format!("{row}\n"),
    };
    folder.write("sample.csv", corpus().lines().enumerate().map(recode).collect::<String>());
    let report = &folder.json("calibrate model.tagfall sample.csv -o fitted.tagfall")[0];
    assert_eq!(report["bytes"], folder.read("fitted.tagfall").len());
    let error = |when: &str| report[when]["calibrationError"].as_f64().unwrap();
    assert!(error("after") < error("before"), "{} and {}", error("before"), error("after"));

    let best = |model: &str| folder.json(&format!("tag {model} --text chef --top 1"))[0]["tags"][0].clone();
    let (before, after) = (best("model.tagfall"), best("fitted.tagfall"));
    assert_eq!(before["id"], after["id"]);
    assert!(before["score"].as_f64() > Some(0.8) && after["score"].as_f64() < Some(0.7), "{before} and {after}");
}

#[test]
fn calibrate_loses_neither_the_model_nor_the_sample() {
    let folder = with_uncalibrated_model();
    folder.write("few.csv", "answer,label\nchef,0111\nbaker,0112\nplumber,21\n");
    let files = || ["raw.tagfall", "sample.csv"].map(|name| folder.read(name));
    let before = files();
    for output in ["raw.tagfall", "./raw.tagfall", "sample.csv"] {
        let message = folder.fail(&format!("calibrate raw.tagfall sample.csv -o {output}"));
        assert!(message.contains("input"), "{message}");
    }
    let message = folder.fail("calibrate raw.tagfall few.csv -o fitted.tagfall");
    assert!(message.contains("only 3 of these 3 rows") && message.contains("300"), "{message}");
    assert!(files() == before && !folder.path("fitted.tagfall").exists());
}

#[test]
fn tag_says_when_a_file_is_unlike_the_held_out_texts() {
    let folder = Folder::with_model();
    assert!(!folder.run("tag model.tagfall train.csv").1.contains(UNLIKE));
    let rows: String = (0..60).map(|n| format!("senior astronomer of night comets {n}\n")).collect();
    folder.write("other.csv", format!("answer\n{rows}"));
    let notes = folder.run("tag model.tagfall other.csv").1;
    assert!(notes.contains(UNLIKE) && notes.contains("tagfall calibrate"), "{notes}");
}

#[test]
fn eval_counts_the_false_tags_of_a_file_with_no_labels() {
    let folder = Folder::with_model();
    folder.write("empty.csv", "answer,label\nhead chef,\nzebra,\nquasar,\nviolin,\n");
    let (report, _) = folder.run("eval model.tagfall empty.csv");
    assert_eq!(report.trim(), "Of 4 texts with no label, 25.0% got a tag all the same.");
}

#[test]
fn a_group_is_held_out_whole() {
    let folder = Folder::new();
    // Each author has their own word for each trade, so the other's rows tell nothing.
    folder.write("authors.csv", corpus_with("author", |number| ["first", "second"][number / 8 % 2].into()));
    let estimate = |options: &str| {
        let train = format!("train authors.csv --text-column answer --label-column label -o model.tagfall{options}");
        folder.json(&train)[0]["estimate"].clone()
    };
    let (by_text, by_group) = (estimate(""), estimate(" --group-column author"));
    let accuracy = |estimate: &serde_json::Value| estimate["evaluation"]["accuracy"]["value"].as_f64().unwrap();
    assert_eq!(by_group["heldOutBy"], "group");
    assert!(accuracy(&by_text) > 0.9 && accuracy(&by_group) < 0.5);
}

#[test]
fn the_latest_rows_are_held_out() {
    let folder = Folder::new();
    // The latest fifth is the file's start: eight chefs, of whom no earlier row tells, and four cooks.
    folder.write("dated.csv", corpus_with("day", |number| format!("{}-03-01", 2030 - number)));
    let estimate = &folder.json("train dated.csv --time-column day -o model.tagfall")[0]["estimate"];
    assert_eq!(estimate["heldOutBy"], "time");
    assert_eq!(estimate["evaluation"]["documents"], 12);
    assert!(estimate["evaluation"]["accuracy"]["value"].as_f64() < Some(0.5));
}

#[test]
fn the_heavier_rows_win() {
    let folder = Folder::new();
    for (cooks, bakers, expected) in [(20, 1, "0111"), (1, 20, "0112")] {
        let disputed = ["early", "late", "weekend"]
            .map(|shift| format!("1,0111,{shift} caterer,{cooks}\n2,0112,{shift} caterer,{bakers}\n"));
        folder.write("weighed.csv", corpus_with("n", |_| "1".into()) + &disputed.concat());
        folder.run("train weighed.csv --weight-column n -o model.tagfall");
        assert_eq!(folder.json("tag model.tagfall --text caterer --top 1")[0]["tags"][0]["id"], expected);
    }
}

#[test]
fn a_cell_that_is_no_date_or_no_weight_is_named() {
    let folder = Folder::new();
    for (option, good, bad) in [("time", "2024-03-01", "soon"), ("weight", "2", "-1"), ("weight", "2", "heavy")] {
        folder.write("odd.csv", corpus_with("extra", |number| if number == 5 { bad } else { good }.into()));
        let message = folder.fail(&format!("train odd.csv --{option}-column extra -o model.tagfall"));
        assert!(message.contains(&format!("{bad:?}")) && message.contains(option), "{message}");
    }
}

#[test]
fn a_column_that_cannot_do_its_job_is_reported() {
    let folder = Folder::with_model();
    let cases = [
        ("time", ["2024-03-01"; 2], "--time-column had no effect"),
        ("time", [""; 2], "--time-column had no effect"),
        ("group", [""; 2], "--group-column had no effect"),
        ("group", ["north"; 2], "--group-column leaves nothing to hold out"),
        ("weight", ["0", "1"], "Skipped 32 rows with a weight of 0"),
    ];
    for (role, cells, expected) in cases {
        folder.write("odd.csv", corpus_with("extra", |number| cells[number % 2].into()));
        let notes = folder.run(&format!("train odd.csv --{role}-column extra -o odd.tagfall")).1;
        assert!(notes.contains(expected), "{notes}");
    }
    assert!(folder.run("eval model.tagfall odd.csv --weight-column extra").1.contains("--weight-column has no effect"));
    let tag = |column| folder.run(&format!("tag model.tagfall train.csv --known odd.csv --weight-column {column}")).1;
    assert!(tag("exrta").contains("had no effect") && !tag("extra").contains("had no effect"));
}

#[test]
fn calibrate_takes_a_file_of_other_subjects_beside_the_sample() {
    let folder = with_uncalibrated_model();
    folder.write("other.csv", "id,label,answer\n1,,senior astronomer\n2,,night sky\n");
    folder.run("calibrate raw.tagfall sample.csv other.csv -o fitted.tagfall");
    assert_eq!(folder.json("inspect fitted.tagfall")[0]["calibrated"], true);
}
