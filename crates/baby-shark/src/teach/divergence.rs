//! Where a faulty run leaves the right one, in words and on the board.

use coach::{
    mistakes::{Divergence, first_difference, gives_up_at},
    story::{Leg, Mark},
    text,
    words::Text,
};
use gridcore::{Maze, Terrain};

use super::{
    flaws::Flaw,
    simulator::{FIRST_SIZE, Meal, Program, Run},
    story::{stay, story, swim},
};
use crate::input::{Case, SHARK};

pub(crate) fn divergence(case: &Case, flaws: &[Flaw]) -> Option<Divergence> {
    let [right_run, wrong_run] = [&[], flaws].map(|flaws| Program { case, flaws }.run());
    let (index, text) = first_difference(&events(&right_run), &events(&wrong_run))?;
    let mut right = story(case).into_step(index + 1).legs;
    right.truncate(1);
    let mut wrong = leg(&Program { case, flaws }, &wrong_run.meals, index);
    // Routes of one length to one fish are equally right. Then only the sums differ.
    let end = |leg: &Leg| (leg.tracks[0].1.len(), leg.tracks[0].1.last().copied());
    if end(&wrong) == end(&right[0]) {
        wrong.tracks.clone_from(&right[0].tracks);
        let fish = wrong_run.meals.get(index).map(|meal| meal.fish);
        let mark = fish.map(|fish| (fish, Mark::Trouble("sums-go-wrong")));
        wrong.marks.extend(mark);
    }
    Some(Divergence {
        step: index + 1,
        text,
        own_steps: Vec::new(),
        right,
        wrong: vec![wrong],
    })
}

fn events(run: &Run) -> Vec<Text> {
    let eats = |&Meal { fish, time, size }| text!("run-eats", fish, time, size);
    let end = match run.answer {
        Some(_) => text!("run-stops"),
        None => text!("run-gives-no-answer"),
    };
    run.meals.iter().map(eats).chain([end]).collect()
}

/// How the `program` moves after the first `eaten` of its `meals`.
fn leg(program: &Program<'_>, meals: &[Meal], eaten: usize) -> Leg {
    let sea = program.sea_after(&meals[..eaten]);
    let (shark, size) = match meals[..eaten].last() {
        Some(meal) => (meal.fish, meal.size),
        None => (program.case.shark, FIRST_SIZE),
    };
    let mut maze = Maze::new(&sea, |&fish| {
        if program.can_enter(fish, size) {
            Terrain::Open
        } else {
            Terrain::Wall
        }
    });
    // A 9 that stays is a wall, but not to a shark that is on it.
    maze.set(shark, Terrain::Open);
    let mut leg = stay(shark);
    match meals
        .get(eaten)
        .map(|it| (it.fish, maze.route(shark, it.fish)))
    {
        Some((_, Some(route))) => leg = swim(route),
        Some((fish, None)) => leg.marks.push((fish, Mark::Goal("the-meal"))),
        None => leg.marks.push(gives_up_at(shark)),
    }
    let nines = sea.find_all(|&fish| fish == SHARK);
    leg.marks
        .extend(nines.map(|pos| (pos, Mark::Trouble("nine-stays"))));
    leg
}
