//! The folders of the crate import each other one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn code(path: PathBuf) -> String {
    match path.extension() {
        None => entries(&path).map(code).collect(),
        Some(ending) if ending == "rs" => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    }
}

#[test]
fn no_folder_imports_itself_through_others() {
    let folders = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).filter(|path| path.is_dir());
    let mut left: BTreeMap<String, String> =
        folders.map(|folder| (folder.file_name().unwrap().to_string_lossy().into(), code(folder))).collect();
    assert!(left.len() > 10);
    let imports = |code: &str, folder: &str| {
        let mut lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
        lines.any(|line| [":", ";"].iter().any(|end| line.contains(&format!("crate::{folder}{end}"))))
    };
    while !left.is_empty() {
        let is_lowest = |name: &&String| !left.keys().any(|other| other != *name && imports(&left[*name], other));
        let lowest: BTreeSet<String> = left.keys().filter(is_lowest).cloned().collect();
        assert!(!lowest.is_empty(), "there is a cycle among {:?}", left.keys());
        left.retain(|name, _| !lowest.contains(name));
    }
}
