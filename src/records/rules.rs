//! The rules under which records are decided.

use serde::Deserialize;

use super::{COMMON_NON_ANSWERS, Coder, NonAnswer};
use crate::Result;
use crate::corpus::Document;
use crate::model::TagError;

/// What a person may change while reviewing.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", default)]
pub struct Rules {
    /// The least score at which the model decides. Without one, the model's own decision holds.
    pub cutoff: Option<f32>,
    /// What people have decided.
    pub corrections: Vec<Document>,
    /// Texts, each with tags that a person judged wrong. One that the model would give such a tag goes to review.
    pub rejected: Vec<Document>,
    /// A line `answer`, or `answer => label`, for each non-answer. The common ones, unless given.
    pub non_answers: Option<String>,
}

impl Coder {
    /// Replaces the cut-off, the corrections and the non-answers.
    pub fn set_rules(&mut self, rules: &Rules) -> Result<()> {
        if rules.cutoff.is_some_and(|cutoff| !(0.0..=1.0).contains(&cutoff)) {
            return Err(TagError::MinScore.into());
        }
        self.cutoff = rules.cutoff;
        self.set_corrections(&rules.corrections);
        self.set_rejected(&rules.rejected);
        self.set_non_answers(&NonAnswer::parse_list(rules.non_answers.as_deref().unwrap_or(COMMON_NON_ANSWERS)));
        Ok(())
    }
}
