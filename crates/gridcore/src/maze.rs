//! Searches for something that walks a step at a time.
//!
//! # The tie-break
//!
//! A search spreads in rings: all cells at distance 1, then at 2, and so on. The nearest target
//! is in the first ring that holds any, and the whole ring must be known before one is chosen.
//! No order of trying the directions gives reading order by itself:
//!
//! ```text
//! 1 S 1 A      Trying up, left, right, down meets B first, by way of the left.
//! B 1 2 .      A is as near and in a higher row, so A wins.
//! ```
//!
//! # Two layouts
//!
//! A board of up to 32×32 keeps each row in one word and spreads a whole row at once
//! (`small`). A larger one visits cells one by one and touches no others (`large`). The tests in
//! `tests/maze.rs` hold both to the answers of the `pathfinding` crate.

mod large;
mod small;

use self::{large::Large, small::Small};
use crate::{Grid, Pos};

/// What a cell is to a search.
// The low bit says "can be entered" and the high one "target", which `small` relies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Terrain {
    /// Cannot be entered.
    Wall = 0b00,
    /// Can be crossed.
    Open = 0b01,
    /// Can be crossed, and is what the search is after.
    Target = 0b11,
}

/// A board made ready for many searches. They take `&mut self` to reuse their working memory.
///
/// A search costs time in step with the cells that it reaches, not with the size of the board.
/// Every method panics on a cell that is off the board. A search that starts on a wall can leave it.
#[derive(Clone, Debug)]
pub struct Maze {
    rows: usize,
    cols: usize,
    layout: Layout,
}

#[derive(Clone, Debug)]
enum Layout {
    Small(Box<Small>),
    Large(Large),
}

impl Maze {
    /// Surveys `grid`, asking `terrain` what each value is.
    pub fn new<T>(grid: &Grid<T>, terrain: impl Fn(&T) -> Terrain) -> Self {
        let layout = if grid.rows().max(grid.cols()) <= small::MAX_SIDE {
            Layout::Small(Box::new(Small::new(grid, terrain)))
        } else {
            Layout::Large(Large::new(grid, terrain))
        };
        Self {
            rows: grid.rows(),
            cols: grid.cols(),
            layout,
        }
    }

    /// Changes one cell.
    ///
    /// ```
    /// # use gridcore::{Grid, Maze, Pos, Terrain};
    /// let mut maze = Maze::new(&Grid::filled(1, 3, ()), |_| Terrain::Open);
    /// maze.set(Pos::new(0, 1), Terrain::Wall);
    /// assert_eq!(maze.distance(Pos::new(0, 0), Pos::new(0, 2)), None);
    /// ```
    #[inline]
    pub fn set(&mut self, pos: Pos, terrain: Terrain) {
        match self.layout_for(&[pos]) {
            Layout::Small(maze) => maze.set(pos, terrain),
            Layout::Large(maze) => maze.set(pos, terrain),
        }
    }

    /// The nearest target and its distance; among equals the topmost, then the leftmost.
    /// A target on `from` is at distance 0.
    ///
    /// ```
    /// # use gridcore::{Grid, Maze, Pos, Terrain};
    /// let map = Grid::from_vec(4, b"...AB...".to_vec());
    /// let mut maze = Maze::new(&map, |&c| if c == b'.' { Terrain::Open } else { Terrain::Target });
    /// let (a, b) = (Pos::new(0, 3), Pos::new(1, 0));
    /// assert_eq!(maze.nearest(Pos::new(0, 1)), Some((a, 2)));
    /// assert_eq!(maze.all_nearest(Pos::new(0, 1)), [a, b]);
    /// ```
    #[inline]
    pub fn nearest(&mut self, from: Pos) -> Option<(Pos, usize)> {
        match self.layout_for(&[from]) {
            Layout::Small(maze) => maze.nearest(from),
            Layout::Large(maze) => maze.nearest(from),
        }
    }

    /// Every target at the least distance, in reading order: those that [`Maze::nearest`]
    /// chooses among.
    pub fn all_nearest(&mut self, from: Pos) -> Vec<Pos> {
        let mut tied = Vec::new();
        let least = self.nearest(from).map(|(_, distance)| distance);
        while let Some((target, _)) = self.nearest(from).filter(|found| Some(found.1) == least) {
            self.set(target, Terrain::Open);
            tied.push(target);
        }
        for &target in &tied {
            self.set(target, Terrain::Target);
        }
        tied
    }

    /// The steps of a shortest route, if there is a route.
    #[inline]
    pub fn distance(&mut self, from: Pos, to: Pos) -> Option<usize> {
        match self.layout_for(&[from, to]) {
            Layout::Small(maze) => maze.distance(from, to),
            Layout::Large(maze) => maze.distance(from, to),
        }
    }

    /// A shortest route, both ends included.
    ///
    /// ```
    /// # use gridcore::{Grid, Maze, Pos, Terrain};
    /// let mut maze = Maze::new(&Grid::filled(1, 3, ()), |_| Terrain::Open);
    /// let [left, middle, right] = [0, 1, 2].map(|col| Pos::new(0, col));
    /// assert_eq!(maze.route(right, left), Some(vec![right, middle, left]));
    /// ```
    pub fn route(&mut self, from: Pos, to: Pos) -> Option<Vec<Pos>> {
        match self.layout_for(&[from, to]) {
            Layout::Small(maze) => maze.route(from, to),
            Layout::Large(maze) => maze.route(from, to),
        }
    }

    /// The layout, once `cells` are known to be on the board.
    #[inline]
    fn layout_for(&mut self, cells: &[Pos]) -> &mut Layout {
        for pos in cells {
            assert!(
                pos.row() < self.rows && pos.col() < self.cols,
                "{pos} is off the board"
            );
        }
        &mut self.layout
    }
}
