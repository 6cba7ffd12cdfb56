//! Ties between equally near targets, which the taxi and the shark break in the same way.

use gridcore::{Dir, Grid, Pos};

use super::holding;
use crate::rules::mistakes::walk;

/// The orders of the directions that break the most ties rightly. Any other goes wrong sooner.
const LEFT_FIRST: [Dir; 4] = [Dir::Up, Dir::Left, Dir::Right, Dir::Down];
const RIGHT_FIRST: [Dir; 4] = [Dir::Up, Dir::Right, Dir::Left, Dir::Down];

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
        ("tie-at-two-digits", tied.iter().any(has_two_digits)),
    ])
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
