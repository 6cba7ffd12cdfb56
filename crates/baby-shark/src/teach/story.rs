//! The solver's meals, as steps for JSON and as scenes to draw.

use coach::{
    story::{
        Badge, Cell, Ink, Leg, Mark, Narrate, PiecesAt, Scene, Sprite, Story, cell, tie_break,
    },
    text,
    words::Text,
};
use gridcore::{Grid, Maze, Pos, Terrain};
use itertools::Itertools;
use serde::Serialize;

use crate::{
    input::{BabyShark, Case, WATER},
    solve::{Shark, feed},
};

const OPEN_WATER: Sprite = Sprite::floor("water");
const SHARK: Sprite = Sprite {
    text: [' ', 'S', ' '],
    meaning: "shark",
    ink: Ink::Blue,
    outline: "M23 13q-4-4-9-4.5L9 3v5.7Q6.5 9.3 5 11L1 7l1.5 6L1 19l4-4q2 1.5 5 2l-1 3.5 5-3.2\
              q4-.3 6.5-2.3L16 14.2zM17.5 11a.9.9 0 1 0 .01 0z",
    badge: Badge::None,
};
const FISH: &str = "M22 12q-4-6.5-10-6.5T5 10L1.5 7v10L5 14q1 4.5 7 4.5T22 12z";
const DIAMOND: &str = "M12 3l9 9-9 9-9-9z";
const BLOCK: &str = "M1 1h22v22H1z";

/// A meal.
#[derive(Serialize)]
pub(crate) struct Meal {
    path: Vec<Cell>,
    size: u32,
    time: u64,
}

impl Narrate for BabyShark {
    type Step = Meal;

    fn steps(&self, case: &Case, mut emit: impl FnMut(Meal)) -> Result<(), Text> {
        feed(case, |shark, fed, maze| {
            emit(Meal {
                path: route(shark, fed, maze).into_iter().map(cell).collect(),
                size: fed.size,
                time: fed.time,
            });
        });
        Ok(())
    }

    fn story(&self, case: &Case) -> Result<Story, Text> {
        Ok(story(case))
    }
}

pub(crate) fn story(case: &Case) -> Story {
    let mut sea = case.sea.clone();
    let mut steps = Vec::new();
    let last = feed(case, |shark, fed, maze| {
        steps.push(meal(&mut sea, shark, fed, maze));
    });
    let baby = Shark::baby(case.shark);
    let start = text!("shark-at-the-start", pos = baby.pos, size = baby.size);
    Story {
        board: case.sea.map(|&fish| sprite(fish, baby)),
        pieces: PiecesAt::Start,
        opening: Scene::opening(
            Text::paragraph([start, walls(&case.sea, baby)]),
            stay(baby.pos),
        ),
        steps,
        failed_try: Vec::new(),
        ending: ending(&sea, last),
    }
}

/// A cell as `shark` sees it: each kind of fish has its own text and outline.
fn sprite(fish: u8, shark: Shark) -> Sprite {
    let (frame, meaning, ink, outline) = match shark.sees(fish) {
        _ if fish == WATER => return OPEN_WATER,
        Terrain::Target => (' ', "smaller-fish", Ink::Green, FISH),
        Terrain::Open => ('=', "equal-fish", Ink::Purple, DIAMOND),
        Terrain::Wall => ('#', "bigger-fish", Ink::Stone, BLOCK),
    };
    let text = [frame, char::from(b'0' + fish), frame];
    Sprite {
        text,
        meaning,
        ink,
        outline,
        badge: Badge::Glyph,
    }
}

/// The shark at rest. Whatever was on its cell is eaten.
pub(crate) fn stay(pos: Pos) -> Leg {
    Leg {
        changes: vec![(pos, OPEN_WATER)],
        tracks: vec![(SHARK, vec![pos])],
        ..Leg::default()
    }
}

/// The shark on its way to the fish at the end of `route`.
pub(crate) fn swim(route: Vec<Pos>) -> Leg {
    Leg {
        label: "",
        changes: vec![(route[0], OPEN_WATER)],
        marks: vec![(route[route.len() - 1], Mark::Goal("the-meal"))],
        tracks: vec![(SHARK, route)],
    }
}

fn route(shark: Shark, fed: Shark, maze: &mut Maze) -> Vec<Pos> {
    maze.route(shark.pos, fed.pos)
        .expect("the search has just found this fish")
}

/// This takes the fish out of `sea`.
fn meal(sea: &mut Grid<u8>, shark: Shark, fed: Shark, maze: &mut Maze) -> Scene {
    let pos = fed.pos;
    let title = text!("meal", fish = sea[pos], pos);
    sea[pos] = WATER;
    let tied = maze.all_nearest(shark.pos);
    let steps = fed.time - shark.time;
    let choice = match tied.len() {
        1 => text!("nearest-food", pos, steps),
        _ => text!(
            "tied-food",
            all = Text::list(tied.clone()),
            steps,
            pos,
            reason = tie_break(&tied)
        ),
    };
    let mut state = vec![text!(
        "time-so-far",
        before = shark.time,
        steps,
        time = fed.time
    )];
    if fed.size == shark.size {
        state.push(text!("eaten-so-far", size = fed.size, eaten = fed.eaten));
    } else {
        state.extend([
            text!("grows", size = shark.size, grown = fed.size),
            walls(sea, fed),
        ]);
    }
    let mut legs = vec![swim(route(shark, fed, maze))];
    legs[0].marks.extend(
        tied[1..]
            .iter()
            .map(|&pos| (pos, Mark::Rival("not-chosen"))),
    );

    // A shark that has grown sees some fish differently, which a second board shows.
    let changed = sea
        .find_all(|&fish| shark.sees(fish) != fed.sees(fish))
        .collect_vec();
    if !changed.is_empty() {
        let mut grown = stay(pos);
        grown.label = "after-growing";
        grown
            .changes
            .extend(changed.into_iter().map(|pos| (pos, sprite(sea[pos], fed))));
        legs.push(grown);
    }
    Scene {
        title,
        caption: vec![choice, Text::paragraph(state)],
        state: Some(text!(
            "state",
            time = fed.time,
            size = fed.size,
            eaten = fed.eaten
        )),
        legs,
    }
}

fn walls(sea: &Grid<u8>, shark: Shark) -> Text {
    let bigger = sea
        .cells()
        .iter()
        .copied()
        .filter(|&fish| shark.sees(fish) == Terrain::Wall);
    match bigger.unique().sorted() {
        sizes if sizes.len() == 0 => text!("no-bigger-fish"),
        sizes => text!("cannot-pass", sizes = Text::list(sizes)),
    }
}

fn ending(sea: &Grid<u8>, shark: Shark) -> Scene {
    let food = sea
        .find_all(|&fish| shark.sees(fish) == Terrain::Target)
        .collect_vec();
    let mut leg = stay(shark.pos);
    leg.marks
        .extend(food.iter().map(|&pos| (pos, Mark::Trouble("out-of-reach"))));
    let why = if !food.is_empty() {
        text!("food-is-walled-off", food = Text::list(food))
    } else if sea.cells().iter().all(|&fish| fish == WATER) {
        text!("sea-is-empty")
    } else {
        text!("no-smaller-fish", size = shark.size)
    };
    let caption = Text::paragraph([why, text!("time-is-the-answer")]);
    Scene::ending(shark.time.cast_signed(), vec![caption], vec![leg])
}
