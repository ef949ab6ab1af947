//! Learning from one person's answers, on top of a trained model and without its corpus.
//!
//! Nothing is trained when an answer comes. It is logged and indexed, and each text to tag gets a small regression of
//! its own on the answered texts nearest to it (local learning). So the tags depend only on the model and the log: undo
//! is exact, the log serves any model, and a text that is like no answered one keeps its scores.

mod answer;
mod error;
mod evidence;
mod fusion;
mod index;
mod labels;
mod log;
mod reader;
mod regression;
mod standing;
mod state;

pub use answer::{MAX_LABEL_BYTES, MAX_STORED_BYTES, NewLabel};
pub use error::FeedbackError;
pub use evidence::AnswerEvidence;
pub(crate) use evidence::{Neighbourhood, Scores};
pub(crate) use labels::Labels;
pub use log::MAX_ANSWERS;
pub(crate) use standing::OwnLabel;

use crate::InputRef;
use crate::features::WordBlock;
use answer::{Answer, Phrase, Precedent};
use index::Index;
use log::Log;
use reader::Reader;
use standing::Standing;

/// The answers, and what follows from them for one model.
#[derive(Debug)]
pub(crate) struct Feedback {
    pub labels: Labels,
    log: Log,
    index: Index,
    standing: Standing,
}

impl Feedback {
    pub fn new(labels: Labels) -> Self {
        Self { standing: Standing::of(&[], &labels), labels, log: Log::of(Vec::new()), index: Index::default() }
    }

    /// Starts again from the bytes of [`Self::save`], or with no answers.
    pub fn restore(&mut self, words: &WordBlock, state: Option<&[u8]>) -> Result<(), FeedbackError> {
        self.log = Log::of(state.map(state::read).transpose()?.unwrap_or_default());
        self.index = Index::default();
        let reader = Reader::new(words);
        self.log.answers().iter().for_each(|answer| self.index.add(&answer.phrase, &reader));
        self.standing = Standing::of(self.log.answers(), &self.labels);
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.log.answers().is_empty()
    }

    /// The labels that only the answers give.
    pub fn own_labels(&self) -> &[OwnLabel] {
        &self.standing.own_labels
    }

    pub fn accept(&mut self, words: &WordBlock, text: InputRef, id: &str, new: &NewLabel) -> Result<(), FeedbackError> {
        let (answer, reader) = (Answer::new(text, id, true)?, Reader::new(words));
        let own = self.own_labels().iter().find(|own| own.id == id);
        let is_trained = self.labels.concept(id).is_some_and(|concept| self.labels.leaf(concept).is_some());
        let new = (!is_trained).then(|| new.checked(id, own.map(|own| &own.given), &self.labels)).transpose()?;
        let label = own.map(|own| own.concept).or(self.labels.concept(id));
        let precedent = self.precedent(&answer.phrase, label, &reader);
        self.push(Answer { new, precedent, ..answer }, &reader);
        Ok(())
    }

    pub fn reject(&mut self, words: &WordBlock, text: InputRef, id: &str) -> Result<(), FeedbackError> {
        let answer = Answer::new(text, id, false)?;
        if id.len() > MAX_LABEL_BYTES && self.labels.concept(id).is_none() {
            return Err(FeedbackError::LongLabel);
        }
        self.push(answer, &Reader::new(words));
        Ok(())
    }

    /// Whether there was an answer to take back.
    pub fn undo(&mut self, words: &WordBlock) -> bool {
        let Some((undone, restored)) = self.log.pop() else { return false };
        restored.inspect(|restored| self.index.add(&restored.phrase, &Reader::new(words)));
        self.index.remove(undone.phrase.key);
        self.standing = Standing::of(self.log.answers(), &self.labels);
        true
    }

    pub fn save(feedback: Option<&Self>) -> Vec<u8> {
        state::write(feedback.map_or(&[], |feedback| feedback.log.answers()))
    }

    fn push(&mut self, answer: Answer, reader: &Reader) {
        self.index.add(&answer.phrase, reader);
        if let Some(dropped) = self.log.push(answer, self.labels.are_exclusive) {
            self.index.remove(dropped.phrase.key);
        }
        self.standing = Standing::of(self.log.answers(), &self.labels);
    }

    fn precedent(&self, phrase: &Phrase, label: Option<u32>, reader: &Reader) -> Precedent {
        let nearest = self.index.nearest(&reader.read(&phrase.text).vector);
        let mut others = nearest.iter().filter(|(entry, _)| entry.phrase.key != phrase.key);
        let found = others.find_map(|(entry, cosine)| {
            let mut accepted = self.standing.accepted(entry.phrase.key).peekable();
            accepted.peek()?;
            Some(Precedent::new(regression::kernel(*cosine), accepted.any(|other| Some(other) == label)))
        });
        found.unwrap_or_default()
    }
}
