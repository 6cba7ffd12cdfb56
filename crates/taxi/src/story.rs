//! The solver's trips, told.

use coach::{
    Refusal,
    story::{
        Badge, Cell, Ink, Leg, Mark, Narrate, PiecesAt, Scene, Sprite, Story, cell, tie_break,
    },
    words::{count, list},
};
use gridcore::{Maze, Pos};
use itertools::Itertools;
use serde::Serialize;

use crate::{
    Case, Passenger, StartTaxi,
    solve::{Trip, drive},
};

const ROAD: Sprite = Sprite::floor("road");
const TAXI: Sprite = Sprite {
    text: [' ', 'T', ' '],
    meaning: "taxi",
    ink: Ink::Yellow,
    outline: "M10 4h4v2h3l2 5h1l1 1v5h-2v2.5h-3V17H8v2.5H5V17H3v-5l1-1h1l2-5h3z\
              M8.2 7.5 7 11h10l-1.2-3.5zM5 13v2h3v-2zM16 13v2h3v-2z",
    badge: Badge::None,
};
const WAITING: Sprite = Sprite {
    text: [' ', 'P', ' '],
    meaning: "waiting passenger",
    ink: Ink::Blue,
    outline: "M12 3a3.8 3.8 0 1 0 .01 0zM4.5 21v-5q0-4.5 4.5-4.5h6q4.5 0 4.5 4.5v5z",
    badge: Badge::None,
};
const FLAG: Sprite = Sprite {
    text: [' ', 'D', ' '],
    meaning: "destination",
    ink: Ink::Green,
    outline: "M6 3h14l-3 4.5 3 4.5H8v9H6z",
    badge: Badge::None,
};
const GOAL: Mark = Mark::Goal("where the taxi goes");
const RIVAL: Mark = Mark::Rival("as near, but not chosen");
const EMPTY: Mark = Mark::Trouble("where the tank is empty");
const CUT_OFF: Mark = Mark::Trouble("cannot be reached");

/// A completed delivery.
#[derive(Serialize)]
pub(crate) struct Delivery {
    passenger: usize,
    approach: Vec<Cell>,
    ride: Vec<Cell>,
    fuel: u64,
}

impl Narrate for StartTaxi {
    type Step = Delivery;

    fn steps(&self, case: &Case, mut emit: impl FnMut(Delivery)) -> Result<(), Refusal> {
        drive(case, |trip, city| {
            let Some(fuel) = trip.refilled() else { return };
            let [approach, ride] =
                routes(case, trip, city).map(|route| route.into_iter().map(cell).collect());
            emit(Delivery {
                passenger: trip.passenger + 1,
                approach,
                ride,
                fuel,
            });
        });
        Ok(())
    }

    fn story(&self, case: &Case) -> Result<Story, Refusal> {
        let mut board = case
            .walls
            .map(|&wall| if wall { Sprite::WALL } else { ROAD });
        for (passenger, number) in case.passengers.iter().zip(1..) {
            board[passenger.start] = Sprite {
                badge: Badge::Number(number),
                ..WAITING
            };
        }
        let (mut steps, mut failure) = (Vec::new(), None);
        let (mut taxi, mut waiting) = (case.taxi, (0..case.passengers.len()).collect_vec());
        let fuel = drive(case, |trip, city| match trip.refilled() {
            Some(_) => {
                steps.push(tell(case, trip, city));
                taxi = case.passengers[trip.passenger].destination;
                waiting.retain(|&passenger| passenger != trip.passenger);
            }
            None => failure = Some(tell(case, trip, city)),
        });
        let ending = match fuel {
            Some(fuel) => Scene {
                title: format!("Answer: {fuel}"),
                caption: vec!["Nobody is waiting, so the answer is the fuel in the tank.".into()],
                legs: Vec::new(),
            },
            None => failure.unwrap_or_else(|| nobody_in_reach(case, taxi, &waiting)),
        };
        Ok(Story {
            board,
            pieces: PiecesAt::Start,
            opening: opening(case),
            steps,
            ending,
        })
    }
}

/// The approach and the ride. A ride that cannot be made is only its start.
fn routes(case: &Case, trip: &Trip, city: &mut Maze) -> [Vec<Pos>; 2] {
    let Passenger { start, destination } = case.passengers[trip.passenger];
    [(trip.from, start), (start, destination)]
        .map(|(from, to)| city.route(from, to).unwrap_or(vec![from]))
}

