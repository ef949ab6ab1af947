//! What people call their columns.

use xxhash_rust::xxh3::xxh3_64;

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
pub(crate) const NAME: &[&str] = &["name", "preflabel", "title", "label", "term", "heading", "description"];

/// Other words that headers are made of, in a few languages.
const HEADER_WORDS: &str = "activity answer area cat categoria catégorie categoría channel classification col column \
    comment comments complaint customer data date department desc descripción descrição descrizione details etiqueta \
    feedback field free group headline industry input issue item job kategorie key kind libellé main message no note \
    notes number occupation output phrase post product q query question queue raw ref reference region remarks reply \
    request respondent response review role sector sentiment source status subject team texte texto theme ticket trade \
    tweet type user utterance v value var verbatim wording \
    antwort beruf beschreibung bezeichnung freitext gruppe klasse luokka réponse respuesta tekst teksti";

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

/// A cell's runs of letters, in lower case.
pub(crate) fn words(cell: &str) -> impl Iterator<Item = String> {
    cell.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

fn is_header_word(word: &str) -> bool {
    is_known(word) || HEADER_WORDS.split(' ').any(|known| known == word)
}

pub(crate) fn has_header_word(cell: &str) -> bool {
    words(cell).take(32).any(|word| is_header_word(&word))
}

/// Whether a cell has nothing but words that headers use, and perhaps a small number. It says nothing of any record.
pub(crate) fn is_header_wording(cell: &str) -> bool {
    let is_plain = cell.len() < 64 && cell.chars().filter(|letter| letter.is_numeric()).count() <= 2;
    is_plain && (is_known(cell) || (has_header_word(cell) && words(cell).all(|word| is_header_word(&word))))
}

/// Stands for a name that may be a record's text. Its 16 bits find the name again among a file's columns, and are too
/// few to tell what it was.
pub(crate) fn fingerprint(name: &str) -> String {
    format!("{FINGERPRINT}{:04x}", xxh3_64(fold(name).as_bytes()) as u16)
}

const FINGERPRINT: &str = "column #";

/// Whether a name is only a column's number, which says nothing of its contents.
pub(crate) fn is_positional(name: &str) -> bool {
    name.strip_prefix("column ").unwrap_or(name).parse::<usize>().is_ok()
}

/// Whether a cell is the wanted name, spelled loosely, or the name that a fingerprint stands for.
pub(crate) fn matches(wanted: &str, cell: &str) -> bool {
    let folded = fold(cell);
    let is_meant = || fold(wanted) == folded || (wanted.starts_with(FINGERPRINT) && fingerprint(cell) == wanted);
    wanted == cell || (!folded.is_empty() && is_meant())
}

/// Where a name stands, spelled exactly or else loosely.
pub(crate) fn find(name: &str, names: &[String]) -> Option<usize> {
    let loosely = || names.iter().position(|other| matches(name, other));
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
