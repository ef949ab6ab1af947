//! Tagging: a text in, labels out.

use serde::{Deserialize, Serialize};

use super::descent::{DEFAULT_BEAM, OnLevel, Search};
use super::{Model, Rule, Shortlist};
use crate::features::{Featurized, Purpose};
use crate::{InputRef, Result};

/// The longest text that can be tagged: far beyond a book.
pub const MAX_TEXT_BYTES: usize = 16 << 20;

/// How to tag. The default gives the model's own decision.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", default)]
pub struct TagOptions {
    /// Give this many of the best labels, however unsure.
    pub top: Option<usize>,
    /// How many branches stay open at each level.
    pub beam: Option<usize>,
    /// Which children a text goes on to.
    pub rule: Rule,
    /// Give only tags this likely. In place of a less likely label, give the deepest branch above it that is.
    pub min_score: Option<f32>,
    /// Give only labels at or below these ids.
    pub within: Vec<String>,
    /// Give no label at or below these ids.
    pub exclude: Vec<String>,
    /// Someone is still typing, so a word at the very end of the text may be unfinished.
    pub typing: bool,
}

/// A label given to a text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Tag {
    /// The label as the corpus spells it.
    pub id: String,
    /// Its name in the taxonomy.
    pub name: String,
    /// The probability that it is right.
    pub score: f32,
    /// The names above it in the taxonomy, from the top level down to its parent.
    pub path: Vec<String>,
    /// The model was unsure of the label, and gives this branch above it instead.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub backed_off: bool,
}

/// Why a text cannot be tagged as asked.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum TagError {
    /// `within` or `exclude` names something that the model lacks.
    #[error("the model has no label or branch with the id \"{0}\"")]
    UnknownBranch(String),
    /// The beam is 0.
    #[error("the beam must keep at least 1 branch")]
    EmptyBeam,
    /// The minimum score is no probability.
    #[error("the minimum score must lie between 0 and 1")]
    MinScore,
    /// The text is past [`MAX_TEXT_BYTES`].
    #[error("the text has {0} bytes, and at most {MAX_TEXT_BYTES} can be tagged; split it")]
    TextTooLong(usize),
    /// The tree has no such node, or it is the root.
    #[error("the model has no classifier at node {0}")]
    UnknownNode(u32),
}

/// A tag before it is spelled out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Choice {
    pub position: u32,
    pub score: f32,
    /// The index of the candidate that it is, or that it stands in for.
    pub candidate: usize,
    pub backed_off: bool,
}

impl Model {
    /// The tags of a text, likeliest first. A text with nothing that the model knows gets none.
    pub fn tag<'a>(&self, input: impl Into<InputRef<'a>>, options: &TagOptions) -> Result<Vec<Tag>> {
        let shortlist = self.candidates(input, options)?;
        Ok(self.choose(&shortlist, options).iter().map(|choice| self.spell_out(choice)).collect())
    }

    /// Every label that was weighed for a text, likeliest first.
    pub fn candidates<'a>(&self, input: impl Into<InputRef<'a>>, options: &TagOptions) -> Result<Shortlist> {
        let input = input.into();
        self.rank(input, &self.featurize(input, Purpose { typing: options.typing, explaining: false })?, options, None)
    }

    pub(super) fn featurize(&self, input: InputRef, purpose: Purpose) -> Result<Featurized, TagError> {
        match input.bytes() {
            bytes if bytes > MAX_TEXT_BYTES => Err(TagError::TextTooLong(bytes)),
            _ => Ok(self.featurizer.featurize(input, purpose)),
        }
    }

    pub(super) fn rank(
        &self,
        input: InputRef,
        featurized: &Featurized,
        options: &TagOptions,
        on_level: Option<OnLevel>,
    ) -> Result<Shortlist> {
        #[cfg(feature = "feedback")]
        if let Some(around) = self.answers_around(input) {
            return self.rank_with_answers(&around, input, featurized, options, on_level);
        }
        self.rank_as_trained(input, featurized, options, on_level)
    }

    pub(super) fn rank_as_trained(
        &self,
        input: InputRef,
        featurized: &Featurized,
        options: &TagOptions,
        on_level: Option<OnLevel>,
    ) -> Result<Shortlist> {
        if options.beam == Some(0) {
            return Err(TagError::EmptyBeam.into());
        }
        if options.min_score.is_some_and(|score| !(0.0..=1.0).contains(&score)) {
            return Err(TagError::MinScore.into());
        }
        let allowed = self.allowed_nodes(options)?;
        let sense = self.sense(input, featurized)?;
        let sense = sense.as_ref();
        if !featurized.has_evidence && sense.is_none() {
            return Ok(Shortlist::default());
        }
        let usual_beam = DEFAULT_BEAM.max(options.top.unwrap_or(0));
        let wanted = (self.calibrator.shortlist as usize).max(options.top.unwrap_or(1)).max(1);
        let asked = Search {
            rule: options.rule,
            beam: options.beam.unwrap_or(usual_beam),
            allowed: allowed.as_deref(),
            wanted,
        };
        let mut scoring = self.scorer.scoring(&self.tree, &featurized.vector);
        let with_missed = |mut leaves, search: Search| {
            if let Some(sense) = sense.filter(|_| search.rule == Rule::Beam) {
                self.add_missed(sense, featurized, search.allowed, &mut leaves);
            }
            leaves
        };
        let leaves = with_missed(self.descend(scoring.as_mut(), asked, on_level), asked);
        if asked.rule == Rule::Beam && asked.beam >= usual_beam && asked.allowed.is_none() {
            return Ok(self.shortlist(featurized, sense, scoring.as_ref(), &leaves, None));
        }
        // Scores were calibrated against the rivals that the usual descent finds.
        let usual = Search { rule: Rule::Beam, beam: asked.beam.max(usual_beam), allowed: None, wanted };
        let usual =
            with_missed(self.descend(self.scorer.scoring(&self.tree, &featurized.vector).as_mut(), usual, None), usual);
        Ok(self.shortlist(featurized, sense, scoring.as_ref(), &usual, Some(&leaves)))
    }

    pub(crate) fn choose(&self, candidates: &Shortlist, options: &TagOptions) -> Vec<Choice> {
        let scores = candidates.iter().map(|candidate| candidate.score);
        let count = options.top.unwrap_or_else(|| match options.min_score {
            None => self.calibrator.tag_count(scores, self.calibrator.threshold),
            // Even a best label that is too unlikely for a tag may have a likely branch above it.
            Some(least) => self.calibrator.tag_count(scores, self.calibrator.threshold.min(least)).max(1),
        });
        let choices = candidates.iter().enumerate().take(count).filter_map(|(index, candidate)| {
            let position = self.tree.position(candidate.leaf);
            #[cfg(feature = "feedback")]
            let position = position.or_else(|| self.taxonomy.positions_of(candidate.label).first().copied());
            Some(Choice { position: position?, score: candidate.score, candidate: index, backed_off: false })
        });
        match options.min_score {
            Some(least) => self.back_off(choices.collect(), candidates, least, &options.within),
            None => choices.collect(),
        }
    }

    pub(crate) fn spell_out(&self, choice: &Choice) -> Tag {
        let concept = self.taxonomy.concept_at(choice.position);
        Tag {
            id: concept.id.clone(),
            name: concept.name.clone(),
            score: choice.score,
            path: self.taxonomy.names_above(choice.position),
            backed_off: choice.backed_off,
        }
    }
}
