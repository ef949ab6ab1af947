//! Kinds of text that are not read. Line by line, each would pass for a list of labels.

const OPENINGS: [(&str, &str); 12] = [
    ("```", "Markdown"),
    ("// ", "source code, or JSON with comments"),
    ("%PDF", "a PDF document"),
    ("{\\rtf", "an RTF document"),
    ("format-version:", "an OBO ontology"),
    ("[Term]", "an OBO ontology"),
    ("*NEWRECORD", "a MeSH file other than the descriptors"),
    ("CREATE TABLE ", "SQL"),
    ("INSERT INTO ", "SQL"),
    ("=LDR ", "MARC"),
    ("PMID- ", "a corpus of MEDLINE records"),
    ("__label__", "a fastText corpus"),
];
/// No label's name has this many words.
const SENTENCE_WORDS: usize = 20;

/// What a text is, with its article, if it is of such a kind.
pub fn recognize(head: &str) -> Option<String> {
    let lines: Vec<&str> =
        head.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    let share =
        |test: fn(&str) -> bool| lines.iter().filter(|line| test(line)).count() as f64 / lines.len().max(1) as f64;
    let opening = OPENINGS.iter().find(|(opening, _)| lines.iter().any(|line| line.starts_with(opening)));
    if let Some(root) = root_element(head) {
        let is_page = ["html", "head", "body", "table"].iter().any(|tag| root.eq_ignore_ascii_case(tag));
        return Some(if is_page {
            format!("a web page (\"{}\")", words_of(head))
        } else {
            format!("XML of the kind <{root}>")
        });
    }
    let kind = if let Some((_, kind)) = opening {
        kind
    } else if lines.iter().any(|line| line.contains("|-") && line.chars().all(|letter| "|-: ".contains(letter))) {
        "a Markdown table"
    } else if share(is_yaml_opening) > 0.1 || share(is_yaml_field) > 0.5 {
        "YAML"
    } else if share(is_sentence) > 0.5 {
        "running text"
    } else {
        return None;
    };
    Some(kind.to_owned())
}

/// The name of the first element, if a text is markup. `<http://…>` is none.
pub(super) fn root_element(text: &str) -> Option<&str> {
    let mut rest = text.trim_start();
    while rest.starts_with("<?") || rest.starts_with("<!") {
        let end = if rest.starts_with("<!--") { rest.find("-->")? } else { 1 };
        rest = &rest[end + rest[end..].find('<')?..];
    }
    let name = rest.strip_prefix('<')?.split(|letter: char| letter == '>' || letter.is_whitespace()).next()?;
    let is_name = name.starts_with(char::is_alphabetic) && name.len() < 80 && !name.contains("://");
    let is_markup =
        text.contains("</") || text.contains("/>") || text.contains("xmlns") || rest.len() < text.trim_start().len();
    (is_name && is_markup).then(|| name.trim_end_matches('/'))
}

/// The first words between the tags, which on a server's error page say what went wrong.
fn words_of(page: &str) -> String {
    let texts = page.split('<').filter_map(|piece| Some(piece.split_once('>')?.1));
    texts.flat_map(str::split_whitespace).take(8).collect::<Vec<_>>().join(" ").chars().take(60).collect()
}

fn is_yaml_opening(line: &str) -> bool {
    line.ends_with(':') && !line.contains([',', ';', '\t'])
}

fn is_yaml_field(line: &str) -> bool {
    let key = line.trim_start_matches("- ").split_once(": ").map(|(key, _)| key);
    key.is_some_and(|key| key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_'))
}

fn is_sentence(line: &str) -> bool {
    let starts_with_word = line.split_whitespace().next().is_some_and(|word| word.chars().all(char::is_alphabetic));
    let has_cells = line.contains(['\t', ';', '>', '|']) || line.matches(',').count() > line.matches(", ").count();
    starts_with_word && !has_cells && line.ends_with('.') && line.split_whitespace().count() >= SENTENCE_WORDS
}
