//! The calibrators that training starts from, and that stay if no text can be held out.

use crate::model::{Calibrator, Signal};
use crate::train::Plan;

/// What a student's log-odds are worth when its teacher knew little but names. Fitted on four corpora's training splits.
const STUDENT_SLOPE: f32 = 0.6;
const STUDENT_OFFSET: f32 = -1.3;

/// A prior for words alone, with most of its weight moved to meaning.
pub(super) fn fused(of_words: &Calibrator) -> Calibrator {
    let mut weights = of_words.weights.map(|weight| 0.3 * weight);
    weights[Signal::MeaningLead as usize] = 0.7;
    weights[Signal::Likeness as usize] = 0.6;
    weights[Signal::Strangeness as usize] = -2.5;
    Calibrator { weights, ..of_words.clone() }
}

/// A student is as sure of its teacher's mistakes as of the rest, and a teacher without examples makes many.
pub(super) fn of_student(plan: &Plan) -> Calibrator {
    if plan.labelled.examples.len() >= plan.unseen_labels.len() {
        return plan.prior.clone();
    }
    let mut weights = plan.prior.weights.map(|weight| STUDENT_SLOPE * weight);
    weights[Signal::Constant as usize] += STUDENT_OFFSET;
    Calibrator { weights, ..plan.prior.clone() }
}
