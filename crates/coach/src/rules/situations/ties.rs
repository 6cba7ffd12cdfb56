//! Situations of any problem in which a piece goes to the nearest target, the topmost among equals.

use gridcore::{Dir, Grid, Pos};

use super::holding;
use crate::rules::mistakes::walk;

/// The orders of the directions that break the most ties rightly. Any other goes wrong sooner.
const LEFT_FIRST: [Dir; 4] = [Dir::Up, Dir::Left, Dir::Right, Dir::Down];
const RIGHT_FIRST: [Dir; 4] = [Dir::Up, Dir::Right, Dir::Left, Dir::Down];

/// More cells than the usual factors of a key, which are 100 and 128.
const FAR_IN_READING_ORDER: usize = 128;

/// The kinds of tie among `tied`: the equally near targets of a search `from` a cell, in reading
/// order, so that the first of them wins.
pub fn ties<T>(
    grid: &Grid<T>,
    from: Pos,
    tied: &[Pos],
    can_enter: impl Fn(&T) -> bool,
) -> Vec<&'static str> {
    let [winner, _, ..] = tied else {
        return Vec::new();
    };
    let (top_row, lower) = tied.split_at(tied.partition_point(|pos| pos.row() == winner.row()));
    let first_met = |order, among: &[Pos]| {
        let mut cells = walk(grid, from, order, &can_enter).map(|(pos, _)| pos);
        cells.find(|pos| among.contains(pos))
    };
    let meets_a_lower_first =
        |order| first_met(order, tied).is_some_and(|met| lower.contains(&met));
    let looks_nearer = |&pos: &Pos| from.manhattan(pos) < from.manhattan(*winner);
    let has_two_digits = |pos: &Pos| pos.row().max(pos.col()) + 1 >= 10;
    holding([
        ("tie-between-rows", !lower.is_empty()),
        ("tie-in-one-row", top_row.len() > 1),
        (
            "tie-against-search-order",
            meets_a_lower_first(LEFT_FIRST) || meets_a_lower_first(RIGHT_FIRST),
        ),
        (
            "row-tie-against-search-order",
            first_met(LEFT_FIRST, top_row) != Some(*winner),
        ),
        ("tie-after-a-detour", tied.iter().any(looks_nearer)),
        ("tie-of-three", tied.len() > 2),
        ("tie-at-two-digits", tied.iter().any(has_two_digits)),
    ])
}

/// Whether a target that is one step farther than the `nearest` comes long before it in reading
/// order. It then wins under a key such as `distance * 100 + row * N + col`.
pub fn is_far_down<T>(
    grid: &Grid<T>,
    from: Pos,
    nearest: Pos,
    can_enter: impl Fn(&T) -> bool,
    is_target: impl Fn(Pos) -> bool,
) -> bool {
    let place = |pos: Pos| pos.row() * grid.cols() + pos.col();
    if place(nearest) <= FAR_IN_READING_ORDER {
        return false;
    }
    let mut cells = walk(grid, from, Dir::ALL, can_enter);
    let Some((_, least)) = cells.find(|&(pos, _)| pos == nearest) else {
        return false;
    };
    let mut rivals = cells.take_while(|&(_, steps)| steps <= least + 1);
    rivals.any(|(pos, _)| is_target(pos) && place(pos) + FAR_IN_READING_ORDER < place(nearest))
}

#[test]
fn a_wall_can_make_a_search_meet_the_right_hand_target_first() {
    let (from, tied) = (Pos::new(1, 2), [Pos::new(0, 0), Pos::new(0, 4)]);
    let mut walls = Grid::filled(2, 5, false);
    let kinds = |walls: &Grid<bool>| ties(walls, from, &tied, |&wall| !wall);
    assert_eq!(kinds(&walls), ["tie-in-one-row"]);
    walls[Pos::new(0, 1)] = true;
    assert_eq!(
        kinds(&walls),
        ["tie-in-one-row", "row-tie-against-search-order"]
    );
}
