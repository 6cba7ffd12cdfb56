//! The search for boards of up to 16×16, which all of the judge's are.
//!
//! It is so short that every instruction counts. So a cell is one byte, and the slides of a whole
//! row are measured at once.

use std::mem;

use gridcore::{Dir, Pos, Terrain};

use super::tilt::{Tilt, turns_a_corner};
use crate::input::{Case, Marbles};

pub(super) const MAX_SIDE: usize = 16;

/// A cell, as 16 times its row plus its column.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Cell(u8);

impl Cell {
    fn of(pos: Pos) -> Self {
        Self((pos.row() * MAX_SIDE + pos.col()) as u8)
    }

    fn row_and_col(self) -> (usize, usize) {
        let index = usize::from(self.0);
        (index / MAX_SIDE, index % MAX_SIDE)
    }

    fn pos(self) -> Pos {
        let (row, col) = self.row_and_col();
        Pos::new(row, col)
    }

    #[inline]
    fn moved(self, dir: Dir, steps: u8) -> Self {
        let step: i8 = [-16, -1, 1, 16][dir as usize];
        Self(self.0.wrapping_add_signed(step.wrapping_mul(steps as i8)))
    }
}

/// Where the marbles are, and the state and the tilt that brought them there.
#[derive(Clone, Copy)]
struct State {
    red: Cell,
    blue: Cell,
    last_tilt: Option<Dir>,
    parent: u32,
}

type Square<T> = [[T; MAX_SIDE]; MAX_SIDE];

/// The fewest tilts, up to `cap`, that sink red while blue stays on the board.
pub(super) fn escape(case: &Case, cap: usize) -> Option<Vec<Tilt>> {
    let lengths = slide_lengths(case);
    let hole = Cell::of(case.hole);
    let cells = case.board.rows() * MAX_SIDE;
    let mut seen = vec![0_u64; (cells * cells).div_ceil(64)];
    let mut queue = Vec::with_capacity(128);
    queue.push(State {
        red: Cell::of(case.start.red),
        blue: Cell::of(case.start.blue),
        last_tilt: None,
        parent: 0,
    });
    // A ring holds the states that take the same number of tilts.
    let mut ring = 0..1;
    for _ in 0..cap {
        for index in ring.clone() {
            let from = queue[index];
            let red_has_dropped = Dir::any(
                #[inline(always)]
                |dir| {
                    if !turns_a_corner(from.last_tilt, dir) {
                        return false;
                    }
                    let (red, blue) = tilt(&lengths, from, dir, hole);
                    if blue == hole {
                        return false;
                    }
                    let pair = usize::from(red.0) * cells + usize::from(blue.0);
                    let (word, bit) = (&mut seen[pair / 64], 1 << (pair % 64));
                    let is_new = mem::replace(word, *word | bit) & bit == 0;
                    // Whether a pair is new cannot be foreseen, so an `if` would be slow here.
                    let kept = queue.len() + usize::from(is_new);
                    queue.push(State {
                        red,
                        blue,
                        last_tilt: Some(dir),
                        parent: index as u32,
                    });
                    queue.truncate(kept);
                    red == hole
                },
            );
            if red_has_dropped {
                return Some(tilts_to_the_last(&queue));
            }
        }
        ring = ring.end..queue.len();
        if ring.is_empty() {
            break;
        }
    }
    None
}

/// Where red and blue end.
#[inline(always)]
fn tilt(lengths: &[Square<u8>; 4], from: State, dir: Dir, hole: Cell) -> (Cell, Cell) {
    let length = |cell: Cell| {
        let (row, col) = cell.row_and_col();
        match dir {
            Dir::Up | Dir::Down => lengths[dir as usize][row][col],
            Dir::Left | Dir::Right => lengths[dir as usize][col][row],
        }
    };
    let (red_steps, blue_steps) = (length(from.red), length(from.blue));
    let red = from.red.moved(dir, red_steps);
    let blue = from.blue.moved(dir, blue_steps);
    if red != blue || red == hole {
        (red, blue)
    } else if red_steps > blue_steps {
        (red.moved(dir.opposite(), 1), blue)
    } else {
        (red, blue.moved(dir.opposite(), 1))
    }
}

fn tilts_to_the_last(queue: &[State]) -> Vec<Tilt> {
    let marbles = |state: State| Marbles {
        red: state.red.pos(),
        blue: state.blue.pos(),
    };
    let mut tilts = Vec::with_capacity(10);
    let mut state = queue[queue.len() - 1];
    while let Some(dir) = state.last_tilt {
        let parent = queue[state.parent as usize];
        let (before, after) = (marbles(parent), marbles(state));
        tilts.push(Tilt { dir, before, after });
        state = parent;
    }
    tilts.reverse();
    tilts
}

/// For each direction and cell, how many cells a marble slides if it is alone.
fn slide_lengths(case: &Case) -> [Square<u8>; 4] {
    // The board is also kept with its columns as lines, so that one `sweep` serves all directions.
    let mut rows = [[Terrain::Wall; MAX_SIDE]; MAX_SIDE];
    let mut cols = rows;
    for (row, line) in case.board.lines().enumerate().take(MAX_SIDE) {
        for (col, &cell) in line.iter().enumerate().take(MAX_SIDE) {
            (rows[row][col], cols[col][row]) = (cell, cell);
        }
    }
    [
        sweep(&rows, 0..MAX_SIDE),
        sweep(&cols, 0..MAX_SIDE),
        sweep(&cols, (0..MAX_SIDE).rev()),
        sweep(&rows, (0..MAX_SIDE).rev()),
    ]
}

/// The slides that go against the `order` of the lines. A slide that enters an open cell is one
/// longer than the slide from that cell.
#[inline(always)]
fn sweep(lines: &Square<Terrain>, order: impl Iterator<Item = usize>) -> Square<u8> {
    let mut lengths = [[0; MAX_SIDE]; MAX_SIDE];
    let mut ahead = [0; MAX_SIDE];
    for line in order {
        lengths[line] = ahead;
        for (length, cell) in ahead.iter_mut().zip(lines[line]) {
            *length = *length * u8::from(cell == Terrain::Open) + u8::from(cell != Terrain::Wall);
        }
    }
    lengths
}
