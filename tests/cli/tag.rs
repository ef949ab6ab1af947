use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};
use tagfall::corpus::ReadOptions;
use tagfall::table;

use crate::Folder;

/// Each row as `id tag who-or-why`.
fn outcomes(lines: &[Value]) -> Vec<String> {
    let text = |value: &Value| value.as_str().unwrap_or("-").to_owned();
    let reason = |line: &Value| text(line.get("review").unwrap_or(&line["decidedBy"]));
    lines
        .iter()
        .map(|line| format!("{} {} {}", text(&line["id"]), text(&line["tags"][0]["id"]), reason(line)))
        .collect()
}

#[test]
fn a_text_gets_tags_with_their_paths() {
    let folder = Folder::with_model();
    let tags = &folder.json("tag model.tagfall --text plumber --top 2")[0]["tags"];
    assert_eq!((&tags[0]["name"], &tags[0]["path"]), (&json!("Plumbers"), &json!(["Trades"])));
    assert_eq!(tags.as_array().unwrap().len(), 2);
    assert!(folder.run("tag model.tagfall --text chef").0.contains("0111 Cooks"));
    assert_eq!(
        folder.json("tag model.tagfall --text plumber --top 1 --within 1")[0]["tags"][0]["path"],
        json!(["Food"])
    );
}

#[test]
fn every_row_gets_one_line_from_the_column_that_the_model_knows() {
    let folder = Folder::with_model();
    folder.write("new.csv", "ID,Description,Answer\na,plumber,chef\nb,plumber,\n,,\nd,chef,plumber\n");
    let expected = ["a 0111 model", "b - no-text", " - no-text", "d 21 model"];
    assert_eq!(outcomes(&folder.json("tag model.tagfall new.csv")), expected);
    folder.write("bare.csv", "chef\nplumber\n");
    assert_eq!(outcomes(&folder.json("tag model.tagfall bare.csv")), ["1 0111 model", "2 21 model"]);
    folder.write("gaps.csv", "answer\r\n\r\n\"head\r\nchef\"\r\n\r\nplumber\r\n\r\n");
    let expected = ["1 - no-text", "2 0111 model", "3 - no-text", "4 21 model"];
    assert_eq!(outcomes(&folder.json("tag model.tagfall gaps.csv")), expected);
    folder.write("lines.txt", "chef, head\n\nplumber, night\n");
    assert_eq!(outcomes(&folder.json("tag model.tagfall lines.txt")), ["1 0111 model", "2 - no-text", "3 21 model"]);
}

#[test]
fn corrections_known_answers_and_non_answers_come_before_the_model() {
    let folder = Folder::with_model();
    folder.write("known.csv", "label,answer\n21,Boss\n21,boss.\n21,head chef\n0111,head chef\n21,chef\n");
    folder.write("fixes.csv", "text,label\nchef,0112\n");
    folder.write("list.txt", "Retired => 99\n");
    folder.write("new.txt", "BOSS\nhead chef\nchef\nRefused\nretired\nrefuse\n");
    let lines =
        folder.json("tag model.tagfall new.txt --known known.csv --corrections fixes.csv --non-answers list.txt");
    let expected = ["1 21 lookup", "2 - disputed", "3 0112 person", "4 - non-answer", "5 99 lookup", "6 22 model"];
    assert_eq!(outcomes(&lines), expected);
    assert_eq!([&lines[1]["candidates"][0]["id"], &lines[1]["candidates"][1]["id"]], ["0111", "21"]);
    assert_eq!(outcomes(&folder.json("tag model.tagfall new.txt --no-common-non-answers"))[3], "4 22 model");
    assert_eq!(outcomes(&folder.json("tag model.tagfall new.txt --cutoff 1"))[5], "6 - unsure");
}

#[test]
fn spreadsheets_keep_every_column_and_run_no_formula() {
    let folder = Folder::with_model();
    let notes = ["=SUM(A1)", "-5", "+44 20 7946 0000", "007", "<b>&_x0041_\u{1}é_x0041\u{1}", "-2+cmd|x"];
    folder.write("new.csv", format!("answer,tag\n{}", notes.map(|note| format!("chef,{note}\n")).concat()));
    let defused = notes.map(|note| if note.contains(['=', '|']) { format!("'{note}") } else { note.into() });
    for (name, expected) in [("out.xlsx", notes.map(String::from)), ("out.csv", defused)] {
        folder.run(&format!("tag model.tagfall new.csv -o {name}"));
        let (source, rows) = table::read(name, &folder.read(name), &ReadOptions::default().table()).unwrap();
        assert_eq!(source.columns[..4], ["answer", "tag", "new tag", "new tag name"]);
        assert_eq!(rows.iter().map(|row| row.cell(1)).collect::<Vec<_>>(), expected);
        assert!(rows.iter().all(|row| row.cell(2) == "0111"));
    }
}

