//! Which situations of the checklist come up in a case. They are read off the solver's meals.

mod catalogue;
mod examples;
#[cfg(test)]
mod tests;

use coach::{mistakes::walk, situations::holding};
use gridcore::{Dir, Grid, Maze, Pos, Terrain};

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
        shown.extend(in_the_meal(&sea, shark, fed, maze));
        sea[fed.pos] = WATER;
        meals += 1;
    });
    // The last search finds nothing.
    shown.extend(in_the_search(&sea, shark, case.shark));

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
    let mut food = sea.find_all(|&fish| shark.sees(fish) == Terrain::Target);
    let is_walled_off = food.any(|pos| maze.distance(shark.pos, pos).is_none());
    maze.set(start, Terrain::Wall);
    holding([
        ("crosses-start", maze.nearest(shark.pos) != nearest),
        ("equal-is-no-food", equal_matters_as(Terrain::Target)),
        ("crosses-equal", equal_matters_as(Terrain::Wall)),
        ("food-walled-off", is_walled_off),
    ])
}

fn in_the_meal(sea: &Grid<u8>, shark: Shark, fed: Shark, maze: &mut Maze) -> Vec<&'static str> {
    let meal = fed.pos;
    let distance = (fed.time - shark.time) as usize;
    let food = sea.find_all(|&fish| shark.sees(fish) == Terrain::Target);
    let in_reach = food.filter(|&pos| maze.distance(shark.pos, pos).is_some());
    let looks_nearest = in_reach.min_by_key(|&pos| (shark.pos.manhattan(pos), pos));
    let tied = maze.all_nearest(shark.pos);
    let search = walk(sea, shark.pos, Dir::ALL, |&fish| {
        shark.sees(fish) != Terrain::Wall
    });
    let first_met = search.map(|(pos, _)| pos).find(|pos| tied.contains(pos));
    let shares_row = |rival: &Pos| rival.row() == meal.row();
    holding([
        ("distant-meal", distance > 1),
        ("detour", distance > shark.pos.manhattan(meal)),
        ("nearest-by-route", looks_nearest != Some(meal)),
        ("tie-between-rows", !tied.iter().all(shares_row)),
        ("tie-in-one-row", tied[1..].iter().any(shares_row)),
        ("tie-against-search-order", first_met != Some(meal)),
        ("eats-size-six", sea[meal] == LARGEST_FISH),
    ])
}
