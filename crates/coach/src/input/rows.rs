//! The part of the [`Reader`] that reads a grid.

use gridcore::{Grid, Pos};

use super::{
    classify::is_literal_mark,
    line::{Fault, Line, Span, integer},
    reader::Reader,
    remark,
    series::Series,
};
use crate::{text, words::Text};

/// Stands in a grid for a symbol that is no cell.
const NO_CELL: u8 = 0;

impl<'a> Reader<'_, 'a> {
    /// A grid of the format's symbols, letters in upper case.
    pub fn grid(&mut self, rows: usize, cols: usize) -> Result<Grid<u8>, Fault> {
        // The sizes may be a mere claim or a line number, so they get little room in advance.
        let mut cells = Vec::with_capacity((rows * cols).min(1 << 10));
        self.rows.reserve(rows.min(1 << 5));
        for _ in 0..rows {
            // In a flat case a row is one long word, or a word for each cell.
            let next_word = self.unread.and_then(|rest| rest.words().next());
            let is_packed = next_word.is_some_and(|word| word.text.len() > 1);
            let place = self.rows.len() + 1;
            let mut line = self
                .take(if is_packed { 1 } else { cols }, || row(place, rows))
                .map_err(|fault| self.long_size_line().unwrap_or(fault))?;
            if !push_tidy_row(self.symbols, line, cols, &mut cells) {
                if let Some(split) =
                    remark::split(line, self.format, |it| it.cells().count() == cols)
                {
                    line = self.leave_remark(split);
                }
                self.check_row(line, rows, cols)?;
                cells.extend(line.cells().map(|cell| self.symbol(cell)));
            }
            self.rows.push(line);
        }
        self.series = Some(Series::Rows {
            count: rows,
            width: cols,
            is_spaced: self.rows[rows - 1].text.len() > cols,
            is_walled: cells[cells.len() - cols..].iter().all(|&cell| cell == b'#'),
        });
        Ok(Grid::from_vec(cols, cells))
    }

    /// The cell of the one `symbol` in `grid`. None, or a second, is [rejected](Self::reject).
    /// `noun` is the id of its name.
    pub fn only(&mut self, grid: &Grid<u8>, symbol: u8, noun: &'static str) -> Pos {
        let at = |index: usize| Pos::new(index / grid.cols(), index % grid.cols());
        let mut found = memchr::memchr_iter(symbol, grid.cells()).map(at);
        let Some(first) = found.next() else {
            // A rejected cell is most likely this one, miswritten.
            if !grid.cells().contains(&NO_CELL) {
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

/// The quick way for nearly every row: one space between cells, or none, and nothing amiss.
/// Any other row adds no cells.
#[inline]
fn push_tidy_row(symbols: &[u8; 256], line: Line<'_>, cols: usize, cells: &mut Vec<u8>) -> bool {
    let bytes = line.text.as_bytes();
    let start = cells.len();
    let symbol = |byte: u8| symbols[usize::from(byte)];
    if bytes.len() == cols {
        cells.extend(bytes.iter().map(|&byte| symbol(byte)));
    } else if let (pairs, &[last]) = bytes.as_chunks()
        && pairs.len() + 1 == cols
    {
        // Without its space a cell is multiplied by 0, and so becomes `NO_CELL`.
        let spaced = |&[byte, gap]: &[u8; 2]| symbol(byte) * u8::from(gap == b' ');
        cells.extend(pairs.iter().map(spaced));
        cells.push(symbol(last));
    } else {
        return false;
    }
    // A fold, unlike `all`, has no early exit, so the compiler can test many cells at once.
    let row = cells[start..].iter();
    let is_tidy = row.fold(true, |tidy, &cell| tidy & (cell != NO_CELL));
    if !is_tidy {
        cells.truncate(start);
    }
    is_tidy
}
