//! The search for the nearest target, with all the ways in which it can be cramped.

use coach::{generate::Dice, mistakes::walk};
use gridcore::{Dir, Grid, Pos};
use itertools::{Itertools, chain, iproduct};

use super::Attempt;

/// The longest side of a board.
const SIDE: usize = 20;

/// What the search keeps in too little room.
#[derive(Clone, Copy, Debug)]
pub enum Cramp {
    /// Targets are ordered by `distance * first + row * second + col`. A second of 0 stands for N.
    Order(usize, usize),
    /// A cell is visited under `row * base + col`.
    Visited(usize),
    /// It is visited under the digits of its row and its column, which are counted from this.
    Digits(usize),
    /// The queue is a ring with so many places.
    Ring(usize),
    /// The queue takes so many cells in one search, and drops the rest.
    Queue(usize),
    /// A target this far away is not seen.
    Far(usize),
    /// There is room for so many equally near targets.
    Ties(usize),
}

/// The families.
pub fn cramps() -> impl Iterator<Item = Cramp> {
    let orders = iproduct!(
        [10, 20, 50, 64, 100, 128, 200, 256, 300, 1_000],
        [0, 10, 16, 20, 32, 100]
    );
    chain!(
        orders
            .filter(|&(first, second)| second < first && first < SIDE * second.max(SIDE))
            .map(|(first, second)| Cramp::Order(first, second)),
        [8, 10, 15, 16, 19].map(Cramp::Visited),
        [0, 1].map(Cramp::Digits),
        [20, 32, 40, 50, 64].map(Cramp::Ring),
        [100, 128, 200, 256, 300, 361, 399].map(Cramp::Queue),
        [40, 100, 128, 200, 222, 250, 256].map(Cramp::Far),
        [4, 8, 10, 16, 20, 32].map(Cramp::Ties),
    )
}

/// The nearest target `from` a cell, and the steps to it. This adds to the pressure and the work.
pub fn search(
    open: &Grid<bool>,
    from: Pos,
    is_target: impl Fn(Pos) -> bool,
    cramp: Option<Cramp>,
    attempt: &mut Attempt,
) -> Option<(usize, Pos)> {
    let key = |pos: Pos| match cramp {
        Some(Cramp::Visited(base)) => pos.row() * base + pos.col(),
        Some(Cramp::Digits(first)) if pos.col() + first < 10 => {
            (pos.row() + first) * 10 + pos.col() + first
        }
        Some(Cramp::Digits(first)) => (pos.row() + first) * 100 + pos.col() + first,
        _ => pos.row() * SIDE + pos.col(),
    };
    let mut is_seen = [false; 101 * SIDE + 1];
    is_seen[key(from)] = true;
    let (mut queue, mut head, mut widest) = (vec![(0, from)], 0, 0);
    let mut targets = Vec::new();
    while let Some(&(steps, pos)) = queue.get(head) {
        widest = widest.max(queue.len() - head);
        let is_overwritten = matches!(cramp, Some(Cramp::Ring(room)) if queue.len() - head > room);
        head += 1;
        if is_overwritten {
            continue;
        }
        if is_target(pos) && !matches!(cramp, Some(Cramp::Far(far)) if steps >= far) {
            targets.push((steps, pos));
        }
        for next in Dir::ALL.into_iter().filter_map(|dir| open.step(pos, dir)) {
            let is_full = matches!(cramp, Some(Cramp::Queue(room)) if queue.len() >= room);
            if open[next] && !is_seen[key(next)] && !is_full {
                is_seen[key(next)] = true;
                queue.push((steps + 1, next));
            }
        }
    }
    let nearest = targets.iter().min().copied();
    let ties = targets
        .iter()
        .filter(|it| Some(it.0) == nearest.map(|it| it.0))
        .count();
    attempt.work += queue.len();
    attempt.pressure = attempt.pressure.max(match cramp {
        Some(Cramp::Ring(_)) => widest,
        Some(Cramp::Far(_)) => queue[queue.len() - 1].0,
        Some(Cramp::Ties(_)) => ties,
        Some(Cramp::Queue(_)) => queue
            .iter()
            .position(|&it| Some(it) == nearest)
            .unwrap_or(0),
        Some(Cramp::Order(..)) => {
            let rivals = targets
                .iter()
                .filter(|it| nearest.is_some_and(|nearest| it.0 <= nearest.0 + 1));
            let (first, last) = rivals
                .map(|it| key(it.1))
                .minmax()
                .into_option()
                .unwrap_or_default();
            last - first
        }
        _ => 0,
    });
    match cramp {
        Some(Cramp::Ties(room)) if ties > room => None,
        Some(Cramp::Order(first, second)) => {
            let second = if second == 0 { open.cols() } else { second };
            targets
                .into_iter()
                .min_by_key(|&(steps, pos)| steps * first + pos.row() * second + pos.col())
        }
        _ => nearest,
    }
}

/// The open cells of a full-size board: all, most, one winding road, or stairs, which are
/// a longer road than that.
pub fn open_cells(dice: &mut Dice) -> Grid<bool> {
    match dice.within(0..=3) {
        0 => Grid::filled(SIDE, SIDE, true),
        1 => Grid::from_fn(SIDE, SIDE, |_| dice.chance(85)),
        2 => dice.winding(SIDE).map(|&wall| !wall),
        _ => Grid::from_fn(SIDE, SIDE, |pos| {
            // Every third diagonal is a wall, with a gap at each end in turn.
            let (diagonal, last) = (pos.row() + pos.col(), SIDE - 1);
            let is_gap = if diagonal % 2 == 0 {
                pos.row() == 0 || pos.col() == last
            } else {
                pos.col() == 0 || pos.row() == last
            };
            diagonal % 3 != 1 || is_gap
        }),
    }
}

/// Any cell of a full-size board.
pub fn any_cell(dice: &mut Dice) -> Pos {
    Pos::new(dice.within(0..=SIDE - 1), dice.within(0..=SIDE - 1))
}

/// The open cells that are equally far `from` a cell, at a random distance.
pub fn ring(open: &Grid<bool>, from: Pos, dice: &mut Dice) -> Vec<Pos> {
    let radius = dice.within(2..=SIDE);
    let cells = walk(open, from, Dir::ALL, |&is_open| is_open);
    cells.filter(|it| it.1 == radius).map(|it| it.0).collect()
}

/// Some cells in a row of neighbours.
pub fn few_cells<T>(grid: &Grid<T>, dice: &mut Dice) -> Vec<Pos> {
    let mut cells = vec![any_cell(dice)];
    while let Some(next) = grid
        .step(cells[cells.len() - 1], dice.pick(&Dir::ALL))
        .filter(|_| dice.chance(65))
    {
        cells.push(next);
    }
    cells
}
