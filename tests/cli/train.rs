use crate::{Folder, corpus};

#[test]
fn train_says_how_it_read_the_file_and_how_good_the_model_is() {
    let folder = Folder::new();
    folder.write("messy.csv", corpus() + "1,,no label\n2,21,\n3,***,odd job\n");
    let (report, notes) = folder.run("train messy.csv --taxonomy taxonomy.csv -o model.tagfall");
    for expected in
        ["text from \"answer\"", "1 row with no text", "1 row with no label", "placeholder", "lacks 1 label"]
    {
        assert!(notes.contains(expected), "{expected} in {notes}");
    }
    assert!(report.contains("cross-validation") && report.contains("95% interval"), "{report}");
}

#[test]
fn inspect_shows_the_settings_of_training() {
    let folder = Folder::new();
    let settings = "--learner ridge --shape flat --language french --no-ngrams --keep-rare-words --max-size 1.5kB";
    folder.run(&format!("train train.csv -o model.tagfall {settings}"));
    let model = &folder.json("inspect model.tagfall")[0];
    let shown =
        ["learner", "shape", "language", "ngrams", "keepsRareWords", "labels"].map(|key| model[key].to_string());
    assert_eq!(shown.join(" "), r#""ridge" "flat" "french" false true 4"#);
    assert_eq!(model["bytes"], folder.read("model.tagfall").len());
    assert!(folder.read("model.tagfall").len() <= 1500);
    assert!(folder.run("inspect model.tagfall").0.contains("ridge"));
}

#[test]
fn eval_measures_against_the_labels() {
    let folder = Folder::with_model();
    folder.write("test.csv", "answer,label\nchef,0111\nbaker,0112\nplumber,21\nbinman,21\n");
    assert_eq!(folder.json("eval model.tagfall test.csv")[0]["accuracy"]["value"], 0.75);
    let (report, _) = folder.run("eval model.tagfall test.csv");
    assert!(report.contains("75.0%") && report.contains("22 Refuse collectors"), "{report}");
}

#[test]
fn the_model_is_the_same_however_the_corpus_comes() {
    let folder = Folder::with_model();
    let corpus = corpus();
    let (first, second) = corpus.split_at(corpus.find(",21,").and_then(|at| corpus[..at].rfind('\n')).unwrap());
    folder.write("first.csv", format!("\u{feff}Staff\n\n{first}").replace(',', ";").replace('\n', "\r\n"));
    folder.write("second.csv", format!("ID,Label,Answer{second}"));
    for inputs in ["train.csv --threads 1", "train.csv --threads 2", "first.csv second.csv"] {
        folder.run(&format!("train {inputs} --taxonomy taxonomy.csv -o other.tagfall"));
        assert!(folder.read("other.tagfall") == folder.read("model.tagfall"), "{inputs}");
    }
}

#[test]
fn a_taxonomy_alone_trains_and_so_does_a_folder() {
    let folder = Folder::new();
    folder.run("train --taxonomy taxonomy.csv -o names.tagfall");
    assert_eq!(folder.json("tag names.tagfall --text baker --top 1")[0]["tags"][0]["id"], "0112");

    for (name, text) in
        [("food/cooks/1", "a chef"), ("food/cooks/2", "the chef"), ("pipes/1", "plumber"), ("pipes/2", "a plumber")]
    {
        folder.write(&format!("texts/{name}.txt"), text);
    }
    folder.run("train texts -o folder.tagfall");
    let tag = &folder.json("tag folder.tagfall --text chef --top 1")[0]["tags"][0];
    assert_eq!((&tag["id"], &tag["path"][0]), (&"food > cooks".into(), &"food".into()));
}

#[test]
fn labels_may_be_paths_into_a_taxonomy_with_ids() {
    let folder = Folder::new();
    folder.write("paths.csv", corpus().replace(",0111,", ",Food>Cooks,").replace(",0112,", ",food > Bakers,"));
    let report = &folder.json("train paths.csv --taxonomy taxonomy.csv -o model.tagfall")[0];
    assert_eq!(report["notes"]["outsideTaxonomy"], serde_json::json!([]));
}

#[test]
fn corrections_overrule_the_corpus() {
    let folder = Folder::new();
    let ranks = ["head", "junior", "senior", "night", "trainee", "relief", "mobile", "agency"];
    folder.write("fixes.csv", format!("label,text\n{}", ranks.map(|rank| format!("0111,{rank} PASTRY\n")).concat()));
    folder.run("train train.csv --corrections fixes.csv -o model.tagfall");
    assert_eq!(folder.json("tag model.tagfall --text pastry --top 1")[0]["tags"][0]["id"], "0111");
}

#[test]
fn train_says_which_columns_of_the_taxonomy_it_used_and_asks_when_it_cannot_tell() {
    let folder = Folder::new();
    folder.write("tree.csv", "ref,trade,guild,hall\n71,Roofers,Tilers,North\n82,Welders,Smiths,North\n");
    let train = "train --taxonomy tree.csv --keep-rare-words -o model.tagfall";
    assert!(folder.fail(train).contains(r#"choose from "trade", "guild" (--taxonomy-name-column)"#));
    let columns = "--taxonomy-id-column 1 --taxonomy-name-column guild --taxonomy-parent-column hall";
    let notes = folder.run(&format!("{train} {columns}")).1;
    assert!(notes.contains(r#"ids from "ref"; names from "guild"; parents from "hall""#), "{notes}");
    assert!(notes.contains("North > Smiths (82)"), "{notes}");
}

#[test]
fn train_follows_the_corrections_that_it_can_and_names_the_rest() {
    let folder = Folder::new();
    // The second goes against every row with its words, and the first has none but a misleading one that may be kept.
    folder.write("fixes.csv", "label,answer\n21,cashpoint gobbled chef\n22,night baker\n0111,mobile chef\n");
    let command = "train train.csv --corrections fixes.csv -o model.tagfall";
    let listed = |options: &str| folder.json(&format!("{command}{options}")).remove(0)["unfollowedCorrections"].take();
    let unfollowed = listed("");
    assert_eq!(unfollowed.as_array().unwrap().len(), 1, "{unfollowed}");
    assert_eq!(unfollowed[0]["unknownWords"], serde_json::json!(["cashpoint", "gobbled"]));
    let report = folder.run(command).0;
    assert!(report.contains("does not follow 1 correction") && report.contains("cashpoint gobbled chef"), "{report}");

    folder.write("texts.txt", "cashpoint gobbled chef\nnight baker\ncashpoint\n");
    let tags: Vec<_> =
        folder.json("tag model.tagfall texts.txt").iter().map(|row| row["tags"][0]["id"].clone()).collect();
    assert_eq!(tags, [unfollowed[0]["tags"][0]["id"].clone(), "22".into(), serde_json::Value::Null]);
    assert!(listed(" --keep-rare-words").is_null());
}
