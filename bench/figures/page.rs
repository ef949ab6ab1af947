//! Results as Markdown, and their places in docs/results/.

use std::fs;

use crate::Result;

/// Replaces what stands between a benchmark's two marks in a page.
pub fn publish(page: &str, name: &str, tables: &str) -> Result {
    let path = format!("{}/docs/results/{page}.md", env!("CARGO_MANIFEST_DIR"));
    let (text, open, close) = (fs::read_to_string(&path)?, format!("<!-- {name} -->"), format!("<!-- /{name} -->"));
    let (before, _) = text.split_once(&open).ok_or("the page lacks an opening mark")?;
    let (_, after) = text.split_once(&close).ok_or("the page lacks a closing mark")?;
    Ok(fs::write(path, format!("{before}{open}\n\n{tables}\n{close}{after}"))?)
}

/// A table. Its first `words` columns hold words, and the rest numbers.
pub fn table(header: &str, words: usize, rows: impl IntoIterator<Item = String>) -> String {
    let rules: Vec<&str> = (0..header.split('|').count()).map(|at| if at < words { "---" } else { "--:" }).collect();
    let lines = [header.to_owned(), rules.join(" | ")].into_iter().chain(rows);
    lines.map(|line| format!("| {line} |\n")).collect()
}

pub fn points(share: f64) -> String {
    format!("{:.1}", 100.0 * share)
}
