//! The second step: legal cases, smaller forms of one, and its neighbours.

use std::{ops::RangeInclusive, time::Duration};

use coach::{
    Language,
    generate::{
        Dice, Generate, Shape, SiteLimits, shape,
        trim::{self, Cut},
    },
};
use gridcore::{Grid, Pos, Terrain};
use itertools::{Itertools, iproduct};

use crate::{
    input::{Case, Marbles, ROWS},
    options::MarbleEscape,
    solve,
};

pub(crate) const MAX_SIDE: usize = *ROWS.judge.end() as usize;
/// The hole, red and blue.
const PIECES: usize = 3;

impl Generate for MarbleEscape {
    const TIME_LIMIT: Duration = Duration::from_secs(2);
    /// Inside the border of a 3×3 board there is no room for two marbles and a hole.
    const SIDES: RangeInclusive<usize> = 4..=MAX_SIDE;
    const SHAPES: &[Shape<Case>] = &[
        shape(3, 3..=5, random),
        shape(4, 5..=7, random),
        shape(5, 4..=7, needing::<2, 5>),
        shape(2, 3..=MAX_SIDE, random),
        shape(8, 4..=MAX_SIDE, needing::<3, 8>).light(),
        shape(4, MAX_SIDE..=MAX_SIDE, random).light(),
        shape(1, MAX_SIDE..=MAX_SIDE, open),
        shape(2, 6..=MAX_SIDE, maze),
        shape(4, 7..=MAX_SIDE, needing::<6, 8>),
        shape(1, 8..=MAX_SIDE, needing::<9, 9>),
        shape(2, 8..=MAX_SIDE, needing::<10, 10>),
        shape(1, 8..=MAX_SIDE, needing::<11, 11>),
        shape(1, MAX_SIDE..=MAX_SIDE, needing::<12, 20>),
        shape(1, MAX_SIDE..=MAX_SIDE, needing::<21, 45>),
    ];
    const TITLES: &[(&str, &[u32])] = &[
        ("(구슬탈출|marbleescape)_?2|2개의사탕|twocandies", &[13460]),
        ("(구슬탈출|marbleescape)_?3", &[15644]),
        ("(구슬탈출|marbleescape)_?4", &[15653]),
        // People often leave out the 2 of 13460, and what is left is the title of 13459.
        ("구슬탈출|marbleescape|^(구슬|marble)$", &[13459, 13460]),
        ("택시|taxi|아기상어|babyshark", &[19238, 16236]),
    ];

    fn size(case: &Case) -> (usize, usize) {
        (case.board.rows(), case.board.cols())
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

    fn edits(case: &Case) -> Vec<Case> {
        let (rows, cols) = (1..case.board.rows() - 1, 1..case.board.cols() - 1);
        let edits = trim::thinned(iproduct!(0..=PIECES, rows, cols), 2_000);
        let edits = edits.map(|(piece, row, col)| edited(case, piece, Pos::new(row, col)));
        edits.filter(|edited| edited != case).unique().collect()
    }

    fn site_limits(language: Language) -> SiteLimits {
        SiteLimits::codetree(language)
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

/// A board that needs from `LEAST` to `MOST` tilts, or as near to that as a short climb gets.
/// Random boards seldom need many, so this tries edits and keeps each that is no further off.
fn needing<const LEAST: usize, const MOST: usize>(
    dice: &mut Dice,
    (rows, cols): (usize, usize),
) -> Case {
    let wanted = dice.within(LEAST..=MOST);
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
        let row = dice.within(1..=best.board.rows() - 2);
        let col = dice.within(1..=best.board.cols() - 2);
        let case = edited(&best, dice.within(0..=9), Pos::new(row, col));
        let tilts = needs(&case);
        if tilts >= most {
            (best, most) = (case, tilts);
        }
    }
    best
}

/// `case` with a `piece` moved to `pos`, where it changes places with any other. A number past the
/// pieces stands for a wall more or fewer there.
fn edited(case: &Case, piece: usize, pos: Pos) -> Case {
    let mut board = case.board.clone();
    let mut pieces = [case.hole, case.start.red, case.start.blue];
    board[case.hole] = Terrain::Open;
    match pieces.iter().position(|&other| other == pos) {
        Some(other) if piece < PIECES => pieces.swap(piece, other),
        None if piece < PIECES => pieces[piece] = pos,
        _ if board[pos] == Terrain::Wall => board[pos] = Terrain::Open,
        _ => board[pos] = Terrain::Wall,
    }
    place(board, pieces)
}

/// Puts a border round `walls`, and the pieces inside it, on floor if there is enough.
fn furnish(dice: &mut Dice, walls: &Grid<bool>) -> Case {
    let inside = bordered(walls.map(|_| Terrain::Open));
    let mut cells = dice.shuffled(inside.find_all(|&cell| cell == Terrain::Open));
    cells.sort_by_key(|&pos| walls[pos]);
    let board = bordered(walls.map(|&wall| if wall { Terrain::Wall } else { Terrain::Open }));
    place(board, [cells[0], cells[1], cells[2]])
}

fn place(mut board: Grid<Terrain>, [hole, red, blue]: [Pos; 3]) -> Case {
    (board[hole], board[red], board[blue]) = (Terrain::Target, Terrain::Open, Terrain::Open);
    Case {
        board,
        hole,
        start: Marbles { red, blue },
    }
}

fn bordered(mut board: Grid<Terrain>) -> Grid<Terrain> {
    board.edge().for_each(|pos| board[pos] = Terrain::Wall);
    board
}
