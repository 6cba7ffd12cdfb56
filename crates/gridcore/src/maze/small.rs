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
        let index = from.row() + 1;
        let mut flood = Self {
            reached: Cells::NONE,
            top: index,
            bottom: index,
            distance: 0,
        };
        flood.reached.0[index] = 1 << from.col();
        flood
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
        let mut maze = Self {
            rows: grid.rows(),
            open: Cells::NONE,
            targets: Cells::NONE,
        };
        // Asking about all cells in one run lets the compiler ask about many at once.
        let mut cells = [Terrain::Wall as u8; MAX_SIDE * MAX_SIDE];
        cells
            .iter_mut()
            .zip(grid.cells())
            .for_each(|(cell, value)| *cell = terrain(value) as u8);
        let in_row = u32::MAX >> (MAX_SIDE - grid.cols());
        for row in 0..grid.rows() {
            let line = &cells[row * grid.cols()..][..MAX_SIDE];
            maze.open.0[row + 1] = gather(line, 0) & in_row;
            maze.targets.0[row + 1] = gather(line, 1) & in_row;
        }
        maze
    }

    #[inline]
    pub(super) fn set(&mut self, pos: Pos, terrain: Terrain) {
        self.open.set(pos, terrain != Terrain::Wall);
        self.targets.set(pos, terrain == Terrain::Target);
    }

    #[inline]
    pub(super) fn nearest(&self, from: Pos) -> Option<(Pos, usize)> {
        if self.targets.contains(from) {
            return Some((from, 0));
        }
        self.target_beside(from)
            .map(|target| (target, 1))
            .or_else(|| self.flood_to_target(from))
    }

    /// In a crowd most searches end after one step, and three rows tell where.
    #[inline]
    fn target_beside(&self, from: Pos) -> Option<Pos> {
        let (rows, bit) = (&self.targets.0[from.row()..], 1 << from.col());
        let hits = [
            rows[0] & bit,
            rows[1] & (bit << 1 | bit >> 1),
            rows[2] & bit,
        ];
        let hits = hits
            .into_iter()
            .rev()
            .fold(0, |all, row| all << MAX_SIDE | u128::from(row));
        let first = hits.trailing_zeros() as usize;
        (hits != 0).then(|| Pos::new(from.row() + first / MAX_SIDE - 1, first % MAX_SIDE))
    }

    fn flood_to_target(&self, from: Pos) -> Option<(Pos, usize)> {
        let mut flood = Flood::new(from);
        loop {
            flood.spread(self)?;
            if let Some(target) = flood.first_of(&self.targets) {
                return Some((target, flood.distance));
            }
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
            let mut around = Dir::ALL
                .into_iter()
                .filter_map(|dir| board.step(*route.last()?, dir));
            let previous = around.find(|&pos| stage.contains(pos))?;
            route.push(previous);
        }
        route.reverse();
        Some(route)
    }
}

/// One `bit` of each byte, as a word. A multiplication moves those of eight bytes into its top byte.
#[inline]
fn gather(bytes: &[u8], bit: u32) -> u32 {
    bytes.as_chunks().0.iter().rev().fold(0, |word, &eight| {
        let bits = u64::from_le_bytes(eight) >> bit & 0x0101_0101_0101_0101;
        word << 8 | (bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32
    })
}
