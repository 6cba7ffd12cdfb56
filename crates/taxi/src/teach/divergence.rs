//! Where a faulty run leaves the right one, in words and on the board.

use coach::{
    mistakes::{Divergence, first_difference, gives_up_at},
    story::Mark,
    text,
    words::Text,
};

use super::{
    flaws::Flaw,
    roads::Roads,
    simulator::{Program, Run},
    story::{parked, story, unchecked_trip},
};
use crate::input::Case;

pub(crate) fn divergence(case: &Case, flaws: &[Flaw]) -> Option<Divergence> {
    let roads = Roads::new(&case.walls);
    let faulty = Program::new(case, &roads, flaws);
    let (right_run, wrong_run) = (Program::new(case, &roads, &[]).run(), faulty.run());
    let (index, text) = first_difference(&events(&right_run), &events(&wrong_run))?;
    let taxi = match right_run.choices[..index].last() {
        Some(&delivered) => case.passengers[delivered].destination,
        None => case.taxi,
    };
    let mut right = story(case).into_step(index + 1).legs;
    if right.is_empty() {
        right.push(parked(taxi));
    }
    let choice = wrong_run.choices.get(index);
    let mut wrong = vec![parked(taxi)];
    if let Some(passenger) = choice.map(|&chosen| faulty.passengers[chosen]) {
        let [approach, mut ride] = unchecked_trip(case, taxi, passenger);
        ride.marks = vec![if index < wrong_run.refills.len() {
            (passenger.destination, Mark::Trouble("sums-go-wrong"))
        } else {
            gives_up_at(passenger.destination)
        }];
        wrong = vec![approach, ride];
    } else {
        wrong[0].marks.push(gives_up_at(taxi));
    }
    // Where the choice is what differs, the rides would only hide it.
    if choice != right_run.choices.get(index) {
        right.truncate(1);
        wrong.truncate(1);
    }
    Some(Divergence {
        step: index + 1,
        text,
        own_steps: Vec::new(),
        right,
        wrong,
    })
}

/// Each step, as far as it decides the answer.
fn events(run: &Run) -> Vec<Text> {
    let deliveries = run.choices.iter().zip(&run.refills);
    let deliveries =
        deliveries.map(|(index, &fuel)| text!("run-delivers", number = index + 1, fuel));
    let end = match run.answer {
        Some(answer) => text!("run-prints", answer),
        None => text!("run-gives-no-answer"),
    };
    deliveries.chain([end]).collect()
}
