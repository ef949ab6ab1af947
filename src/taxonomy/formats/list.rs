//! A concept a line, without a header: `A > B > C`, `7 - A > B > C`, or a bare name. `#` starts a comment.

use super::paths::{self, Entry};
use crate::table::TableOptions;
use crate::table::bytes::Text;
use crate::table::error::{Fault, Problem};
use crate::table::formats::delimited;
use crate::taxonomy::{Taxonomy, TaxonomyFormat};

/// What may stand between an id and its path, each in all its spellings: word processors change some dashes.
const ID_MARKS: [&[&str]; 5] = [&[" - ", " – ", " — "], &[" : "], &["\t"], &[";"], &[","]];

pub fn recognizes(head: &str) -> bool {
    let options = TableOptions::default();
    let lines = || head.lines().filter(|line| is_entry(line));
    let has_paths = lines().any(|line| line.contains('>') && !line.contains('<'));
    let is_grid = lines().all(|line| line.contains(','))
        || lines().filter(|line| line.contains([';', '\t'])).count() * 2 > lines().count()
        || delimited::recognizes(head, &options);
    !delimited::has_known_header(head, &options) && (has_paths || !is_grid)
}

fn is_entry(line: &str) -> bool {
    !line.trim().is_empty() && !line.starts_with('#')
}

pub fn read(text: Text) -> Result<(Taxonomy, TaxonomyFormat), Fault> {
    let text = text.whole()?.replace('\u{a0}', " ");
    if text.trim_start().starts_with('<') {
        return Err(Problem::expected("a taxonomy, and markup only if it is SKOS", text).into());
    }
    let lines = || text.lines().filter(|line| is_entry(line)).map(unquote);
    let mark = ID_MARKS.into_iter().find(|mark| lines().all(|line| split_id(line, mark).is_some()));
    let entry = |line| {
        let (id, path) = mark.and_then(|mark| split_id(line, mark)).map_or((None, line), |(id, path)| (Some(id), path));
        Entry { id, names: unquote(path).split('>').collect(), synonyms: Vec::new() }
    };
    let taxonomy = paths::from_entries(lines().map(entry).collect())?;
    let format = if taxonomy.levels() > 1 { TaxonomyFormat::Paths } else { TaxonomyFormat::Flat };
    Ok((taxonomy, format))
}

fn split_id<'a>(line: &'a str, mark: &[&str]) -> Option<(&'a str, &'a str)> {
    let (id, path) = mark.iter().filter_map(|spelling| line.split_once(spelling)).min_by_key(|(id, _)| id.len())?;
    Some((id.trim(), path)).filter(|(id, _)| !id.is_empty() && !id.contains([' ', '>']))
}

/// A spreadsheet quotes a line that has a comma.
fn unquote(text: &str) -> &str {
    let text = text.trim();
    text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(text)
}
