//! The tag-only build loads no model that reads meaning, so no text has any.

use super::descent::Scored;
use super::{Candidate, Model, Signals};
use crate::InputRef;
use crate::features::Featurized;

pub(crate) struct Sense<'a>(&'a std::convert::Infallible);

impl Sense<'_> {
    pub fn surprise(&self) -> f32 {
        match *self.0 {}
    }

    pub fn add_signals(&self, _label: u32, _signals: &mut Signals) {}
}

impl Model {
    pub(super) fn sense(&self, _input: InputRef, _words: &Featurized) -> crate::Result<Option<Sense<'_>>> {
        Ok(None)
    }

    pub(super) fn add_missed(&self, _: &Sense, _: &Featurized, _allowed: Option<&[bool]>, _: &mut Vec<Scored>) {}

    pub(super) fn share_of_meaning(&self, _candidate: &Candidate, _rivals: &[Candidate]) -> Option<f32> {
        None
    }
}
