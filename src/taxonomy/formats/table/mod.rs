//! A table with a row for each concept. Its columns are told by what they are called and by what they hold.

mod branches;
mod build;
mod column;
mod depths;
mod heading;
mod ids;
mod ladder;
mod layout;
mod levels;
mod naming;
mod open;
mod parents;
mod sheet;
mod spelled_out;

use super::{Parsed, mesh};
use crate::OptionName;
use crate::table::{Fault, Format, Problem, Row, Source};
use crate::taxonomy::{TaxonomyFormat, TaxonomyOptions, TaxonomyUnderstood};
use column::Column;
use heading::Heading;
use layout::{Choices, Layout, Tree};
pub(super) use open::{open, table_options};

pub fn read(bytes: &[u8], format: Option<Format>, options: &TaxonomyOptions) -> Result<Parsed, Fault> {
    let (source, rows) = open(bytes, format, options)?;
    from_rows(source, rows, None, options)
}

pub(super) fn is_column_name(cell: &str) -> bool {
    // A concept's URI may well hold such a word as "id" or "example".
    !cell.contains("://") && Heading::new(cell, false).is_familiar()
}

/// `nesting` is each row's depth, if the file itself nests them.
pub(super) fn from_rows(
    mut source: Source,
    mut rows: Vec<Row>,
    mut nesting: Option<Vec<usize>>,
    options: &TaxonomyOptions,
) -> Result<Parsed, Fault> {
    if rows.is_empty() {
        return Err(Problem::expected("a taxonomy's concepts", "").into());
    }
    let mut note_lines = Vec::new();
    if nesting.is_none() && !matches!(source.format, Format::Json | Format::Jsonl) {
        note_lines = sheet::remove_notes(&source, &mut rows);
        if options.chosen_columns().next().is_none() {
            nesting = depths::straighten(&mut rows);
            nesting.iter().for_each(|_| source.columns = vec!["code".into(), "name".into()]);
        }
        for column in 0..source.columns.len() {
            sheet::remove_footnote_marks(&mut rows, column);
            sheet::remove_points(&mut rows, column);
        }
    }
    let choices = Choices::new(&source, options)?;
    let columns = sheet::columns(&source, &rows, options.language.as_deref(), &choices.columns())?;
    let mut layout = Layout::find(&columns, choices, nesting)?;
    let parents = if let Tree::Parents(parents) = &layout.tree { Some(parents.column) } else { None };
    layout.id.into_iter().chain(parents).try_for_each(sheet::refuse_rounded)?;
    let report = |layout: &Layout, format| TaxonomyUnderstood {
        sheet: source.sheet.clone(),
        columns: Some(layout.report(&source)),
        ..TaxonomyUnderstood::of(format)
    };
    if let (Tree::MeshNumbers(numbers), Some(headings)) = (&layout.tree, layout.name) {
        let taxonomy = mesh::read(&rows, headings.index, numbers.index)?;
        return Ok((taxonomy, TaxonomyUnderstood { note_lines, ..report(&layout, TaxonomyFormat::Mesh) }));
    }

    let (mut graph, concepts, format) = layout.build(&rows)?;
    for (column, is_deprecated) in columns.iter().filter_map(|column| Some((column, sheet::deprecation(column)?))) {
        graph
            .deprecated
            .extend((0..rows.len()).filter(|&row| is_deprecated(column.value(row))).filter_map(|row| concepts[row]));
    }
    note_lines.extend(rows.iter().zip(&concepts).filter(|(_, concept)| concept.is_none()).map(|(row, _)| row.line));
    note_lines.sort_unstable();
    layout.forget_unused(&graph);
    let understood = TaxonomyUnderstood { note_lines, deprecated: graph.deprecated.len(), ..report(&layout, format) };
    Ok((graph.finish()?, understood))
}

fn unclear<'a>(role: &'static str, option: OptionName, columns: impl IntoIterator<Item = &'a Column<'a>>) -> Problem {
    let mut columns: Vec<&Column> = columns.into_iter().collect();
    columns.sort_by_key(|column| column.index);
    Problem::UnclearColumn { role, option, columns: columns.iter().map(|column| column.name.to_owned()).collect() }
}
