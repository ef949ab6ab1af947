//! What a descent did, as plain data.

use serde::Serialize;

use super::descent::Scored;
use super::{Model, Rule, Tag, TagError, TagOptions};
use crate::features::{Featurized, Purpose};
use crate::tree::ROOT;
use crate::{InputRef, Result};

/// The whole descent of one text.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Explanation {
    /// The words of the text. Every list of shares follows this order.
    pub words: Vec<ExplainedWord>,
    /// One step for each level. None if the text has no evidence.
    pub steps: Vec<Step>,
    /// The same tags as tagging gives.
    pub tags: Vec<ExplainedTag>,
    /// How many nodes were scored.
    pub classifiers_run: usize,
    /// How many a flat model would have scored: one for each label.
    pub flat_classifiers: usize,
}

/// A word of the text.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ExplainedWord {
    /// As the text spells it.
    pub text: String,
    /// Which of several columns it stands in, from 0.
    pub column: u32,
    /// Where it starts in that text, in UTF-16 units as JavaScript counts.
    pub start: usize,
    /// Where it ends, likewise.
    pub end: usize,
    /// Whether the model knows it. An unknown word can still count, through its n-grams.
    pub known: bool,
    /// The known word that it was taken for: a typo, or the start of one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub read_as: Option<String>,
}

/// One level of a descent.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Step {
    /// 1 for the children of the root.
    pub level: usize,
    /// The nodes that were open.
    pub visits: Vec<Visit>,
}

/// An open node, and its children.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Visit {
    /// Its number in the tree; the root is 0.
    pub node: u32,
    /// Its children, in the taxonomy's order.
    pub children: Vec<Branch>,
}

/// A node whose classifier ran.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Branch {
    /// Its number in the tree.
    pub node: u32,
    /// Its id in the taxonomy. A learned group has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Its name in the taxonomy. A learned group has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Whether it is a label. A label with narrower ones is a branch, and a leaf of the same name below that.
    pub leaf: bool,
    /// How many leaves lie at or below it.
    pub labels: u32,
    /// The classifier's output: above 0 means yes.
    pub margin: f32,
    /// The margin as a number from 0 to 1.
    pub score: f32,
    /// The product of the scores from the root to here.
    pub path_score: f32,
    /// Whether the rule let the text into it. The beam lets it into every leaf.
    pub kept: bool,
}

/// A tag, and the words behind it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ExplainedTag {
    /// The tag.
    #[serde(flatten)]
    pub tag: Tag,
    /// The leaf that gave it.
    pub node: u32,
    /// That leaf's path score.
    pub path_score: f32,
    /// What each word added to the margins on its path.
    pub shares: Vec<f32>,
    /// In a model that tags with an encoder, how much of its lead over other labels is owed to meaning, from 0 to 1.
    /// The rest is owed to words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meaning_share: Option<f32>,
    /// The answers about its label that took part, nearest first. What they made of each word is in `shares`. If they alone
    /// gave the tag, `path_score` is 0, and so is `node` for a label that the model was not trained with.
    #[cfg(feature = "feedback")]
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<crate::feedback::AnswerEvidence>,
}

/// The arithmetic of one classifier: the bias and the shares add up to the margin.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct NodeExplanation {
    /// The margin of a text with no evidence.
    pub bias: f32,
    /// What each word adds.
    pub shares: Vec<f32>,
    /// The classifier's output.
    pub margin: f32,
    /// The training documents that voted, nearest first. Empty for a linear learner.
    pub neighbours: Vec<NeighbourEvidence>,
}

/// A training document that voted. The model has its vector and labels, not its text or id.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct NeighbourEvidence {
    /// Its cosine with the text.
    pub similarity: f32,
    /// Whether it voted for the node.
    pub agrees: bool,
    /// The names of its labels.
    pub labels: Vec<String>,
    /// What each word adds to the similarity.
    pub shares: Vec<f32>,
}

