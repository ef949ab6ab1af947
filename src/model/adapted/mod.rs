//! A model that takes answers. `feedback/` learns from them, and this joins that to the taxonomy and to tagging.

mod explain;
mod rank;

use super::{MAX_TEXT_BYTES, Model, TagError};
use crate::features::WordBlock;
use crate::feedback::{Feedback, FeedbackError, Labels, NewLabel, OwnLabel};
use crate::taxonomy::{Concept, MAX_DEPTH, Position, Taxonomy};
use crate::{InputRef, Result};

impl Model {
    /// Learns that a label is right for a text. If the model lacks the label, it is added as `new` describes it.
    pub fn accept<'a>(&mut self, text: impl Into<InputRef<'a>>, id: &str, new: &NewLabel) -> Result<()> {
        let text = within_limit(text.into())?;
        self.change(|feedback, words| feedback.accept(words, text, id, new))
    }

    /// Learns that a label, or a whole branch, is wrong for a text.
    pub fn reject<'a>(&mut self, text: impl Into<InputRef<'a>>, id: &str) -> Result<()> {
        let text = within_limit(text.into())?;
        self.change(|feedback, words| feedback.reject(words, text, id))
    }

    /// Takes back the latest answer, and says whether there was one.
    pub fn undo(&mut self) -> Result<bool> {
        self.change(|feedback, words| Ok(feedback.undo(words)))
    }

    /// The answers as bytes, which [`Self::restore_answers`] of any model takes. [`Self::to_bytes`] has none of them.
    pub fn save_answers(&self) -> Vec<u8> {
        Feedback::save(self.feedback.as_deref())
    }

    /// Puts saved answers, or none, in the place of the model's. If they are refused, it keeps its own.
    pub fn restore_answers(&mut self, state: Option<&[u8]>) -> Result<()> {
        self.change(|feedback, words| feedback.restore(words, state))
    }

    /// The concepts that are labels only by the answers.
    pub(super) fn own_labels(&self) -> impl Iterator<Item = u32> {
        self.feedback.iter().flat_map(|feedback| feedback.own_labels()).map(|own| own.concept)
    }

    /// The taxonomy and its counts as they were trained.
    pub(super) fn trained_labels(&self) -> (Taxonomy, &[u32]) {
        let Some(feedback) = &self.feedback else { return (self.taxonomy.clone(), &self.label_counts) };
        (extended(&self.taxonomy, &feedback.labels, &[]), &self.label_counts[..feedback.labels.concepts()])
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut Feedback, &WordBlock) -> Result<T, FeedbackError>) -> Result<T> {
        let words = self.featurizer.words().ok_or(FeedbackError::Precomputed)?;
        let feedback = self.feedback.get_or_insert_with(|| {
            Feedback::new(Labels::new(&self.taxonomy, &self.tree, &self.label_counts, self.calibrator.single_label))
                .into()
        });
        let before = feedback.own_labels().to_vec();
        let outcome = change(feedback, words)?;
        if feedback.own_labels() != before {
            self.taxonomy = extended(&self.taxonomy, &feedback.labels, feedback.own_labels());
            self.label_counts.resize(self.taxonomy.concepts().len(), 0);
        }
        Ok(outcome)
    }
}

fn within_limit(text: InputRef) -> Result<InputRef, TagError> {
    if text.bytes() > MAX_TEXT_BYTES { Err(TagError::TextTooLong(text.bytes())) } else { Ok(text) }
}

/// The trained part of a taxonomy, and after it the labels that it lacks. One whose parent is gone is at the top level.
fn extended(taxonomy: &Taxonomy, labels: &Labels, own: &[OwnLabel]) -> Taxonomy {
    let mut concepts = taxonomy.concepts()[..labels.concepts()].to_vec();
    let mut positions = taxonomy.positions()[..labels.positions].to_vec();
    for OwnLabel { id, given, concept } in own.iter().filter(|own| own.concept as usize >= labels.concepts()) {
        let parent = given.parent.as_ref().and_then(|id| labels.concept(id)).map(|it| taxonomy.positions_of(it)[0]);
        positions.push(Position { concept: *concept, parent: parent.filter(|&it| taxonomy.depth(it) < MAX_DEPTH) });
        concepts.push(Concept::new(id, given.name.as_ref().unwrap_or(id)));
    }
    Taxonomy::from_positions(concepts, positions).expect("leaves were added to a tree")
}
