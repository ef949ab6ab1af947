//! `tagfall select`.

use super::Folder;

fn picked(folder: &Folder, options: &str) -> Vec<String> {
    folder.run(&format!("select new.csv -o picked.csv {options}"));
    String::from_utf8(folder.read("picked.csv")).unwrap().lines().skip(1).map(String::from).collect()
}

#[test]
fn picks_one_unchanged_row_of_each_group() {
    let folder = Folder::new();
    let subjects = ["lost bank card stolen wallet", "rain weather forecast umbrella", "pasta recipe tomato sauce"];
    let row = |at: usize| format!("{at:03},{} {}", subjects[at % 3], ["", "today", "please", "again"][at / 3]);
    let rows: Vec<String> = (0..12).map(row).collect();
    folder.write("new.csv", format!("id,text\n{}\n", rows.join("\n")));
    assert_eq!(picked(&folder, "--count 3"), rows[..3], "the rows with nothing of their own are the most typical");
}

#[test]
fn a_model_picks_what_it_doubts_and_nothing_twice() {
    let folder = Folder::with_model();
    let sure = ["chef", "cook", "baker", "plumber", "binman", "pipefitter"].map(|job| format!("0,city {job}\n"));
    let doubtful = "1,chef plumber\n2,baker binman\n3,astronaut\n4,Chef Plumber\n5,\n6,head chef\n";
    folder.write("new.csv", format!("id,answer\n{}{doubtful}", sure.concat()));
    assert!(picked(&folder, "--count 1 --model model.tagfall")[0].starts_with(['1', '2', '3']));
    let all = picked(&folder, "--count 99 --model model.tagfall --known train.csv");
    assert_eq!(all[6..], ["1,chef plumber", "2,baker binman", "3,astronaut"]);
}

#[test]
fn a_random_sample_follows_its_seed() {
    let folder = Folder::new();
    folder.write("new.csv", folder.read("train.csv"));
    let sample = picked(&folder, "--count 9 --random");
    assert!(sample.len() == 9 && sample != picked(&folder, "--count 9 --random --seed 2"));
    assert!(picked(&folder, "--random --known train.csv").is_empty());
}
