//! Several files as one corpus, with its taxonomy.

use std::collections::BTreeMap;

use super::{Corpus, Hierarchy, ReadOptions, Understood, read};
use crate::Result;
use crate::table::{Fault, Problem, Row, Source, TableOptions};
use crate::taxonomy::{Concept, Taxonomy};
use crate::text::fold;

/// A corpus that grows by one file at a time.
#[derive(Clone, Debug, Default)]
pub struct Gathered {
    /// The documents of every file, in order.
    pub corpus: Corpus,
    /// How each file was read.
    pub files: Vec<Understood>,
}

impl Gathered {
    /// How to open the next file. The text columns of those before it reveal its header.
    pub fn table_options(&self, options: &ReadOptions) -> TableOptions {
        let mut table = options.table();
        table.expected_columns.extend_from_slice(&self.corpus.fields);
        table
    }

    /// Adds the rows of a file. Text columns are matched by name to those of the files before it.
    pub fn add(&mut self, (source, rows): (Source, Vec<Row>), options: &ReadOptions) -> Result<()> {
        let mut options = options.clone();
        if options.model_fields.is_empty() {
            options.model_fields.clone_from(&self.corpus.fields);
        }
        let (corpus, understood) = read::from_rows(source, rows, &options)?;
        if !self.files.is_empty() && corpus.is_precomputed() != self.corpus.is_precomputed() {
            return Err(Fault::from(Problem::MixedKinds).in_file(&understood.source.file));
        }
        if self.files.is_empty() {
            self.corpus.fields = corpus.fields;
        }
        self.corpus.documents.extend(corpus.documents);
        self.files.push(understood);
        Ok(())
    }

    /// The taxonomy that the labels themselves, and any column of their names, spell out.
    pub fn own_taxonomy(&self) -> Result<Option<Taxonomy>> {
        let labels = self.corpus.documents.iter().flat_map(|document| &document.labels).map(String::as_str);
        let hierarchy = self.files.iter().map(|file| file.hierarchy).find(|&hierarchy| hierarchy != Hierarchy::None);
        let taxonomy = match hierarchy {
            None if self.files.iter().all(|file| file.label_names.is_empty()) => return Ok(None),
            None => {
                let spellings: BTreeMap<String, &str> =
                    labels.map(|label| (fold(label.trim()), label.trim())).collect();
                Taxonomy::from_links(spellings.into_values().map(|label| Concept::new(label, label)).collect(), &[])?
            }
            Some(Hierarchy::Prefixes) => Taxonomy::from_prefixes(labels)?,
            Some(_) => Taxonomy::from_paths(labels)?,
        };
        let named = |concept: &Concept| {
            let name = self.files.iter().find_map(|file| file.label_names.get(&fold(&concept.id)));
            Concept { name: name.unwrap_or(&concept.name).clone(), ..concept.clone() }
        };
        Ok(Some(Taxonomy::from_positions(
            taxonomy.concepts().iter().map(named).collect(),
            taxonomy.positions().to_vec(),
        )?))
    }
}
