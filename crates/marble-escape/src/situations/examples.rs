//! Drafts for the examples of the checklist, and the aspects by which they are picked.

use std::ops::RangeInclusive;

use coach::{
    generate::Dice,
    mistakes::orders,
    situations::{bearing, exposed_members},
};
use gridcore::{Dir, Grid, Pos, Terrain};

use super::{Collision, Reachable, shortest_way, sideways};
use crate::{
    Case, JUDGE_CAP, MarbleEscape, Marbles,
    generate::{bordered, furnish, place},
    solve::{Table, Tilt},
};

/// A square board with random walls.
fn cluttered(dice: &mut Dice, sides: RangeInclusive<usize>, percent: usize) -> Case {
    let side = dice.within(sides);
    let walls = Grid::from_fn(side, side, |_| dice.chance(percent));
    furnish(dice, &walls)
}

pub(super) fn narrow(dice: &mut Dice) -> Case {
    cluttered(dice, 5..=6, 45)
}

pub(super) fn roomy(dice: &mut Dice) -> Case {
    cluttered(dice, 5..=6, 25)
}

/// Red at the dead end of a corridor of `legs` straight pieces, with the hole in the last, and
/// blue walled in elsewhere. So it needs `legs` tilts, and nothing else can happen.
fn corridor(dice: &mut Dice, rows: usize, cols: usize, legs: usize) -> Case {
    loop {
        if let Some(case) = dig(dice, rows, cols, legs) {
            return case;
        }
    }
}

/// One try at a [`corridor`]. It fails if the digging comes to a place where it cannot turn.
fn dig(dice: &mut Dice, rows: usize, cols: usize, legs: usize) -> Option<Case> {
    let mut board = Grid::filled(rows, cols, Terrain::Wall);
    let red = Pos::new(dice.within(1..=rows - 2), dice.within(1..=cols - 2));
    board[red] = Terrain::Open;
    let longest = if legs > 5 { 2 } else { rows.max(cols) - 3 };
    let mut turns = Dir::ALL.to_vec();
    let mut end = red;
    let mut leg = Vec::new();
    for _ in 0..legs {
        let can_dig = |board: &Grid<Terrain>, pos| open_neighbours(board, pos) == Some(1);
        let mut dirs = dice.shuffled(turns).into_iter();
        let dir = dirs.find(|&dir| can_dig(&board, end.step(dir)))?;
        let length = dice.within(1..=longest);
        leg.clear();
        while leg.len() < length && can_dig(&board, end.step(dir)) {
            end = end.step(dir);
            board[end] = Terrain::Open;
            leg.push(end);
        }
        turns = sideways(dir).to_vec();
    }
    let hole = dice.pick(&leg);
    let mut cells = dice.shuffled(board.positions()).into_iter();
    let blue = cells.find(|&pos| open_neighbours(&board, pos) == Some(0))?;
    Some(place(board, [hole, red, blue]))
}

/// `None` on the border.
fn open_neighbours(board: &Grid<Terrain>, pos: Pos) -> Option<usize> {
    let mut open = 0;
    for dir in Dir::ALL {
        if board[board.step(pos, dir)?] != Terrain::Wall {
            open += 1;
        }
    }
    Some(open)
}

pub(super) fn straight_corridor(dice: &mut Dice) -> Case {
    let side = dice.within(5..=6);
    corridor(dice, side, side, 1)
}

pub(super) fn short_corridor(dice: &mut Dice) -> Case {
    let legs = dice.within(2..=4);
    let side = if legs == 2 { 5 } else { 6 };
    corridor(dice, side, side, legs)
}

pub(super) fn oblong_corridor(dice: &mut Dice) -> Case {
    let short = dice.within(3..=5);
    let long = dice.within(7..=8);
    let legs = dice.within(1..=short - 2);
    if dice.chance(50) {
        corridor(dice, short, long, legs)
    } else {
        corridor(dice, long, short, legs)
    }
}

pub(super) fn corridor_of_ten(dice: &mut Dice) -> Case {
    corridor(dice, 9, 9, JUDGE_CAP)
}

pub(super) fn corridor_of_eleven(dice: &mut Dice) -> Case {
    corridor(dice, 9, 9, JUDGE_CAP + 1)
}

