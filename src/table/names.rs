//! What people call their columns.

use super::error::Problem;

pub(crate) const ID: &[&str] = &["id", "pmid", "recordid", "rowid", "docid", "documentid", "uuid"];
pub(crate) const TEXT: &[&str] = &[
    "text",
    "texts",
    "title",
    "abstract",
    "body",
    "content",
    "description",
    "summary",
    "sentence",
    "document",
    "jobtitle",
];
/// In order of trust: a lower tier counts only where no higher one is present.
pub(crate) const LABELS: [&[&str]; 3] = [
    &["label", "labels"],
    &["tag", "tags", "category", "categories", "class", "classes", "code", "codes", "target"],
    &["subjects", "subjecturis", "topic", "topics", "keywords", "mesh", "intent"],
];
pub(crate) const LEVELS: &[&str] = &["level", "lvl", "l", "tier", "categorylevel"];
pub(crate) const PARENT: &[&str] = &["parent", "parents", "parentid", "parentcode", "broader"];
pub(crate) const CODE: &[&str] = &["id", "code", "uri", "notation", "child", "conceptid", "categoryid"];
pub(crate) const SYNONYMS: &[&str] = &["synonyms", "synonym", "altlabel", "altlabels", "aliases", "alias"];
pub(crate) const NAME: &[&str] = &["name", "preflabel", "title", "label", "term", "heading", "description"];

/// A name without its case, spaces and punctuation.
pub(crate) fn fold(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub(crate) fn is_one_of(name: &str, known: &[&str]) -> bool {
    name.len() < 64 && known.contains(&fold(name).as_str())
}

/// Whether a cell is a usual name for a column.
pub(crate) fn is_known(cell: &str) -> bool {
    let is_level = || ["level1", "level2", "path"].contains(&fold(cell).as_str());
    [ID, TEXT, PARENT, CODE, NAME].iter().chain(&LABELS).any(|known| is_one_of(cell, known)) || is_level()
}

/// Where a name stands, spelled exactly or else loosely.
pub(crate) fn find(name: &str, names: &[String]) -> Option<usize> {
    let folded = fold(name);
    let loosely = || names.iter().position(|other| !folded.is_empty() && fold(other) == folded);
    names.iter().position(|other| other == name).or_else(loosely)
}

/// The user's choice, by name or by number from 1.
pub(crate) fn choose(kind: &'static str, name: &str, choices: &[String]) -> Result<usize, Problem> {
    let by_number = || name.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < choices.len());
    let missing = || Problem::NoSuch { kind, name: name.to_owned(), choices: choices.to_vec() };
    find(name, choices).or_else(by_number).ok_or_else(missing)
}

/// Columns such as `level 1` and `level 2`, in the order of their numbers, if there are several.
pub(crate) fn numbered(columns: &[String], stems: &[&str]) -> Option<Vec<usize>> {
    let number = |name: &String| {
        let folded = fold(name);
        stems.iter().find_map(|stem| folded.strip_prefix(stem)?.parse::<u32>().ok())
    };
    let mut found: Vec<_> = columns.iter().enumerate().filter_map(|(at, name)| Some((number(name)?, at))).collect();
    found.sort_unstable();
    (found.len() > 1).then(|| found.into_iter().map(|(_, at)| at).collect())
}
