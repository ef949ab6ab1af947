//! What only the site's lessons need. It all runs on the code that real models use.

mod accuracy;
mod fate;
mod ohsumed;
mod reading;
mod reduction;
mod split;
mod threshold;
mod work;

pub use accuracy::{Stretch, accuracy_along_curve};
pub use fate::{Ending, Fate, Stop, fates};
pub use ohsumed::{PaperCase, PaperExample, Projections, Timings, paper_example};
pub use reading::{
    Classifier, Primer, PrimerText, ReadDocument, ReadWord, VectorCell, VectorColumn, WorkedExample, read_and_learn,
};
pub use reduction::{
    KernelTrial, KernelVariant, PlaneGroup, PlaneMove, PlanePoint, PlaneReduction, PlaneSettings, PlaneSurface,
    ReductionTrace, SURFACE_SAMPLES, TracedDocument, TracedGroup, compare_reductions, excerpt, largest_labels,
    map_documents, reduce_points, trace_reduction,
};
pub use split::test_rows;
pub use threshold::{Cut, cuts};
pub use work::{Work, work};
