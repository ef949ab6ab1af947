//! Tagging a file of records, and reviewing it.

use js_sys::Function;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::convert::{Failure, Listener, Result, all_to_js, from_js, to_js};
use super::data::{TaxonomyData, taxonomy_from_js};
use crate::corpus::{Corpus, Labelled, ReadOptions};
use crate::model::{Model, Tag, TagOptions};
use crate::records::{self, Audit, Batch, Coder, Doubtful, Judgement, Rules, Spreadsheet, Tally, Verdict};
use crate::table::{self, Source};
use crate::taxonomy::Taxonomy;
use crate::train::{Settings, Suspect, suspects};

/// What to tag, and what is known beforehand.
#[derive(Deserialize, Tsify)]
pub struct BatchSetup {
    reading: ReadOptions,
    tagging: TagOptions,
    known: Corpus,
}

/// How a file of records was read.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BatchReport {
    /// The kind of file.
    source: Source,
    /// The columns taken as text.
    text_columns: Vec<String>,
}

/// How many distinct texts have been tagged.
#[derive(Serialize, Tsify)]
pub struct BatchProgress {
    done: usize,
    total: usize,
}

/// A row, and what becomes of it.
#[derive(Serialize, Tsify)]
pub struct TaggedRow {
    /// Its own id, or its number.
    id: String,
    /// Its text.
    text: String,
    #[serde(flatten)]
    verdict: Verdict,
}

/// The texts that need a person.
#[derive(Serialize, Tsify)]
pub struct ReviewQueue {
    /// How many there are.
    total: usize,
    /// The commonest.
    first: Vec<Doubtful>,
}

/// A file of records in the engine's memory.
#[wasm_bindgen]
pub struct LoadedBatch {
    batch: Batch,
    model: Model,
    tagging: TagOptions,
    /// Every label that a person may choose, which can be more than the model's.
    labels: Taxonomy,
}

#[wasm_bindgen]
impl LoadedBatch {
    #[wasm_bindgen(constructor)]
    pub fn new(
        model: &[u8],
        name: &str,
        bytes: &[u8],
        setup: &Ts<BatchSetup>,
        taxonomy: Option<Ts<TaxonomyData>>,
    ) -> Result<Self> {
        let model = Model::from_bytes(model)?;
        let BatchSetup { reading, tagging, known } = from_js(setup)?;
        let reading = ReadOptions { model_fields: model.summary().fields, ..reading };
        let labels = match taxonomy_from_js(taxonomy)? {
            Some(taxonomy) => Labelled::new(&known, Some(&taxonomy), false)?.taxonomy,
            None => model.taxonomy().clone(),
        };
        let mut coder = Coder::new(&labels, &tagging);
        coder.add_known(&known.documents);
        let batch = Batch::new(table::read(name, bytes, &reading.table())?, &reading, coder)?;
        Ok(Self { batch, model, tagging, labels })
    }

    pub fn report(&self) -> Ts<BatchReport> {
        let source = self.batch.source.clone();
        to_js(&BatchReport { text_columns: self.batch.layout.text_names(&source), source })
    }

    pub fn advance(&mut self, count: usize) -> Result<Ts<BatchProgress>> {
        let (done, total) = self.batch.advance(&self.model, &self.tagging, count)?;
        Ok(to_js(&BatchProgress { done, total }))
    }

    #[wasm_bindgen(js_name = setRules)]
    pub fn set_rules(&mut self, rules: &Ts<Rules>) -> Result<()> {
        Ok(self.batch.set_rules(&from_js(rules)?)?)
    }

    pub fn rows(&self, count: usize) -> Vec<Ts<TaggedRow>> {
        let rows = self.batch.verdicts().take(count);
        rows.map(|(document, verdict)| to_js(&TaggedRow { id: document.id, text: document.text, verdict })).collect()
    }

    pub fn tally(&self) -> Ts<Tally> {
        to_js(&self.batch.tally())
    }

    pub fn doubtful(&self, count: usize) -> Ts<ReviewQueue> {
        let (total, first) = self.batch.doubtful(count);
        to_js(&ReviewQueue { total, first })
    }

    pub fn audit(&self, judgements: Vec<Ts<Judgement>>) -> Result<Ts<Audit>> {
        Ok(to_js(&self.batch.audit(&judgements.iter().map(from_js).collect::<Result<Vec<_>>>()?)))
    }

    pub fn search(&self, query: &str, count: usize) -> Vec<Ts<Tag>> {
        all_to_js(&records::search_labels(&self.labels, query, count))
    }

    pub fn export(&self, as_xlsx: bool) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let sheet = if as_xlsx { Spreadsheet::xlsx(&mut bytes) } else { Spreadsheet::csv(&mut bytes, true) };
        sheet.and_then(|sheet| self.batch.export(sheet)).map_err(|error| Failure::new("TOO_LARGE", error))?;
        Ok(bytes)
    }
}

#[wasm_bindgen(js_name = commonNonAnswers)]
pub fn common_non_answers() -> String {
    records::COMMON_NON_ANSWERS.to_owned()
}

#[wasm_bindgen(js_name = applyCorrections)]
pub fn apply_corrections(corpus: &Ts<Corpus>, corrections: &Ts<Corpus>) -> Result<Ts<Corpus>> {
    let mut corpus = from_js(corpus)?;
    records::apply_corrections(&mut corpus, &from_js(corrections)?.documents, None);
    Ok(to_js(&corpus))
}

#[wasm_bindgen(js_name = findSuspects)]
pub fn find_suspects(
    corpus: &Ts<Corpus>,
    taxonomy: Option<Ts<TaxonomyData>>,
    settings: &Ts<Settings>,
    most: usize,
    on_progress: &Function,
) -> Result<Vec<Ts<Suspect>>> {
    let (corpus, taxonomy, settings) = (from_js(corpus)?, taxonomy_from_js(taxonomy)?, from_js(settings)?);
    let listener = Listener(on_progress);
    Ok(all_to_js(&suspects(&corpus, taxonomy.as_ref(), &settings, most, &|progress| listener.tell(&progress))?))
}
