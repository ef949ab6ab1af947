//! How a taxonomy was understood.

use tagfall::taxonomy::{TaxonomyColumns, TaxonomyFormat, TaxonomyUnderstood};

use super::{count, printable, some_of};

/// How many links or lines are named.
const SHOWN: usize = 5;

pub fn understood(name: &str, taxonomy: &TaxonomyUnderstood) -> String {
    let format = match taxonomy.format {
        TaxonomyFormat::Parents => "parent table",
        TaxonomyFormat::Paths => "paths",
        TaxonomyFormat::Outline => "outline",
        TaxonomyFormat::Prefixes => "nested codes",
        TaxonomyFormat::Flat => "flat list",
        TaxonomyFormat::Mesh => "MeSH trees",
        TaxonomyFormat::Skos => "SKOS",
    };
    let sheet = taxonomy.sheet.as_ref().map(|sheet| format!(", sheet \"{sheet}\"")).unwrap_or_default();
    let (concepts, levels) = (count(taxonomy.concepts, "concept"), count(taxonomy.levels, "level"));
    let mut lines = vec![format!("Read {name}: {concepts} on {levels} ({format}{sheet})")];
    lines.extend(taxonomy.columns.as_ref().map(roles));
    if let [used, others @ ..] = &taxonomy.languages[..]
        && !others.is_empty()
    {
        lines.push(format!("names in \"{used}\"; --taxonomy-language can choose {}", some_of(others)));
    }
    let example = |(id, path): &(String, String)| if id == path { path.clone() } else { format!("{path} ({id})") };
    lines.extend(taxonomy.examples.iter().map(|it| format!("such as {}", example(it))));
    if !taxonomy.unnamed.is_empty() {
        lines.push(format!("no name, or no row, for {}", some_of(&taxonomy.unnamed)));
    }
    lines.extend(left_out(taxonomy));
    lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n  ") + "\n"
}

fn roles(columns: &TaxonomyColumns) -> String {
    let roles = [
        ("ids", columns.id.as_slice()),
        ("names", columns.name.as_slice()),
        ("parents", columns.parent.as_slice()),
        ("levels", &columns.levels),
        ("synonyms", &columns.synonyms),
        ("other ids", &columns.aliases),
    ];
    let used = roles.iter().filter(|(_, names)| !names.is_empty());
    used.map(|&(role, names)| format!("{role} from {}", some_of(names))).collect::<Vec<_>>().join("; ")
}

fn left_out(taxonomy: &TaxonomyUnderstood) -> Vec<String> {
    let (links, notes) = (&taxonomy.dropped_links, &taxonomy.note_lines);
    let dropped =
        |(child, parent): &(String, String)| format!("dropped the link from {child} up to {parent}, to break a cycle");
    let mut lines: Vec<String> = links.iter().take(SHOWN).map(dropped).collect();
    if links.len() > SHOWN {
        lines.push(format!("dropped {} in all", count(links.len(), "link")));
    }
    if taxonomy.deprecated > 0 {
        lines.push(format!("{} left out", count(taxonomy.deprecated, "deprecated concept")));
    }
    if !notes.is_empty() {
        let numbers: Vec<String> = notes.iter().take(SHOWN).map(u64::to_string).collect();
        let more = if notes.len() > SHOWN { "…" } else { "" };
        lines.push(format!("{} left out as notes: {}{more}", count(notes.len(), "line"), numbers.join(", ")));
    }
    lines
}
