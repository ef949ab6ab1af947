//! Which column holds the ids, and which hold other ids of the same concepts.

use rustc_hash::FxHashMap;

use super::column::{Column, Kind};
use super::heading::{self, ID, KEY};
use super::unclear;
use crate::OptionName;
use crate::table::Problem;
use crate::table::names::{self, fold};

/// Why a column might hold ids, with the best reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// It has a usual name, with this place in their list.
    Usual(usize),
    Called,
    /// It is called `id`, and only numbers the rows.
    RowId,
    Uris,
    CalledKey,
    Codes,
    RowNumbers,
}

fn claim(column: &Column, has_parents: bool) -> Option<Claim> {
    let is_full = column.filled * 2 > column.rows.len();
    let is_called = column.heading.has(ID) && !column.heading.has(heading::NAME);
    let is_spaced = || column.kind == Kind::Text && column.share(|_, cell| cell.contains(' ')) > 0.5;
    let is_name = column.heading.place_in(names::NAME).is_some() && column.kind == Kind::Text;
    // With several parents, a concept has several rows.
    let is_varied = column.distinct * if has_parents { 3 } else { 2 } > column.filled;
    Some(match column.heading.place_in(names::CODE) {
        _ if !is_full || is_name => return None,
        Some(0) if column.is_serial() && !has_parents => Claim::RowId,
        Some(place) => Claim::Usual(place),
        None if column.is_aside() || is_spaced() || !(is_varied || is_called) => return None,
        None if column.kind == Kind::Uri => Claim::Uris,
        None if is_called => {
            if column.is_serial() && !has_parents {
                Claim::RowId
            } else {
                Claim::Called
            }
        }
        None if !column.is_unique() && !has_parents => return None,
        None if column.kind == Kind::Code && column.heading.has_rank() => Claim::Called,
        None if column.is_serial() => Claim::RowNumbers,
        None if column.heading.has(KEY) => Claim::CalledKey,
        None if column.kind == Kind::Code => Claim::Codes,
        None => return None,
    })
}

/// The column with the best claim. It is an error if another is as good and has other ids, or if a corpus that used
/// another would be matched to the wrong concepts.
pub fn choose<'a>(free: &[&'a Column<'a>], has_parents: bool) -> Result<Option<&'a Column<'a>>, Problem> {
    let mut claims: Vec<(Claim, &Column)> =
        free.iter().filter_map(|&column| Some((claim(column, has_parents)?, column))).collect();
    // A code that many rows share is that of a group.
    let most = claims.iter().map(|(_, column)| column.distinct).max().unwrap_or(0);
    claims.retain(|&(claim, column)| column.distinct * 5 >= most * 4 || (claim == Claim::Usual(0) && has_parents));
    claims.sort_by_key(|&(claim, _)| claim);
    let Some(&(best, id)) = claims.first() else { return Ok(None) };
    let is_rival = |&&(claim, other): &&(Claim, &Column)| {
        let ends_alike =
            |row, cell| fold(cell).ends_with(&fold(id.cell(row))) || fold(id.cell(row)).ends_with(&fold(cell));
        let is_equal = claim == best && claim != Claim::Uris && other.share(ends_alike) < 0.9;
        is_equal || (claim <= Claim::RowId && clashes(id, other))
    };
    match claims[1..].iter().find(is_rival) {
        Some(&(_, rival)) => Err(unclear("ids", OptionName::TaxonomyIdColumn, [id, rival])),
        None => Ok(Some(id)),
    }
}

/// The columns that a corpus may use in place of the ids.
pub fn aliases<'a>(free: &[&'a Column<'a>], id: &Column) -> Vec<&'a Column<'a>> {
    let is_called = |column: &Column| (column.heading.has(ID) || column.kind == Kind::Uri) && !column.is_aside();
    let is_own = |column: &Column| column.distinct * 10 >= column.filled.min(id.distinct) * 9;
    free.iter().copied().filter(|column| is_called(column) && is_own(column) && !clashes(id, column)).collect()
}

/// Whether a value of one column is another row's in the other.
fn clashes(id: &Column, other: &Column) -> bool {
    let beside: FxHashMap<&str, &str> = (0..id.rows.len()).map(|row| (id.cell(row), other.cell(row))).collect();
    other.share(|row, cell| cell != id.cell(row) && beside.get(cell).is_some_and(|&own| own != cell)) > 0.0
}

/// Words in lower case that stand before the names, such as `billing`, are ids too.
pub fn keywords<'a>(free: &[&'a Column<'a>]) -> Option<&'a Column<'a>> {
    let mut texts = free.iter().filter(|column| column.kind == Kind::Text && !column.is_aside() && !column.is_prose);
    let (&first, second) = (texts.next()?, texts.next()?);
    let is_keyword = |_, cell: &str| !cell.contains(|letter: char| letter.is_uppercase() || letter.is_whitespace());
    let is_name = first.heading.place_in(&["name", "title", "preflabel"]).is_some();
    (first.is_unique() && second.is_unique() && !is_name && first.share(is_keyword) == 1.0).then_some(first)
}
