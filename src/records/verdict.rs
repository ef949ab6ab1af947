//! What becomes of a record.

use serde::Serialize;

use crate::model::{Impression, Measured, Model, Profile, Tag, TagOptions};
use crate::{Input, Result};

/// How many candidates a record gets.
pub(super) const CANDIDATES: usize = 3;

/// What gave a record its tags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Decider {
    /// A correction.
    Person,
    /// A clear majority of training rows, or the label chosen for a non-answer.
    Lookup,
    /// The model.
    Model,
}

/// Why a record needs a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    /// The model has no label that is likely enough.
    Unsure,
    /// Training rows with this text disagree, a person judged its tag wrong, or its correction lies outside the allowed branches.
    Disputed,
    /// It is on the list of non-answers.
    NonAnswer,
    /// It has no text.
    NoText,
}

/// What the model alone makes of a text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Suggestion {
    /// Its tags.
    pub tags: Vec<Tag>,
    /// Its best labels, however unsure.
    pub candidates: Vec<Tag>,
    /// What it looked like to the model.
    pub impression: Impression,
}

impl Suggestion {
    /// Tags a text, and keeps the runners-up of the same descent.
    pub fn new(model: &Model, text: &Input, options: &TagOptions) -> Result<Self> {
        let weighed = model.candidates(text, options)?;
        let tags = |options| model.choose(&weighed, options).iter().map(|choice| model.spell_out(choice)).collect();
        let best = TagOptions { top: Some(CANDIDATES), ..TagOptions::default() };
        Ok(Self { tags: tags(options), candidates: tags(&best), impression: weighed.impression() })
    }
}

/// What becomes of a record.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// Its tags; none if it needs review.
    pub tags: Vec<Tag>,
    /// What decided, unless it needs review.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decided_by: Option<Decider>,
    /// Why it needs review, if it does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub review: Option<Doubt>,
    /// The labels to choose from: the model's best, after any that training rows dispute.
    pub candidates: Vec<Tag>,
    /// What it looked like to the model, if it was left to the model.
    #[serde(skip)]
    pub impression: Option<Impression>,
}

/// How many rows went which way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    /// All of them.
    pub rows: usize,
    /// Those that the model decided.
    pub by_model: usize,
    /// Those that were looked up.
    pub by_lookup: usize,
    /// Those that a person decided.
    pub by_person: usize,
    /// Those that need review.
    pub to_review: usize,
    /// Whether the rows that were left to the model are unlike the texts that its scores and its promised precision were
    /// measured on. Calibrate it on a coded sample of them.
    pub unlike: bool,
    #[serde(skip)]
    profile: Profile,
}

impl Tally {
    /// With [`Self::unlike`] settled against what a model was calibrated on.
    pub fn compared_with(self, measured: &Measured) -> Self {
        Self { unlike: self.profile.is_unlike(measured), ..self }
    }

    /// Counts rows that share a verdict.
    pub fn add(&mut self, verdict: &Verdict, rows: usize) {
        self.count(verdict.decided_by, verdict.impression, rows);
    }

    pub(super) fn count(&mut self, decided_by: Option<Decider>, impression: Option<Impression>, rows: usize) {
        self.rows += rows;
        impression.into_iter().for_each(|impression| self.profile.add(impression, rows));
        *match decided_by {
            Some(Decider::Model) => &mut self.by_model,
            Some(Decider::Lookup) => &mut self.by_lookup,
            Some(Decider::Person) => &mut self.by_person,
            None => &mut self.to_review,
        } += rows;
    }
}
