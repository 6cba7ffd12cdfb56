//! Drafts for the examples of the checklist, and the aspects by which they are picked.

use std::ops::RangeInclusive;

use coach::{
    generate::Dice,
    situations::{bearing, entrances, exposed_members, misleads_a_best_order},
};
use gridcore::{Grid, Pos, Terrain};
use itertools::Itertools;

use crate::{
    BabyShark, Case, LARGEST_FISH, WATER,
    generate::full,
    mistakes::{Flaw, Tie},
    solve::{Shark, feed},
};

/// A kind of fish: its sizes, and how many of them there are.
type Shoal = (RangeInclusive<usize>, RangeInclusive<usize>);

/// The shark and the `shoals`, as far as there is room, anywhere in a sea with one of the `sides`.
fn scatter(dice: &mut Dice, sides: RangeInclusive<usize>, shoals: &[Shoal]) -> Case {
    let side = dice.within(sides);
    let mut sea = Grid::filled(side, side, WATER);
    let cells = dice.shuffled(sea.positions());
    let mut free = cells[1..].iter();
    for (sizes, counts) in shoals {
        for &pos in free.by_ref().take(dice.within(counts.clone())) {
            sea[pos] = dice.within(sizes.clone()) as u8;
        }
    }
    Case {
        sea,
        shark: cells[0],
    }
}

pub(super) fn nothing_small(dice: &mut Dice) -> Case {
    scatter(dice, 2..=3, &[(3..=6, 0..=2)])
}

pub(super) fn one_meal(dice: &mut Dice) -> Case {
    scatter(dice, 2..=4, &[(1..=1, 1..=1)])
}

pub(super) fn some_meals(dice: &mut Dice) -> Case {
    scatter(dice, 3..=4, &[(1..=1, 2..=4)])
}

pub(super) fn only_equal_fish(dice: &mut Dice) -> Case {
    scatter(dice, 2..=3, &[(2..=2, 1..=2)])
}

pub(super) fn one_meal_among_equal_fish(dice: &mut Dice) -> Case {
    scatter(dice, 2..=4, &[(1..=1, 1..=1), (2..=2, 1..=5)])
}

pub(super) fn enough_to_grow(dice: &mut Dice) -> Case {
    scatter(dice, 2..=4, &[(1..=1, 2..=2), (2..=2, 1..=2)])
}

pub(super) fn enough_to_grow_twice(dice: &mut Dice) -> Case {
    scatter(
        dice,
        3..=4,
        &[
            (1..=1, 2..=3),
            (1..=2, 2..=2),
            (3..=3, 1..=1),
            (1..=2, 0..=1),
        ],
    )
}

pub(super) fn one_meal_among_big_fish(dice: &mut Dice) -> Case {
    scatter(dice, 3..=4, &[(1..=1, 1..=1), (3..=6, 1..=4)])
}

/// The big fish stay walls after the shark has grown.
pub(super) fn meals_among_big_fish(dice: &mut Dice) -> Case {
    scatter(dice, 3..=4, &[(1..=1, 1..=3), (4..=6, 1..=4)])
}

/// Two fish that are equally near, and a third, which makes it matter which is eaten first.
pub(super) fn two_tied(dice: &mut Dice) -> Case {
    let mut case = scatter(dice, 3..=5, &[(1..=1, 1..=1)]);
    let distance = dice.pick(&[1, 2, 2, 2, 3]);
    let ring = case
        .sea
        .positions()
        .filter(|&pos| case.shark.manhattan(pos) == distance);
    for pos in dice.shuffled(ring).into_iter().take(2) {
        case.sea[pos] = 1;
    }
    case
}

/// The same, with up to two big fish near the shark.
pub(super) fn two_tied_among_walls(dice: &mut Dice) -> Case {
    let mut case = two_tied(dice);
    let is_near = |&pos: &Pos| (1..=2).contains(&case.shark.manhattan(pos));
    let near = dice.shuffled(case.sea.find_all(|&fish| fish == WATER).filter(is_near));
    for pos in near.into_iter().take(dice.within(0..=2)) {
        case.sea[pos] = 5;
    }
    case
}

