//! A concept a line, without a header: `A > B > C`, `7 - A > B > C`, `A00   Cholera`, or a name, which may be
//! indented. `#` starts a comment.

use super::codes::is_code;
use super::paths::{self, Paths};
use super::{Parsed, table};
use crate::table::formats::delimited;
use crate::table::{Fault, Problem, Row, Source, names};
use crate::taxonomy::{TaxonomyFormat, TaxonomyOptions, TaxonomyUnderstood};

/// What may stand between an id and its path, each in all its spellings: word processors change some dashes.
const ID_MARKS: [&[&str]; 5] = [&[" - ", " – ", " — "], &[" : ", ": "], &["\t"], &[";"], &[","]];
/// A line may begin with its number, its code and a flag.
const MAX_CODES: usize = 3;

/// A line's number and its text.
type Line<'a> = (u64, &'a str);

pub fn recognizes(head: &str, options: &TaxonomyOptions) -> bool {
    let lines: Vec<&str> = entries(head).into_iter().map(|(_, line)| line.trim()).collect();
    let share =
        |test: fn(&str) -> bool| lines.iter().filter(|line| test(line)).count() as f64 / lines.len().max(1) as f64;
    if share(has_cells) <= 0.5 && share(starts_with_code) > 0.5 {
        return true;
    }
    let as_table = table::table_options(options);
    let is_header = |line: &&str| {
        has_cells(line) && !line.contains('>') && line.starts_with(char::is_alphabetic) && table::is_column_name(line)
    };
    if delimited::has_known_header(head, &as_table) || lines.first().is_some_and(is_header) {
        return false;
    }
    // Only an id may stand beside a path, and before it.
    let are_paths = share(|line| line.contains('>') && !line.contains('<')) >= 0.25
        && share(|line| line.rsplit_once('>').is_some_and(|(_, last)| has_cells(last))) <= 0.1;
    let is_grid = share(has_cells) > 0.5
        || share(|line| line.contains(',')) == 1.0
        || share(|line| line.contains([';', '\t'])) > 0.5
        || delimited::recognizes(&lines.join("\n"), &as_table);
    (are_paths && as_table.chosen_columns.is_empty()) || !is_grid
}

/// Within a name, a space follows each comma.
fn has_cells(line: &str) -> bool {
    let in_names = line.matches(", ").count() + line.matches("; ").count();
    line.contains('\t') || line.matches([',', ';', '|']).count() > in_names
}

fn starts_with_code(line: &str) -> bool {
    line.split_once(' ').is_some_and(|(code, _)| is_code(code) && !code.contains([',', ';']))
}

fn entries(text: &str) -> Vec<Line<'_>> {
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty() && !line.starts_with('#')).collect()
}

pub fn read(text: &str, options: &TaxonomyOptions) -> Result<Parsed, Fault> {
    let text = text.replace('\u{a0}', " ");
    let mut lines = entries(&text);
    let mut split = split_codes(&lines);
    let is_heading = |&(_, line): &Line| table::is_column_name(line) || !line.contains(char::is_alphanumeric);
    let titles = lines.iter().take(4).take_while(|line| is_heading(line) && split_codes(&[**line]).is_none()).count();
    let mut note_lines = Vec::new();
    if split.is_none() && titles > 0 && lines.len() > titles + 1 {
        split = split_codes(&lines[titles..]);
        note_lines.extend(lines.drain(..split.as_ref().map_or(0, |_| titles)).map(|(number, _)| number));
    }
    let has_paths =
        |rows: &[Vec<&str>]| rows.iter().filter(|cells| cells[cells.len() - 1].contains('>')).count() * 10 > rows.len();
    let rows = split.unwrap_or_else(|| lines.iter().map(|&(_, line)| vec![content(line)]).collect());
    let (taxonomy, understood) =
        match has_paths(&rows) || (rows.iter().all(|cells| cells.len() == 1) && text.contains('>')) {
            true => read_paths(&lines, &rows)?,
            false => read_rows(&lines, rows, options)?,
        };
    Ok((taxonomy, TaxonomyUnderstood { note_lines, ..understood }))
}

