//! Which situations of the checklist come up in a case. They are read off the solver's meals.

use coach::{
    mistakes::walk,
    situations::{Observe, directions_along, enters_the_first_line, holding, is_far_down, ties},
};
use gridcore::{Dir, Grid, Maze, Pos, Terrain};
use itertools::Itertools;

use crate::{
    input::{BabyShark, Case, LARGEST_FISH, WATER},
    solve::{Shark, feed},
};

/// Past these, a sea, a swim or a count is large enough to meet a program's own limits.
const MOST_PLAIN_SIDE: usize = 10;
const MOST_PLAIN_STEPS: usize = 40;
const MOST_PLAIN_MEALS: usize = 99;

impl Observe for BabyShark {
    const CHECKLIST: &str = include_str!("../../data/checklist.txt");
    const HARDEST: &str = "many-meals";
    const ROOMY: &str = include_str!("../../data/roomy.txt");
    const EXAMPLES: &str = include_str!("../../data/examples.txt");

    fn situations_in(&self, case: &Case) -> Vec<Vec<&'static str>> {
        let mut steps = Vec::new();
        let mut sea = case.sea.clone();
        let shark = feed(case, |shark, fed, maze| {
            let lists = [
                in_the_search(case, &sea, shark),
                in_the_food(&sea, shark, Some(fed.pos)),
                in_the_meal(&sea, shark, fed, maze),
            ];
            steps.push(lists.concat());
            sea[fed.pos] = WATER;
        });
        let meals = steps.len();
        // The last search finds nothing.
        steps.push(
            [
                in_the_search(case, &sea, shark),
                in_the_food(&sea, shark, None),
            ]
            .concat(),
        );

        let has_fish = |least: u32, most: u32| {
            let mut sizes = case.sea.cells().iter().map(|&fish| u32::from(fish));
            sizes.any(|size| (least..=most).contains(&size))
        };
        let in_the_whole = holding([
            ("no-food", meals == 0),
            ("adjacent-meal", meals > 0),
            ("several-meals", meals > 1),
            ("growth", shark.size > 2 && has_fish(2, shark.size)),
            // From the third meal on, a wrong count could make the shark grow too soon.
            ("second-growth", meals > 2 && has_fish(3, shark.size + 1)),
            ("size-ten", shark.size >= 10),
            ("largest-sea", sea.rows() > MOST_PLAIN_SIDE),
            ("many-meals", meals > MOST_PLAIN_MEALS),
        ]);
        steps.insert(0, in_the_whole);
        steps
    }

    fn measures(&self, case: &Case) -> Vec<(&'static str, usize)> {
        let routes = routes(case);
        let longest = routes.iter().map(|route| route.len() - 1).max();
        vec![
            ("side", case.sea.rows()),
            ("meals", routes.len()),
            ("shark-size", feed(case, |_, _, _| {}).size as usize),
            ("longest-route", longest.unwrap_or(0)),
        ]
    }

    fn directions(&self, case: &Case) -> Vec<Dir> {
        directions_along(&routes(case))
    }
}

/// The way to each meal.
fn routes(case: &Case) -> Vec<Vec<Pos>> {
    let mut routes = Vec::new();
    feed(case, |shark, fed, maze| {
        routes.extend(maze.route(shark.pos, fed.pos));
    });
    routes
}

/// A kind of cell matters if the nearest food would be another, were that cell seen otherwise.
fn in_the_search(case: &Case, sea: &Grid<u8>, shark: Shark) -> Vec<&'static str> {
    let nearest_round = |walls: &[Pos]| {
        let mut maze = Maze::new(sea, |&fish| shark.sees(fish));
        walls.iter().for_each(|&pos| maze.set(pos, Terrain::Wall));
        maze.nearest(shark.pos)
    };
    let nearest = nearest_round(&[]);
    let could_eat_equal = equal_matters_as(Terrain::Target, sea, shark);
    let has_eaten_once = (shark.size, shark.eaten) == (2, 1);
    let eaten = sea.positions().filter(|&pos| sea[pos] != case.sea[pos]);
    holding([
        ("crosses-start", nearest_round(&[case.shark]) != nearest),
        (
            "crosses-a-meal",
            nearest_round(&eaten.collect_vec()) != nearest,
        ),
        ("equal-is-no-food", could_eat_equal),
        ("just-before-growth", could_eat_equal && has_eaten_once),
        (
            "crosses-equal",
            equal_matters_as(Terrain::Wall, sea, shark) || has_equal_neighbours(sea, shark),
        ),
    ])
}

/// Whether the nearest food would be another, were the fish of the shark's own size such `terrain`.
fn equal_matters_as(terrain: Terrain, sea: &Grid<u8>, shark: Shark) -> bool {
    let sees = |&fish: &u8| {
        if u32::from(fish) == shark.size {
            terrain
        } else {
            shark.sees(fish)
        }
    };
    Maze::new(sea, sees).nearest(shark.pos)
        != Maze::new(sea, |&fish| shark.sees(fish)).nearest(shark.pos)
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
    let is_smaller = |&pos: &Pos| meal.is_some_and(|meal| sea[pos] < sea[meal]);
    holding([
        ("nearest-before-smallest", in_reach.iter().any(is_smaller)),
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
    let mut near = walk(sea, shark.pos, Dir::ALL, can_enter).take_while(|it| it.1 <= distance);
    let would_win_if_food = |(pos, steps): (Pos, usize)| {
        steps == distance && pos < fed.pos && u32::from(sea[pos]) == shark.size
    };
    let is_food = |pos| shark.sees(sea[pos]) == Terrain::Target;
    let route = maze.route(shark.pos, fed.pos).unwrap_or_default();
    let first_met = walk(sea, shark.pos, Dir::ALL, can_enter)
        .map(|it| it.0)
        .find(|&pos| is_food(pos));
    let mut after = sea.clone();
    after[fed.pos] = WATER;
    let grows_in_a_tie = fed.size > shark.size
        && first_met != Some(fed.pos)
        && equal_matters_as(Terrain::Target, &after, fed);
    shown.extend(holding([
        ("growth-in-a-tie", grows_in_a_tie),
        ("first-row-or-column", enters_the_first_line(&route)),
        (
            "nearest-is-far-down",
            is_far_down(sea, shark.pos, fed.pos, can_enter, is_food),
        ),
        (
            "equal-fish-as-near",
            fed.size > shark.size && near.any(would_win_if_food),
        ),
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
        let shown = shown
            .iter()
            .flatten()
            .filter(|&&id| id != "first-row-or-column")
            .sorted()
            .dedup();
        assert_eq!(shown.format(" ").to_string(), ids, "{text}");
    }
}

#[test]
fn a_swim_is_measured_and_shows_in_its_meal() {
    let case = coach::internals::Problem::new(BabyShark).case("3 931 100 000");
    assert!(case.measures().contains(&("longest-route", 3)));
    assert_eq!(case.directions(), [Dir::Up, Dir::Right, Dir::Down]);
    assert_eq!(case.step_showing("distant-meal"), Some(2));
}
