//! Answers that decline to answer. "Refused" is not a job in refuse collection.

/// The list to start from, as [`NonAnswer::parse_list`] reads it.
pub const COMMON_NON_ANSWERS: &str = "n/a
na
n.a.
not applicable
none
nothing
unknown
don't know
dont know
do not know
dk
not sure
not stated
no answer
no comment
refused
declined
prefer not to say";

/// A text that the model must not tag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NonAnswer {
    /// The whole text, in any case.
    pub text: String,
    /// The label that it takes. Without one it goes to review.
    pub label: Option<String>,
}

impl NonAnswer {
    /// Reads a line `answer`, or `answer => label`, for each.
    pub fn parse_list(list: &str) -> Vec<Self> {
        let parse = |line: &str| {
            let (text, label) = line.split_once("=>").unwrap_or((line, ""));
            Self {
                text: text.trim().to_owned(),
                label: Some(label.trim().to_owned()).filter(|label| !label.is_empty()),
            }
        };
        list.lines().map(parse).filter(|answer| !answer.text.is_empty()).collect()
    }
}
