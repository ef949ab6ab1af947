//! The precision of the model's tags on one file, from a random sample that a person checks.
//!
//! Every automatic tag of every row has a fixed place in a random order, and the sample is the longest start of that
//! order that has been judged. So it stays a fair sample when the cut-off or the corrections change.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::known::key;
use super::{Batch, Decider};
use crate::Input;
use crate::eval::{Interval, TWO_SIDED_95, wilson};
use crate::model::Tag;

/// What a person made of an automatic tag.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    /// The text.
    pub text: Input,
    /// The tag's id.
    pub label: String,
    /// Whether the tag is right.
    pub is_right: bool,
}

/// An automatic tag to be judged.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Question {
    /// The text.
    pub text: Input,
    /// Its tag.
    pub tag: Tag,
}

/// What the judgements so far show.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Audit {
    /// How many tags the model gave, over all rows.
    pub tags: usize,
    /// How many of them are in the sample. A judgement counts for each drawn row that has its text.
    pub checked: usize,
    /// The share that is right, with a 95% interval.
    pub precision: Interval,
    /// What to judge next, unless nothing is left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<Question>,
}

impl Batch {
    /// Sums up the judgements, and draws the next tag.
    pub fn audit(&self, judgements: &[Judgement]) -> Audit {
        let judged: FxHashMap<_, _> =
            judgements.iter().map(|one| ((self.coder.key(&one.text), &*one.label), one.is_right)).collect();
        let judged_texts: FxHashSet<u64> = judged.keys().map(|&(text, _)| text).collect();
        // A judged tag stays in the sample once it is put right, or only the right ones would be left.
        let automatic = self.texts.iter().map(|text| match self.verdict(text) {
            verdict if verdict.decided_by == Some(Decider::Model) => verdict.tags,
            _ if judged_texts.contains(&key(&text.text)) => {
                let mut tags = self.coder.accepted(&self.suggestion(text));
                tags.retain(|tag| judged.contains_key(&(key(&text.text), &*tag.id)));
                tags
            }
            _ => Vec::new(),
        });
        let automatic: Vec<Vec<Tag>> = automatic.collect();
        let mut order = Vec::new();
        for (row, &(_, text)) in (0..).zip(&self.rows) {
            order.extend(automatic[text].iter().map(|tag| (xxh3_64_with_seed(tag.id.as_bytes(), row), text, tag)));
        }
        order.sort_by_key(|&(place, ..)| place);

        let answers = order.iter().map_while(|&(_, text, tag)| judged.get(&(key(&self.texts[text].text), &*tag.id)));
        let (checked, right) =
            answers.fold((0, 0), |(checked, right), &is_right| (checked + 1, right + usize::from(is_right)));
        let share = right as f64 / checked.max(1) as f64;
        let next = order
            .get(checked)
            .map(|&(_, text, tag)| Question { text: self.texts[text].text.clone(), tag: tag.clone() });
        let precision = match next {
            None if checked > 0 => Interval { value: share, lower: share, upper: share },
            _ => wilson(share, checked as f64, TWO_SIDED_95),
        };
        Audit { tags: order.len(), checked, precision, next }
    }
}
