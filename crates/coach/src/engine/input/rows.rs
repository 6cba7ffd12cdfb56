//! The part of the [`Reader`] that reads a grid.

use gridcore::{Grid, Pos};

use super::{
    Fault, Reader, Span,
    classify::is_literal_mark,
    cursor::Cursor,
    fault::{Expected, GridFault, LayoutFault, LineFault, WidthFix},
    line::Line,
    lines::integer,
    remark::{self, Remarked},
    series::Series,
};

/// Stands in a grid for a symbol that is no cell.
const NO_CELL: u8 = 0;

/// A row of a grid, and the grid's size.
#[derive(Clone, Copy)]
struct Row {
    /// From 1.
    place: usize,
    rows: usize,
    cols: usize,
}

impl Row {
    fn expected(self) -> Expected {
        Expected::Row {
            place: self.place,
            count: self.rows,
        }
    }

    /// In a flat case a row is one long word, or a word for each cell.
    #[inline]
    fn take<'a>(self, cursor: &mut Cursor<'a>) -> Result<Line<'a>, Fault> {
        let next_word = cursor.rest_of_line().and_then(|rest| rest.words().next());
        let is_packed = next_word.is_some_and(|word| word.text.len() > 1);
        cursor.take(if is_packed { 1 } else { self.cols }, || self.expected())
    }
}

impl<'a> Reader<'a> {
    /// A grid of the format's symbols, letters in upper case. The size line calls `rows` `N`.
    pub fn grid(&mut self, rows: usize, cols: usize) -> Result<Grid<u8>, Fault> {
        self.grid = Some((self.cursor, cols));
        let mut cells = Vec::with_capacity(self.bytes_left().min(rows * cols));
        let mut is_spaced = true;
        for place in 1..=rows {
            let push = |line| push_tidy_row(self.symbols, line, cols, &mut cells);
            if place == 1 || !self.cursor.take_like_last(push) {
                let line = self.read_row(Row { place, rows, cols }, &mut cells)?;
                is_spaced = line.text.len() > cols;
            }
            self.rows_read += 1;
        }
        let mut last_row = cells.iter().rev().take(cols);
        self.series = Some(Series::Rows {
            count: rows,
            width: cols,
            is_spaced,
            is_walled: last_row.all(|&cell| cell == b'#'),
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
            if !cells.contains(&NO_CELL) {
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
        self.find_cell(pos).unwrap_or(self.size_line).span()
    }

    /// Adds the cells of the next row, however it is written, and returns their text.
    fn read_row(&mut self, row: Row, cells: &mut Vec<u8>) -> Result<Line<'a>, Fault> {
        let mut line = row
            .take(&mut self.cursor)
            .map_err(|fault| self.long_size_line().unwrap_or(fault))?;
        if push_tidy_row(self.symbols, line, row.cols, cells) {
            return Ok(line);
        }
        if let Some(split) = self.split_remark(line, row.cols) {
            line = self.cursor.leave_remark(split);
        }
        self.check_row(line, row)?;
        cells.extend(line.cells().map(|cell| self.symbol(cell)));
        Ok(line)
    }

    fn find_cell(&self, pos: Pos) -> Option<Line<'a>> {
        let (mut cursor, cols) = self.grid?;
        let rows = self.rows_read;
        let mut lines =
            (1..=rows).map_while(|place| Row { place, rows, cols }.take(&mut cursor).ok());
        let line = lines.nth(pos.row())?;
        let data = self
            .split_remark(line, cols)
            .map_or(line, |split| split.data);
        data.cells().nth(pos.col())
    }

    fn split_remark(&self, line: Line<'a>, cols: usize) -> Option<Remarked<'a>> {
        remark::split(line, self.format, |data| data.cells().count() == cols)
    }

    fn symbol(&self, cell: Line<'_>) -> u8 {
        match *cell.text.as_bytes() {
            [byte] => self.symbols[usize::from(byte)],
            _ => NO_CELL,
        }
    }

    /// Finds what is wrong with a row that is not tidy. A number that is no cell is only rejected.
    fn check_row(&mut self, line: Line<'a>, row: Row) -> Result<(), Fault> {
        if line.text.contains(is_literal_mark) && line.text.contains(|c| self.format.is_cell(c)) {
            return Err(GridFault::RowIsLiteral.at(line.span()));
        }
        let width = line.cells().count();
        let mut strays = line.cells().filter(|&cell| self.symbol(cell) == NO_CELL);
        let has_text = strays.clone().any(|cell| integer(cell.text).is_none());
        if has_text && strays.clone().count() * 2 > width {
            return Err(LineFault::Text.at(line.span(), row.expected()));
        }
        if width != row.cols {
            let wrong_width = || self.wrong_width(line, width, row);
            return Err(self.long_size_line().unwrap_or_else(wrong_width));
        }
        let Some(stray) = strays.next() else {
            return Ok(());
        };
        let mut confusions = self.format.confusions.iter();
        let fault = match confusions.find(|(symbol, _)| *symbol == stray.text) {
            Some((_, clause)) => GridFault::Confused(clause),
            None => GridFault::NoSuchCell,
        };
        if integer(stray.text).is_none() {
            return Err(fault.at(stray.span()));
        }
        self.reject(fault.at(stray.span()));
        Ok(())
    }

    fn wrong_width(&self, line: Line<'_>, found: usize, row: Row) -> Fault {
        let fix = if row.place == 1 && found == row.rows {
            WidthFix::SwapSizes
        } else if line.is_spaced() && line.words().any(|word| word.text.len() > 1) {
            WidthFix::SpaceEvenly
        } else if row.place == 1 {
            let size_line = self.size_line.number();
            WidthFix::RowOrSize { size_line }
        } else {
            WidthFix::ThisRow {
                place: row.place,
                count: row.rows,
            }
        };
        let wanted = row.cols;
        GridFault::Width { found, wanted, fix }.at(line.span())
    }

    /// What seemed a flat case, but has no row or just one item more than a size line, is a size
    /// line that is too long.
    fn long_size_line(&self) -> Option<Fault> {
        if !self.cursor.is_flat() {
            return None;
        }
        let words = self.size_line.words();
        let found = words
            .take_while(|word| self.format.is_data_word(word.text))
            .count();
        let wanted = self.format.size_line.len();
        let is_long = found == wanted + 1 || found > wanted && self.rows_read == 0;
        is_long.then(|| LayoutFault::LongSizeLine { found }.at(self.size_line.span()))
    }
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
