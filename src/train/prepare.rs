//! The first stage of a fit: from some examples to the nodes that have to be solved.

use super::Plan;
use super::problem::Problem;
use crate::features::{Featurizer, Selection};
use crate::model::{Calibrator, FORMAT_VERSION, Origin};
use crate::taxonomy::Taxonomy;
use crate::tree::{LabelledRows, Tree};

/// A fit that is ready to be solved.
pub struct Prepared {
    /// What is to be solved.
    pub problem: Problem,
    pub(super) scaffold: Scaffold,
}

/// All of a model but its tree and its weights.
pub(super) struct Scaffold {
    pub origin: Origin,
    pub featurizer: Featurizer,
    pub taxonomy: Taxonomy,
    /// For each concept of `taxonomy`, its index in the plan's.
    pub originals: Vec<u32>,
    pub label_counts: Vec<u32>,
    pub prior: Calibrator,
}

impl Plan {
    /// Prepares to train on some of the examples, and on the names of their labels. Nothing of the others is used, not
    /// even their words. `None` if that leaves no label.
    pub fn prepare(&self, examples: &[usize]) -> Option<Prepared> {
        let own_labels = |&example: &usize| &self.labelled.examples[example].labels;
        let mut labels: Vec<u32> = examples.iter().flat_map(own_labels).copied().collect();
        if !self.unseen_labels.is_empty() {
            // A label whose documents are all held out is then an unseen label like the others.
            labels.extend(&self.name_labels);
        }
        labels.sort_unstable();
        labels.dedup();
        labels.first()?;
        let (taxonomy, originals) = self.labelled.taxonomy.restricted_to(&labels);
        let mut renumbered = vec![0; self.labelled.taxonomy.concepts().len()];
        (0..).zip(&originals).for_each(|(new, &old)| renumbered[old as usize] = new);
        let renumber = |labels: &[u32]| labels.iter().map(|&label| renumbered[label as usize]).collect::<Vec<u32>>();

        let mut labels_by_row: Vec<Vec<u32>> = examples.iter().map(|example| renumber(own_labels(example))).collect();
        let mut label_counts = vec![0; originals.len()];
        labels_by_row.iter().flatten().for_each(|&label| label_counts[label as usize] += 1);
        let mut names = Vec::new();
        for (text, label) in (self.labelled.examples.len()..).zip(&self.name_labels) {
            if labels.binary_search(label).is_ok() {
                names.push(text);
                labels_by_row.push(renumber(&[*label]));
            }
        }
        let private = (!self.settings.keep_rare_words).then_some(&self.duplicates);
        let featurizer = Featurizer::fit(&self.extracted, Selection { documents: examples, names: &names, private });
        let matrix = featurizer.matrix(&self.extracted, &[examples, &names].concat());
        let rows = LabelledRows { matrix: &matrix, labels: &labels_by_row };
        let tree = Tree::build(self.shape, &taxonomy, &renumber(&labels), rows, self.settings.seed.into());

        let weights = self
            .weights
            .as_ref()
            .map(|weights| examples.iter().map(|&example| weights[example]).chain(names.iter().map(|_| 1.0)).collect());
        let origin = Origin {
            format_version: FORMAT_VERSION,
            learner: self.settings.learner,
            shape: self.shape,
            documents: examples.len() as u32,
            keeps_rare_words: self.settings.keep_rare_words,
            has_negatives: self.settings.unlabelled_as_negatives,
            fields: self.fields.clone(),
        };
        Some(Prepared {
            problem: Problem { weights, ..Problem::new(self, tree, &taxonomy, matrix, labels_by_row) },
            scaffold: Scaffold { origin, featurizer, taxonomy, originals, label_counts, prior: self.prior.clone() },
        })
    }
}
