//! Ways to make a case smaller, or to edit it, that more than one problem needs.

use std::ops::Range;

use gridcore::{Grid, Pos};
use itertools::{Itertools, iproduct};

/// Rows and columns to take out of a board.
///
/// ```
/// use coach::generate::trim::Cut;
/// use gridcore::{Grid, Pos};
///
/// let cut = Cut { rows: 0..1, cols: 1..2 };
/// assert_eq!(cut.grid(&Grid::from_vec(3, b"abcdef".to_vec())).cells(), b"df");
/// assert_eq!(cut.pos(Pos::new(1, 2)), Some(Pos::new(0, 1)));
/// assert_eq!(cut.pos(Pos::new(1, 1)), None);
/// ```
#[derive(Clone, Debug)]
pub struct Cut {
    /// The rows that go.
    pub rows: Range<usize>,
    /// The columns that go.
    pub cols: Range<usize>,
}

impl Cut {
    /// The cuts that leave a square board square and at least 2 a side: thick ones from the
    /// corners, then one row and one column from anywhere.
    pub fn all_square(side: usize) -> Vec<Self> {
        let thick = halvings(side.saturating_sub(2)).filter(|&lines| lines > 1 || side > 8);
        let corners = thick.flat_map(|lines| {
            let ends = [side - lines..side, 0..lines];
            iproduct!(ends.clone(), ends).map(|(rows, cols)| Self { rows, cols })
        });
        let lines = (0..side)
            .rev()
            .filter(|_| (3..=8).contains(&side))
            .map(|line| line..line + 1);
        corners
            .chain(iproduct!(lines.clone(), lines).map(|(rows, cols)| Self { rows, cols }))
            .collect()
    }

    /// The cuts that take rows alone, or columns alone, and leave at least one.
    pub fn all(rows: usize, cols: usize) -> Vec<Self> {
        let of_rows = runs(rows).skip(1).map(|rows| Self { rows, cols: 0..0 });
        let of_cols = runs(cols).skip(1).map(|cols| Self { rows: 0..0, cols });
        of_rows.interleave(of_cols).collect()
    }

    /// Where `pos` is after the cut, unless it goes.
    pub fn pos(&self, pos: Pos) -> Option<Pos> {
        let shift = |line: usize, gone: &Range<usize>| {
            (!gone.contains(&line)).then(|| {
                if line < gone.start {
                    line
                } else {
                    line - gone.len()
                }
            })
        };
        Some(Pos::new(
            shift(pos.row(), &self.rows)?,
            shift(pos.col(), &self.cols)?,
        ))
    }

    /// What is left of `grid`. The cut must leave something.
    pub fn grid<T: Copy>(&self, grid: &Grid<T>) -> Grid<T> {
        let kept = grid.positions().filter(|&pos| self.pos(pos).is_some());
        Grid::from_vec(
            grid.cols() - self.cols.len(),
            kept.map(|pos| grid[pos]).collect(),
        )
    }
}

/// Runs of `count` things to try without: all, each half, each quarter, and so on to each one.
///
/// ```
/// assert_eq!(Vec::from_iter(coach::generate::trim::runs(3)), [0..3, 0..2, 2..3, 0..1, 1..2]);
/// ```
pub fn runs(count: usize) -> impl Iterator<Item = Range<usize>> {
    let runs = move |length| {
        (0..count)
            .step_by(length)
            .map(move |start| start..count.min(start + length))
    };
    halvings(count).flat_map(runs).unique()
}

/// Copies of `grid` in which each of the [`runs`] of the `wanted` cells is `plain`.
pub fn cleared<T: Copy>(grid: &Grid<T>, wanted: impl FnMut(&T) -> bool, plain: T) -> Vec<Grid<T>> {
    let cells = grid.find_all(wanted).collect_vec();
    let clear = |run: Range<usize>| {
        let mut grid = grid.clone();
        cells[run].iter().for_each(|&pos| grid[pos] = plain);
        grid
    };
    runs(cells.len()).map(clear).collect()
}

/// All of `items` if there are at most `most`, and otherwise an even spread of no more than that.
///
/// ```
/// assert_eq!(Vec::from_iter(coach::generate::trim::thinned(0..10, 4)), [0, 3, 6, 9]);
/// ```
pub fn thinned<T>(items: impl Iterator<Item = T>, most: usize) -> impl Iterator<Item = T> {
    let items = items.collect_vec();
    let stride = items.len().div_ceil(most).max(1);
    items.into_iter().step_by(stride)
}

/// `count`, its half rounded up, and so on down to 1.
fn halvings(count: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(count).filter(|&count| count > 0), |&count| {
        (count > 1).then(|| count.div_ceil(2))
    })
}
