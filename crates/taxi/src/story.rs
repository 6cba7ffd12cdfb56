//! The solver's trips, as steps for JSON and as scenes to draw.

mod captions;
mod legend;

use coach::{
    Refusal,
    language::Lang,
    story::{Cell, Leg, Narrate, PiecesAt, Scene, Sprite, Story, cell},
};
use gridcore::{Maze, Pos, Terrain};
use itertools::Itertools;
use serde::Serialize;

use crate::{
    Case, Passenger, StartTaxi,
    solve::{Trip, drive},
};

/// A completed delivery.
#[derive(Serialize)]
pub(crate) struct Delivery {
    passenger: usize,
    approach: Vec<Cell>,
    ride: Vec<Cell>,
    fuel: u64,
}

/// How a trip ends.
#[derive(Clone, Copy)]
enum Outcome {
    EmptyOnApproach { at: Pos },
    NoRoad,
    EmptyOnRide { at: Pos, ride: u64 },
    Delivered { ride: u64, refilled: u64 },
}

impl Narrate for StartTaxi {
    type Step = Delivery;

    fn steps(&self, case: &Case, mut emit: impl FnMut(Delivery)) -> Result<(), Refusal> {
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

    fn story(&self, case: &Case) -> Result<Story, Refusal> {
        self.story_in(case, Lang::En)
    }

    fn story_in(&self, case: &Case, lang: Lang) -> Result<Story, Refusal> {
        Ok(story(case, lang))
    }
}

pub(crate) fn story(case: &Case, lang: Lang) -> Story {
    let mut steps = Vec::new();
    let mut failed_trip = None;
    let mut taxi = case.taxi;
    let mut waiting = case.passengers.iter().map(|who| who.start).collect_vec();
    let fuel = drive(case, |trip, city| {
        let scene = trip_scene(case, trip, city, lang);
        if trip.refilled().is_none() {
            failed_trip = Some(scene);
            return;
        }
        let Passenger { start, destination } = case.passengers[trip.passenger];
        steps.push(scene);
        taxi = destination;
        waiting.retain(|&other| other != start);
    });
    let ending = match (fuel, failed_trip) {
        (Some(fuel), _) => {
            let caption = vec![captions::all_delivered(lang)];
            Scene::ending(fuel.cast_signed(), caption, Vec::new(), lang)
        }
        (None, Some(scene)) => scene,
        (None, None) => nobody_in_reach(case, taxi, &waiting, lang),
    };

    let mut board = case.walls.map(|&is_wall| {
        if is_wall {
            Sprite::wall(lang)
        } else {
            legend::road(lang)
        }
    });
    for (passenger, number) in case.passengers.iter().zip(1..) {
        board[passenger.start] = legend::passenger(number, lang);
    }
    Story {
        board,
        pieces: PiecesAt::Start,
        opening: Scene::opening(captions::opening(case, lang), parked(case.taxi, lang), lang),
        steps,
        ending,
    }
}

/// The taxi, standing at `pos`.
pub(crate) fn parked(pos: Pos, lang: Lang) -> Leg {
    Leg {
        tracks: vec![(legend::taxi(lang), vec![pos])],
        ..Leg::default()
    }
}

/// The approach and the ride of a taxi whose tank never empties.
pub(crate) fn unchecked_trip(case: &Case, from: Pos, passenger: usize, lang: Lang) -> Vec<Leg> {
    let mut city = Maze::new(&case.walls, |&is_wall| {
        if is_wall {
            Terrain::Wall
        } else {
            Terrain::Open
        }
    });
    let passenger = case.passengers[passenger];
    let [to_start, to_destination] = routes(&mut city, from, passenger);
    vec![
        approach_leg(to_start, passenger, lang),
        ride_leg(to_destination, passenger, lang),
    ]
}

/// The approach and the ride. A ride that cannot be made is only its start.
fn routes(city: &mut Maze, from: Pos, passenger: Passenger) -> [Vec<Pos>; 2] {
    let Passenger { start, destination } = passenger;
    [(from, start), (start, destination)]
        .map(|(from, to)| city.route(from, to).unwrap_or(vec![from]))
}

fn approach_leg(route: Vec<Pos>, passenger: Passenger, lang: Lang) -> Leg {
    Leg {
        label: lang.pick("Approach", "승객까지"),
        changes: Vec::new(),
        tracks: vec![(legend::taxi(lang), route)],
        marks: vec![(passenger.start, legend::goal(lang))],
    }
}

fn ride_leg(route: Vec<Pos>, passenger: Passenger, lang: Lang) -> Leg {
    Leg {
        label: lang.pick("Ride", "목적지까지"),
        changes: vec![(passenger.start, legend::road(lang))],
        tracks: vec![
            (legend::destination(lang), vec![passenger.destination]),
            (legend::taxi(lang), route),
        ],
        marks: vec![(passenger.destination, legend::goal(lang))],
    }
}

/// A trip, up to its refill or to the cell at which it fails.
fn trip_scene(case: &Case, trip: &Trip, city: &mut Maze, lang: Lang) -> Scene {
    let passenger = case.passengers[trip.passenger];
    let tied = city.all_nearest(trip.from);

    // Each route ends where the fuel does.
    let [mut to_start, mut to_destination] = routes(city, trip.from, passenger);
    to_start.truncate(trip.fuel.min(trip.approach) as usize + 1);
    let fuel_for_ride = trip.fuel.saturating_sub(trip.approach);
    to_destination.truncate(fuel_for_ride.min(trip.ride.unwrap_or(0)) as usize + 1);
    let outcome = match (trip.ride, trip.refilled()) {
        _ if trip.fuel < trip.approach => Outcome::EmptyOnApproach {
            at: to_start[to_start.len() - 1],
        },
        (None, _) => Outcome::NoRoad,
        (Some(ride), None) => Outcome::EmptyOnRide {
            at: to_destination[to_destination.len() - 1],
            ride,
        },
        (Some(ride), Some(refilled)) => Outcome::Delivered { ride, refilled },
    };

    let mut approach = approach_leg(to_start, passenger, lang);
    let not_chosen = tied[1..].iter().map(|&pos| (pos, legend::not_chosen(lang)));
    approach.marks.extend(not_chosen);
    let mut ride = ride_leg(to_destination, passenger, lang);
    let caption = vec![
        captions::choice(case, trip, &tied, lang),
        captions::fuel(trip, passenger.destination, outcome, lang),
    ];
    match outcome {
        Outcome::EmptyOnApproach { at } => {
            approach.marks.push((at, legend::empty_tank(lang)));
            Scene::ending(-1, caption, vec![approach], lang)
        }
        Outcome::NoRoad => {
            ride.marks = vec![(passenger.destination, legend::unreachable(lang))];
            Scene::ending(-1, caption, vec![approach, ride], lang)
        }
        Outcome::EmptyOnRide { at, .. } => {
            ride.marks.push((at, legend::empty_tank(lang)));
            Scene::ending(-1, caption, vec![approach, ride], lang)
        }
        Outcome::Delivered { .. } => Scene {
            title: captions::delivery_title(case, trip, lang),
            caption,
            legs: vec![approach, ride],
        },
    }
}

fn nobody_in_reach(case: &Case, taxi: Pos, waiting: &[Pos], lang: Lang) -> Scene {
    let mut leg = parked(taxi, lang);
    for &start in waiting {
        leg.marks.push((start, legend::unreachable(lang)));
    }
    let caption = vec![captions::nobody_in_reach(case, taxi, waiting, lang)];
    Scene::ending(-1, caption, vec![leg], lang)
}
