//! Folders that stand side by side import each other one way: in the crate, the package and the site, at every depth.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// For each folder, the folders beside it that it imports.
type Imports = BTreeMap<PathBuf, BTreeSet<PathBuf>>;

fn files(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// Where these steps lead from a folder or module, `up` being the step to its parent.
fn follow<'a>(from: &Path, steps: impl Iterator<Item = &'a str>, up: &str) -> PathBuf {
    steps.fold(from.into(), |path, step| if step == up { path.parent().unwrap().into() } else { path.join(step) })
}

/// The paths that a Rust file names by `crate::` or `super::`, with the first step of each member of a `{…}`.
fn rust_targets(file: &Path, code: &str) -> Vec<PathBuf> {
    let folder = file.parent().unwrap();
    let root = folder.ancestors().find(|path| path.join("main.rs").exists() || path.join("lib.rs").exists()).unwrap();
    let module = if file.ends_with("mod.rs") { folder.into() } else { file.with_extension("") };
    let is_in_path = |letter: char| letter.is_alphanumeric() || "_:".contains(letter);
    let code: Vec<&str> = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = code.join(" ");
    let mut targets = Vec::new();
    for (start, from) in [("crate::", root), ("super::", module.parent().unwrap())] {
        for (at, _) in code.match_indices(start).filter(|&(at, _)| !code[..at].ends_with(is_in_path)) {
            let rest = &code[at + start.len()..];
            let (path, after) = rest.split_at(rest.find(|letter| !is_in_path(letter)).unwrap());
            let target = follow(from, path.split("::"), "super");
            let members = after.strip_prefix('{').and_then(|group| group.split(';').next()).unwrap_or_default();
            let first_steps = members.split(',').filter_map(|member| member.trim().split([':', '}', ' ']).next());
            targets.extend(first_steps.map(|step| target.join(step)));
        }
    }
    targets
}

/// The relative paths that a script or component quotes.
fn web_targets(file: &Path, code: &str) -> Vec<PathBuf> {
    let paths = code.split('"').filter(|quoted| quoted.starts_with("./") || quoted.starts_with("../"));
    paths.map(|path| follow(file.parent().unwrap(), path.split('/'), "..")).collect()
}

fn imports(top: &str) -> Imports {
    let mut imports = Imports::new();
    for file in files(Path::new(env!("CARGO_MANIFEST_DIR")).join(top)) {
        let targets = match file.extension().and_then(|ending| ending.to_str()) {
            Some("rs") => rust_targets,
            Some("ts" | "svelte") => web_targets,
            _ => continue,
        };
        for target in targets(&file, &fs::read_to_string(&file).unwrap()) {
            let shared = file.iter().zip(&target).take_while(|(ours, theirs)| ours == theirs).count();
            let [from, to] = [&file, &target].map(|path| path.iter().take(shared + 1).collect::<PathBuf>());
            if from.is_dir() && to.is_dir() && from.parent() == to.parent() {
                imports.entry(from).or_default().insert(to);
            }
        }
    }
    imports
}

/// The imports that are left once every folder that is not on a cycle, or between two, is taken away.
fn cycles(mut imports: Imports) -> Imports {
    loop {
        let before = imports.clone();
        imports.retain(|folder, imported| {
            imported.retain(|other| before.contains_key(other));
            !imported.is_empty() && before.values().any(|others| others.contains(folder))
        });
        if imports == before {
            return imports;
        }
    }
}

/// `known` names a folder and one that it imports. Turning that round shows that a cycle would be seen.
fn assert_one_way(top: &str, known: [&str; 2]) {
    let mut imports = imports(top);
    assert_eq!(cycles(imports.clone()), Imports::new());

    let [upper, lower] = known.map(|folder| Path::new(env!("CARGO_MANIFEST_DIR")).join(top).join(folder));
    imports.entry(lower).or_default().insert(upper.clone());
    assert!(cycles(imports).contains_key(&upper));
}

#[test]
fn the_folders_of_the_crate_import_one_way() {
    assert_one_way("src", ["model/file", "model/scorer"]);
}

#[test]
fn the_folders_of_the_package_import_one_way() {
    assert_one_way("pkg/src", ["train", "session"]);
}

#[test]
fn the_folders_of_the_site_import_one_way() {
    assert_one_way("www", ["train/jobs", "train/state"]);
}