pub(super) fn longer_corridor(dice: &mut Dice) -> Case {
    let legs = dice.within(JUDGE_CAP + 2..=JUDGE_CAP + 3);
    corridor(dice, 9, 9, legs)
}

/// Both marbles and the hole in one lane, with walls all round.
pub(super) fn one_lane(dice: &mut Dice) -> Case {
    let side = dice.within(5..=7);
    let line = dice.within(1..=side - 2);
    let is_row = dice.chance(50);
    let walls = Grid::from_fn(side, side, |pos| {
        line != if is_row { pos.row() } else { pos.col() }
    });
    furnish(dice, &walls)
}

/// No walls inside, and the hole in the middle, where a marble rarely comes to pass.
pub(super) fn open_board(dice: &mut Dice, side: usize) -> Case {
    let board = bordered(Grid::filled(side, side, Terrain::Open));
    let corners = [(1, 1), (1, side - 2), (side - 2, 1), (side - 2, side - 2)];
    let corners = dice.shuffled(corners.map(|(row, col)| Pos::new(row, col)));
    place(
        board,
        [Pos::new(side / 2, side / 2), corners[0], corners[1]],
    )
}

/// A way along the last row and the last column, with blue walled in.
pub(super) fn round_the_far_corner(dice: &mut Dice, side: usize) -> Case {
    let last = side - 2;
    let is_lane = |pos: Pos| pos.row() == last || pos.col() == last;
    let lanes = Grid::from_fn(side, side, |pos| {
        if is_lane(pos) {
            Terrain::Open
        } else {
            Terrain::Wall
        }
    });
    let ends = dice.shuffled([Pos::new(1, last), Pos::new(last, 1)]);
    place(bordered(lanes), [ends[0], ends[1], Pos::new(1, 1)])
}

fn needed_from(case: &Case, start: Marbles) -> Option<usize> {
    let way = shortest_way(&Case {
        start,
        ..case.clone()
    })?;
    Some(way.len())
}

/// The first and last tilts and their number, how far red rolls, and whether it could roll on.
pub(super) fn tilts(case: &Case) -> Vec<String> {
    let way = shortest_way(case).unwrap_or_default();
    let [Some(first), Some(last)] = [way.first(), way.last()] else {
        return Vec::new();
    };
    let is_short = last.before.red.manhattan(case.hole) == 1;
    let ends_at_hole = case.board[case.hole.step(last.dir)] == Terrain::Wall;
    vec![
        format!("{} tilts, the first {}", way.len(), first.dir),
        format!(
            "the last {}, short {is_short}, at a wall {ends_at_hole}",
            last.dir
        ),
    ]
}

/// Whether the board is wide or tall, and red's way leaves the square that fits into it.
pub(super) fn shapes(case: &Case) -> Vec<String> {
    let shorter = case.board.rows().min(case.board.cols());
    let is_outside = |pos: Pos| pos.row().max(pos.col()) >= shorter;
    if !is_outside(case.start.red) && !is_outside(case.hole) {
        return Vec::new();
    }
    let is_wide = case.board.cols() > shorter;
    vec![format!(
        "wide {is_wide}, {shorter}, red outside {}",
        is_outside(case.start.red)
    )]
}

/// How many positions there are to search, and where the hole lies.
pub(super) fn dead_ends(case: &Case) -> Vec<String> {
    let positions = Reachable::new(case, &Table::new(case)).positions.len();
    vec![
        format!("{} positions", positions.min(6)),
        bearing(case.start.red, case.hole),
    ]
}

/// Each first tilt that starts a longer way, beside the first tilt of the shortest, and each order
/// of the directions with which a stack in place of a queue finds a longer way.
pub(super) fn longer_ways(case: &Case) -> Vec<String> {
    let way = shortest_way(case).unwrap_or_default();
    let table = Table::new(case);
    let mut aspects = Vec::new();
    for dir in Dir::ALL {
        let after = table.tilt(case.start, dir);
        let moves_red = after.red != case.start.red && after.red != case.hole;
        if moves_red && needed_from(case, after) == Some(way.len()) {
            aspects.push(format!("{dir} for {}", way[0].dir));
        }
    }
    for order in orders() {
        if found_with_a_stack(case, &table, &order) != Some(way.len()) {
            aspects.push(format!("stack {order:?}"));
        }
    }
    aspects
}

