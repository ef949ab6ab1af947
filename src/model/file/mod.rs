//! A model as the sections of a file. `docs/reference/model-file.md` specifies them.

mod blocks;
#[cfg(feature = "full")]
mod documents;
mod format_1;
mod head;
mod labels;
mod linear;
#[cfg(feature = "meaning")]
mod meaning;
#[cfg(feature = "full")]
mod postings;
#[cfg(feature = "full")]
mod support;

use super::scorer::Scorer;
use super::{Calibrator, Learner, Model, Origin};
use crate::codec::{Loaded, Section, SectionTag, Sections, framed};
use crate::features::Featurizer;

const HEAD: SectionTag = *b"HEAD";
const CALIBRATOR: SectionTag = *b"CALI";
const MEASURED: SectionTag = *b"like";
const NAMES: SectionTag = *b"NAME";
const TAXONOMY: SectionTag = *b"TAXO";
const TREE: SectionTag = *b"TREE";
const LINEAR: SectionTag = *b"LINE";
const NEIGHBOURS: SectionTag = *b"NEAR";
const SUPPORT: SectionTag = *b"KERN";
const MEANING: SectionTag = *b"MEAN";
const SECTIONS: [SectionTag; 9] = [HEAD, CALIBRATOR, NAMES, TAXONOMY, TREE, LINEAR, NEIGHBOURS, SUPPORT, MEANING];

/// What the formats store differently.
struct Parts {
    origin: Origin,
    calibrator: Calibrator,
    featurizer: Featurizer,
}

impl Parts {
    fn read(sections: &Sections) -> Loaded<Self> {
        if sections.version == 1 {
            return format_1::read(sections);
        }
        sections.check_required(&[&SECTIONS[..], &Featurizer::SECTIONS].concat())?;
        Ok(Self {
            origin: head::read_origin(sections.get(HEAD)?)?,
            calibrator: Calibrator {
                measured: head::read_measured(sections.find(MEASURED).unwrap_or_default()),
                ..head::read_calibrator(sections.get(CALIBRATOR)?)?
            },
            featurizer: Featurizer::read(sections)?,
        })
    }
}

impl Model {
    /// Loads a model file of any released format.
    pub fn from_bytes(bytes: &[u8]) -> crate::Result<Self> {
        let sections = Sections::read(bytes)?;
        #[cfg(not(feature = "meaning"))]
        if sections.find(MEANING).is_some() {
            return Err(crate::codec::ModelError::NeedsFullBuild.into());
        }
        let Parts { origin, calibrator, featurizer } = Parts::read(&sections)?;
        let (taxonomy, label_counts) = labels::read_taxonomy(sections.get(NAMES)?, sections.get(TAXONOMY)?)?;
        let tree = labels::read_tree(sections.get(TREE)?, &taxonomy)?;
        let scorer = match origin.learner {
            #[cfg(feature = "full")]
            Learner::Knn => {
                Scorer::Neighbours(documents::read(sections.get(NEIGHBOURS)?, &featurizer, &tree, &taxonomy)?)
            }
            #[cfg(feature = "full")]
            Learner::KernelSvm => {
                Scorer::Support(support::read(sections.get(SUPPORT)?, &featurizer, &tree, &taxonomy)?)
            }
            Learner::Svm | Learner::Logistic | Learner::Ridge | Learner::Llsf => {
                Scorer::Linear(linear::read(sections.get(LINEAR)?, &featurizer, &tree)?)
            }
            #[cfg(not(feature = "full"))]
            _ => return Err(crate::codec::ModelError::NeedsFullBuild.into()),
        };
        Ok(Self {
            #[cfg(feature = "meaning")]
            meaning: sections.find(MEANING).map(|payload| meaning::read(payload, &taxonomy)).transpose()?,
            origin,
            featurizer,
            taxonomy,
            label_counts,
            tree,
            scorer,
            calibrator,
            names: Default::default(),
            #[cfg(feature = "feedback")]
            feedback: None,
        })
    }

    /// The model as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        Self::file_of(self.body(), &self.calibrator)
    }

    /// The sections that calibration does not change.
    pub(crate) fn body(&self) -> Vec<Section> {
        #[cfg(feature = "feedback")]
        let (taxonomy, counts) = &self.trained_labels();
        #[cfg(not(feature = "feedback"))]
        let (taxonomy, counts) = (&self.taxonomy, &self.label_counts);
        let (names, taxonomy) = labels::write_taxonomy(taxonomy, counts);
        let scorer = match &self.scorer {
            Scorer::Linear(weights) => (LINEAR, linear::write(weights, &self.featurizer, &self.tree)),
            #[cfg(feature = "full")]
            Scorer::Neighbours(neighbours) => (NEIGHBOURS, documents::write(neighbours, &self.featurizer)),
            #[cfg(feature = "full")]
            Scorer::Support(machines) => (SUPPORT, support::write(machines, &self.featurizer)),
        };
        let (head, tree) = (head::write_origin(&self.origin), labels::write_tree(&self.tree));
        let labels = [(HEAD, head), (NAMES, names), (TAXONOMY, taxonomy), (TREE, tree)];
        let sections = labels.into_iter().chain(self.featurizer.sections()).chain([scorer]);
        #[cfg(feature = "meaning")]
        let sections = sections.chain(self.meaning.iter().map(|it| (MEANING, meaning::write(&it.head))));
        sections.collect()
    }

    pub(crate) fn file_of(mut body: Vec<Section>, calibrator: &Calibrator) -> Vec<u8> {
        body.push((CALIBRATOR, head::write_calibrator(calibrator)));
        body.push((MEASURED, head::write_measured(&calibrator.measured)));
        framed(body)
    }
}
