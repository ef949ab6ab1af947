//! What each column of a table is for.

use super::column::{Column, Kind};
use super::heading::{DESCRIPTION, PARENT, SYNONYM};
use super::levels::Level;
use super::parents::{self, Parents};
use super::spelled_out::{self, has_paths};
use super::{depths, ids, naming, unclear};
use crate::OptionName;
use crate::table::{Problem, Source, names};
use crate::taxonomy::{TaxonomyColumns, TaxonomyOptions};

/// For a role: nothing if it is to be worked out, or else the user's column, which may be none.
type Choice = Option<Option<usize>>;

#[derive(Clone, Copy)]
pub struct Choices {
    pub id: Choice,
    pub name: Choice,
    pub parent: Choice,
}

impl Choices {
    pub fn new(source: &Source, options: &TaxonomyOptions) -> Result<Self, Problem> {
        let find = |name: &String| (!name.is_empty()).then(|| source.column(name)).transpose();
        let choice = |option: &Option<String>| option.as_ref().map(find).transpose();
        Ok(Self {
            id: choice(&options.id_column)?,
            name: choice(&options.name_column)?,
            parent: choice(&options.parent_column)?,
        })
    }

    pub fn columns(&self) -> Vec<usize> {
        [self.id, self.name, self.parent].into_iter().flatten().flatten().collect()
    }
}

/// Where the hierarchy is.
pub enum Tree<'a> {
    Parents(Parents<'a>),
    Levels(Vec<Level<'a>>),
    Paths(&'a Column<'a>),
    MeshNumbers(&'a Column<'a>),
    /// In the codes or the order of the rows, if anywhere. A column may tell each row's depth.
    Implied(Option<&'a Column<'a>>),
    /// In the file's own nesting, which gives each row's depth.
    Nested(Vec<usize>),
    Flat,
}

pub struct Layout<'a> {
    pub id: Option<&'a Column<'a>>,
    pub aliases: Vec<&'a Column<'a>>,
    pub name: Option<&'a Column<'a>>,
    pub synonyms: Vec<&'a Column<'a>>,
    /// The language of each row, where a concept has a row for each.
    pub language: Option<&'a Column<'a>>,
    pub tree: Tree<'a>,
    pub choices: Choices,
}

/// The columns that have no role yet.
pub struct Free<'a>(pub Vec<&'a Column<'a>>);

impl<'a> Free<'a> {
    pub fn take(&mut self, test: impl Fn(&Column) -> bool) -> Vec<&'a Column<'a>> {
        self.0.extract_if(.., |column| test(column)).collect()
    }

    pub fn remove(&mut self, taken: impl IntoIterator<Item = &'a Column<'a>>) {
        taken.into_iter().for_each(|taken| self.0.retain(|column| column.index != taken.index));
    }
}

