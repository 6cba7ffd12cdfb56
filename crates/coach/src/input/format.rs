//! What a problem tells the reader about its input.
//!
//! Its sentences tell the rest: `size-line`, `cell-legend`, `row-shape` and `confused-cell`.

use std::ops::RangeInclusive;

use super::line::{Line, integer};

/// The most rows or columns that a case may have.
pub const MAX_SIDE: i64 = 2_000;

/// What the lines of a case look like: enough to tell data from prose.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    /// How many numbers the first line has.
    pub sizes: usize,
    /// The ASCII symbols of the cells. Letters are read in either case.
    pub cells: &'static str,
    /// Symbols that people write by mistake, and that have an error of their own.
    pub confusions: &'static [&'static str],
}

/// A number of the size line, with its bounds.
#[derive(Clone, Debug)]
pub struct Quantity {
    /// The id of its name.
    pub name: &'static str,
    /// What the judge may give.
    pub judge: RangeInclusive<i64>,
    /// What we answer.
    pub accepted: RangeInclusive<i64>,
}

impl Quantity {
    /// A number of rows or of columns. The ids `size-n` and `size-m` name N and M.
    pub const fn side(name: &'static str, judge: RangeInclusive<i64>) -> Self {
        Self {
            name,
            judge,
            accepted: 1..=MAX_SIDE,
        }
    }
}

impl Format {
    /// A format without confusions.
    pub const fn new(sizes: usize, cells: &'static str) -> Self {
        Self {
            sizes,
            cells,
            confusions: &[],
        }
    }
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
