//! Where a faulty run leaves the right one.

use std::fmt;

use coach::{
    language::Lang,
    mistakes::{Divergence, Parting},
    story::{Leg, Mark},
};
use gridcore::{Maze, Terrain};

use super::{FIRST_SIZE, Meal, Program};
use crate::{
    WATER,
    input::SHARK,
    story::{stay, story, swim},
};

/// One step of a run.
#[derive(Clone, Copy, PartialEq)]
enum Event {
    Eats(Meal),
    Stops,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Eats(Meal { fish, time, size }) => {
                write!(f, "eats at {fish} at time {time} and has size {size}")
            }
            Self::Stops => f.write_str("finds no food and stops"),
        }
    }
}

fn events(program: &Program<'_>) -> Vec<Event> {
    let meals = program.run().into_iter().map(Event::Eats);
    meals.chain([Event::Stops]).collect()
}

fn right_events(faulty: &Program<'_>) -> Vec<Event> {
    let case = faulty.case;
    events(&Program { case, flaws: &[] })
}

pub(super) fn parting(faulty: &Program<'_>) -> Parting {
    Parting::between(&right_events(faulty), &events(faulty))
}

pub(super) fn find(faulty: &Program<'_>, lang: Lang) -> Divergence {
    let right_events = right_events(faulty);
    let wrong_events = events(faulty);
    let parting = Parting::between(&right_events, &wrong_events);
    let index = parting.step - 1;

    let mut right = story(faulty.case, lang).into_step(parting.step).legs;
    right.truncate(1);
    let wrong_leg = leg_of(faulty, index, lang);
    // Routes of one length to one fish are equally right. Then only the sums differ.
    let summary = |leg: &Leg| {
        let (_, route) = &leg.tracks[0];
        (route.len(), route.last().copied())
    };
    let wrong = if summary(&wrong_leg) == summary(&right[0]) {
        Vec::new()
    } else {
        vec![wrong_leg]
    };

    let sentence = match lang {
        Lang::Ko => in_korean(parting.step, right_events[index], wrong_events[index]),
        _ => parting.sentence(),
    };
    Divergence {
        step: parting.step,
        sentence,
        own_steps: Vec::new(),
        right,
        wrong,
    }
}

/// How the program moves after its first `eaten` meals.
fn leg_of(program: &Program<'_>, eaten: usize, lang: Lang) -> Leg {
    let meals = program.run();
    let mut sea = program.first_sea();
    let mut shark = program.case.shark;
    let mut size = FIRST_SIZE;
    for meal in &meals[..eaten] {
        sea[meal.fish] = WATER;
        shark = meal.fish;
        size = meal.size;
    }
    let mut maze = Maze::new(&sea, |&fish| {
        if program.can_enter(fish, size) {
            Terrain::Open
        } else {
            Terrain::Wall
        }
    });
    // A 9 that stays is a wall, but not to a shark that is on it.
    maze.set(shark, Terrain::Open);
    let mut leg = match meals
        .get(eaten)
        .and_then(|meal| maze.route(shark, meal.fish))
    {
        Some(route) => swim(route, lang),
        None => stay(shark, lang),
    };
    if sea[program.case.shark] == SHARK {
        let meaning = lang.pick("the 9, still on the board", "지우지 않은 9");
        leg.marks.push((program.case.shark, Mark::Trouble(meaning)));
    }
    leg
}

fn in_korean(step: usize, right: Event, wrong: Event) -> String {
    let does = match wrong {
        Event::Eats(Meal { fish, time, size }) => {
            format!("틀린 코드는 {time}초에 {fish}의 물고기를 먹고, 그때 크기는 {size}입니다.")
        }
        Event::Stops => "틀린 코드는 먹이를 찾지 못하고 멈춥니다.".into(),
    };
    let should = match right {
        Event::Eats(Meal { fish, time, size }) => format!(
            "규칙대로라면 {time}초에 {fish}의 물고기를 먹어야 하고, 그때 크기는 {size}입니다."
        ),
        Event::Stops => "규칙대로라면 먹을 수 있는 물고기가 없으므로 여기서 멈춰야 합니다.".into(),
    };
    format!("{step}단계부터 달라집니다. {does} {should}")
}
