//! What a model is, at a glance.

use serde::Serialize;

use super::{Learner, Model};
use crate::text::{Language, TextSettings};
use crate::tree::Shape;

/// The facts about a model.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// The format of its file.
    pub format_version: u32,
    /// The version of the rules by which it cuts text into words.
    pub text_version: u32,
    /// Its algorithm.
    pub learner: Learner,
    /// How its labels are arranged.
    pub shape: Shape,
    /// Its stemmer.
    pub language: Language,
    /// Whether it reads character n-grams.
    pub ngrams: bool,
    /// Whether it reads word pairs.
    pub pairs: bool,
    /// How many stop words it leaves out.
    pub stop_words: usize,
    /// Whether it takes precomputed vectors in place of text.
    #[serde(rename = "readyVectors")]
    pub precomputed: bool,
    /// The columns that its training text came from.
    pub fields: Vec<String>,
    /// How many documents it was trained on.
    pub documents: u32,
    /// How many labels it can give.
    pub labels: usize,
    /// The levels of its taxonomy.
    pub taxonomy_levels: usize,
    /// The nodes of its tree, less the root: one binary classifier each.
    pub classifiers: usize,
    /// The inner nodes of its tree, with the root: one m-way classifier each.
    pub inner_nodes: usize,
    /// The levels of its tree.
    pub depth: usize,
    /// How many terms it knows.
    pub features: usize,
    /// How many weights it stores.
    pub weights: usize,
    /// The least score of a tag.
    pub threshold: f32,
    /// Whether its scores were fitted to be probabilities. If not, they only rank the labels.
    pub calibrated: bool,
    /// Whether it decides on one tag at most.
    pub single_label: bool,
    /// Whether it may hold words that stood in only one training text.
    pub keeps_rare_words: bool,
    /// Whether it holds vectors of training documents.
    pub holds_documents: bool,
    /// The name of the sentence encoder that it needs to tag, if it needs one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encoder: Option<String>,
}

impl Model {
    /// The facts about the model.
    pub fn summary(&self) -> Summary {
        let (words, no_text) = (self.featurizer.words(), TextSettings::default());
        let text = words.map_or(&no_text, |block| block.analyzer().settings());
        Summary {
            format_version: self.origin.format_version,
            text_version: text.version as u32,
            learner: self.origin.learner,
            shape: self.origin.shape,
            language: text.language,
            ngrams: text.ngrams,
            pairs: text.pairs,
            stop_words: text.stop_hashes.len(),
            precomputed: words.is_none(),
            fields: self.origin.fields.clone(),
            documents: self.origin.documents,
            labels: self.label_count(),
            taxonomy_levels: self.taxonomy.levels(),
            classifiers: self.tree.nodes().len() - 1,
            inner_nodes: self.tree.nodes().filter(|&node| !self.tree.is_leaf(node)).count(),
            depth: self.tree.depth(),
            features: self.featurizer.feature_count(),
            weights: self.scorer.weight_count(),
            threshold: self.calibrator.threshold,
            calibrated: self.calibrator.is_fitted,
            single_label: self.calibrator.single_label,
            keeps_rare_words: self.origin.keeps_rare_words,
            holds_documents: self.origin.learner.holds_documents(),
            #[cfg(feature = "meaning")]
            encoder: self.encoder().map(|encoder| encoder.name.clone()),
            #[cfg(not(feature = "meaning"))]
            encoder: None,
        }
    }

    /// Whether each concept of the taxonomy is a label that the model can give, and not only a branch.
    pub fn is_label(&self) -> Vec<bool> {
        let mut is_label = vec![false; self.taxonomy.concepts().len()];
        let labels = self.tree.nodes().filter_map(|node| self.tree.label(node, &self.taxonomy));
        #[cfg(feature = "feedback")]
        let labels = labels.chain(self.own_labels());
        labels.for_each(|label| is_label[label as usize] = true);
        is_label
    }

    /// The number of training documents that each concept labels.
    pub fn label_counts(&self) -> &[u32] {
        &self.label_counts
    }

    pub(crate) fn label_count(&self) -> usize {
        self.is_label().into_iter().filter(|&is_label| is_label).count()
    }
}
