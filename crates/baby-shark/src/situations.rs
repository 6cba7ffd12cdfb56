//! Which situations of the checklist come up in a case. They are read off the solver's meals.

use coach::{
    mistakes::walk,
    situations::{Observe, holding, ties},
};
use gridcore::{Dir, Grid, Maze, Pos, Terrain};
use itertools::Itertools;

use crate::{
    BabyShark, Case, LARGEST_FISH, WATER,
    solve::{Shark, feed},
};

/// Past these, a sea, a swim or a count is large enough to meet a program's own limits.
const MOST_PLAIN_SIDE: usize = 10;
const MOST_PLAIN_STEPS: usize = 40;
const MOST_PLAIN_MEALS: usize = 99;

impl Observe for BabyShark {
    const CHECKLIST: &str = include_str!("../data/checklist.txt");
    const HARDEST: &str = "many-meals";
    const EXAMPLES: &str = include_str!("../data/examples.txt");

    fn situations_in(&self, case: &Case) -> Vec<&'static str> {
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
            ("many-meals", meals > MOST_PLAIN_MEALS),
        ]));
        shown.into_iter().unique().collect()
    }

    fn measures(&self, case: &Case) -> Vec<(&'static str, usize)> {
        let mut routes = Vec::new();
        let shark = feed(case, |shark, fed, maze| {
            routes.extend(maze.route(shark.pos, fed.pos));
        });
        let steps = || routes.iter().flat_map(|route| route.array_windows());
        let goes = |dir| steps().any(|&[from, to]| Dir::between(from, to) == Some(dir));
        let longest = routes.iter().map(|route| route.len() - 1).max();
        vec![
            ("side", case.sea.rows()),
            ("meals", routes.len()),
            ("shark-size", shark.size as usize),
            ("longest-route", longest.unwrap_or(0)),
            ("goes-up", goes(Dir::Up).into()),
            ("goes-down", goes(Dir::Down).into()),
            ("goes-left", goes(Dir::Left).into()),
            ("goes-right", goes(Dir::Right).into()),
        ]
    }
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
        (
            "nearest-before-topmost",
            in_reach.iter().min() != meal.as_ref(),
        ),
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
        ("long-route", distance > MOST_PLAIN_STEPS),
        ("detour", distance > shark.pos.manhattan(fed.pos)),
        ("eats-size-six", sea[fed.pos] == LARGEST_FISH),
    ]));
    shown
}

#[test]
fn a_case_shows_the_situations_that_come_up_in_it() {
    for (text, ids) in [
        ("2/90/03", "no-food"),
        ("2/90/02", "equal-is-no-food no-food"),
        ("2/93/31", "food-walled-off no-food"),
        ("2/91/00", "adjacent-meal"),
        ("3/931/000/000", "adjacent-meal detour distant-meal"),
        ("3/911/002/000", "adjacent-meal growth several-meals"),
        (
            "3/001/001/009",
            "adjacent-meal nearest-before-topmost several-meals",
        ),
        (
            "3/191/000/000",
            "adjacent-meal crosses-start distant-meal several-meals tie-in-one-row",
        ),
    ] {
        let shown = BabyShark.situations_in(&text.replace('/', "\n").parse().unwrap());
        assert_eq!(shown.iter().sorted().join(" "), ids, "{text}");
    }
}

#[test]
fn a_detour_is_measured_along_the_way() {
    let measures = BabyShark.measures(&"3\n931\n000\n000".parse().unwrap());
    let values = measures.into_iter().map(|(_, value)| value);
    assert_eq!(values.collect_vec(), [3, 1, 2, 4, 1, 1, 0, 1]);
}
