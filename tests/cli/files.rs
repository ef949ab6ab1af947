use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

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

#[cfg(unix)]
#[test]
fn a_stopped_command_leaves_no_copy_of_the_records() {
    let folder = Folder::with_model();
    for signal in ["INT", "TERM", "HUP", "KILL"] {
        let mut command = folder.command("tag model.tagfall --format lines -o out.csv");
        let mut child = command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        // More than a pipe holds, so it has begun to write when this returns.
        child.stdin.as_mut().unwrap().write_all(format!("chef{:999}\n", "").repeat(200).as_bytes()).unwrap();
        assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 3);
        // A signal may be ignored where the tests run, so a kill follows.
        Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 3, "{signal}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_or_closed_stream_is_no_crash() {
    let folder = Folder::with_model();
    let full = || Stdio::from(fs::File::create("/dev/full").unwrap());
    let closed = || Stdio::from(std::io::pipe().unwrap().1);
    for command in [
        "train train.csv --taxonomy taxonomy.csv -o m.tagfall",
        "tag model.tagfall train.csv --known train.csv",
        "tag model.tagfall train.csv --json",
        "tag model.tagfall --text zzz --json",
        "eval model.tagfall train.csv",
        "inspect model.tagfall",
        "curves train.csv",
        "reduce train.csv -o reduced.csv --no-check",
    ] {
        let code = |out: Stdio, err: Stdio| folder.command(command).stdout(out).stderr(err).status().unwrap().code();
        let codes = [code(Stdio::null(), full()), code(closed(), closed()), code(full(), full())];
        assert_eq!(codes, [0, 0, 1].map(Some), "{command}");
    }
    assert_eq!(folder.command("inspect missing").stderr(full()).status().unwrap().code(), Some(1));
}

#[cfg(unix)]
#[test]
fn an_output_has_the_usual_permissions_or_those_of_the_old_one() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::with_model();
    let mode = |name| fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!(mode("model.tagfall"), mode("train.csv"));
    fs::set_permissions(folder.path("model.tagfall"), fs::Permissions::from_mode(0o600)).unwrap();
    folder.run("train train.csv -o model.tagfall");
    assert_eq!(mode("model.tagfall"), 0o600);
}
