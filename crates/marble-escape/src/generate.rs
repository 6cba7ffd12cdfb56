//! Legal cases, and smaller forms of one.

use std::ops::RangeInclusive;

use coach::{
    generate::{
        Dice, Generate, Shape,
        trim::{self, Cut},
    },
    situations::Situation,
};
use gridcore::{Grid, Pos, Terrain};
use itertools::Itertools;

use crate::{Case, JUDGE_CAP, MarbleEscape, Marbles, input::ROWS, situations, solve};

pub(crate) const MAX_SIDE: usize = *ROWS.judge.end() as usize;

impl Generate for MarbleEscape {
    /// Inside the border of a 3×3 board there is no room for two marbles and a hole.
    const SIDES: RangeInclusive<usize> = 4..=MAX_SIDE;
    const SMALL_SIDE: usize = 7;
    const SQUARE: bool = false;
    const SHAPES: &[Shape<Case>] = &[
        Shape {
            share: 3,
            sides: 3..=5,
            make: random,
        },
        Shape {
            share: 4,
            sides: 5..=7,
            make: random,
        },
        Shape {
            share: 5,
            sides: 4..=7,
            make: |dice, size| needing(dice, size, 2..=5),
        },
        Shape {
            share: 2,
            sides: 3..=MAX_SIDE,
            make: random,
        },
        Shape {
            share: 1,
            sides: MAX_SIDE..=MAX_SIDE,
            make: open,
        },
        Shape {
            share: 2,
            sides: 6..=MAX_SIDE,
            make: maze,
        },
        Shape {
            share: 4,
            sides: 7..=MAX_SIDE,
            make: |dice, size| needing(dice, size, 6..=8),
        },
        Shape {
            share: 1,
            sides: 8..=MAX_SIDE,
            make: |dice, size| needing(dice, size, JUDGE_CAP - 1..=JUDGE_CAP - 1),
        },
        Shape {
            share: 2,
            sides: 8..=MAX_SIDE,
            make: |dice, size| needing(dice, size, JUDGE_CAP..=JUDGE_CAP),
        },
        Shape {
            share: 1,
            sides: 8..=MAX_SIDE,
            make: |dice, size| needing(dice, size, JUDGE_CAP + 1..=JUDGE_CAP + 1),
        },
        Shape {
            share: 1,
            sides: MAX_SIDE..=MAX_SIDE,
            make: |dice, size| needing(dice, size, JUDGE_CAP + 2..=2 * JUDGE_CAP),
        },
    ];

    fn situations(&self) -> &'static [Situation<Case>] {
        if self.cap().is_some() {
            &situations::CAPPED
        } else {
            &situations::UNCAPPED
        }
    }

    fn situations_in(&self, case: &Case) -> Vec<&'static str> {
        situations::observe(case)
    }

    fn smaller(case: &Case) -> Vec<Case> {
        let lines = |count: usize| trim::runs(count - 2).map(|run| run.start + 1..run.end + 1);
        let rows = lines(case.board.rows()).map(|rows| Cut { rows, cols: 0..0 });
        let cols = lines(case.board.cols()).map(|cols| Cut { rows: 0..0, cols });
        let cropped = rows.interleave(cols).filter_map(|cut| {
            let start = Marbles {
                red: cut.pos(case.start.red)?,
                blue: cut.pos(case.start.blue)?,
            };
            Some(Case {
                hole: cut.pos(case.hole)?,
                start,
                board: cut.grid(&case.board),
            })
        });
        let mut inner = case.board.clone();
        inner.edge().for_each(|pos| inner[pos] = Terrain::Open);
        let opened = trim::cleared(&inner, |&cell| cell == Terrain::Wall, Terrain::Open);
        cropped
            .chain(opened.into_iter().map(|board| Case {
                board: bordered(board),
                ..case.clone()
            }))
            .collect()
    }
}

fn random(dice: &mut Dice, (rows, cols): (usize, usize)) -> Case {
    // The smallest legal boards are 3×5, 5×3 and 4×4.
    let (rows, cols) = match (rows, cols) {
        (3, 3 | 4) => (3, 5),
        (4, 3) => (5, 3),
        size => size,
    };
    let percent = dice.within(10..=30);
    let walls = Grid::from_fn(rows, cols, |_| dice.chance(percent));
    furnish(dice, &walls)
}

fn open(dice: &mut Dice, (rows, cols): (usize, usize)) -> Case {
    furnish(dice, &Grid::filled(rows, cols, false))
}

fn maze(dice: &mut Dice, (rows, cols): (usize, usize)) -> Case {
    let inner = dice.maze(rows - 2, cols - 2);
    let within = |line: usize, count: usize| line.clamp(1, count - 2) - 1;
    furnish(
        dice,
        &Grid::from_fn(rows, cols, |pos| {
            inner[Pos::new(within(pos.row(), rows), within(pos.col(), cols))]
        }),
    )
}

/// A board that needs some number of `tilts`, or as near to it as a short climb gets. Random
/// boards seldom need many, so this changes one cell at a time and keeps what is no further off.
fn needing(dice: &mut Dice, (rows, cols): (usize, usize), tilts: RangeInclusive<usize>) -> Case {
    let wanted = dice.within(tilts);
    let needs = |case: &Case| {
        solve(case, Some(wanted))
            .ok()
            .flatten()
            .map_or(0, |tilts| tilts.len())
    };
    let mut best = random(dice, (rows, cols));
    let mut most = needs(&best);
    for _ in 0..2 * wanted * (rows - 2) * (cols - 2) {
        if most == wanted {
            break;
        }
        let case = nudged(dice, &best);
        let tilts = needs(&case);
        if tilts >= most {
            (best, most) = (case, tilts);
        }
    }
    best
}

/// `case` with one wall more or fewer, or with one piece moved.
fn nudged(dice: &mut Dice, case: &Case) -> Case {
    let pos = Pos::new(
        dice.within(1..=case.board.rows() - 2),
        dice.within(1..=case.board.cols() - 2),
    );
    let (mut board, mut pieces) = (
        case.board.clone(),
        [case.hole, case.start.red, case.start.blue],
    );
    match dice.within(0..=9) {
        _ if pieces.contains(&pos) => pieces.rotate_left(1),
        piece @ 0..3 => pieces[piece] = pos,
        _ if board[pos] == Terrain::Wall => board[pos] = Terrain::Open,
        _ => board[pos] = Terrain::Wall,
    }
    board[case.hole] = Terrain::Open;
    place(board, pieces)
}

/// Puts a border round `walls`, and the pieces inside it, on floor if there is enough.
pub(crate) fn furnish(dice: &mut Dice, walls: &Grid<bool>) -> Case {
    let inside = bordered(walls.map(|_| Terrain::Open));
    let mut cells = dice.shuffled(inside.find_all(|&cell| cell == Terrain::Open));
    cells.sort_by_key(|&pos| walls[pos]);
    let board = bordered(walls.map(|&wall| if wall { Terrain::Wall } else { Terrain::Open }));
    place(board, [cells[0], cells[1], cells[2]])
}

pub(crate) fn place(mut board: Grid<Terrain>, [hole, red, blue]: [Pos; 3]) -> Case {
    (board[hole], board[red], board[blue]) = (Terrain::Target, Terrain::Open, Terrain::Open);
    Case {
        board,
        hole,
        start: Marbles { red, blue },
    }
}

pub(crate) fn bordered(mut board: Grid<Terrain>) -> Grid<Terrain> {
    board.edge().for_each(|pos| board[pos] = Terrain::Wall);
    board
}
