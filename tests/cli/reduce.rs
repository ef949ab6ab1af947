//! `tagfall reduce`.

use super::{Folder, corpus};

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

#[test]
fn writes_the_kept_rows_as_they_were() {
    let folder = Folder::new();
    let (header, rows) = corpus().split_once('\n').map(|(header, rows)| (header.to_owned(), rows.to_owned())).unwrap();
    let rows: Vec<String> = rows.lines().map(|row| format!("{row},\"=A1, \"\"so\"\" \"")).collect();
    // Neither a blank line nor a repeated header is a row.
    folder.write("noted.csv", format!("{header},note\n{}\n\n{header},note\n{}", rows[0], rows[1..].join("\n")));
    for method in ["lvq", "mean", "random"] {
        let report = &folder.json(&format!("reduce noted.csv -o out.csv --method {method} --keep 50% --no-check"))[0];
        let kept = report["kept"].as_array().unwrap().iter().map(|row| &rows[row.as_u64().unwrap() as usize][..]);
        assert_eq!(text(folder.read("out.csv")), format!("{header},note\n{}\n", kept.collect::<Vec<_>>().join("\n")));
        assert!((report["share"].as_f64().unwrap() - 0.5).abs() < 0.05);
    }
}

#[test]
fn reports_the_cost_beside_random() {
    let (report, _) = Folder::new().run("reduce train.csv -o out.csv --taxonomy taxonomy.csv --random-subsets 2");
    for expected in
        ["of 64 documents", "held-out documents", "everything", "lvq", "random (mean of 2)", "Grouping took"]
    {
        assert!(report.contains(expected), "{report}");
    }
}

#[test]
fn what_it_writes_trains_the_same_model_as_what_it_read() {
    let folder = Folder::new();
    folder.write(
        "lists.jsonl",
        "{\"text\":\"red fox\",\"labels\":[\"a, b\",\"c\"]}\n{\"text\":\"red hen\",\"labels\":[\"c\"]}",
    );
    folder.write("vectors.txt", "1,2 3:0.5 7:-1\n2 3:1 8:2\n1 7:2 8:1\n");
    for (input, output) in [("train.csv", "out.xlsx"), ("lists.jsonl", "out.csv"), ("vectors.txt", "out.txt")] {
        folder.run(&format!("reduce {input} -o {output} --keep 1 --no-check"));
        folder.run(&format!("train {input} -o before.tagfall --learner kernel-svm --kernel gaussian:2"));
        folder.run(&format!("train {output} -o after.tagfall --learner kernel-svm --kernel gaussian:2"));
        assert_eq!(folder.read("before.tagfall"), folder.read("after.tagfall"), "{input}");
    }
}

#[test]
fn refuses_bad_options_and_loses_nothing() {
    let folder = Folder::new();
    assert!(folder.fail("reduce train.csv -o train.csv").contains("also an input"));
    assert!(folder.fail("reduce train.csv -o out.csv --keep 60").contains("0.6 or 60%"));
    assert!(folder.fail("reduce train.csv -o out.csv --rate 2").contains("rate is 2"));
    assert_eq!(text(folder.read("train.csv")), corpus());
    assert!(!folder.path("out.csv").exists());
}
