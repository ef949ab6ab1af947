//! The texts that a teacher labels.

use rustc_hash::FxHashSet;

use crate::corpus::{Corpus, Document, Layout, ReadOptions};
use crate::table::{Row, Source};
use crate::train::Plan;
use crate::{Result, split};

/// The texts of a file that stands beside a corpus, and how they were found: as those of records to tag are. `main` are the
/// corpus's options, with its text columns as the model's.
pub fn unlabelled_documents(source: &Source, rows: &[Row], main: &ReadOptions) -> Result<(Vec<Document>, Layout)> {
    let options = ReadOptions {
        text_columns: main.beside(source).text_columns,
        model_fields: main.model_fields.clone(),
        group_column: main.group_column.clone().filter(|name| source.column(name).is_ok()),
        ..ReadOptions::default()
    };
    let layout = Layout::unlabelled(source, rows, &options)?;
    Ok((rows.iter().zip(1..).map(|(row, number)| layout.document(row, number)).collect(), layout))
}

/// The distinct texts of `unlabelled`, or else of the corpus's rows that training skips. Any labels that they have are
/// dropped. So are the near-duplicates of examples: the user has labelled those, and a fold may hold them out.
pub(super) fn gather(plan: &Plan, corpus: &Corpus, unlabelled: Option<&Corpus>) -> Vec<Document> {
    let examples = corpus.subset(plan.labelled.examples.iter().map(|example| example.row)).documents;
    let mut seen: FxHashSet<String> = examples.iter().map(|example| example.text.borrowed().passage()).collect();
    let is_new = |row: &&Document| row.weight != Some(0.0) && seen.insert(row.text.borrowed().passage());
    let rows = unlabelled.unwrap_or(corpus).documents.iter().filter(|row| !row.text.is_blank()).filter(is_new);
    let rows = rows.map(|row| Document { text: row.text.clone(), group: row.group.clone(), ..Document::default() });

    let (first, all) = (examples.len(), examples.into_iter().chain(rows).collect::<Corpus>());
    let groups = split::groups(&all);
    let labelled: FxHashSet<u64> = groups[..first].iter().copied().collect();
    let pool = all.documents.into_iter().zip(groups).filter(|(_, group)| !labelled.contains(group));
    pool.map(|(document, _)| document).collect()
}
