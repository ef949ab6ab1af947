//! Where rows and cells stand. One that does not say follows the one before it.

use super::super::grid::Area;
use super::super::xml::Element;
use crate::table::Problem;

/// The line of the row in hand, and the column after its latest cell.
#[derive(Default)]
pub(crate) struct Cursor {
    pub line: u64,
    next_column: usize,
}

impl Cursor {
    pub fn enter_row(&mut self, row: &Element) {
        self.line = row.number::<u32>("r").map_or(self.line + 1, u64::from);
        self.next_column = 0;
    }

    /// The column of a cell.
    pub fn enter_cell(&mut self, cell: &Element) -> Result<usize, Problem> {
        let mut column = self.next_column;
        if let Some(name) = cell.attribute("r") {
            (self.line, column) = place(&name).ok_or_else(|| Problem::damaged(format!("a cell is called {name}")))?;
        }
        self.next_column = column + 1;
        Ok(column)
    }
}

/// The line and column of a name such as `B7`.
fn place(name: &str) -> Option<(u64, usize)> {
    let (letters, digits) = name.split_at(name.find(|letter: char| !letter.is_ascii_alphabetic())?);
    let number = |so_far: usize, letter: u8| so_far * 26 + usize::from(letter.to_ascii_uppercase() - b'A') + 1;
    let column = (1..=3).contains(&letters.len()).then(|| letters.bytes().fold(0, number) - 1)?;
    Some((digits.parse::<u32>().ok()?.into(), column))
}

/// The area in an element's `ref`, such as `A2:C9` or `B7`.
pub(crate) fn area(element: &Element) -> Option<Area> {
    let name = element.attribute("ref")?;
    let (first, last) = name.split_once(':').unwrap_or((&name, &name));
    let ((top, left), (bottom, right)) = (place(first)?, place(last)?);
    Some(Area { top, bottom, left, right })
}

/// The name of a cell.
pub(crate) fn name(line: u64, column: usize) -> String {
    format!("{}{line}", letters(column))
}

pub(crate) fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.to_string() } else { format!("{}{last}", letters(column / 26 - 1)) }
}
