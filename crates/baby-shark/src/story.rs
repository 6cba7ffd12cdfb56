//! The solver's meals, as steps for JSON and as scenes to draw.

mod captions;
mod legend;

use coach::{
    Refusal,
    language::Lang,
    story::{Cell, Leg, Narrate, PiecesAt, Scene, Story, cell},
};
use gridcore::{Grid, Maze, Pos, Terrain};
use itertools::Itertools;
use serde::Serialize;

use crate::{
    BabyShark, Case, WATER,
    solve::{Shark, feed},
};

/// A meal.
#[derive(Serialize)]
pub(crate) struct Meal {
    path: Vec<Cell>,
    size: u32,
    time: u64,
}

impl Narrate for BabyShark {
    type Step = Meal;

    fn steps(&self, case: &Case, mut emit: impl FnMut(Meal)) -> Result<(), Refusal> {
        feed(case, |shark, fed, maze| {
            emit(Meal {
                path: route(shark, fed, maze).into_iter().map(cell).collect(),
                size: fed.size,
                time: fed.time,
            });
        });
        Ok(())
    }

    fn story(&self, case: &Case) -> Result<Story, Refusal> {
        self.story_in(case, Lang::En)
    }

    fn story_in(&self, case: &Case, lang: Lang) -> Result<Story, Refusal> {
        Ok(story(case, lang))
    }
}

pub(crate) fn story(case: &Case, lang: Lang) -> Story {
    let mut sea = case.sea.clone();
    let mut steps = Vec::new();
    let last = feed(case, |shark, fed, maze| {
        sea[fed.pos] = WATER;
        let title = captions::meal_title(case.sea[fed.pos], fed.pos, lang);
        steps.push(meal(title, &sea, shark, fed, maze, lang));
    });
    let baby = Shark::baby(case.shark);
    let caption = captions::opening(&case.sea, baby, lang);
    Story {
        board: case.sea.map(|&fish| legend::cell(fish, baby, lang)),
        pieces: PiecesAt::Start,
        opening: Scene::opening(caption, stay(baby.pos, lang), lang),
        steps,
        ending: ending(&sea, last, lang),
    }
}

/// The shark at rest. Whatever was on its cell is eaten.
pub(crate) fn stay(pos: Pos, lang: Lang) -> Leg {
    Leg {
        changes: vec![(pos, legend::water(lang))],
        tracks: vec![(legend::shark(lang), vec![pos])],
        ..Leg::default()
    }
}

/// The shark on its way to the fish at the end of `route`.
pub(crate) fn swim(route: Vec<Pos>, lang: Lang) -> Leg {
    Leg {
        label: "",
        changes: vec![(route[0], legend::water(lang))],
        marks: vec![(route[route.len() - 1], legend::meal(lang))],
        tracks: vec![(legend::shark(lang), route)],
    }
}

fn route(shark: Shark, fed: Shark, maze: &mut Maze) -> Vec<Pos> {
    maze.route(shark.pos, fed.pos)
        .expect("the search has just found this fish")
}

/// `sea` no longer holds the fish.
fn meal(
    title: String,
    sea: &Grid<u8>,
    shark: Shark,
    fed: Shark,
    maze: &mut Maze,
    lang: Lang,
) -> Scene {
    let tied = maze.all_nearest(shark.pos);
    let route = route(shark, fed, maze);
    let caption = vec![
        captions::choice(&tied, route.len() - 1, lang),
        captions::state(sea, shark, fed, lang),
    ];
    let mut way = swim(route, lang);
    let not_chosen = tied[1..].iter().map(|&pos| (pos, legend::not_chosen(lang)));
    way.marks.extend(not_chosen);
    let mut legs = vec![way];

    // A shark that has grown sees some fish differently, which a second board shows.
    let changed = sea
        .find_all(|&fish| shark.sees(fish) != fed.sees(fish))
        .map(|pos| (pos, legend::cell(sea[pos], fed, lang)))
        .collect_vec();
    if !changed.is_empty() {
        let mut grown = stay(fed.pos, lang);
        grown.label = lang.pick("After growing", "커진 뒤");
        grown.changes.extend(changed);
        legs.push(grown);
    }
    Scene {
        title,
        caption,
        legs,
    }
}

fn ending(sea: &Grid<u8>, shark: Shark, lang: Lang) -> Scene {
    let food = sea
        .find_all(|&fish| shark.sees(fish) == Terrain::Target)
        .collect_vec();
    let mut leg = stay(shark.pos, lang);
    for &pos in &food {
        leg.marks.push((pos, legend::unreachable(lang)));
    }
    let caption = vec![captions::ending(sea, shark, &food, lang)];
    Scene::ending(shark.time.cast_signed(), caption, vec![leg], lang)
}