/// Enough small fish to grow on, with one or two left to tie with a fish of size 2.
pub(super) fn two_sizes(dice: &mut Dice) -> Case {
    scatter(dice, 3..=4, &[(1..=1, 3..=4), (2..=2, 1..=1)])
}

/// Two fish in line with the shark.
pub(super) fn two_in_line(dice: &mut Dice) -> Case {
    let mut case = scatter(dice, 4..=5, &[]);
    let shark = case.shark;
    let is_row = dice.chance(50);
    let is_in_line = |pos: &Pos| {
        if is_row {
            pos.row() == shark.row()
        } else {
            pos.col() == shark.col()
        }
    };
    let line = case
        .sea
        .positions()
        .filter(is_in_line)
        .filter(|&pos| pos != shark);
    for pos in dice.shuffled(line).into_iter().take(2) {
        case.sea[pos] = 1;
    }
    case
}

/// `fish` in a line that winds to and fro from the shark, so that no two are ever equally near.
fn winding_line(dice: &mut Dice, side: usize, fish: impl Iterator<Item = u8>) -> Case {
    let mut line = Vec::new();
    for row in 0..side {
        match row % 4 {
            0 => line.extend((0..side).map(|col| (row, col))),
            1 => line.push((row, side - 1)),
            2 => line.extend((0..side).rev().map(|col| (row, col))),
            _ => line.push((row, 0)),
        }
    }
    let [is_upside_down, is_mirrored, is_transposed] = [50; 3].map(|percent| dice.chance(percent));
    let turned = |(row, col): (usize, usize)| {
        let row = if is_upside_down { side - 1 - row } else { row };
        let col = if is_mirrored { side - 1 - col } else { col };
        if is_transposed {
            Pos::new(col, row)
        } else {
            Pos::new(row, col)
        }
    };
    let mut sea = Grid::filled(side, side, WATER);
    for (&cell, size) in line[1..].iter().zip(fish) {
        sea[turned(cell)] = size;
    }
    Case {
        sea,
        shark: turned(line[0]),
    }
}

/// Twenty meals make the shark's size 7.
pub(super) fn line_to_the_largest_fish(dice: &mut Dice) -> Case {
    let small = vec![1; dice.within(20..=23)];
    let largest = vec![LARGEST_FISH; dice.within(1..=3)];
    winding_line(dice, 7, small.into_iter().chain(largest))
}

/// Forty-four meals make the shark's size 10.
pub(super) fn long_line(dice: &mut Dice) -> Case {
    let side = dice.within(9..=10);
    let small = vec![1; dice.within(44..=53)];
    winding_line(dice, side, small.into_iter())
}

/// One fish, as far from the shark as can be.
pub(super) fn open_sea(dice: &mut Dice, side: usize) -> Case {
    let last = side - 1;
    let row = dice.pick(&[0, last]);
    let col = dice.pick(&[0, last]);
    let mut sea = Grid::filled(side, side, WATER);
    sea[Pos::new(last - row, last - col)] = 1;
    Case {
        sea,
        shark: Pos::new(row, col),
    }
}

/// One fish next to the shark, in the last row and column.
pub(super) fn far_corner(dice: &mut Dice, side: usize) -> Case {
    let last = side - 1;
    let mut sea = Grid::filled(side, side, WATER);
    sea[Pos::new(last, last)] = 1;
    let shark = dice.pick(&[Pos::new(last - 1, last), Pos::new(last, last - 1)]);
    Case { sea, shark }
}

pub(super) fn crowded_sea(dice: &mut Dice, side: usize) -> Case {
    full(dice, (side, side))
}

/// The shark before and after each meal of the right run.
fn meals(case: &Case) -> Vec<(Shark, Shark)> {
    let mut meals = Vec::new();
    feed(case, |shark, fed, _| meals.push((shark, fed)));
    meals
}

/// The fish that there are, and where the shark is.
pub(super) fn layout(case: &Case) -> Vec<String> {
    let sizes = case.sea.cells().iter().unique().sorted().join(" ");
    vec![format!("sizes {sizes}"), format!("shark at {}", case.shark)]
}

