//! Who decides a record's labels: a person, a lookup or the model, in that order.

use rustc_hash::{FxHashMap, FxHashSet};

use super::known::{key, of_kind};
use super::labels::Labels;
use super::verdict::CANDIDATES;
use super::votes::Votes;
use super::{Decider, Doubt, NonAnswer, Suggestion, Verdict};
use crate::Input;
use crate::corpus::Document;
use crate::model::{Tag, TagOptions};
use crate::taxonomy::Taxonomy;

/// Decides records from what is known and what the model suggests. It stands beside a model, and never enters its file.
#[derive(Debug)]
pub struct Coder {
    /// The least score at which the model decides. Without one, the model's own decision holds.
    pub cutoff: Option<f32>,
    /// Whether the records are precomputed vectors. Set it before anything is added.
    pub is_precomputed: bool,
    options: TagOptions,
    pub(super) labels: Labels,
    /// `None` if the options allow none of a correction's labels.
    corrections: FxHashMap<u64, Option<Vec<u32>>>,
    /// The keys of texts, each with a tag that a person judged wrong for it.
    rejected: FxHashSet<(u64, String)>,
    non_answers: FxHashMap<u64, Vec<u32>>,
    known: FxHashMap<u64, Votes>,
}

impl Coder {
    /// A coder that knows nothing yet, for the labels of a model's taxonomy. The branches that `options` allow
    /// hold for every tag, whoever decides it.
    pub fn new(taxonomy: &Taxonomy, options: &TagOptions) -> Self {
        let (corrections, rejected, non_answers, known) = Default::default();
        Self {
            cutoff: None,
            is_precomputed: false,
            options: options.clone(),
            labels: Labels::new(taxonomy, options),
            corrections,
            rejected,
            non_answers,
            known,
        }
    }

    pub(super) fn key(&self, input: &Input) -> u64 {
        key(&*of_kind(input, self.is_precomputed))
    }

    /// Adds training rows to the lookup.
    pub fn add_known(&mut self, documents: &[Document]) {
        for document in documents.iter().filter(|document| !document.text.is_blank()) {
            let labels = self.labels.allowed(&document.labels);
            let weight = f64::from(document.weight.unwrap_or(1.0));
            if !labels.is_empty() && weight > 0.0 {
                self.known.entry(self.key(&document.text)).or_default().add(labels, weight);
            }
        }
    }

    /// Sets what people have decided. A correction without labels says that the text has none.
    pub fn set_corrections(&mut self, corrections: &[Document]) {
        let entry = |fix: &Document| {
            let allowed = self.labels.allowed(&fix.labels);
            let is_barred = allowed.is_empty() && fix.labels.iter().any(|label| !label.trim().is_empty());
            (self.key(&fix.text), (!is_barred).then_some(allowed))
        };
        self.corrections = corrections.iter().map(entry).collect();
    }

    /// Sets the tags that people have judged wrong, as the labels of their texts.
    pub fn set_rejected(&mut self, rejected: &[Document]) {
        let pairs = rejected.iter().flat_map(|one| one.labels.iter().map(|label| (self.key(&one.text), label.clone())));
        self.rejected = pairs.collect();
    }

    /// Sets the list of non-answers.
    pub fn set_non_answers(&mut self, list: &[NonAnswer]) {
        let entry = |answer: &NonAnswer| (key(&answer.text), self.labels.allowed(answer.label.as_slice()));
        self.non_answers = list.iter().map(entry).collect();
    }

    /// The rules that may touch any text.
    pub(super) fn general_rules(&self) -> (Option<f32>, FxHashMap<u64, Vec<u32>>) {
        (self.cutoff, self.non_answers.clone())
    }

    /// The keys of the texts that the other rules name.
    pub(super) fn named_texts(&self) -> Vec<u64> {
        self.corrections.keys().copied().chain(self.rejected.iter().map(|&(text, _)| text)).collect()
    }

    /// The verdict on a text.
    pub fn decide(&self, text: &Input, suggestion: &Suggestion) -> Verdict {
        let candidates = suggestion.candidates.clone();
        let decided = |tags, by| Verdict {
            tags,
            decided_by: Some(by),
            review: None,
            candidates: candidates.clone(),
            impression: None,
        };
        let doubted = |doubt, candidates| Verdict {
            tags: Vec::new(),
            decided_by: None,
            review: Some(doubt),
            candidates,
            impression: None,
        };
        let fields = || text.borrowed().fields().filter(|field| !field.trim().is_empty());
        if text.is_blank() {
            return doubted(Doubt::NoText, Vec::new());
        }
        let whole = key(text);

        match self.corrections.get(&whole) {
            None => {}
            Some(Some(labels)) => return decided(self.labels.tags(labels), Decider::Person),
            // The model must not overrule a person, nor a person break the limits.
            Some(None) => return doubted(Doubt::Disputed, candidates.clone()),
        }
        if let Some(first_field) = fields().next()
            && fields().all(|field| self.non_answers.contains_key(&key(field)))
        {
            let tags = self.labels.tags(&self.non_answers[&key(first_field)]);
            let is_coded = !tags.is_empty();
            let verdict = if is_coded { decided(tags, Decider::Lookup) } else { doubted(Doubt::NonAnswer, Vec::new()) };
            return Verdict { candidates: Vec::new(), ..verdict };
        }
        if let Some(votes) = self.known.get(&whole) {
            return match votes.winner() {
                Some(agreed) => decided(self.labels.tags(agreed), Decider::Lookup),
                None => doubted(Doubt::Disputed, self.rivals(&votes.ranked(), &candidates)),
            };
        }
        let verdict = match self.accepted(suggestion) {
            tags if tags.is_empty() => doubted(Doubt::Unsure, candidates.clone()),
            tags if tags.iter().any(|tag| self.rejected.contains(&(whole, tag.id.clone()))) => {
                doubted(Doubt::Disputed, candidates.clone())
            }
            tags => decided(tags, Decider::Model),
        };
        Verdict { impression: Some(suggestion.impression), ..verdict }
    }

    pub(super) fn accepted(&self, suggestion: &Suggestion) -> Vec<Tag> {
        let Some(cutoff) = self.cutoff else { return suggestion.tags.clone() };
        // A cut-off below the model's own threshold lets the best label through, within the other limits.
        let takes_best = suggestion.tags.is_empty() && self.options.top != Some(0);
        let offered = if takes_best { suggestion.candidates.get(..1) } else { Some(&suggestion.tags[..]) };
        let least = cutoff.max(self.options.min_score.unwrap_or(0.0));
        offered.into_iter().flatten().filter(|tag| tag.score >= least).cloned().collect()
    }

    /// The disputed labels with the model's scores, and then the model's other candidates.
    fn rivals(&self, disputed: &[&[u32]], candidates: &[Tag]) -> Vec<Tag> {
        let score = |tag: &Tag| candidates.iter().find(|other| other.id == tag.id).map_or(0.0, |other| other.score);
        let mut first: Vec<Tag> = self
            .labels
            .tags(&disputed[..disputed.len().min(CANDIDATES)].concat())
            .into_iter()
            .map(|tag| Tag { score: score(&tag), ..tag })
            .collect();
        first.sort_by(|a, b| b.score.total_cmp(&a.score));
        let mut rivals = Vec::<Tag>::new();
        for tag in first.iter().chain(candidates) {
            if rivals.len() < CANDIDATES && rivals.iter().all(|rival| rival.id != tag.id) {
                rivals.push(tag.clone());
            }
        }
        rivals
    }
}
