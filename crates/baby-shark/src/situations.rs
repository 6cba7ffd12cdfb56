//! Which situations of the checklist come up in a case. They are read off the solver's meals.

mod catalogue;
mod examples;
#[cfg(test)]
mod tests;

use coach::{
    mistakes::walk,
    situations::{holding, ties},
};
use gridcore::{Dir, Grid, Maze, Pos, Terrain};
use itertools::Itertools;

pub(crate) use self::catalogue::CHECKLIST;
use crate::{
    Case, LARGEST_FISH, WATER,
    solve::{Shark, feed},
};

/// Past this, a sea is large enough to meet a program's own limits.
const MOST_PLAIN_SIDE: usize = 10;

/// The ids of the situations that come up. One may be given more than once.
pub(crate) fn observe(case: &Case) -> Vec<&'static str> {
    let mut shown = Vec::new();
    let mut sea = case.sea.clone();
    let mut meals = 0;
    let shark = feed(case, |shark, fed, maze| {
        shown.extend(in_the_search(&sea, shark, case.shark));
        shown.extend(in_the_food(&sea, shark, Some(fed.pos)));
        shown.extend(in_the_meal(&sea, shark, fed, maze));
        sea[fed.pos] = WATER;
        meals += 1;
    });
    // The last search finds nothing.
    shown.extend(in_the_search(&sea, shark, case.shark));
    shown.extend(in_the_food(&sea, shark, None));

    let has_fish = |least: u32, most: u32| {
        let mut sizes = case.sea.cells().iter().map(|&fish| u32::from(fish));
        sizes.any(|size| (least..=most).contains(&size))
    };
    shown.extend(holding([
        ("no-food", meals == 0),
        ("adjacent-meal", meals > 0),
        ("several-meals", meals > 1),
        ("growth", shark.size > 2 && has_fish(2, shark.size)),
        // From the third meal on, a wrong count could make the shark grow too soon.
        ("second-growth", meals > 2 && has_fish(3, shark.size + 1)),
        ("size-ten", shark.size >= 10),
        ("largest-sea", sea.rows() > MOST_PLAIN_SIDE),
    ]));
    shown
}

/// A kind of cell matters if the nearest food would be another, were that cell seen otherwise.
fn in_the_search(sea: &Grid<u8>, shark: Shark, start: Pos) -> Vec<&'static str> {
    let mut maze = Maze::new(sea, |&fish| shark.sees(fish));
    let nearest = maze.nearest(shark.pos);
    let equal_matters_as = |terrain| {
        let sees = |&fish: &u8| {
            if u32::from(fish) == shark.size {
                terrain
            } else {
                shark.sees(fish)
            }
        };
        Maze::new(sea, sees).nearest(shark.pos) != nearest
    };
    maze.set(start, Terrain::Wall);
    holding([
        ("crosses-start", maze.nearest(shark.pos) != nearest),
        ("equal-is-no-food", equal_matters_as(Terrain::Target)),
        (
            "crosses-equal",
            equal_matters_as(Terrain::Wall) || has_equal_neighbours(sea, shark),
        ),
    ])
}

/// A search that goes on past the meal may then step from one equal fish to another, and back.
fn has_equal_neighbours(sea: &Grid<u8>, shark: Shark) -> bool {
    let is_equal = |&fish: &u8| u32::from(fish) == shark.size;
    sea.find_all(is_equal).any(|pos| {
        let mut neighbours = Dir::ALL.into_iter().filter_map(|dir| sea.step(pos, dir));
        neighbours.any(|next| is_equal(&sea[next]))
    })
}

/// What the food in reach shows, and the food out of reach. `meal` is the right choice, if any.
fn in_the_food(sea: &Grid<u8>, shark: Shark, meal: Option<Pos>) -> Vec<&'static str> {
    let is_food = |&fish: &u8| shark.sees(fish) == Terrain::Target;
    let cells = walk(sea, shark.pos, Dir::ALL, |&fish| {
        shark.sees(fish) != Terrain::Wall
    });
    let in_reach = cells
        .map(|(pos, _)| pos)
        .filter(|&pos| is_food(&sea[pos]))
        .collect_vec();
    let looks_nearest = in_reach
        .iter()
        .min_by_key(|&&pos| (shark.pos.manhattan(pos), pos));
    holding([
        ("nearest-by-route", looks_nearest != meal.as_ref()),
        (
            "food-walled-off",
            in_reach.len() < sea.find_all(is_food).count(),
        ),
    ])
}

fn in_the_meal(sea: &Grid<u8>, shark: Shark, fed: Shark, maze: &mut Maze) -> Vec<&'static str> {
    let distance = (fed.time - shark.time) as usize;
    let can_enter = |&fish: &u8| shark.sees(fish) != Terrain::Wall;
    let tied = maze.all_nearest(shark.pos);
    let mut shown = ties(sea, shark.pos, &tied, can_enter);
    shown.extend(holding([
        (
            "tie-between-sizes",
            !tied.iter().map(|&pos| sea[pos]).all_equal(),
        ),
        ("distant-meal", distance > 1),
        ("detour", distance > shark.pos.manhattan(fed.pos)),
        ("eats-size-six", sea[fed.pos] == LARGEST_FISH),
    ]));
    shown
}
