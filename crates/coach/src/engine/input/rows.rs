//! The part of the [`Reader`] that reads a grid.

use gridcore::{Grid, Pos};

use super::{
    Fault, Reader, Span,
    classify::is_literal_mark,
    fault::{Expected, GridFault, LayoutFault, LineFault, WidthFix},
    lines::{Line, integer},
    reader::{Cursor, Series, Shape},
};

impl<'a> Reader<'a> {
    /// A grid of the format's symbols, letters in upper case. The size line calls `rows` `N`.
    pub fn grid(&mut self, rows: usize, cols: usize) -> Result<Grid<u8>, Fault> {
        self.grid = (self.cursor, cols);
        let room = self.cursor.lines.bytes_left() + self.size_line.text.len();
        let mut cells = Vec::with_capacity(room.min(rows * cols));
        let mut spaced = true;
        for row in 1..=rows {
            let line = take_row(&mut self.cursor, cols, || Expected::Row {
                place: row,
                count: rows,
            })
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
            fault: LayoutFault::RowTooMany { count: rows },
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
                let fault = GridFault::Missing {
                    noun: noun.into(),
                    symbol: symbol.into(),
                };
                self.reject(fault.at(self.size_line.span()));
            }
            return Pos::default();
        };
        if let Some(second) = found.next() {
            let fault = GridFault::Second {
                noun: noun.into(),
                first_line: self.span_of(first).line(),
            };
            self.reject(fault.at(self.span_of(second)));
        }
        first
    }

    /// Where a cell of the grid stands in the input. This reads the rows again.
    pub fn span_of(&self, pos: Pos) -> Span {
        let (mut cursor, cols) = self.grid;
        let row = (0..=pos.row())
            .map_while(|_| take_row(&mut cursor, cols, || Expected::SizeLine).ok())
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
            return Err(GridFault::RowIsLiteral.at(line.span()));
        }
        if strays.clone().any(|cell| integer(cell.text).is_none())
            && strays.clone().count() * 2 > width
        {
            let expected = Expected::Row {
                place: self.rows_read + 1,
                count: rows,
            };
            return Err(LineFault::Text.at(line.span(), expected));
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
        let fault = confusion
            .map_or(GridFault::NoSuchCell, |(_, clause)| {
                GridFault::Confused(clause)
            })
            .at(stray.span());
        if integer(stray.text).is_none() {
            return Err(fault);
        }
        self.reject(fault);
        Ok(())
    }

    fn wrong_width(&self, line: Line<'_>, width: usize, (rows, cols): (usize, usize)) -> Fault {
        let place = self.rows_read + 1;
        let fix = if place == 1 && width == rows {
            WidthFix::SwapSizes
        } else if line.words().any(|word| word.text.len() > 1) && line.is_spaced() {
            WidthFix::SpaceEvenly
        } else if place == 1 {
            WidthFix::RowOrSize {
                size_line: self.size_line.number,
            }
        } else {
            WidthFix::ThisRow { place, count: rows }
        };
        GridFault::Width {
            found: width,
            wanted: cols,
            fix,
        }
        .at(line.span())
    }

    /// What seemed a case on one line, but has no row or just one item more than a size line, is a
    /// size line that is too long.
    fn long_size_line(&self) -> Option<Fault> {
        let (found, wanted) = (self.size_line.words().count(), self.format.size_line.len());
        self.cursor
            .flat
            .filter(|_| self.rows_read == 0 || found == wanted + 1)?;
        Some(LayoutFault::LongSizeLine { found }.at(self.size_line.span()))
    }
}

/// In a flattened case a row is one long word, or a word for each cell.
#[inline]
fn take_row<'a>(
    cursor: &mut Cursor<'a>,
    cols: usize,
    due: impl Fn() -> Expected,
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