impl<'a> Layout<'a> {
    pub fn find(columns: &'a [Column<'a>], choices: Choices, nesting: Option<Vec<usize>>) -> Result<Self, Problem> {
        let chosen = |choice: Choice| choice.map(|index| columns.iter().find(|column| Some(column.index) == index));
        let mut free = Free(columns.iter().filter(|column| !choices.columns().contains(&column.index)).collect());
        let is_synonyms = |it: &Column| it.heading.has(SYNONYM) && !it.heading.has("id code uri") && !it.is_aside();
        let synonyms = free.take(is_synonyms);
        let language = free.take(|it| it.heading.place_in(&["lang", "language", "locale", "languagecode"]).is_some());
        let mut called_parent = free.take(|it| it.heading.has(PARENT) && !is_flag(it));
        let depth = free.take(|it| it.heading.place_in(names::CODE).is_none() && depths::in_column(it).is_some());
        // Levels in words that are not known are still neither names nor parents.
        free.take(|it| it.heading.place_in(&["level", "depth"]).is_some() && !it.is_unique());

        let tree = match (chosen(choices.parent), nesting) {
            (Some(None), _) => Some(Tree::Flat),
            (Some(Some(column)), _) => {
                called_parent = vec![column];
                has_paths(column).then_some(Tree::Paths(column))
            }
            (None, Some(depths)) if called_parent.is_empty() => Some(Tree::Nested(depths)),
            (None, _) => spelled_out::find(
                &mut free,
                &called_parent,
                chosen(choices.id).flatten(),
                chosen(choices.name).flatten(),
            ),
        };
        let has_parents = tree.is_none() && !called_parent.is_empty();
        let is_mesh = matches!(tree, Some(Tree::MeshNumbers(_)));
        let id = match chosen(choices.id) {
            Some(id) => id,
            None if is_mesh => None,
            None => ids::choose(&free.0, has_parents)?.or_else(|| ids::keywords(&free.0).filter(|_| tree.is_none())),
        };
        free.remove(id);
        // A concept may have a row for each of its parents.
        let rows = columns.first().map_or(0, |column| column.rows.len());
        let concepts = id.map_or(if is_mesh || has_parents { rows / 3 } else { rows }, |id| id.distinct);
        let name = match (chosen(choices.name), &tree) {
            (Some(name), _) => name,
            (None, Some(tree)) if tree.has_names() => name_beneath(&free.0, id, concepts),
            (None, _) => naming::choose(&free.0, concepts)?,
        };
        free.remove(name);
        let aliases = id.map(|id| ids::aliases(&free.0, id)).unwrap_or_default();

        let keys = id.into_iter().chain(name).chain(free.0.iter().copied().filter(|column| column.is_unique()));
        let tree = match tree {
            Some(tree) => tree,
            None => {
                let referring = || parents::referring(&free.0, id.or(name)?);
                let parents = parents::among(&called_parent, &Vec::from_iter(keys))?.or_else(referring);
                parents.map_or(Tree::Implied(depth.first().copied()), Tree::Parents)
            }
        };
        // Several columns of codes, none of which is the id, are levels in an order that was not understood.
        let codes = free.0.iter().filter(|it| it.kind == Kind::Code && !it.is_aside() && it.filled < rows).count();
        let has_lost_codes = choices.id.is_none() && id.is_none() && codes > 1 && matches!(tree, Tree::Implied(_));
        if has_lost_codes || (id.or(name).is_none() && !matches!(tree, Tree::Levels(_) | Tree::Paths(_))) {
            return Err(unclear("ids", OptionName::TaxonomyIdColumn, columns));
        }
        Ok(Self { id, aliases, name, synonyms, language: language.first().copied(), tree, choices })
    }

    pub fn report(&self, source: &Source) -> TaxonomyColumns {
        let name = |column: &Column| column.name.to_owned();
        let (parent, levels) = match &self.tree {
            Tree::Parents(parents) => (Some(parents.column), Vec::new()),
            Tree::Levels(levels) => (None, levels.iter().flat_map(Level::columns).collect()),
            Tree::Paths(column) | Tree::MeshNumbers(column) | Tree::Implied(Some(column)) => (None, vec![*column]),
            Tree::Implied(None) | Tree::Nested(_) | Tree::Flat => (None, Vec::new()),
        };
        TaxonomyColumns {
            all: source.columns.clone(),
            id: self.id.map(name),
            aliases: self.aliases.iter().copied().map(name).collect(),
            name: self.name.map(name),
            synonyms: self.synonyms.iter().copied().map(name).collect(),
            parent: parent.map(name),
            levels: levels.into_iter().map(name).collect(),
        }
    }
}

impl Tree<'_> {
    fn has_names(&self) -> bool {
        matches!(self, Self::Paths(_))
            || matches!(self, Self::Levels(levels) if levels.len() > 1 && levels.iter().all(|level| level.name.is_some()))
    }
}

/// Where the levels have names, another column of text is more likely a definition. It counts only if it is clear.
fn name_beneath<'a>(free: &[&'a Column<'a>], id: Option<&Column>, concepts: usize) -> Option<&'a Column<'a>> {
    let name = naming::choose(free, concepts).ok().flatten()?;
    (naming::is_called_name(name) || id.is_some() || !(name.is_prose || name.heading.has(DESCRIPTION))).then_some(name)
}

fn is_flag(column: &Column) -> bool {
    let is_truth = |cell: &str| ["true", "false", "yes", "no"].contains(&&*cell.to_lowercase());
    column.heading.has("is has") || (column.filled > 0 && column.values().all(is_truth))
}
