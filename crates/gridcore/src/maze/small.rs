//! Boards of up to 32×32: a row is a word, and a search is a flood.
//!
//! One step of the flood adds to each row its own bits shifted left and right and the bits of the
//! rows above and below, then masks by the open cells. There is no queue and no branch for each
//! cell. Column 0 is the lowest bit, so the first set bit of the first row is the tie-break.

use super::Terrain;
use crate::{Dir, Grid, Pos};

pub(super) const MAX_SIDE: usize = u32::BITS as usize;

/// A set of cells. Row `r` is at index `r + 1`, between two empty rows that spare the edge tests.
#[derive(Clone, Copy, Debug)]
struct Cells([u32; MAX_SIDE + 2]);

impl Cells {
    const NONE: Self = Self([0; MAX_SIDE + 2]);

    fn contains(&self, pos: Pos) -> bool {
        self.0[pos.row() + 1] >> pos.col() & 1 == 1
    }

    fn set(&mut self, pos: Pos, present: bool) {
        let row = &mut self.0[pos.row() + 1];
        *row = *row & !(1 << pos.col()) | u32::from(present) << pos.col();
    }
}

#[derive(Clone, Debug)]
pub(super) struct Small {
    rows: usize,
    open: Cells,
    targets: Cells,
}

/// The cells within `distance` steps of a start. All are in the rows at `top..=bottom`.
struct Flood {
    reached: Cells,
    top: usize,
    bottom: usize,
    distance: usize,
}

impl Flood {
    #[inline]
    fn new(from: Pos) -> Self {
        let mut reached = Cells::NONE;
        reached.set(from, true);
        Self { reached, top: from.row() + 1, bottom: from.row() + 1, distance: 0 }
    }

    /// Goes one step further. `None` if that reaches nothing new.
    #[inline]
    fn spread(&mut self, maze: &Small) -> Option<()> {
        self.top = (self.top - 1).max(1);
        self.bottom = (self.bottom + 1).min(maze.rows).min(MAX_SIDE);
        self.distance += 1;
        let (mut above, mut fresh) = (0, 0);
        for index in self.top..self.bottom + 1 {
            let (row, below) = (self.reached.0[index], self.reached.0[index + 1]);
            let grown = (row << 1 | row >> 1 | above | below) & maze.open.0[index] | row;
            self.reached.0[index] = grown;
            fresh |= grown ^ row;
            above = row;
        }
        (fresh != 0).then_some(())
    }

    /// The first reached cell of `wanted`, in reading order.
    #[inline]
    fn first_of(&self, wanted: &Cells) -> Option<Pos> {
        (self.top..self.bottom + 1).find_map(|index| {
            let hits = self.reached.0[index] & wanted.0[index];
            (hits != 0).then(|| Pos::new(index - 1, hits.trailing_zeros() as usize))
        })
    }
}

impl Small {
    pub(super) fn new<T>(grid: &Grid<T>, terrain: impl Fn(&T) -> Terrain) -> Self {
        let mut maze = Self { rows: grid.rows(), open: Cells::NONE, targets: Cells::NONE };
        for (row, line) in grid.lines().enumerate() {
            let (mut open, mut targets) = (0, 0);
            for cell in line.iter().rev().map(&terrain) {
                open = open << 1 | u32::from(cell != Terrain::Wall);
                targets = targets << 1 | u32::from(cell == Terrain::Target);
            }
            (maze.open.0[row + 1], maze.targets.0[row + 1]) = (open, targets);
        }
        maze
    }

    #[inline]
    pub(super) fn set(&mut self, pos: Pos, terrain: Terrain) {
        self.open.set(pos, terrain != Terrain::Wall);
        self.targets.set(pos, terrain == Terrain::Target);
    }

    pub(super) fn nearest(&self, from: Pos) -> Option<(Pos, usize)> {
        let mut flood = Flood::new(from);
        loop {
            if let Some(target) = flood.first_of(&self.targets) {
                return Some((target, flood.distance));
            }
            flood.spread(self)?;
        }
    }

    pub(super) fn distance(&self, from: Pos, to: Pos) -> Option<usize> {
        let mut flood = Flood::new(from);
        while !flood.reached.contains(to) {
            flood.spread(self)?;
        }
        Some(flood.distance)
    }

    /// Keeps each stage of the flood, then walks back from `to`, one stage a step.
    pub(super) fn route(&self, from: Pos, to: Pos) -> Option<Vec<Pos>> {
        let mut flood = Flood::new(from);
        let mut stages = Vec::new();
        while !flood.reached.contains(to) {
            stages.push(flood.reached);
            flood.spread(self)?;
        }
        let board = Grid::filled(MAX_SIDE, MAX_SIDE, ());
        let mut route = vec![to];
        for stage in stages.iter().rev() {
            let mut around = Dir::ALL.into_iter().filter_map(|dir| board.step(*route.last()?, dir));
            let previous = around.find(|&pos| stage.contains(pos))?;
            route.push(previous);
        }
        route.reverse();
        Some(route)
    }
}