#[test]
fn a_workbook_comes_back_whole_or_as_it_is_shown() {
    let folder = Folder::with_model();
    folder.write("claims.xlsx", include_bytes!("../fixtures/workbooks/claims.xlsx"));
    folder.write("claims.xls", include_bytes!("../fixtures/workbooks/claims.xls"));
    let first =
        "Food,head chef,0111,012-34-5678,37:30,\"1,234.50 EUR\",25%,29 Feb 2024,2469,12 m² on the 1st,0111,Cooks,";
    folder.run("tag model.tagfall claims.xlsx -o out.xlsx");
    for input in ["claims.xlsx", "claims.xls", "out.xlsx"] {
        let (csv, _) = folder.run(&format!("tag model.tagfall {input}"));
        assert!(csv.lines().nth(1).unwrap().starts_with(first) && csv.contains("night plumber(T)"), "{input}");
    }
    let (source, _) = table::read("out", &folder.read("out.xlsx"), &ReadOptions::default().table()).unwrap();
    assert_eq!((source.sheets.len(), source.header_line), (4, Some(3)));
    assert!(folder.run("tag model.tagfall claims.xls -o new.xlsx").1.contains("save the file as .xlsx first"));
    assert!(folder.fail("tag model.tagfall claims.xlsx -o out.xlsm").contains("ends in .xlsx"));
}

#[test]
fn tags_come_out_while_the_input_is_still_open() {
    let folder = Folder::with_model();
    for (options, input) in
        [("--format lines", "chef\n".into()), ("-", format!("id,answer\n{}", "1,chef\n".repeat(120)))]
    {
        let mut command = folder.command(&format!("tag model.tagfall --json {options}"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        assert!(first.contains("Cooks"), "{first}");
        // Its reader has gone, as `head` would.
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_late_key_of_json_lines_gets_its_column_or_an_error() {
    let folder = Folder::with_model();
    folder.write("new.jsonl", "{\"answer\": \"chef\"}\n".repeat(150) + "{\"answer\": \"baker\", \"late\": \"kept\"}\n");
    let piped = |options: &str| {
        let input = std::fs::File::open(folder.path("new.jsonl")).unwrap();
        folder.command(&format!("tag model.tagfall - {options}")).stdin(input).output().unwrap()
    };
    assert!(piped("-o out.csv").status.success());
    for csv in [folder.run("tag model.tagfall new.jsonl").0, String::from_utf8(folder.read("out.csv")).unwrap()] {
        assert!(csv.contains("answer,late,tag") && csv.contains("baker,kept,0112"), "{csv}");
    }
    assert!(piped("--json").status.success());
    let streamed = piped("--top 1");
    assert!(
        !streamed.status.success() && String::from_utf8_lossy(&streamed.stderr).contains("line 151: the key \"late\"")
    );
}

#[test]
fn what_is_left_out_is_reported_and_what_is_unclear_names_its_option() {
    let folder = Folder::with_model();
    folder.write("new.csv", "Staff\nid,answer\n1,chef\n");
    assert!(folder.run("tag model.tagfall new.csv").1.contains("1 row above the header taken as a title"));
    folder.write("new.csv", "Ann,chef\nBob,baker\n");
    assert!(folder.fail("tag model.tagfall new.csv --text-column 2").contains("(--header or --no-header)"));
    assert_eq!(folder.json("tag model.tagfall new.csv --text-column 2 --no-header").len(), 2);
}

#[test]
fn one_file_among_several_is_read_by_options_of_its_own() {
    let folder = Folder::new();
    folder.write("old.csv", b"label,trade,said\nx,21,\xe8ern\xfd \xf8ezn\xedk\ny,22,sweep\n");
    let own = ["--encoding=windows-1250", "--label-column=trade", "--text-column=said"];
    let own = own.map(|option| format!("--for old.csv {option}")).join(" ");
    folder.run(&format!("train train.csv old.csv --text-column answer {own} -o model.tagfall"));
    assert_eq!(folder.json("inspect model.tagfall")[0]["labels"], 4);

    folder.write("new.csv", "answer\nčerný řezník\ncity chef\n");
    folder.write("wrong.csv", "answer,label\ncity chef,0111\n");
    let tag = "tag model.tagfall new.csv --known old.csv --rejected wrong.csv --taxonomy taxonomy.csv";
    let rows = folder.json(&format!("{tag} {own}"));
    assert!(rows[0]["decidedBy"] == "lookup" && rows[0]["tags"][0]["name"] == "Plumbers", "{rows:?}");
    assert_eq!(rows[1]["review"], "disputed");
    assert!(folder.fail(&format!("{tag} --for odl.csv --sheet=2")).contains("odl.csv, which is none of"));
    assert!(folder.fail(&format!("{tag} --for old.csv --shete=2")).contains("--shete"));
}
