//! MeSH's `mtrees` file: a line `heading;tree number` for each position.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::graph::Graph;
use crate::corpus::bytes::Text;
use crate::corpus::error::{Fault, Problem};
use crate::taxonomy::{Position, Taxonomy};

/// The file leaves out the top level, which is a tree number's letter.
const CATEGORIES: [(&str, &str); 16] = [
    ("A", "Anatomy"),
    ("B", "Organisms"),
    ("C", "Diseases"),
    ("D", "Chemicals and Drugs"),
    ("E", "Analytical, Diagnostic and Therapeutic Techniques, and Equipment"),
    ("F", "Psychiatry and Psychology"),
    ("G", "Phenomena and Processes"),
    ("H", "Disciplines and Occupations"),
    ("I", "Anthropology, Education, Sociology, and Social Phenomena"),
    ("J", "Technology, Industry, and Agriculture"),
    ("K", "Humanities"),
    ("L", "Information Science"),
    ("M", "Named Groups"),
    ("N", "Health Care"),
    ("V", "Publication Characteristics"),
    ("Z", "Geographicals"),
];

pub fn recognizes(head: &str) -> bool {
    let lines: Vec<&str> = head.lines().filter(|line| !line.trim().is_empty()).collect();
    let is_entry = |line: &&&str| entry(line).is_some_and(|(heading, _)| !heading.contains(';'));
    lines.first().is_some_and(|first| is_entry(&first)) && lines.iter().filter(is_entry).count() * 2 > lines.len()
}

fn entry(line: &str) -> Option<(&str, &str)> {
    let (heading, number) = line.trim().rsplit_once(';')?;
    let digits = number.strip_prefix(|letter: char| letter.is_ascii_uppercase())?;
    let is_number = digits.split('.').all(|part| part.len() >= 2 && part.bytes().all(|byte| byte.is_ascii_digit()));
    (is_number && !heading.is_empty()).then_some((heading.trim(), number))
}

/// Keeps the positions as published: a heading's children differ from one of its positions to another.
pub fn read(text: Text) -> Result<Taxonomy, Fault> {
    let mut headings = BTreeMap::new();
    for line in text.lines() {
        let (number, line) = line?;
        if !line.trim().is_empty() {
            let expected = || Problem::expected("a line such as \"Heart Diseases;C14.280\"", &line).at(number);
            let (heading, tree_number) = entry(&line).ok_or_else(expected)?;
            headings.insert(tree_number.to_owned(), heading.to_owned());
        }
    }

    let mut graph = Graph::default();
    let mut positions = Vec::new();
    let mut placed = FxHashMap::<&str, u32>::default();
    for (number, heading) in &headings {
        let letter = &number[..1];
        let category = *placed.entry(letter).or_insert_with(|| {
            // Its id is the letter, as "Anatomy" and "Humanities" are also headings.
            let concept = graph.concept(letter);
            graph.name(concept, CATEGORIES.iter().find(|(id, _)| *id == letter).map_or(letter, |(_, name)| name));
            positions.push(Position { concept, parent: None });
            positions.len() as u32 - 1
        });
        // An extract of the tree may lack a parent.
        let parent = number.rmatch_indices('.').find_map(|(dot, _)| placed.get(&number[..dot]).copied());
        placed.insert(number, positions.len() as u32);
        positions.push(Position { concept: graph.concept(heading), parent: parent.or(Some(category)) });
    }
    Ok(Taxonomy::from_positions(graph.concepts, positions)?)
}
