//! A rectangle of values.

use std::ops::{Index, IndexMut};

use crate::{Dir, Pos};

/// A rectangle of values in one flat vector, indexed by [`Pos`].
///
/// Indexing past an edge panics; it never lands in the next row.
///
/// ```
/// use gridcore::{Dir, Grid, Pos};
///
/// let grid = Grid::from_fn(2, 3, |pos| 10 * pos.row() + pos.col());
/// assert_eq!(grid[Pos::new(1, 2)], 12);
/// assert_eq!(Grid::filled(3, 4, ()).edge().count(), 10);
/// assert_eq!(grid.step(Pos::new(0, 2), Dir::Right), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Cuts `cells` into rows of `cols`.
    ///
    /// # Panics
    ///
    /// If the cells do not make whole rows, or a side is 0 or past [`Pos::MAX_SIDE`].
    pub fn from_vec(cols: usize, cells: Vec<T>) -> Self {
        assert!(
            !cells.is_empty() && cells.len().is_multiple_of(cols),
            "a grid needs whole rows"
        );
        let rows = cells.len() / cols;
        assert!(
            rows.max(cols) <= Pos::MAX_SIDE,
            "a side is past Pos::MAX_SIDE"
        );
        Self { rows, cols, cells }
    }

    /// Asks `value` for each cell, in reading order. Panics as [`Grid::from_vec`] does.
    pub fn from_fn(rows: usize, cols: usize, value: impl FnMut(Pos) -> T) -> Self {
        Self::from_vec(cols, positions(rows, cols).map(value).collect())
    }

    /// The same value everywhere. Panics as [`Grid::from_vec`] does.
    pub fn filled(rows: usize, cols: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self::from_vec(cols, vec![value; rows * cols])
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// All values, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows, from the top.
    pub fn lines(&self) -> std::slice::ChunksExact<'_, T> {
        self.cells.chunks_exact(self.cols)
    }

    pub(crate) fn lines_mut(&mut self) -> std::slice::ChunksExactMut<'_, T> {
        self.cells.chunks_exact_mut(self.cols)
    }

    /// All cells, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        positions(self.rows, self.cols)
    }

    /// The cells whose value is `wanted`, in reading order.
    pub fn find_all(&self, mut wanted: impl FnMut(&T) -> bool) -> impl Iterator<Item = Pos> {
        let found = self
            .cells
            .iter()
            .enumerate()
            .filter(move |(_, value)| wanted(value));
        found.map(|(index, _)| Pos::new(index / self.cols, index % self.cols))
    }

    /// The cells of the first and last rows and columns, in reading order.
    pub fn edge(&self) -> impl Iterator<Item = Pos> + use<T> {
        let (bottom, right) = (self.rows - 1, self.cols - 1);
        let is_edge =
            move |pos: &Pos| [0, bottom].contains(&pos.row()) || [0, right].contains(&pos.col());
        self.positions().filter(is_edge)
    }

    /// The next cell towards `dir`, unless that is off the grid.
    pub fn step(&self, from: Pos, dir: Dir) -> Option<Pos> {
        let (down, right) = dir.offset();
        let row = from.row().wrapping_add_signed(down);
        let col = from.col().wrapping_add_signed(right);
        (row < self.rows && col < self.cols).then(|| Pos::new(row, col))
    }

    /// A grid of the same shape with `convert` applied to each value.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid {
            rows: self.rows,
            cols: self.cols,
            cells: self.cells.iter().map(convert).collect(),
        }
    }

    /// The place of `pos` in [`Grid::cells`].
    #[inline]
    pub fn offset(&self, pos: Pos) -> usize {
        assert!(pos.col() < self.cols, "{pos} is off the grid");
        pos.row() * self.cols + pos.col()
    }
}

fn positions(rows: usize, cols: usize) -> impl Iterator<Item = Pos> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.offset(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let offset = self.offset(pos);
        &mut self.cells[offset]
    }
}