fn opening(case: &Case) -> Scene {
    let waiting = count(case.passengers.len(), "passenger");
    Scene {
        title: "Start".into(),
        caption: vec![format!(
            "The taxi is at {} with {} fuel, and has {waiting} to deliver.",
            case.taxi, case.fuel
        )],
        legs: vec![Leg {
            tracks: vec![(TAXI, vec![case.taxi])],
            ..Leg::default()
        }],
    }
}

/// A trip, to its refill or to the cell at which it fails.
fn tell(case: &Case, trip: &Trip, city: &mut Maze) -> Scene {
    let &Trip { fuel, approach, .. } = trip;
    let (Passenger { start, destination }, number) =
        (case.passengers[trip.passenger], trip.passenger + 1);
    let tied = city.all_nearest(trip.from);
    let [to_start, to_destination] = routes(case, trip, city);
    let rivals = tied[1..].iter().map(|&pos| (pos, RIVAL));
    let mut legs = vec![
        Leg {
            label: "Approach",
            changes: Vec::new(),
            tracks: vec![(TAXI, to_start)],
            marks: rivals.chain([(start, GOAL)]).collect(),
        },
        Leg {
            label: "Ride",
            changes: vec![(start, ROAD)],
            tracks: vec![(FLAG, vec![destination]), (TAXI, to_destination)],
            marks: vec![(destination, GOAL)],
        },
    ];

    let (mut title, mut caption) = ("Answer: -1".to_owned(), vec![choice(case, trip, &tied)]);
    caption.push(match (fuel.checked_sub(approach), trip.ride, trip.refilled()) {
        (None, ..) => {
            legs.pop();
            let cell = stall(&mut legs[0], fuel);
            format!("The approach takes {approach} fuel and the tank holds {fuel}: it is empty at {cell}.")
        }
        (Some(_), None, _) => {
            legs[1].marks = vec![(destination, CUT_OFF)];
            format!("No road leads from there to the destination, {destination}.")
        }
        (Some(left), Some(ride), None) => format!(
            "The approach leaves {fuel} - {approach} = {left} fuel, and the ride to {destination} takes {ride}: \
             the tank is empty at {}. A refill comes only on arrival.",
            stall(&mut legs[1], left)
        ),
        (Some(left), Some(ride), Some(refilled)) => {
            title = format!("Passenger {number}, {start} to {destination}");
            let remark = if left == ride { " Arriving with exactly 0 succeeds." } else { "" };
            format!(
                "Fuel: {fuel} - {approach} (approach) - {ride} (ride) = {}, then + 2 x {ride} = {refilled}.{remark}",
                left - ride
            )
        }
    });
    Scene {
        title,
        caption,
        legs,
    }
}

fn choice(case: &Case, trip: &Trip, tied: &[Pos]) -> String {
    let (number, start) = (trip.passenger + 1, tied[0]);
    let away = count(trip.approach as usize, "step");
    if trip.approach == 0 {
        return format!("Passenger {number} waits on the taxi's own cell, at distance 0.");
    }
    if tied.len() == 1 {
        return format!("The nearest is passenger {number} at {start}, {away} away.");
    }
    let number_at = |pos| {
        case.passengers
            .iter()
            .take_while(|passenger| passenger.start != pos)
            .count()
            + 1
    };
    let all = list(
        tied.iter()
            .map(|&pos| format!("{} at {pos}", number_at(pos))),
    );
    format!(
        "Passengers {all} are each {away} away. Passenger {number} wins: {}.",
        tie_break(tied)
    )
}

/// Ends the taxi's track after `fuel` steps, and gives the cell that it gets to.
fn stall(leg: &mut Leg, fuel: u64) -> Pos {
    let (_, route) = leg.tracks.last_mut().expect("the taxi is on top");
    route.truncate(fuel as usize + 1);
    let last = route[fuel as usize];
    leg.marks.push((last, EMPTY));
    last
}

fn nobody_in_reach(case: &Case, taxi: Pos, waiting: &[usize]) -> Scene {
    let start = |&index: &usize| case.passengers[index].start;
    let who = list(
        waiting
            .iter()
            .map(|index| format!("passenger {} at {}", index + 1, start(index))),
    );
    let marks = waiting
        .iter()
        .map(|index| (start(index), CUT_OFF))
        .collect();
    Scene {
        title: "Answer: -1".into(),
        caption: vec![format!(
            "No road leads from the taxi at {taxi} to anyone who still waits: {who}."
        )],
        legs: vec![Leg {
            tracks: vec![(TAXI, vec![taxi])],
            marks,
            ..Leg::default()
        }],
    }
}
