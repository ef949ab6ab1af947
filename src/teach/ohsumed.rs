//! Projections of training and response time, and the worked example on OHSUMED.
//!
//! Source: section 4 of the paper that [`crate::scaling`] follows.

use libm::pow;
use serde::Serialize;

use crate::scaling::{Allocation, Outline, OutlineCosts, ScalingError, g_lower, g_upper};

/// The paper's description of OHSUMED, with its exponent for the SVM.
const OHSUMED: Outline =
    Outline { branching: 9, depth: 10, beta: 0.84, exponent: 1.5, documents: 36_890, labels: Some(14_321) };
/// Table 3: 94 SVMs trained in 40 minutes and answered in 0.03 s, and kNN answered in 0.4 s.
const PENTIUM: Timings = Timings { svm_training: 40.0 * 60.0 / 94.0, svm_response: 0.03 / 94.0, knn_response: 0.4 };

/// Seconds, measured on all the documents without a tree.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Timings {
    /// To train one binary classifier.
    pub svm_training: f64,
    /// To run one binary classifier on a document.
    pub svm_response: f64,
    /// To run kNN on a document.
    pub knn_response: f64,
}

/// Seconds, as projected from [`Timings`]. `b′` is the number of children that a document goes on to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Projections {
    /// To train a binary classifier for each label.
    pub flat_training: f64,
    /// To train the tree, by the exact sums.
    pub tree_training: f64,
    /// To train the tree, by formula 6.
    pub tree_training_bound: f64,
    /// To run every label's classifier on a document.
    pub flat_response: f64,
    /// To take a document down the tree: this times `b′`.
    pub tree_response_per_branch: f64,
    /// To take a document down a tree of kNNs: the flat time, plus this times `b′`.
    pub knn_response_per_branch: f64,
}

impl Timings {
    /// Scales these timings to an outline.
    pub fn project(&self, outline: &Outline) -> Result<Projections, ScalingError> {
        let costs = outline.costs(Allocation::Binary)?;
        // Each level has a b-th of the documents of the one above.
        let below_root: f64 = (1..outline.depth).map(|level| outline.nodes_at(level).recip()).sum();
        Ok(Projections {
            flat_training: self.svm_training * costs.flat,
            tree_training: self.svm_training * costs.exact,
            tree_training_bound: self.svm_training * costs.bound,
            flat_response: self.svm_response * costs.labels,
            tree_response_per_branch: self.svm_response * f64::from(outline.depth),
            knn_response_per_branch: self.knn_response * below_root,
        })
    }
}

/// One of equations 9 and 10, which do not follow from formula 6.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PaperCase {
    /// Its parameters.
    pub outline: Outline,
    /// Where its classifiers stand.
    pub allocation: Allocation,
    /// The total that the paper prints.
    pub printed: f64,
    /// What the printed equation comes to: it has `cβ` in the denominator, where formula 6 has `β`.
    pub evaluated: f64,
    /// The right costs.
    pub costs: OutlineCosts,
}

/// The paper's worked example.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PaperExample {
    /// Equation 9.
    pub svm: PaperCase,
    /// Equation 10.
    pub llsf: PaperCase,
    /// What the authors measured.
    pub timings: Timings,
    /// What follows from that.
    pub projections: Projections,
    /// The seconds to train the tree of SVMs, had the printed total been right.
    pub printed_training: f64,
}

/// Works the example out.
pub fn paper_example() -> Result<PaperExample, ScalingError> {
    let svm = PaperCase::new(OHSUMED, Allocation::Binary, 61.8)?;
    let llsf = PaperCase::new(Outline { exponent: 2.0, ..OHSUMED }, Allocation::MWay, 13.3)?;
    let printed_training = svm.printed * PENTIUM.svm_training;
    Ok(PaperExample { svm, llsf, timings: PENTIUM, projections: PENTIUM.project(&OHSUMED)?, printed_training })
}

impl PaperCase {
    fn new(outline: Outline, allocation: Allocation, printed: f64) -> Result<Self, ScalingError> {
        let costs = outline.costs(allocation)?;
        let (c, a) = (outline.exponent, outline.exponent * outline.beta);
        let terms = costs.levels.iter().map(|level| g_upper(level.nodes, a) / pow(g_lower(level.nodes, a), c));
        let evaluated = outline.classifiers_per_node(allocation) * terms.sum::<f64>();
        Ok(Self { outline, allocation, printed, evaluated, costs })
    }
}
