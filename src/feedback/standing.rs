//! What a log comes to for one model. It is worked out afresh after each change.

use rustc_hash::FxHashMap;

use super::log::in_force;
use super::{Answer, Labels, NewLabel};

/// How much agreement is assumed before any is seen, in units of likeness.
const PRIOR_AGREEMENT: f32 = 3.0;
/// Where answers agree with their precedents this often, against what is expected, they have their full say.
const FULL_AGREEMENT: f32 = 0.85;
const LEAST_TRUST: f32 = 0.4;
/// Many fewer answers than this can cost the other labels little, however lopsided they are.
const MANY_ANSWERS: f32 = 100.0;

/// A label that only the answers give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OwnLabel {
    pub id: String,
    pub given: NewLabel,
    /// A branch of the model, or a number after those of its concepts.
    pub concept: u32,
}

/// An answer that is in force, and about something that the model has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    key: u64,
    pub concept: u32,
    pub is_accepted: bool,
}

#[derive(Debug)]
pub(super) struct Standing {
    pub own_labels: Vec<OwnLabel>,
    /// By their texts' keys.
    verdicts: Vec<Verdict>,
    /// How far like texts have had like answers, up to 1. Job titles that share a word seldom share a code.
    pub trust: f32,
    /// Of the texts whose labels so many answers should have come to by now, the share whose labels they have not.
    pub lopsidedness: f32,
}

impl Standing {
    pub fn of(answers: &[Answer], labels: &Labels) -> Self {
        let (own_labels, own_by_id) = own_labels(answers, labels);
        let (mut verdicts, mut agreed, mut expected) = (Vec::new(), PRIOR_AGREEMENT, PRIOR_AGREEMENT);
        for (answer, _) in answers.iter().zip(in_force(answers, labels.are_exclusive)).filter(|&(_, is)| is) {
            let own = own_by_id.get(answer.label.as_str()).map(|&at| own_labels[at].concept);
            let can_be_said = |&concept: &u32| !answer.is_accepted || labels.leaf(concept).is_some();
            let Some(concept) = own.or_else(|| labels.concept(&answer.label).filter(can_be_said)) else { continue };
            verdicts.push(Verdict { key: answer.phrase.key, concept, is_accepted: answer.is_accepted });
            let likeness = f32::from(answer.precedent.likeness) / 255.0;
            agreed += likeness * f32::from(answer.precedent.agrees);
            expected += likeness * (2.0 * likeness).min(1.0);
        }
        verdicts.sort_unstable_by_key(|verdict| (verdict.key, verdict.concept));
        let trust = (agreed / expected / FULL_AGREEMENT).clamp(LEAST_TRUST, 1.0);
        Self { own_labels, lopsidedness: lopsidedness(&verdicts, &labels.shares), verdicts, trust }
    }

    pub fn verdicts(&self, key: u64) -> impl Iterator<Item = Verdict> {
        let later = &self.verdicts[self.verdicts.partition_point(|verdict| verdict.key < key)..];
        later.iter().copied().take_while(move |verdict| verdict.key == key)
    }

    pub fn accepted(&self, key: u64) -> impl Iterator<Item = u32> {
        self.verdicts(key).filter(|verdict| verdict.is_accepted).map(|verdict| verdict.concept)
    }
}

/// In the order of their first answers, as their latest describe them; and the index of each id.
fn own_labels<'a>(answers: &'a [Answer], labels: &Labels) -> (Vec<OwnLabel>, FxHashMap<&'a str, usize>) {
    let (mut found, mut by_id) = (Vec::<(&str, &NewLabel, u32)>::new(), FxHashMap::default());
    let mut next = labels.concepts() as u32;
    for (id, given) in answers.iter().filter_map(|answer| Some((answer.label.as_str(), answer.new.as_ref()?))) {
        let concept = labels.concept(id);
        if concept.is_some_and(|concept| labels.leaf(concept).is_some()) {
            continue;
        }
        let at = *by_id.entry(id).or_insert_with(|| {
            found.push((id, given, concept.unwrap_or(next)));
            next += u32::from(concept.is_none());
            found.len() - 1
        });
        found[at].1 = given;
    }
    let owned =
        |(id, given, concept): (&str, &NewLabel, u32)| OwnLabel { id: id.into(), given: given.clone(), concept };
    (found.into_iter().map(owned).collect(), by_id)
}

fn lopsidedness(verdicts: &[Verdict], shares: &[f32]) -> f32 {
    let (mut is_answered, mut count) = (vec![false; shares.len()], 0.0);
    for verdict in verdicts.iter().filter(|verdict| verdict.is_accepted) {
        count += 1.0;
        if let Some(is_answered) = is_answered.get_mut(verdict.concept as usize) {
            *is_answered = true;
        }
    }
    let due: f32 = shares.iter().map(|share| share * (1.0 - libm::expf(-count * share))).sum();
    let reached: f32 = shares.iter().zip(is_answered).map(|(share, is_answered)| share * f32::from(is_answered)).sum();
    if reached >= due { 0.0 } else { (1.0 - reached / due) * (1.0 - libm::expf(-count / MANY_ANSWERS)) }
}
