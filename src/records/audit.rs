//! The precision of the model's tags on one file, from a random sample that a person checks.
//!
//! Every automatic tag of every row has a fixed place in a random order, and the sample is the longest start of that
//! order that has been judged. So it stays a fair sample when the cut-off or the corrections change.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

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

/// An automatic tag: the index of its text, its own among [`Batch::tags`], and its score.
type Automatic = (usize, usize, f32);

impl Batch {
    /// Sums up the judgements, and draws the next tag.
    pub fn audit(&self, judgements: &[Judgement]) -> Audit {
        let (order, answers) = self.draw_tags(judgements);
        let checked = answers.len();
        let share = answers.iter().filter(|&&is_right| is_right).count() as f64 / checked.max(1) as f64;
        let next = order.get(checked).map(|&(text, tag, score)| Question {
            text: self.texts[text].text.clone(),
            tag: Tag { score, ..self.tags[tag].clone() },
        });
        let precision = match next {
            None if checked > 0 => Interval { value: share, lower: share, upper: share },
            _ => wilson(share, checked as f64, TWO_SIDED_95),
        };
        Audit { tags: order.len(), checked, precision, next }
    }

    /// The score of each tag of the sample, and whether it is right.
    pub fn checked(&self, judgements: &[Judgement]) -> Vec<(f32, bool)> {
        let (order, answers) = self.draw_tags(judgements);
        order.into_iter().map(|(.., score)| score).zip(answers).collect()
    }

    /// Every row's automatic tags in their random order, and the answers to the start that has been judged.
    fn draw_tags(&self, judgements: &[Judgement]) -> (Vec<Automatic>, Vec<bool>) {
        let text_of = |one: &Judgement| self.indices.get(&(self.coder.key(&one.text), false)).copied();
        let judged: FxHashMap<(usize, &str), bool> =
            judgements.iter().filter_map(|one| Some(((text_of(one)?, &*one.label), one.is_right))).collect();
        let answer = |text: usize, tag: usize| judged.get(&(text, &*self.tags[tag].id)).copied();
        // A judged tag stays in the sample once it is put right, or only the right ones would be left.
        let judged_tags = |&(text, _): &(usize, &str)| {
            let accepted = self.coder.accepted(&self.suggestion(&self.texts[text]));
            let tags = accepted.into_iter().map(|tag| (self.tag_indices[&(tag.id, tag.backed_off)], tag.score));
            (text, Vec::from_iter(tags.filter(|&(tag, _)| answer(text, tag).is_some())))
        };
        let judged_tags: FxHashMap<usize, Vec<(usize, f32)>> = judged.keys().map(judged_tags).collect();

        let mut order = Vec::new();
        for (row, &(_, text)) in (0..).zip(&self.rows) {
            let standing = &self.texts[text].standing;
            let is_automatic = standing.decided_by == Some(Decider::Model);
            let tags = if is_automatic { Some(&standing.tags) } else { judged_tags.get(&text) };
            let place = |tag: usize| xxh3_64_with_seed(self.tags[tag].id.as_bytes(), row);
            order.extend(tags.into_iter().flatten().map(|&(tag, score)| (place(tag), (text, tag, score))));
        }
        order.sort_unstable_by_key(|&(place, _)| place);
        let answers = order.iter().map_while(|&(_, (text, tag, _))| answer(text, tag)).collect();
        (order.into_iter().map(|(_, tag)| tag).collect(), answers)
    }
}