/// The tilts of the first way that a search finds if it always goes on from its newest position.
pub(super) fn found_with_a_stack(case: &Case, table: &Table<'_>, order: &[Dir]) -> Option<usize> {
    let mut seen = vec![case.start];
    let mut stack = vec![(case.start, 0)];
    while let Some((before, tilts)) = stack.pop() {
        for &dir in order {
            let after = table.tilt(before, dir);
            if after.blue == case.hole || seen.contains(&after) {
                continue;
            }
            if after.red == case.hole {
                return Some(tilts + 1);
            }
            seen.push(after);
            stack.push((after, tilts + 1));
        }
    }
    None
}

/// Each tilt that sinks blue from a position on the shortest way, beside the right tilt there.
pub(super) fn losing_turns(case: &Case) -> Vec<String> {
    let table = Table::new(case);
    let mut aspects = Vec::new();
    for right in shortest_way(case).unwrap_or_default() {
        for dir in Dir::ALL {
            let after = table.tilt(right.before, dir);
            if after.blue == case.hole {
                aspects.push(format!("{dir} for {}", right.dir));
                aspects.push(format!("with red {}", after.red == case.hole));
            }
        }
    }
    aspects
}

/// The direction of the hole, and whether the marbles touch.
pub(super) fn double_drops(case: &Case) -> Vec<String> {
    let Marbles { red, blue } = case.start;
    vec![format!(
        "{}, touching {}",
        bearing(red, case.hole),
        red.manhattan(blue) == 1
    )]
}

fn exposes(mistake: &str, case: &Case) -> Vec<String> {
    exposed_members(&MarbleEscape::default(), mistake, case)
}

pub(super) fn red_wins_too_late(case: &Case) -> Vec<String> {
    let mut aspects = exposes("plays-on-after-blue-sinks", case);
    if !aspects.is_empty() {
        aspects.push(bearing(case.start.blue, case.hole));
    }
    aspects
}

/// Who stops whom on the shortest way, where `otherwise` in place of that would change the answer.
fn collisions(case: &Case, otherwise: impl Fn(&Collision, Marbles) -> Marbles) -> Vec<String> {
    let table = Table::new(case);
    let mut aspects = Vec::new();
    for tilt in shortest_way(case).unwrap_or_default() {
        let Some(collision) = Collision::in_tilt(&table, tilt) else {
            continue;
        };
        let Tilt { dir, after, .. } = tilt;
        if needed_from(case, otherwise(&collision, after)) != needed_from(case, after) {
            aspects.push(format!("{dir}, red behind {}", collision.is_red_behind));
        }
    }
    aspects
}

/// The answer changes if the marbles end on one cell, and if they swap places.
pub(super) fn stops(case: &Case) -> Vec<String> {
    if exposes("marbles-overlap", case).is_empty() {
        return Vec::new();
    }
    collisions(case, |_, after| Marbles {
        red: after.blue,
        blue: after.red,
    })
}

/// The answer changes if the rear marble stops behind the cell that the front one has left.
pub(super) fn follows(case: &Case) -> Vec<String> {
    collisions(case, |collision, after| {
        let too_soon = collision.front_start.step(collision.dir.opposite());
        if collision.is_red_behind {
            Marbles {
                red: too_soon,
                ..after
            }
        } else {
            Marbles {
                blue: too_soon,
                ..after
            }
        }
    })
}

/// Every shortest way must come back to a cell of red's own way, or a search may find another.
pub(super) fn returns(case: &Case) -> Vec<String> {
    let way = shortest_way(case).unwrap_or_default();
    let has_been_at = |(index, tilt): (usize, &Tilt)| {
        way[..=index]
            .iter()
            .any(|earlier| earlier.before.red == tilt.after.red)
    };
    if !way.iter().enumerate().any(has_been_at) {
        return Vec::new();
    }
    [
        exposes("remembers-red-only", case),
        exposes("remembers-marbles-separately", case),
    ]
    .concat()
}

pub(super) fn blue_only_tilts(case: &Case) -> Vec<String> {
    let mut aspects = exposes("skips-blue-only-tilts", case);
    if !aspects.is_empty() {
        aspects.extend(tilts(case).into_iter().take(1));
    }
    aspects
}
