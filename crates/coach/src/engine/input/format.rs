//! What a problem tells the reader about its input.

use std::ops::RangeInclusive;

use super::lines::Line;

/// What the lines of a case look like: enough to tell data from prose, and to word the errors.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    /// The names of the numbers on the first line.
    pub size_line: &'static [&'static str],
    /// The ASCII symbols of the cells. Letters are read in either case.
    pub cells: &'static str,
    /// What the symbols mean, as a clause.
    pub legend: &'static str,
    /// How a row is written, as a clause.
    pub row_shape: &'static str,
    /// Symbols that people write by mistake, each with what to tell them.
    pub confusions: &'static [(&'static str, &'static str)],
}

/// A number of the size line, with its bounds.
#[derive(Clone, Debug)]
pub struct Quantity {
    /// What the problem calls it.
    pub name: &'static str,
    /// What the judge may give.
    pub judge: RangeInclusive<i64>,
    /// What we answer.
    pub accepted: RangeInclusive<i64>,
}

impl Format {
    /// For each byte, the symbol that it stands for, or 0.
    pub(super) const fn symbols(&self) -> [u8; 256] {
        let (cells, mut symbols, mut index) = (self.cells.as_bytes(), [0; 256], 0);
        while index < cells.len() {
            symbols[cells[index] as usize] = cells[index];
            symbols[cells[index].to_ascii_lowercase() as usize] = cells[index];
            index += 1;
        }
        symbols
    }

    pub(super) fn is_cell(&self, symbol: char) -> bool {
        self.cells.contains(symbol.to_ascii_uppercase())
    }

    /// The number of cells, if `line` is nothing but cells.
    pub(super) fn row_width(&self, line: Line<'_>) -> Option<usize> {
        line.cells().try_fold(0, |width, cell| {
            (cell.text.len() == 1 && cell.text.starts_with(|c| self.is_cell(c)))
                .then_some(width + 1)
        })
    }
}