/// The direction of each meal, and how many there are.
pub(super) fn routes(case: &Case) -> Vec<String> {
    let meals = meals(case);
    let mut aspects = vec![format!("{} meals", meals.len())];
    for (shark, fed) in meals {
        let is_across = shark.pos.manhattan(fed.pos) + 1 >= case.sea.rows();
        aspects.push(format!(
            "{}, across {is_across}",
            bearing(shark.pos, fed.pos)
        ));
    }
    aspects
}

/// [`routes`], if a mistake changes the answer.
fn routes_that_expose(mistake: &str, case: &Case) -> Vec<String> {
    if exposed_members(&BabyShark, mistake, case).is_empty() {
        return Vec::new();
    }
    routes(case)
}

pub(super) fn start_matters(case: &Case) -> Vec<String> {
    routes_that_expose("nine-left-on-board", case)
}

pub(super) fn crossing_matters(case: &Case) -> Vec<String> {
    routes_that_expose("equal-is-wall", case)
}

pub(super) fn walls_matter(case: &Case) -> Vec<String> {
    routes_that_expose("swims-through-bigger", case)
}

/// With two fish, the way from one to the other is the same, so the first choice decides the time.
pub(super) fn choice_matters(case: &Case) -> Vec<String> {
    if meals(case).len() == 2 {
        routes(case)
    } else {
        Vec::new()
    }
}

fn eats_size(case: &Case, size: u8) -> bool {
    meals(case).iter().any(|(_, fed)| case.sea[fed.pos] == size)
}

pub(super) fn eats_size_two(case: &Case) -> Vec<String> {
    if eats_size(case, 2) {
        routes(case)
    } else {
        Vec::new()
    }
}

/// A shark that grows too late never eats the 3. One that grows too soon eats it out of turn.
pub(super) fn eats_size_three(case: &Case) -> Vec<String> {
    if !eats_size(case, 3) {
        return Vec::new();
    }
    let mut aspects = vec![format!("{} meals", meals(case).len())];
    aspects.extend(exposed_members(&BabyShark, "count-not-reset", case));
    aspects.extend(exposed_members(&BabyShark, "grows-by-fish-size", case));
    aspects
}

/// [`ties`] and the ways to the winner, if no order of the directions is safe.
pub(super) fn misleading_ties(case: &Case) -> Vec<String> {
    if !misleads_a_best_order(&BabyShark, case, |order| Flaw::Tie(Tie::FirstFound(order))) {
        return Vec::new();
    }
    let mut aspects = ties(case);
    feed(case, |shark, _, maze| {
        if let [winner, _, ..] = maze.all_nearest(shark.pos)[..] {
            let can_enter = |&fish: &u8| shark.sees(fish) != Terrain::Wall;
            let dirs = entrances(&case.sea, shark.pos, winner, can_enter);
            aspects.push(format!("{} by {dirs:?}", bearing(shark.pos, winner)));
        }
    });
    aspects
}

/// Where the tied fish are, and which orders of the search then change the answer.
pub(super) fn ties(case: &Case) -> Vec<String> {
    let mut aspects = exposed_members(&BabyShark, "first-found", case);
    if aspects.is_empty() {
        return aspects;
    }
    feed(case, |shark, fed, maze| {
        let tied = maze.all_nearest(shark.pos);
        if tied.len() > 1 {
            let bearings = tied.iter().map(|&pos| bearing(shark.pos, pos)).join(" ");
            aspects.push(format!(
                "{bearings}, next door {}",
                fed.time == shark.time + 1
            ));
        }
    });
    aspects
}

/// The sizes of the tied fish in reading order, if the tie-break changes the answer.
pub(super) fn tied_sizes(case: &Case) -> Vec<String> {
    let mut aspects = Vec::new();
    if ties(case).is_empty() {
        return aspects;
    }
    feed(case, |shark, _, maze| {
        let tied = maze.all_nearest(shark.pos);
        let sizes = tied.iter().map(|&pos| case.sea[pos]).collect_vec();
        if !sizes.iter().all_equal() {
            aspects.push(format!("sizes {sizes:?}"));
        }
    });
    aspects
}
