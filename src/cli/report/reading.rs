//! How files were understood.

use tagfall::corpus::{Hierarchy, Layout, Understood};
use tagfall::records::Tally;
use tagfall::table::Source;

use super::{count, number, printable, some_of, spelled};

pub fn corpus(file: &Understood) -> String {
    let mut lines = vec![format!("Read {}: {} ({})", file.source.file, count(file.rows, "row"), kind(&file.source))];
    let mut roles =
        format!("  text from {}; labels from {}", some_of(&file.text_columns), some_of(&file.label_columns));
    if !file.label_separator.is_empty() {
        roles += &format!(", split at {:?}", file.label_separator);
    }
    if file.hierarchy != Hierarchy::None {
        roles += &format!(", as {}", spelled(&file.hierarchy));
    }
    lines.push(roles);
    lines.extend(left_out(&file.source));
    if file.repeated_headers > 0 {
        lines.push(format!("  {} left out for repeating the header", count(file.repeated_headers, "row")));
    }
    if !file.restating_columns.is_empty() {
        lines.push(format!("  restating the label, and so no fair evidence: {}", some_of(&file.restating_columns)));
        lines.extend(
            file.label_names.is_empty().then(|| "  --name-column can take the labels' names from there".into()),
        );
    }
    for (label, rows) in &file.placeholders {
        let (label, rows) = (printable(label), count(*rows, "row"));
        lines.push(format!("  \"{label}\" ({rows}) looks like a placeholder; --ignore-label '{label}' leaves it out"));
    }
    lines.join("\n") + "\n"
}

pub fn records(source: &Source, layout: &Layout) -> String {
    let start =
        format!("Tagging {} ({}): text from {}", source.file, kind(source), some_of(&layout.text_names(source)));
    [start].into_iter().chain(left_out(source)).map(|line| line + "\n").collect()
}

/// What a tagged workbook will lack.
pub fn workbook(source: &Source) -> &'static str {
    match source.original {
        Some(_) if source.header_line.is_none() => "  the sheet has no header, so the added columns get no names\n",
        None if source.format.is_workbook() => {
            "  the output has this sheet's cells as text; save the file as .xlsx first to keep all else\n"
        }
        _ => "",
    }
}

/// The filters and tables that could not take in the added columns.
pub fn left_behind(ranges: &[String]) -> String {
    let line = |range| {
        format!(
            "  the filter or table at {range} cannot grow over the added columns; sorting by it leaves the tags behind\n"
        )
    };
    ranges.iter().map(line).collect()
}

/// The rows at the top that were not taken as records.
fn left_out(source: &Source) -> impl Iterator<Item = String> {
    let title = format!("  {} above the header taken as a title", count(source.title_rows, "row"));
    let guess = format!("  {} taken as the header", some_of(&source.columns));
    let more = format!("  {} below the names taken as part of the header", count(source.extra_header_rows, "row"));
    let notes =
        [(source.title_rows > 0, title), (source.extra_header_rows > 0, more), (source.is_header_guessed, guess)];
    let with_remedy =
        |(applies, note): (bool, String)| applies.then(|| note + "; --no-header reads every row as a record");
    notes.into_iter().filter_map(with_remedy)
}

fn kind(source: &Source) -> String {
    let sheet = source.sheet.as_ref().map(|sheet| format!("sheet \"{}\" of {}", printable(sheet), source.sheets.len()));
    let header = source.header_line.filter(|&line| line > 1).map(|line| format!("header on line {line}"));
    let no_header = (source.format.is_grid() && source.header_line.is_none()).then(|| "no header".into());
    let parts = [Some(spelled(&source.format)), source.encoding.map(String::from), sheet, header, no_header];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

pub fn tally(tally: &Tally) -> String {
    let parts = [
        (tally.by_model, "by the model"),
        (tally.by_lookup, "by lookup"),
        (tally.by_person, "by a person"),
        (tally.to_review, "to review"),
    ];
    let parts = parts.iter().filter(|(rows, _)| *rows > 0).map(|(rows, what)| format!(", {} {what}", number(*rows)));
    let counts = format!("{}{}\n", count(tally.rows, "row"), parts.collect::<String>().replacen(',', ":", 1));
    let unlike = "These rows are unlike the texts that the model was measured on, so its scores and its promised precision may \
                  not hold.\nCode 300 of them, chosen at random, and run: tagfall calibrate\n";
    counts + if tally.unlike { unlike } else { "" }
}
