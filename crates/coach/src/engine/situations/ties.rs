//! Ties between equally near targets, which the taxi and the shark break in the same way.

use gridcore::{Dir, Grid, Pos};
use itertools::Itertools;

use super::holding;
use crate::{
    language::Text,
    mistakes::{Simulate, walk},
};

/// The orders of the directions that break the most ties rightly. Any other goes wrong sooner.
const BEST_ORDERS: [[Dir; 4]; 2] = [
    [Dir::Up, Dir::Left, Dir::Right, Dir::Down],
    [Dir::Up, Dir::Right, Dir::Left, Dir::Down],
];

/// Where to look in a program that fails `tie-against-search-order`.
pub const SEARCH_ORDER_LOOK: Text = Text::new(
    "No order of the directions breaks ties for you: finish the whole ring of the search, then \
     compare the rows and columns of all that it found.",
    "탐색 방향의 순서만으로는 우선순위를 맞출 수 없습니다. 같은 거리의 칸을 모두 본 뒤에, 찾은 \
     칸들의 행과 열을 비교하세요.",
);

/// The kinds of tie among `tied`: the equally near targets of a search `from` a cell, in reading
/// order, so that the first of them wins.
pub fn ties<T>(
    grid: &Grid<T>,
    from: Pos,
    tied: &[Pos],
    can_enter: impl Fn(&T) -> bool,
) -> Vec<&'static str> {
    let [winner, rivals @ ..] = tied else {
        return Vec::new();
    };
    let is_lower = |pos: &Pos| pos.row() > winner.row();
    let meets_a_lower_first = |order: [Dir; 4]| {
        let mut cells = walk(grid, from, order, &can_enter).map(|(pos, _)| pos);
        cells
            .find(|pos| tied.contains(pos))
            .is_some_and(|pos| is_lower(&pos))
    };
    let is_between_rows = rivals.iter().any(is_lower);
    holding([
        ("tie-between-rows", is_between_rows),
        ("tie-in-one-row", !rivals.iter().all(is_lower)),
        (
            "tie-against-search-order",
            is_between_rows && BEST_ORDERS.into_iter().any(meets_a_lower_first),
        ),
    ])
}

/// Whether taking the first target found gives a wrong answer, even with one of the best orders of
/// the directions. `first_found` is that flaw, for a given order.
pub fn misleads_a_best_order<P: Simulate>(
    puzzle: &P,
    case: &P::Case,
    first_found: impl Fn([Dir; 4]) -> P::Flaw,
) -> bool {
    let right = puzzle.simulate(case, &[]);
    let is_misled = |order| puzzle.simulate(case, &[first_found(order)]) != right;
    BEST_ORDERS.into_iter().any(is_misled)
}

/// The last steps of the shortest routes `from` a cell to `target`.
///
/// Some programs compare the cell before a target, and not the target. Which cell that is depends
/// on the walls, so examples of ties are picked to differ in this.
pub fn entrances<T>(
    grid: &Grid<T>,
    from: Pos,
    target: Pos,
    can_enter: impl Fn(&T) -> bool,
) -> Vec<Dir> {
    let mut distances = grid.map(|_| None);
    for (pos, distance) in walk(grid, from, Dir::ALL, can_enter) {
        distances[pos] = Some(distance);
    }
    let is_last_step = |dir: &Dir| {
        let before = grid.step(target, dir.opposite());
        let distance = before.and_then(|before| distances[before]);
        distance.is_some_and(|distance| Some(distance + 1) == distances[target])
    };
    Dir::ALL.into_iter().filter(is_last_step).collect_vec()
}

#[test]
fn a_wall_closes_an_entrance() {
    let (from, target) = (Pos::new(1, 1), Pos::new(0, 0));
    let mut walls = Grid::filled(2, 2, false);
    let entrances = |walls: &Grid<bool>| entrances(walls, from, target, |&wall| !wall);
    assert_eq!(entrances(&walls).len(), 2);
    walls[Pos::new(0, 1)] = true;
    assert_eq!(entrances(&walls), [Dir::Up]);
    walls[Pos::new(1, 0)] = true;
    assert_eq!(entrances(&walls), []);
}