fn read_paths(lines: &[Line], rows: &[Vec<&str>]) -> Result<Parsed, Fault> {
    let path = |cells: &Vec<_>| {
        let mut steps = paths::steps(cells[cells.len() - 1]);
        steps.last_mut().filter(|_| cells.len() > 1).into_iter().for_each(|last| last.id = cells[0]);
        steps
    };
    let mut tree = Paths::default();
    tree.add_all(&Vec::from_iter(rows.iter().map(path))).map_err(|(at, error)| Problem::from(error).at(lines[at].0))?;
    Ok((tree.graph.finish()?, TaxonomyUnderstood::of(TaxonomyFormat::Paths)))
}

/// As a table whose first column keeps the indentation.
fn read_rows(lines: &[Line], rows: Vec<Vec<&str>>, options: &TaxonomyOptions) -> Result<Parsed, Fault> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let columns = match width {
        1 => vec!["name".into()],
        2 => vec!["code".into(), "name".into()],
        _ => (1..=width).map(|number| format!("column {number}")).collect(),
    };
    let row = |(&(number, line), cells): (&Line, Vec<&str>)| {
        let mut cells: Vec<String> = cells.into_iter().map(String::from).collect();
        cells[0].insert_str(0, &line[..line.len() - line.trim_start().len()].replace('\t', "    "));
        Row::new(number, cells)
    };
    let rows = lines.iter().zip(rows).map(row).collect();
    let (taxonomy, mut understood) = table::from_rows(Source { columns, ..Source::default() }, rows, None, options)?;
    understood.columns.take_if(|columns| {
        !columns.all.iter().any(|name| names::is_positional(name)) && options.chosen_columns().next().is_none()
    });
    Ok((taxonomy, understood))
}

/// Each line as its codes and its text, if all begin with a code.
fn split_codes<'a>(lines: &[Line<'a>]) -> Option<Vec<Vec<&'a str>>> {
    let at_mark = |mark: &[&str]| {
        let split = |&(_, line): &Line<'a>| {
            let (id, rest) =
                mark.iter().filter_map(|it| content(line).split_once(it)).min_by_key(|(id, _)| id.len())?;
            let is_id = !id.trim().is_empty() && !id.trim().contains([' ', '>']);
            is_id.then(|| vec![id.trim(), unquote(rest)])
        };
        lines.iter().map(split).collect::<Option<Vec<_>>>()
    };
    ID_MARKS.into_iter().find_map(at_mark).or_else(|| split_at_spaces(lines))
}

fn split_at_spaces<'a>(lines: &[Line<'a>]) -> Option<Vec<Vec<&'a str>>> {
    let mut rows: Vec<Vec<&str>> = lines.iter().map(|&(_, line)| vec![content(line)]).collect();
    let first_word = |cells: &Vec<&'a str>| {
        cells[cells.len() - 1]
            .split_once(char::is_whitespace)
            .filter(|(word, _)| is_code(word.trim_end_matches(['.', ')'])))
    };
    for _ in 0..MAX_CODES {
        let Some(parts) = rows.iter().map(first_word).collect::<Option<Vec<_>>>() else { break };
        // Names in capitals may all begin with a short word.
        if parts.iter().filter(|(code, _)| code.contains(|letter: char| letter.is_ascii_digit())).count() * 2
            < parts.len()
        {
            break;
        }
        for (cells, (code, rest)) in rows.iter_mut().zip(parts) {
            cells.splice(cells.len() - 1.., [code.trim_end_matches(['.', ')']), rest.trim_start()]);
        }
    }
    let last = rows.first().map(|cells| cells.len() - 1).filter(|&last| last > 0)?;
    // A second column of text starts at one place in every line, which a long first one reaches without a gap.
    let starts =
        || rows.iter().filter_map(|cells| Some(cells[last].len() - cells[last].split_once("  ")?.1.trim_start().len()));
    let start = starts().next().filter(|&start| starts().filter(|&other| other == start).count() * 2 > rows.len());
    for cells in &mut rows {
        if let Some((short, long)) = start.and_then(|start| cells[last].split_at_checked(start)) {
            cells.splice(last.., [short, long]);
        }
    }
    Some(rows)
}

/// A line without its indentation and its bullet.
fn content(line: &str) -> &str {
    let line = unquote(line);
    ["- ", "* ", "• "].iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line)
}

/// A spreadsheet quotes a line that has a comma.
fn unquote(text: &str) -> &str {
    let text = text.trim();
    text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(text)
}
