//! Boards of any size: a search touches only the cells that it reaches.
//!
//! Clearing a table before each search would make a big board quadratic. Instead each search has
//! a number, and stamps it on the cells that it visits. A wall bears the highest stamp there is,
//! so "open and not yet visited" is one comparison.
//!
//! The nearest target is found ring by ring. A distance is found by A*, which needs no heap here:
//! a step either nears the goal, leaving the estimate of the whole route as it is, or leads away
//! and adds 2. Two stacks, `now` and `later`, keep the cells in order.

use std::mem;

use super::Terrain;
use crate::{Dir, Grid, Pos};

const WALL: u16 = u16::MAX;

/// Cells are indices into the board with a border of wall around it, so they too are in reading order.
#[derive(Clone, Debug)]
pub(super) struct Large {
    stride: usize,
    stamps: Vec<u16>,
    search: u16,
    targets: Vec<bool>,
    /// The step by which A* entered each cell.
    entered: Vec<Dir>,
    rings: Vec<u32>,
    now: Vec<Visit>,
    later: Vec<Visit>,
}

/// A cell that A* has yet to visit, with the rows and columns from it to the goal.
#[derive(Clone, Copy, Debug)]
struct Visit {
    cell: u32,
    down: i32,
    right: i32,
    by: Dir,
}

impl Large {
    pub(super) fn new<T>(grid: &Grid<T>, terrain: impl Fn(&T) -> Terrain) -> Self {
        let stride = grid.cols() + 1;
        let cells = (grid.rows() + 2) * stride;
        assert!(
            u32::try_from(cells).is_ok(),
            "the board is too large to search"
        );
        let mut maze = Self {
            stride,
            stamps: vec![WALL; cells],
            search: 0,
            targets: vec![false; cells],
            entered: vec![Dir::Up; cells],
            rings: Vec::new(),
            now: Vec::new(),
            later: Vec::new(),
        };
        for (row, line) in grid.lines().enumerate() {
            for (col, value) in line.iter().enumerate() {
                maze.set(Pos::new(row, col), terrain(value));
            }
        }
        maze
    }

    #[inline]
    pub(super) fn set(&mut self, pos: Pos, terrain: Terrain) {
        let cell = self.cell(pos);
        self.stamps[cell] = if terrain == Terrain::Wall { WALL } else { 0 };
        self.targets[cell] = terrain == Terrain::Target;
    }

    pub(super) fn nearest(&mut self, from: Pos) -> Option<(Pos, usize)> {
        let (search, start, stride) = (self.begin_search(), self.cell(from), self.stride);
        self.stamps[start] = self.stamps[start].max(search);
        self.rings.clear();
        self.rings.push(start as u32);
        let (mut ring, mut distance) = (0..1, 0);
        while !ring.is_empty() {
            let cells = self.rings[ring.clone()].iter().map(|&cell| cell as usize);
            if let Some(cell) = cells.filter(|&cell| self.targets[cell]).min() {
                return Some((Pos::new(cell / stride - 1, cell % stride), distance));
            }
            for index in ring.clone() {
                let cell = self.rings[index] as usize;
                for next in [cell - stride, cell - 1, cell + 1, cell + stride] {
                    if self.stamps[next] < search {
                        self.stamps[next] = search;
                        self.rings.push(next as u32);
                    }
                }
            }
            ring = ring.end..self.rings.len();
            distance += 1;
        }
        None
    }

    pub(super) fn distance(&mut self, from: Pos, to: Pos) -> Option<usize> {
        let search = self.begin_search();
        let mut estimate = from.manhattan(to);
        let mut visit = Visit {
            cell: self.cell(from) as u32,
            down: to.row() as i32 - from.row() as i32,
            right: to.col() as i32 - from.col() as i32,
            by: Dir::Up,
        };
        self.now.clear();
        self.later.clear();
        loop {
            let cell = visit.cell as usize;
            self.stamps[cell] = self.stamps[cell].max(search);
            self.entered[cell] = visit.by;
            if (visit.down, visit.right) == (0, 0) {
                return Some(estimate);
            }
            self.queue_neighbours(visit, search);
            visit = loop {
                match self.now.pop() {
                    Some(next) if self.stamps[next.cell as usize] < search => break next,
                    Some(_) => {}
                    None if self.later.is_empty() => return None,
                    None => {
                        mem::swap(&mut self.now, &mut self.later);
                        estimate += 2;
                    }
                }
            };
        }
    }

    #[inline]
    fn queue_neighbours(&mut self, visit: Visit, search: u16) {
        for by in Dir::ALL {
            let (down, right) = by.offset();
            let cell = visit
                .cell
                .wrapping_add_signed((down * self.stride as isize + right) as i32);
            if self.stamps[cell as usize] < search {
                let (down, right) = (down as i32, right as i32);
                let nearer = down * visit.down + right * visit.right > 0;
                let stack = if nearer {
                    &mut self.now
                } else {
                    &mut self.later
                };
                stack.push(Visit {
                    cell,
                    down: visit.down - down,
                    right: visit.right - right,
                    by,
                });
            }
        }
    }

    pub(super) fn route(&mut self, from: Pos, to: Pos) -> Option<Vec<Pos>> {
        let mut route = vec![to; self.distance(from, to)? + 1];
        for index in (1..route.len()).rev() {
            let pos = route[index];
            route[index - 1] = pos.step(self.entered[self.cell(pos)].opposite());
        }
        Some(route)
    }

    /// One column of wall serves as the right border of a row and the left border of the next.
    #[inline]
    fn cell(&self, pos: Pos) -> usize {
        (pos.row() + 1) * self.stride + pos.col()
    }

    /// Takes the next number, wiping the stamps when the numbers run out.
    fn begin_search(&mut self) -> u16 {
        if self.search == WALL - 1 {
            for stamp in &mut self.stamps {
                *stamp = if *stamp == WALL { WALL } else { 0 };
            }
            self.search = 0;
        }
        self.search += 1;
        self.search
    }
}
