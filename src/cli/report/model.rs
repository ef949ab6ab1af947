//! A model, and its tags.

use tagfall::model::{Summary, Tag};

use super::{count, number, size, some_of, spelled, table};

const UNCALIBRATED: &str = "not calibrated, so they only rank the labels; `tagfall calibrate` makes them probabilities";

/// What to say wherever a model's scores are shown.
pub fn caveat(model: &Summary) -> String {
    if model.calibrated { String::new() } else { format!("This model's scores are {UNCALIBRATED}.\n") }
}

pub fn summary(model: &Summary, bytes: usize) -> String {
    let mut terms = vec![format!("words (stemmer: {})", spelled(&model.language))];
    terms.extend(model.ngrams.then(|| "character 4-grams".into()));
    terms.extend(model.pairs.then(|| "word pairs".into()));
    terms.extend((model.stop_words > 0).then(|| format!("less {}", count(model.stop_words, "stop word"))));
    terms.extend(model.encoder.iter().map(|encoder| format!("meaning (encoder: {encoder})")));
    let terms = if model.precomputed { "precomputed vectors".into() } else { terms.join(", ") };
    let columns = if model.fields.is_empty() { String::new() } else { format!(", from {}", some_of(&model.fields)) };
    let tags = if model.single_label { "the best label, if its score is" } else { "every label whose score is" };
    let privacy = match (model.holds_documents, model.keeps_rare_words) {
        (true, _) => "holds a vector of each training text",
        (false, true) if model.encoder.is_some() => "keeps words and vectors of single training texts",
        (false, true) => "keeps words that stood in only one training text",
        (false, false) if model.text_version == 1 => "may give away rare names and a row of its corpus; train it again",
        (false, false) => "leaves out words that stood in only one training text, or in copies of one",
    };
    let (classifiers, depth) = (count(model.classifiers, "classifier"), count(model.depth, "level"));
    let rows = [
        ("Size", size(bytes)),
        ("Labels", format!("{}, in a taxonomy of {}", number(model.labels), count(model.taxonomy_levels, "level"))),
        ("Trained on", format!("{}{columns}", count(model.documents as usize, "text"))),
        ("Learner", spelled(&model.learner)),
        ("Shape", format!("{}: {classifiers} on {depth}", spelled(&model.shape))),
        ("Reads", terms),
        ("Holds", format!("{} for {}", count(model.weights, "weight"), count(model.features, "feature"))),
        ("Gives", format!("{tags} at least {:.2}", model.threshold)),
        ("Scores", if model.calibrated { "probabilities" } else { UNCALIBRATED }.into()),
        ("Privacy", privacy.into()),
    ];
    table("ll", [""; 2], rows.map(|(name, value)| [name.into(), value]))
}

pub fn tags(tags: &[Tag]) -> String {
    let row = |tag: &Tag| {
        let path = if tag.path.is_empty() { String::new() } else { format!("in {}", tag.path.join(" > ")) };
        let branch = if tag.backed_off { " (a branch)" } else { "" };
        [format!("{:.2}", tag.score), format!("{}{branch}", label(&tag.id, &tag.name)), path]
    };
    table("rll", [""; 3], tags.iter().map(row))
}

/// A label's id, and its name if that says more.
pub fn label(id: &str, name: &str) -> String {
    if id.ends_with(name) { id.to_owned() } else { format!("{id} {name}") }
}
