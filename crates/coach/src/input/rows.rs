//! The part of the [`Reader`] that reads a grid.

use gridcore::{Grid, Pos};

use super::{
    classify::is_literal_mark,
    format::Quantity,
    line::{Fault, Line, Span, integer},
    reader::{Number, Reader, read_numbers},
    remark,
    series::Series,
};
use crate::{text, words::Text};

/// Stands in a grid for a symbol that is no cell.
const NO_CELL: u8 = 0;

impl<'a> Reader<'a> {
    /// A grid of the format's symbols, letters in upper case.
    pub fn grid(&mut self, rows: usize, cols: usize) -> Result<Grid<u8>, Fault> {
        let cells = match self.tidy_rows(rows, cols) {
            Some(cells) => cells,
            None => self.any_rows(rows, cols)?,
        };
        self.series = Some(Series::Rows {
            count: rows,
            width: cols,
            is_spaced: self.rows[rows - 1].text.len() > cols,
            is_walled: cells[cells.len() - cols..].iter().all(|&cell| cell == b'#'),
        });
        self.cells += cells.len();
        Ok(Grid::from_vec(cols, cells))
    }

    /// A grid of numbers with spaces between them, for cells that are more than one symbol.
    pub fn number_grid(
        &mut self,
        rows: usize,
        cols: usize,
        cell: &Quantity,
    ) -> Result<Grid<i64>, Fault> {
        let mut cells = Vec::new();
        for place in 1..=rows {
            let line = self.take(cols, || row(place, rows))?;
            let mut numbers = vec![Number::default(); cols];
            read_numbers(line, &mut numbers, || row(place, rows))?;
            for number in numbers {
                cells.push(self.bounded(number, cell)?);
            }
            self.rows.push(line);
        }
        self.series = Some(Series::Items {
            too_many: "row-too-many",
            count: rows,
            numbers: cols,
        });
        self.cells += cells.len();
        Ok(Grid::from_vec(cols, cells))
    }

    /// The quick way for nearly every grid: tidy rows, one below the other.
    fn tidy_rows(&mut self, rows: usize, cols: usize) -> Option<Vec<u8>> {
        if self.is_flat || self.hashes > 0 {
            return None;
        }
        let (lines, below) = self
            .lines
            .block(rows, cols)
            .or_else(|| self.lines.block(rows, 2 * cols - 1))?;
        let lines = Vec::from_iter(lines);
        let mut cells = vec![NO_CELL; rows * cols];
        for (line, row) in lines.iter().zip(cells.chunks_exact_mut(cols)) {
            copy_tidy_row(self.symbols, line.text, row);
        }
        if has_stray(&cells) {
            return None;
        }
        (self.line, self.rows, self.lines) = (lines[rows - 1], lines, below);
        Some(cells)
    }

    fn any_rows(&mut self, rows: usize, cols: usize) -> Result<Vec<u8>, Fault> {
        let mut cells = Vec::new();
        for place in 1..=rows {
            // In a flat case a row is one long word, or a word for each cell.
            let next_word = self.unread.and_then(|rest| rest.words().next());
            let is_packed = next_word.is_some_and(|word| word.text.len() > 1);
            let mut line = self
                .take(if is_packed { 1 } else { cols }, || row(place, rows))
                .map_err(|fault| self.long_size_line().unwrap_or(fault))?;
            cells.resize(place * cols, NO_CELL);
            let row = &mut cells[(place - 1) * cols..];
            copy_tidy_row(self.symbols, line.text, row);
            if has_stray(row) {
                if let Some(split) =
                    remark::split(line, self.format, |it| it.cells().count() == cols)
                {
                    line = self.leave_remark(split);
                }
                self.check_row(line, rows, cols)?;
                row.iter_mut()
                    .zip(line.cells())
                    .for_each(|(cell, it)| *cell = self.symbol(it));
            }
            self.rows.push(line);
        }
        Ok(cells)
    }

