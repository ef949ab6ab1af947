//! Tagging records: one at a time as they stream past, or a whole file that a person then reviews.

use std::io;
use std::sync::Arc;

use super::Dataset;
use crate::Result;
use crate::corpus::{Document, Labelled, Layout, ReadOptions};
use crate::eval::Rescaling;
use crate::model::{Model, Tag, TagOptions};
use crate::records::{Batch, Coder, Judgement, Rules, Suggestion, TaggedFile, Verdict, put_first};
use crate::table::{self, Row, Source};

/// The parts that a file's columns play are worked out from its first rows, since a stream has no others yet.
pub const LAYOUT_ROWS: usize = 2000;

/// A model, with what is known beside it.
pub struct RecordTagger {
    model: Arc<Model>,
    options: TagOptions,
    coder: Coder,
}

impl RecordTagger {
    /// A text among the `known` documents takes their label. Bad options are refused here, before any row is read.
    pub fn new(model: Arc<Model>, options: TagOptions, known: &Dataset, rules: &Rules) -> Result<Self> {
        model.tag("", &options)?;
        let with_known_labels = |taxonomy| Labelled::new(known.corpus(), Some(taxonomy), false);
        let labels = known.taxonomy().map(with_known_labels).transpose()?.map(|labelled| labelled.taxonomy);
        let mut coder = Coder::new(labels.as_ref().unwrap_or(model.taxonomy()), &options);
        coder.is_precomputed = model.summary().precomputed;
        coder.add_known(&known.corpus().documents);
        coder.set_rules(rules)?;
        Ok(Self { model, options, coder })
    }

    /// How to read records for this model. They have its text columns, and need have no labels.
    pub fn reading(&self, options: &ReadOptions) -> ReadOptions {
        ReadOptions { model_fields: self.model.summary().fields, label_columns: Vec::new(), ..options.clone() }
    }

    /// The part that each column of a file plays, by its first rows.
    pub fn layout(&self, source: &Source, rows: &[Row], options: &ReadOptions) -> Result<Layout> {
        Layout::unlabelled(source, &rows[..rows.len().min(LAYOUT_ROWS)], &self.reading(options))
    }

    /// The model.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// What becomes of a record.
    pub fn decide(&self, Document { text, .. }: &Document) -> Result<Verdict> {
        Ok(self.coder.decide(text, &Suggestion::new(&self.model, text, &self.options)?))
    }

    /// Reads a whole file. Nothing is tagged until [`RecordFile::advance`].
    pub fn open(self, name: &str, bytes: &[u8], options: &ReadOptions) -> Result<RecordFile> {
        let (source, rows) = table::read(name, bytes, &self.reading(options).table())?;
        let layout = self.layout(&source, &rows, options)?;
        let Self { model, options, coder } = self;
        Ok(RecordFile { batch: Batch::new(source, layout, rows, coder), model, options })
    }
}

/// A file of records in memory, with the model that tags it.
pub struct RecordFile {
    /// Its rows, and what has become of them.
    pub batch: Batch,
    model: Arc<Model>,
    options: TagOptions,
}

impl RecordFile {
    /// Shows the model up to `count` more distinct texts, and says how many it has seen, of how many.
    pub fn advance(&mut self, count: usize) -> Result<(usize, usize)> {
        self.batch.advance(&self.model, &self.options, count)
    }

    /// Among all that a person may choose, the labels whose name or id holds every word of a query.
    pub fn search(&self, query: &str, most: usize) -> Vec<Tag> {
        let is_given = |tag: &Tag| self.model.label(&tag.id).is_some_and(|label| label.taggable);
        put_first(self.batch.search(query, most), query, is_given)
    }

    /// The file of the model with its scores fitted to the checked sample, and the cut-off for it. That lets through no tag
    /// that the present one does not, so the sample stays a fair one.
    pub fn calibrate(&self, judgements: &[Judgement]) -> Result<(Vec<u8>, f64)> {
        let rescaling = Rescaling::fit(&self.batch.checked(judgements))?;
        let cutoff = rescaling.bar(self.batch.cutoff().unwrap_or(self.model.calibrator().threshold));
        // In whole percent, but 0.7 in single precision is not to become 0.71.
        Ok((rescaling.apply(&self.model), (f64::from(cutoff) * 100.0 - 1e-4).ceil().min(99.0) / 100.0))
    }

    /// The ranges, such as `A1:C9`, of the workbook's filters and tables that cannot take in the added columns.
    pub fn ranges_left_behind(&self) -> io::Result<Vec<String>> {
        Ok(TaggedFile::xlsx(io::sink(), &self.batch.source)?.ranges_left_behind().to_vec())
    }
}
