//! Which situations of the checklist come up in a case. They are read off the solver's trips.

mod catalogue;
mod examples;
#[cfg(test)]
mod tests;

use coach::{
    mistakes::walk,
    situations::{holding, ties},
};
use gridcore::{Dir, Maze};
use itertools::Itertools;

pub(crate) use self::catalogue::CHECKLIST;
use crate::{
    Case, Passenger,
    generate::region,
    solve::{Trip, drive},
};

/// Past these, a map or a tank is large enough to meet a program's own limits.
const MOST_PLAIN_SIDE: usize = 10;
const MOST_PLAIN_FUEL: u64 = 99;

/// The ids of the situations that come up. One may be given more than once.
pub(crate) fn observe(case: &Case) -> Vec<&'static str> {
    let mut shown = in_the_input(case);
    let mut waiting = case.passengers.clone();
    drive(case, |trip, city| {
        shown.extend(in_the_choice(case, trip, &waiting, city));
        shown.extend(on_the_way(case, trip));
        waiting.retain(|&other| other != case.passengers[trip.passenger]);
    });
    shown
}

/// What can be seen before the taxi moves.
fn in_the_input(case: &Case) -> Vec<&'static str> {
    let side = case.walls.rows();
    let passengers = &case.passengers;
    let destinations = || passengers.iter().map(|passenger| passenger.destination);
    let in_reach = region(&case.walls, case.taxi);
    let is_cut_off = |passenger: &Passenger| {
        if in_reach.contains(&passenger.start) {
            !in_reach.contains(&passenger.destination)
        } else {
            !region(&case.walls, passenger.start).contains(&passenger.destination)
        }
    };
    let has_stranded = passengers
        .iter()
        .any(|each| !in_reach.contains(&each.start));
    holding([
        ("plain-ride", true),
        ("several-passengers", passengers.len() > 1),
        (
            "starts-on-a-destination",
            destinations().contains(&case.taxi),
        ),
        ("shared-destination", !destinations().all_unique()),
        (
            "destination-is-a-start",
            passengers
                .iter()
                .any(|each| destinations().contains(&each.start)),
        ),
        ("unreachable-passenger", has_stranded),
        ("unreachable-destination", passengers.iter().any(is_cut_off)),
        ("taxi-boxed-in", in_reach.len() == 1),
        ("largest-map", side > MOST_PLAIN_SIDE),
        ("many-passengers", passengers.len() >= side.max(3)),
        ("most-fuel", case.fuel > MOST_PLAIN_FUEL),
    ])
}

fn in_the_choice(
    case: &Case,
    trip: &Trip,
    waiting: &[Passenger],
    city: &mut Maze,
) -> Vec<&'static str> {
    let chosen = case.passengers[trip.passenger].start;
    let starts = waiting.iter().map(|passenger| passenger.start);
    let looks_nearest = starts.min_by_key(|&start| (trip.from.manhattan(start), start));
    let mut search = walk(&case.walls, trip.from, Dir::ALL, |&wall| !wall);
    let is_last_ring = search.all(|(_, distance)| distance as u64 <= trip.approach);
    let mut shown = ties(
        &case.walls,
        trip.from,
        &city.all_nearest(trip.from),
        |&wall| !wall,
    );
    shown.extend(holding([
        ("nearest-by-road", looks_nearest != Some(chosen)),
        (
            "own-cell-at-start",
            trip.approach == 0 && trip.delivered == 0,
        ),
        ("own-cell-later", trip.approach == 0 && trip.delivered > 0),
        ("passenger-on-farthest-cell", is_last_ring),
    ]));
    shown
}

fn on_the_way(case: &Case, trip: &Trip) -> Vec<&'static str> {
    let Passenger { start, destination } = case.passengers[trip.passenger];
    let straight = trip.from.manhattan(start) + start.manhattan(destination);
    let Some(ride) = trip.ride else {
        return holding([("dry-on-approach", trip.fuel < trip.approach)]);
    };
    let steps = trip.approach + ride;
    holding([
        ("detour", steps > straight as u64),
        ("exactly-zero", trip.fuel == steps),
        ("dry-on-approach", trip.fuel < trip.approach),
        ("dry-on-ride", (trip.approach..steps).contains(&trip.fuel)),
    ])
}
