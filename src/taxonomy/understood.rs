//! How a taxonomy file was read.

use serde::{Deserialize, Serialize};

use super::Taxonomy;

/// How many paths a report shows.
const EXAMPLES: usize = 3;

/// A kind of taxonomy file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum TaxonomyFormat {
    /// A table with a column of parents.
    Parents,
    /// Paths such as `A > B > C`, or a column for each level.
    Paths,
    /// Each concept follows its parent, indented, nested or with the number of its level.
    Outline,
    /// Codes that show their parents' codes.
    Prefixes,
    /// Labels and their names, with no hierarchy.
    #[default]
    Flat,
    /// MeSH's trees or descriptors.
    Mesh,
    /// SKOS, in Turtle, RDF/XML or JSON-LD.
    Skos,
}

/// What the columns of a table were taken for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TaxonomyColumns {
    /// Every column.
    pub all: Vec<String>,
    /// The ids. Without them, a concept's id is its code in a level's column, or else its path.
    pub id: Option<String>,
    /// Other ids that a corpus may use.
    pub aliases: Vec<String>,
    /// The names.
    pub name: Option<String>,
    /// Other names.
    pub synonyms: Vec<String>,
    /// The parents.
    pub parent: Option<String>,
    /// The levels from the top down, the paths, or each row's level.
    pub levels: Vec<String>,
}

/// How a taxonomy was read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TaxonomyUnderstood {
    /// The kind of file.
    pub format: TaxonomyFormat,
    /// How many concepts it has.
    pub concepts: usize,
    /// How many levels.
    pub levels: usize,
    /// The languages in which it names its concepts, with the one that was used first.
    pub languages: Vec<String>,
    /// The sheet that was read, if it is a workbook.
    pub sheet: Option<String>,
    /// Its columns, if it is a table.
    pub columns: Option<TaxonomyColumns>,
    /// A few concepts, each as its id and its path.
    pub examples: Vec<(String, String)>,
    /// The ids of the concepts that have no name where most have one, such as parents without a row.
    pub unnamed: Vec<String>,
    /// How many deprecated concepts were left out.
    pub deprecated: usize,
    /// The lines that were passed over as notes.
    pub note_lines: Vec<u64>,
    /// The links that were dropped to break cycles, each as the ids of the child and the parent.
    pub dropped_links: Vec<(String, String)>,
}

impl TaxonomyUnderstood {
    pub(super) fn of(format: TaxonomyFormat) -> Self {
        Self { format, ..Self::default() }
    }
}

impl Taxonomy {
    /// The codes that have to serve as names, if most concepts have a name of their own.
    pub(super) fn unnamed(&self) -> Vec<String> {
        let unnamed = self.concepts.iter().filter(|concept| concept.name == concept.id && !concept.id.contains(' '));
        let ids: Vec<String> = unnamed
            .filter(|it| it.id.contains(|letter: char| !letter.is_alphabetic()))
            .map(|concept| concept.id.clone())
            .collect();
        let named = self.concepts.iter().filter(|concept| !concept.id.ends_with(&concept.name)).count();
        if named * 2 > self.concepts.len() { ids } else { Vec::new() }
    }

    /// The ids and paths of a few leaves, spread evenly over the tree.
    pub(super) fn examples(&self) -> Vec<(String, String)> {
        let children = self.children();
        let leaves: Vec<u32> =
            (0..self.positions.len() as u32).filter(|&at| children[at as usize].is_empty()).collect();
        let count = EXAMPLES.min(leaves.len());
        let example = |index: usize| {
            let leaf = leaves[(2 * index + 1) * leaves.len() / (2 * count)];
            let (mut names, concept) = (self.names_above(leaf), self.concept_at(leaf));
            names.push(concept.name.clone());
            (concept.id.clone(), names.join(" > "))
        };
        (0..count).map(example).collect()
    }
}
