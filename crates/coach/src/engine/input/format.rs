//! What a problem tells the reader about its input.

use std::ops::RangeInclusive;

use super::{line::Line, lines::integer};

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
        let cells = self.cells.as_bytes();
        let mut symbols = [0; 256];
        let mut index = 0;
        while index < cells.len() {
            symbols[cells[index] as usize] = cells[index];
            symbols[cells[index].to_ascii_lowercase() as usize] = cells[index];
            index += 1;
        }
        symbols
    }

    pub(super) fn is_cell(&self, symbol: char) -> bool {
        let upper = symbol.to_ascii_uppercase();
        self.cells.bytes().any(|cell| char::from(cell) == upper)
    }

    /// Whether `word` is a number, a cell or a row. `rob` is an English word.
    pub(super) fn is_data_word(&self, word: &str) -> bool {
        if integer(word).is_some() {
            return true;
        }
        let is_english = || {
            word.len() > 1
                && word.bytes().all(|byte| byte.is_ascii_alphabetic())
                && word.bytes().any(|byte| byte.is_ascii_lowercase())
        };
        !word.is_empty() && word.chars().all(|c| self.is_cell(c)) && !is_english()
    }

    /// The number of cells, if `line` is nothing but cells.
    pub(super) fn row_width(&self, line: Line<'_>) -> Option<usize> {
        let mut width = 0;
        for cell in line.cells() {
            if cell.text.len() != 1 || !cell.text.starts_with(|c| self.is_cell(c)) {
                return None;
            }
            width += 1;
        }
        Some(width)
    }
}