    /// The cell of the one `symbol` in `grid`. None, or a second, is [rejected](Self::reject).
    /// `noun` is the id of its name.
    pub fn only(&mut self, grid: &Grid<u8>, symbol: u8, noun: &'static str) -> Pos {
        let at = |index: usize| Pos::new(index / grid.cols(), index % grid.cols());
        let mut found = memchr::memchr_iter(symbol, grid.cells()).map(at);
        let Some(first) = found.next() else {
            // A rejected cell is most likely this one, miswritten.
            if !has_stray(grid.cells()) {
                let text = text!(
                    "piece-missing",
                    noun = text!(noun),
                    symbol = char::from(symbol)
                );
                self.reject(self.size_line.fault(text));
            }
            return Pos::default();
        };
        if let Some(second) = found.next() {
            let text = text!(
                "piece-twice",
                noun = text!(noun),
                line = self.span_of(first).line()
            );
            self.reject(self.span_of(second).fault(text));
        }
        first
    }

    /// Where a cell of the grid stands in the input.
    pub fn span_of(&self, pos: Pos) -> Span {
        let row = self.rows[pos.row()];
        row.cells().nth(pos.col()).unwrap_or(row).span()
    }

    fn symbol(&self, cell: Line<'_>) -> u8 {
        match *cell.text.as_bytes() {
            [byte] => self.symbols[usize::from(byte)],
            _ => NO_CELL,
        }
    }

    /// Finds what is wrong with a row that is not tidy. A number that is no cell is only rejected.
    fn check_row(&mut self, line: Line<'a>, rows: usize, wanted: usize) -> Result<(), Fault> {
        if line.text.contains(is_literal_mark) && line.text.contains(|c| self.format.is_cell(c)) {
            return Err(line.fault(text!("row-is-literal")));
        }
        let place = self.rows.len() + 1;
        let found = line.cells().count();
        let mut strays = line.cells().filter(|&cell| self.symbol(cell) == NO_CELL);
        let has_text = strays.clone().any(|cell| integer(cell.text).is_none());
        if has_text && strays.clone().count() * 2 > found {
            return Err(line.fault(text!("text-for-a-row", due = row(place, rows))));
        }
        if found != wanted {
            let fix = if place == 1 && found == rows {
                text!("swap-the-sizes", wanted, found)
            } else if line.is_spaced() && line.words().any(|word| word.text.len() > 1) {
                text!("space-evenly")
            } else if place == 1 {
                text!("mend-row-or-size", line = self.size_line.number())
            } else {
                text!("mend-this-row", due = row(place, rows))
            };
            let fault = line.fault(text!("row-width", found, wanted, fix));
            return Err(self.long_size_line().unwrap_or(fault));
        }
        let Some(stray) = strays.next() else {
            return Ok(());
        };
        let is_confusion = self.format.confusions.contains(&stray.text);
        let id = if is_confusion {
            "confused-cell"
        } else {
            "no-such-cell"
        };
        let fault = stray.fault(text!(id, cell = stray.text));
        if integer(stray.text).is_none() {
            return Err(fault);
        }
        self.reject(fault);
        Ok(())
    }

    /// What seemed a flat case, but has no row or just one item more than a size line, is a size
    /// line that is too long.
    fn long_size_line(&self) -> Option<Fault> {
        let words = self.size_line.words();
        let found = words
            .take_while(|it| self.format.is_data_word(it.text))
            .count();
        let wanted = self.format.sizes;
        let is_long = found == wanted + 1 || found > wanted && self.rows.is_empty();
        is_long.then(|| self.size_line.fault(text!("long-size-line", found, wanted)))
    }
}

fn row(place: usize, count: usize) -> Text {
    text!("the-row", place, count)
}

/// Fills `row` from a text with one space between its cells, or none. Any other text leaves a
/// `NO_CELL` in it.
#[inline]
fn copy_tidy_row(symbols: &[u8; 256], text: &str, row: &mut [u8]) {
    let symbol = |byte: u8| symbols[usize::from(byte)];
    if text.len() == row.len() {
        for (cell, &byte) in row.iter_mut().zip(text.as_bytes()) {
            *cell = symbol(byte);
        }
    } else if let (pairs, &[last]) = text.as_bytes().as_chunks()
        && pairs.len() + 1 == row.len()
    {
        for (cell, &[byte, gap]) in row.iter_mut().zip(pairs) {
            // Without its space a cell is multiplied by 0, and so becomes `NO_CELL`.
            *cell = symbol(byte) * u8::from(gap == b' ');
        }
        row[pairs.len()] = symbol(last);
    }
}

fn has_stray(cells: &[u8]) -> bool {
    memchr::memchr(NO_CELL, cells).is_some()
}
