//! The part of the [`Reader`] that reads a grid.

use gridcore::{Grid, Pos};

use super::{
    Fault, Reader, Span,
    classify::is_literal_mark,
    lines::{Line, integer},
    reader::{Cursor, Series, Shape},
};
use crate::words::count;

impl<'a> Reader<'a> {
    /// A grid of the format's symbols, letters in upper case. The size line calls `rows` `N`.
    pub fn grid(&mut self, rows: usize, cols: usize) -> Result<Grid<u8>, Fault> {
        self.grid = (self.cursor, cols);
        let room = self.cursor.lines.bytes_left() + self.size_line.text.len();
        let mut cells = Vec::with_capacity(room.min(rows * cols));
        let mut spaced = true;
        for row in 1..=rows {
            let line = take_row(&mut self.cursor, cols, || format!("row {row} of {rows}"))
                .map_err(|fault| self.long_size_line().unwrap_or(fault))?;
            if !self.push_tidy_row(line, cols, &mut cells) {
                cells.truncate((row - 1) * cols);
                self.push_row(line, (rows, cols), &mut cells)?;
            }
            spaced = line.text.len() > cols;
            self.rows_read += 1;
        }
        let shape = Shape::Row {
            width: cols,
            spaced,
        };
        self.series = Some(Series {
            noun: "row",
            count_name: "N",
            count: rows,
            shape,
        });
        Ok(Grid::from_vec(cols, cells))
    }

    /// The cell of the one `symbol` in `grid`. None, or a second, is [rejected](Self::reject).
    pub fn only(&mut self, grid: &Grid<u8>, symbol: u8, noun: &str) -> Pos {
        let cells = grid.cells();
        let at = |index: usize| Pos::new(index / grid.cols(), index % grid.cols());
        let mut found = memchr::memchr_iter(symbol, cells).map(at);
        let Some(first) = found.next() else {
            // A rejected cell is most likely this one, miswritten.
            if !cells.contains(&0) {
                let fault = Fault::new(self.size_line.span(), format!("this case has no {noun}"));
                self.reject(fault.help(format!("mark its cell with `{}`", char::from(symbol))));
            }
            return Pos::default();
        };
        if let Some(second) = found.next() {
            let line = self.span_of(first).line;
            let cause = format!("a second {noun}; the first is on line {line}");
            self.reject(Fault::new(self.span_of(second), cause).help("keep only one"));
        }
        first
    }

    /// Where a cell of the grid stands in the input. This reads the rows again.
    pub fn span_of(&self, pos: Pos) -> Span {
        let (mut cursor, cols) = self.grid;
        let row = (0..=pos.row())
            .map_while(|_| take_row(&mut cursor, cols, String::new).ok())
            .last();
        row.and_then(|row| row.cells().nth(pos.col()))
            .unwrap_or(self.size_line)
            .span()
    }

    /// The quick way for nearly every row: one space between cells, or none, and nothing amiss.
    #[inline]
    fn push_tidy_row(&self, line: Line<'_>, cols: usize, cells: &mut Vec<u8>) -> bool {
        let (bytes, start) = (line.text.as_bytes(), cells.len());
        let symbol = |byte: u8| self.symbols[usize::from(byte)];
        if bytes.len() == cols {
            cells.extend(bytes.iter().map(|&byte| symbol(byte)));
        } else if let (pairs, &[last]) = bytes.as_chunks()
            && pairs.len() + 1 == cols
        {
            cells.extend(
                pairs
                    .iter()
                    .map(|&[byte, gap]| symbol(byte) * u8::from(gap == b' ')),
            );
            cells.push(symbol(last));
        } else {
            return false;
        }
        cells[start..]
            .iter()
            .fold(true, |tidy, &cell| tidy & (cell != 0))
    }

    fn push_row(
        &mut self,
        line: Line<'a>,
        (rows, cols): (usize, usize),
        cells: &mut Vec<u8>,
    ) -> Result<(), Fault> {
        let symbol = |cell: Line<'_>| match *cell.text.as_bytes() {
            [byte] => self.symbols[usize::from(byte)],
            _ => 0,
        };
        let mut strays = line.cells().filter(|&cell| symbol(cell) == 0);
        let width = line.cells().count();
        if line.text.contains(is_literal_mark) && line.text.contains(|c| self.format.is_cell(c)) {
            return Err(Fault::new(line.span(), self.format.row_shape)
                .help("write the row without a program's brackets, quotes and commas"));
        }
        if strays.clone().any(|cell| integer(cell.text).is_none())
            && strays.clone().count() * 2 > width
        {
            let cause = format!("expected row {} of {rows}, found text", self.rows_read + 1);
            return Err(Fault::new(line.span(), cause)
                .help("a row is missing, or a remark stands inside the case"));
        }
        if width != cols {
            return Err(self
                .long_size_line()
                .unwrap_or_else(|| self.wrong_width(line, width, (rows, cols))));
        }
        cells.extend(line.cells().map(symbol));
        let Some(stray) = strays.next() else {
            return Ok(());
        };
        let confusion = self
            .format
            .confusions
            .iter()
            .find(|(symbol, _)| *symbol == stray.text);
        let cause = confusion.map_or("there is no such cell", |(_, cause)| cause);
        let fault = Fault::new(stray.span(), cause).help(self.format.legend);
        if integer(stray.text).is_none() {
            return Err(fault);
        }
        self.reject(fault);
        Ok(())
    }

    fn wrong_width(&self, line: Line<'_>, width: usize, (rows, cols): (usize, usize)) -> Fault {
        let cause = format!("the row has {}, not {cols}", count(width, "cell"));
        let (row, size_line) = (self.rows_read + 1, self.size_line.number);
        Fault::new(line.span(), cause).help(if row == 1 && width == rows {
            format!("rows come first in the size line: write `{cols} {rows}`")
        } else if line.words().any(|word| word.text.len() > 1) && line.is_spaced() {
            "put a space between all cells of a row, or between none".into()
        } else if row == 1 {
            format!("correct the row, or the size on line {size_line}")
        } else {
            format!("row {row} of {rows} is due here: correct it, or add the row that is missing")
        })
    }

    /// What seemed a case on one line, but has no row or just one item more than a size line, is a
    /// size line that is too long.
    fn long_size_line(&self) -> Option<Fault> {
        let (found, wanted) = (self.size_line.words().count(), self.format.size_line.len());
        self.cursor
            .flat
            .filter(|_| self.rows_read == 0 || found == wanted + 1)?;
        let cause = format!("the size line has {found} items, not {wanted}");
        Some(Fault::new(self.size_line.span(), cause).help(self.format.how_a_case_starts()))
    }
}

/// In a flattened case a row is one long word, or a word for each cell.
#[inline]
fn take_row<'a>(
    cursor: &mut Cursor<'a>,
    cols: usize,
    due: impl Fn() -> String,
) -> Result<Line<'a>, Fault> {
    let is_long = |rest: Line<'_>| rest.words().next().is_some_and(|word| word.text.len() > 1);
    cursor.take(
        if cursor.flat.is_some_and(is_long) {
            1
        } else {
            cols
        },
        due,
    )
}
