//! The solver's trips, as steps for JSON and as scenes to draw.

use coach::{
    story::{
        Badge, Cell, Ink, Leg, Mark, Narrate, PiecesAt, Scene, Sprite, Story, cell, tie_break,
    },
    text,
    words::Text,
};
use gridcore::{Maze, Pos};
use itertools::Itertools;
use serde::Serialize;

use crate::{
    input::{Case, Passenger, StartTaxi},
    solve::{Trip, drive, survey},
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
const PASSENGER: Sprite = Sprite {
    text: [' ', 'P', ' '],
    meaning: "waiting-passenger",
    ink: Ink::Blue,
    outline: "M12 3a3.8 3.8 0 1 0 .01 0zM4.5 21v-5q0-4.5 4.5-4.5h6q4.5 0 4.5 4.5v5z",
    badge: Badge::None,
};
const DESTINATION: Sprite = Sprite {
    text: [' ', 'D', ' '],
    meaning: "destination",
    ink: Ink::Green,
    outline: "M6 3h14l-3 4.5 3 4.5H8v9H6z",
    badge: Badge::None,
};
const GOAL: Mark = Mark::Goal("goal");
const NOT_CHOSEN: Mark = Mark::Rival("not-chosen");
const EMPTY_TANK: Mark = Mark::Trouble("empty-tank");
const UNREACHABLE: Mark = Mark::Trouble("unreachable");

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

    fn steps(&self, case: &Case, mut emit: impl FnMut(Delivery)) -> Result<(), Text> {
        drive(case, |trip, city| {
            let Some(fuel) = trip.refilled() else { return };
            let [approach, ride] = routes(city, trip.from, case.passengers[trip.passenger]);
            emit(Delivery {
                passenger: trip.passenger + 1,
                approach: approach.into_iter().map(cell).collect(),
                ride: ride.into_iter().map(cell).collect(),
                fuel,
            });
        });
        Ok(())
    }

    fn story(&self, case: &Case) -> Result<Story, Text> {
        Ok(story(case))
    }
}

pub(crate) fn story(case: &Case) -> Story {
    let mut steps = Vec::new();
    let mut failed_trip = None;
    let mut taxi = case.taxi;
    let mut waiting = case.passengers.iter().map(|who| who.start).collect_vec();
    let fuel = drive(case, |trip, city| {
        let scene = trip_scene(case, trip, city);
        if trip.refilled().is_none() {
            failed_trip = Some(Scene::ending(-1, scene.caption, scene.legs));
            return;
        }
        let Passenger { start, destination } = case.passengers[trip.passenger];
        steps.push(scene);
        taxi = destination;
        waiting.retain(|&other| other != start);
    });
    let ending = match (fuel, failed_trip) {
        (Some(fuel), _) => {
            Scene::ending(fuel.cast_signed(), vec![text!("all-delivered")], Vec::new())
        }
        (None, Some(scene)) => scene,
        (None, None) => {
            let mut leg = parked(taxi);
            leg.marks
                .extend(waiting.iter().map(|&start| (start, UNREACHABLE)));
            let caption = text!(
                "nobody-in-reach",
                taxi,
                waiting = passengers_at(case, &waiting)
            );
            Scene::ending(-1, vec![caption], vec![leg])
        }
    };

    let mut board = case
        .walls
        .map(|&is_wall| if is_wall { Sprite::WALL } else { ROAD });
    for (passenger, number) in case.passengers.iter().zip(1..) {
        let badge = Badge::Number(number);
        board[passenger.start] = Sprite { badge, ..PASSENGER };
    }
    let opening = text!(
        "taxi-at-the-start",
        taxi = case.taxi,
        fuel = case.fuel,
        waiting = case.passengers.len()
    );
    Story {
        board,
        pieces: PiecesAt::Start,
        opening: Scene::opening(opening, parked(case.taxi)),
        steps,
        failed_try: Vec::new(),
        ending,
    }
}

