//! From a label's signals to its probability, and from probabilities to tags.

/// What is known about a label that the descent reached.
#[derive(Clone, Copy, Debug)]
pub enum Signal {
    /// Always 1.
    Constant,
    /// The logarithm of its path score.
    LogPathScore,
    /// Its path score.
    PathScore,
    /// Its own classifier's margin.
    Margin,
    /// The part of that margin above 0.
    Yes,
    /// The log-odds of its path score against those of all its rivals.
    Lead,
    /// The logarithm of the best path score of any label.
    BestLogPathScore,
    /// Minus the logarithm of its rank by path score.
    Rank,
    /// Whether it has the best path score.
    IsBest,
    /// The share of its name's words that are in the text.
    NameInPart,
    /// Whether all of them are.
    NameInFull,
    /// How rare those words are, in sum.
    NameIdf,
    /// The share of its name whose words start like some word of the text.
    NameAlike,
    /// The logarithm of its number of training documents.
    Frequency,
    /// Whether it has a name and no documents.
    Unseen,
    /// The product of `Frequency` and `NameInPart`: a name says less where documents have already spoken.
    FrequencyAndName,
    /// The product of `Frequency` and `PathScore`.
    FrequencyAndPath,
    /// The product of `PathScore` and `NameInPart`.
    PathAndName,
    /// How much of the text the model knows.
    KnownShare,
    /// How far the text is from having mostly known words; usually 0.
    Strangeness,
    /// The logarithm of the text's number of words.
    Length,
}

/// The number of [`Signal`]s.
pub const SIGNALS: usize = Signal::Length as usize + 1;

/// A value for each [`Signal`].
pub type Signals = [f32; SIGNALS];

/// A logistic model of whether a label is right, and the rule for which labels to give.
#[derive(Clone, Debug, PartialEq)]
pub struct Calibrator {
    /// The weight of each signal.
    pub weights: Signals,
    /// The least probability of a tag.
    pub threshold: f32,
    /// Every training document had one label at most, so a text gets one tag at most.
    pub single_label: bool,
    /// How many of the best path scores are weighed.
    pub shortlist: u32,
}

impl Calibrator {
    /// The calibrator before any held-out document has been seen.
    pub fn prior(single_label: bool, has_negatives: bool, shortlist: u32) -> Self {
        let mut weights = [0.0; SIGNALS];
        // Where labels exclude each other, standing out from the rest says more than a high path score. Where a
        // text may have none, it says nothing.
        let (log_path_score, lead) = match (has_negatives, single_label) {
            (true, _) => (1.0, 0.0),
            (false, true) => (0.5, 0.8),
            (false, false) => (1.0, 0.3),
        };
        weights[Signal::Constant as usize] = 0.6;
        weights[Signal::LogPathScore as usize] = log_path_score;
        weights[Signal::Lead as usize] = lead;
        Self { weights, threshold: 0.3, single_label, shortlist }
    }

    /// The probability that a label with these signals is right.
    pub fn probability(&self, signals: &Signals) -> f32 {
        let log_odds: f32 = self.weights.iter().zip(signals).map(|(weight, signal)| weight * signal).sum();
        1.0 / (1.0 + libm::expf(-log_odds))
    }

    /// How many of these descending probabilities become tags.
    pub fn tag_count(&self, probabilities: impl Iterator<Item = f32>, threshold: f32) -> usize {
        let most = if self.single_label { 1 } else { usize::MAX };
        probabilities.take(most).take_while(|&probability| probability >= threshold).count()
    }
}
