//! What spreadsheets and scripts leave in cells.

/// Whether a label looks like a mark for "no label".
pub(crate) fn is_placeholder(label: &str) -> bool {
    const WORDS: [&str; 11] =
        ["n/a", "#n/a", "na", "n.a.", "nan", "null", "none", "unknown", "tbd", "missing", "uncoded"];
    let label = label.trim();
    label.chars().all(|c| "*-?._–—".contains(c)) || WORDS.iter().any(|word| word.eq_ignore_ascii_case(label))
}

/// pandas writes `1.0` for `1` in a column that has blanks.
pub(crate) fn without_point(cell: &str) -> &str {
    cell.strip_suffix(".0").unwrap_or(cell)
}
