use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::Folder;

#[test]
fn an_output_that_is_an_input_is_refused() {
    let folder = Folder::with_model();
    fs::hard_link(folder.path("train.csv"), folder.path("link.csv")).unwrap();
    let before = ["train.csv", "taxonomy.csv", "model.tagfall"].map(|name| folder.read(name));
    for command in [
        "train train.csv -o ./train.csv",
        "train train.csv -o link.csv",
        "train train.csv --taxonomy taxonomy.csv -o taxonomy.csv",
        "tag model.tagfall train.csv -o train.csv",
        "tag model.tagfall train.csv -o model.tagfall",
    ] {
        assert!(folder.fail(command).contains("also an input"), "{command}");
    }
    assert!(before == ["train.csv", "taxonomy.csv", "model.tagfall"].map(|name| folder.read(name)));
}

#[test]
fn a_model_is_replaced_whatever_its_name() {
    let folder = Folder::with_model();
    folder.write("old.bin", &folder.read("model.tagfall")[..100]);
    folder.run("train train.csv -o old.bin");
    folder.run("inspect old.bin");
}

#[test]
fn a_failed_or_interrupted_command_leaves_the_old_output() {
    let folder = Folder::with_model();
    let model = folder.read("model.tagfall");
    folder.write("bad.csv", format!("label,answer\n{}a,b,c\n", "21,chef\n".repeat(600)));
    folder.write("out.csv", "old");
    assert!(folder.fail("train bad.csv -o model.tagfall").contains("bad.csv, line 602"));
    assert!(folder.fail("tag model.tagfall bad.csv -o out.csv").contains("bad.csv, line 602"));

    // It has read one file, and waits for the next.
    let mut command = folder.command("train train.csv - -o model.tagfall");
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    child.kill().unwrap();
    child.wait().unwrap();

    assert!(folder.read("model.tagfall") == model && folder.read("out.csv") == b"old");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 5);
}

#[test]
fn errors_name_the_file_or_the_option() {
    let folder = Folder::with_model();
    folder.write("cut.tagfall", &folder.read("model.tagfall")[..100]);
    for (command, expected) in [
        ("train missing.csv -o m", "cannot read missing.csv"),
        ("train train.csv -o missing/m", "cannot write missing/m"),
        ("train train.csv -o m --max-size lots", "200kB"),
        ("train train.csv -o m --text-column body", r#""id", "label", "answer""#),
        ("train train.csv -o taxonomy.csv", "something other than a model"),
        ("train taxonomy.csv -o m", "give it as the taxonomy (--taxonomy)"),
        ("tag model.tagfall train.csv -o out.xls", ".csv or .xlsx"),
        ("inspect cut.tagfall", "cut.tagfall: "),
        ("tag model.tagfall train.csv --min-score 80", "from 0 to 1"),
        ("tag model.tagfall train.csv --min-score -0.5", "from 0 to 1"),
        ("tag model.tagfall train.csv --within 77", "\"77\""),
    ] {
        let message = folder.fail(command);
        assert!(message.contains(expected), "{command}: {message}");
    }
}
