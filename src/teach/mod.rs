//! What the site's first two lessons show beyond tagging itself. It all runs on the code that real models use.

mod fate;
mod reading;
mod split;
mod threshold;
mod work;

pub use fate::{Ending, Fate, Stop, fates};
pub use reading::{
    Classifier, Primer, PrimerText, ReadDocument, ReadWord, Reading, VectorCell, VectorColumn, read_and_learn,
};
pub use split::test_rows;
pub use threshold::{Cut, cuts};
pub use work::{Work, work};