/// The taxi, standing at `pos`.
pub(crate) fn parked(pos: Pos) -> Leg {
    Leg {
        tracks: vec![(TAXI, vec![pos])],
        ..Leg::default()
    }
}

/// The approach and the ride of a taxi whose tank never empties.
pub(crate) fn unchecked_trip(case: &Case, from: Pos, passenger: Passenger) -> [Leg; 2] {
    legs(routes(&mut survey(case), from, passenger), passenger)
}

/// The approach and the ride. A ride that cannot be made is only its start.
fn routes(city: &mut Maze, from: Pos, passenger: Passenger) -> [Vec<Pos>; 2] {
    let Passenger { start, destination } = passenger;
    [(from, start), (start, destination)]
        .map(|(from, to)| city.route(from, to).unwrap_or(vec![from]))
}

fn legs([approach, ride]: [Vec<Pos>; 2], passenger: Passenger) -> [Leg; 2] {
    let Passenger { start, destination } = passenger;
    let approach = Leg {
        label: "approach",
        changes: Vec::new(),
        tracks: vec![(TAXI, approach)],
        marks: vec![(start, GOAL)],
    };
    let ride = Leg {
        label: "ride",
        changes: vec![(start, ROAD)],
        tracks: vec![(DESTINATION, vec![destination]), (TAXI, ride)],
        marks: vec![(destination, GOAL)],
    };
    [approach, ride]
}

/// A trip, up to its refill or to the cell at which it fails.
fn trip_scene(case: &Case, trip: &Trip, city: &mut Maze) -> Scene {
    let &Trip { fuel, approach, .. } = trip;
    let passenger = case.passengers[trip.passenger];
    let Passenger { start, destination } = passenger;
    let tied = city.all_nearest(trip.from);

    // Each route ends where the fuel does.
    let left = fuel.saturating_sub(approach);
    let mut routes = routes(city, trip.from, passenger);
    routes[0].truncate(fuel.min(approach) as usize + 1);
    routes[1].truncate(left.min(trip.ride.unwrap_or(0)) as usize + 1);
    let [approach_end, ride_end] = routes.each_ref().map(|route| route[route.len() - 1]);
    let mut legs = Vec::from(legs(routes, passenger));
    legs[0]
        .marks
        .extend(tied[1..].iter().map(|&pos| (pos, NOT_CHOSEN)));

    let sums = match (trip.ride, trip.refilled()) {
        _ if fuel < approach => {
            legs.truncate(1);
            legs[0].marks.push((approach_end, EMPTY_TANK));
            text!("empty-on-the-approach", approach, fuel, at = approach_end)
        }
        (None, _) => {
            legs[1].marks = vec![(destination, UNREACHABLE)];
            text!("no-road", destination)
        }
        (Some(ride), None) => {
            legs[1].marks.push((ride_end, EMPTY_TANK));
            text!(
                "empty-on-the-ride",
                fuel,
                approach,
                left,
                destination,
                ride,
                at = ride_end
            )
        }
        (Some(ride), Some(refilled)) => {
            let id = if left == ride {
                "delivered-with-nothing-left"
            } else {
                "delivered"
            };
            text!(id, fuel, approach, ride, left = left - ride, refilled)
        }
    };
    let number = trip.passenger + 1;
    let choice = if approach == 0 {
        text!("on-the-taxis-cell", number)
    } else if tied.len() == 1 {
        text!("nearest-passenger", number, start, approach)
    } else {
        text!(
            "tied-passengers",
            all = passengers_at(case, &tied),
            approach,
            number,
            reason = tie_break(&tied)
        )
    };
    Scene {
        title: text!("trip", number, start, destination),
        caption: vec![choice, sums],
        state: trip
            .refilled()
            .map(|fuel| text!("state", destination, fuel)),
        legs,
    }
}

/// The passengers who start on these cells, as a list.
fn passengers_at(case: &Case, starts: &[Pos]) -> Text {
    Text::list(starts.iter().filter_map(|&start| {
        let number = 1 + case.passengers.iter().position(|who| who.start == start)?;
        Some(text!("passenger-at", number, start))
    }))
}
