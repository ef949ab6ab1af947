//! What an encoder gained, or might.

use tagfall::train::{EncoderGain, Report};

use super::{count, percent};

pub fn gain(report: &Report) -> String {
    let Some(EncoderGain { encoder, taught_texts, words_alone }) = &report.meaning else { return suggestion(report) };
    let role = match taught_texts {
        Some(texts) => {
            format!("{encoder} labelled {} to learn from, and is not needed to tag.", count(*texts, "more text"))
        }
        None => format!("The model needs {encoder} to tag."),
    };
    let verdict = match words_alone.as_ref().zip(report.estimate.as_ref()) {
        None => "There is no estimate of what it gained.".into(),
        Some((before, estimate)) => {
            let (before, after) = (before.value, estimate.evaluation.accuracy.value);
            let figures =
                format!("P@1 on your own labels is {}, against {} by words alone", percent(after), percent(before));
            match 100.0 * (after - before) {
                points if points >= 0.05 => format!("It gained {points:.1} points: {figures}."),
                _ => format!("It gained nothing: {figures}. Train without it."),
            }
        }
    };
    format!("\n{role}\n{verdict}\n")
}

fn suggestion(report: &Report) -> String {
    let advice = "\nThere are few examples for each label. If you have texts without labels, a sentence encoder can teach \
                  from them:\n  --teacher Xenova/all-MiniLM-L6-v2 --unlabelled FILE   (downloads 24 MB once; the model stays small)\n";
    if report.suggests_encoder() { advice.into() } else { String::new() }
}
