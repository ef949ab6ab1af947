//! How the time and memory of grouping grow.

use tagfall::corpus::Corpus;
use tagfall::reduce::{Counted, ReduceSettings, Update, Weighting, group_to_keep};

use crate::Result;
use crate::corpora::Corpora;
use crate::measure::measured;
use crate::page::table;

pub fn run(corpora: &Corpora) -> Result<String> {
    let medline = corpora.split("medline", "train")?;
    let lvq = Update::Lvq { rate: ReduceSettings::default().rate };
    let mut rows = vec![format!("medline | LVQ | {}", group(&medline, lvq)?)];
    rows.push(format!("medline | mean | {}", group(&medline, Update::Mean)?));

    let yso = corpora.split("yso", "train")?;
    for times in [1, 2, 5, 10] {
        rows.push(format!("yso | LVQ | {}", group(&yso.subset(0..times * medline.documents.len()), lvq)?));
    }
    Ok(table("Corpus | Method | Documents | Distance | Groups | Time (s) | Memory (MB)", 2, rows))
}

fn group(corpus: &Corpus, update: Update) -> Result<String> {
    let settings = ReduceSettings::default();
    let (grouped, spent) = measured(|| {
        let Counted { counts, labels, .. } = Counted::new(corpus, &settings)?;
        Ok(group_to_keep(&Weighting::Frequency.apply(&counts), &labels, update, settings.keep, &|_| {}))
    })?;
    let (documents, groups) = (grouped.arrivals.len(), grouped.representatives.rows());
    Ok(format!("{documents} | {:.3} | {groups} | {:.2} | {:.0}", grouped.distance, spent.seconds, spent.peak))
}