impl Model {
    /// Tags a text, and tells how.
    pub fn explain<'a>(&self, input: impl Into<InputRef<'a>>, options: &TagOptions) -> Result<Explanation> {
        let input = input.into();
        let featurized = self.featurize(input, Purpose { typing: options.typing, explaining: true })?;
        let mut steps = Vec::new();
        let mut record = |scored: &[Scored], open: &[Scored]| {
            let siblings = scored.chunk_by(|a, b| self.tree.parent(a.node) == self.tree.parent(b.node));
            let visits = siblings.map(|siblings| Visit {
                node: self.tree.parent(siblings[0].node),
                children: siblings.iter().map(|child| self.branch(child, open, options.rule)).collect(),
            });
            steps.push(Step { level: steps.len() + 1, visits: visits.collect() });
        };
        let candidates = self.rank(input, &featurized, options, Some(&mut record))?;

        let scoring = self.scorer.scoring(&self.tree, &featurized.vector);
        #[cfg(feature = "feedback")]
        let around = self.answers_around(input);
        let tags = self.choose(&candidates, options).into_iter().map(|choice| {
            let candidate = &candidates[choice.candidate];
            let mut by_entry = vec![0.0; featurized.vector.entries.len()];
            for node in self.tree.lineage(candidate.leaf) {
                by_entry.iter_mut().zip(scoring.arithmetic(node).shares).for_each(|(sum, share)| *sum += share);
            }
            let path_score = libm::expf(candidate.log_path_score);
            let tag = ExplainedTag {
                tag: self.spell_out(&choice),
                node: candidate.leaf,
                path_score,
                shares: featurized.by_word(&by_entry),
                meaning_share: self.share_of_meaning(candidate, candidates.rivals()),
                #[cfg(feature = "feedback")]
                answers: Vec::new(),
            };
            #[cfg(feature = "feedback")]
            if let Some(around) = &around {
                return tag.with_answers(around, candidate);
            }
            tag
        });
        Ok(Explanation {
            words: explained_words(input, &featurized),
            tags: tags.collect(),
            classifiers_run: steps.iter().flat_map(|step| &step.visits).map(|visit| visit.children.len()).sum(),
            flat_classifiers: self.label_count(),
            steps,
        })
    }

    /// The arithmetic of one node's classifier for a text, whether or not a descent would reach it.
    pub fn explain_node<'a>(&self, input: impl Into<InputRef<'a>>, node: u32) -> Result<NodeExplanation> {
        if node == ROOT || !self.tree.nodes().contains(&node) {
            return Err(TagError::UnknownNode(node).into());
        }
        let featurized = self.featurize(input.into(), Purpose { typing: false, explaining: true })?;
        let mut scoring = self.scorer.scoring(&self.tree, &featurized.vector);
        let parent = self.tree.parent(node);
        let margin = scoring.open(parent)[(node - self.tree.children(parent).start) as usize];
        let arithmetic = scoring.arithmetic(node);
        let neighbours = arithmetic.voters.iter().map(|voter| NeighbourEvidence {
            similarity: voter.similarity,
            agrees: voter.agrees,
            labels: voter.labels.iter().map(|&label| self.taxonomy.concepts()[label as usize].name.clone()).collect(),
            shares: featurized.by_word(&voter.shares),
        });
        Ok(NodeExplanation {
            bias: arithmetic.bias,
            shares: featurized.by_word(&arithmetic.shares),
            margin,
            neighbours: neighbours.collect(),
        })
    }

    fn branch(&self, scored: &Scored, open: &[Scored], rule: Rule) -> Branch {
        let Scored { node, margin, log_path_score } = *scored;
        let concept = self.tree.position(node).map(|position| self.taxonomy.concept_at(position));
        let leaf = self.tree.is_leaf(node);
        Branch {
            node,
            id: concept.map(|concept| concept.id.clone()),
            name: concept.map(|concept| concept.name.clone()),
            leaf,
            labels: self.tree.leaf_count(node),
            margin,
            score: libm::expf(self.origin.learner.log_score(margin)),
            path_score: libm::expf(log_path_score),
            kept: if leaf { rule.admits(margin) } else { open.binary_search_by_key(&node, |open| open.node).is_ok() },
        }
    }
}

fn explained_words(input: InputRef, featurized: &Featurized) -> Vec<ExplainedWord> {
    let (mut column, mut bytes, mut units) = (0, 0, 0);
    let words = featurized.words.iter().zip(&featurized.known).zip(&featurized.read_as);
    let explained = words.map(|((word, &known), read_as)| {
        let text = word.written(input);
        let before = &input.column(word.column)[if word.column == column { bytes } else { 0 }..word.span.start];
        let start = before.encode_utf16().count() + if word.column == column { units } else { 0 };
        (column, bytes, units) = (word.column, word.span.end, start + text.encode_utf16().count());
        ExplainedWord { text: text.to_owned(), column, start, end: units, known, read_as: read_as.clone() }
    });
    explained.collect()
}
