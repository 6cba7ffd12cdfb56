//! Which situations of the checklist come up in a case. They are read off the solver's trips.

use coach::{
    mistakes::walk,
    situations::{Observe, directions_along, enters_the_first_line, holding, is_far_down, ties},
};
use gridcore::{Dir, Maze, Pos, Terrain};
use itertools::Itertools;

use crate::{
    generate::region,
    input::{Case, Passenger, StartTaxi},
    solve::{Trip, drive},
};

/// Past these, a map, a tank or a route is large enough to meet a program's own limits.
const MOST_PLAIN_SIDE: usize = 10;
const MOST_PLAIN_FUEL: u64 = 99;
const MOST_PLAIN_STEPS: u64 = 40;

impl Observe for StartTaxi {
    const CHECKLIST: &str = include_str!("../../data/checklist.txt");
    const HARDEST: &str = "many-passengers";
    const ROOMY: &str = include_str!("../../data/roomy.txt");
    const EXAMPLES: &str = include_str!("../../data/examples.txt");

    fn situations_in(&self, case: &Case) -> Vec<Vec<&'static str>> {
        let mut shown = vec![in_the_input(case)];
        let mut waiting = case.passengers.clone();
        drive(case, |trip, city| {
            let in_the_choice = in_the_choice(case, trip, &waiting, city);
            shown.push([in_the_choice, on_the_way(case, trip, city)].concat());
            waiting.retain(|&other| other != case.passengers[trip.passenger]);
        });
        shown
    }

    fn measures(&self, case: &Case) -> Vec<(&'static str, usize)> {
        let longest = routes(case).iter().map(|route| route.len() - 1).max();
        vec![
            ("side", case.walls.rows()),
            ("passengers", case.passengers.len()),
            ("fuel", case.fuel as usize),
            ("longest-route", longest.unwrap_or(0)),
        ]
    }

    fn directions(&self, case: &Case) -> Vec<Dir> {
        directions_along(&routes(case))
    }
}

/// Each approach and each ride.
fn routes(case: &Case) -> Vec<Vec<Pos>> {
    let mut routes = Vec::new();
    drive(case, |trip, city| {
        let Passenger { start, destination } = case.passengers[trip.passenger];
        routes.extend(city.route(trip.from, start));
        routes.extend(city.route(start, destination));
    });
    routes
}

/// What can be seen before the taxi moves.
fn in_the_input(case: &Case) -> Vec<&'static str> {
    let (side, count) = (case.walls.rows(), case.passengers.len());
    let starts = || case.passengers.iter().map(|each| each.start);
    let destinations = || case.passengers.iter().map(|each| each.destination);
    let is_a_destination = |pos| destinations().contains(&pos);
    let in_reach = region(&case.walls, case.taxi);
    let is_stranded = |start| !in_reach.contains(&start);
    let is_cut_off =
        |each: &Passenger| !region(&case.walls, each.start).contains(&each.destination);
    let has_cut_off = case.passengers.iter().any(is_cut_off);
    let has_no_way = has_cut_off || starts().any(is_stranded);
    let is_full = case.fuel > MOST_PLAIN_FUEL;
    holding([
        ("plain-ride", true),
        ("several-passengers", count > 1),
        // Sorting the starts alone pairs them wrongly, whatever the order of the pickups.
        ("listed-out-of-order", !starts().is_sorted()),
        ("starts-on-a-destination", is_a_destination(case.taxi)),
        ("shared-destination", !destinations().all_unique()),
        ("destination-is-a-start", starts().any(is_a_destination)),
        ("unreachable-passenger", starts().any(is_stranded)),
        ("unreachable-destination", has_cut_off),
        ("taxi-boxed-in", in_reach.len() == 1),
        ("largest-map", side > MOST_PLAIN_SIDE),
        ("many-passengers", count >= side.max(3)),
        ("most-fuel", is_full),
        ("no-way-on-a-full-tank", is_full && has_no_way),
    ])
}

fn in_the_choice(
    case: &Case,
    trip: &Trip,
    waiting: &[Passenger],
    city: &mut Maze,
) -> Vec<&'static str> {
    let chosen = case.passengers[trip.passenger].start;
    let starts = || waiting.iter().map(|passenger| passenger.start);
    let looks_nearest = starts().min_by_key(|&start| (trip.from.manhattan(start), start));
    let mut search = walk(&case.walls, trip.from, Dir::ALL, |&wall| !wall);
    let is_last_ring = search.all(|(_, distance)| distance as u64 <= trip.approach);
    let is_first = trip.delivered == 0;
    let tied = city.all_nearest(trip.from);
    // The tank pays for the way to one of the tied passengers, but would not for two.
    let is_low = (trip.approach..2 * trip.approach).contains(&trip.fuel);
    let is_far_down = is_far_down(
        &case.walls,
        trip.from,
        chosen,
        |&wall| !wall,
        |pos| starts().contains(&pos),
    );
    let mut shown = ties(&case.walls, trip.from, &tied, |&wall| !wall);
    shown.extend(holding([
        ("listed-out-of-order", starts().next() != Some(chosen)),
        ("nearest-before-topmost", starts().min() != Some(chosen)),
        ("nearest-by-road", looks_nearest != Some(chosen)),
        ("nearest-is-far-down", is_far_down),
        ("own-cell-at-start", trip.approach == 0 && is_first),
        ("own-cell-later", trip.approach == 0 && !is_first),
        ("passenger-on-farthest-cell", is_last_ring),
        ("tie-on-low-fuel", tied.len() > 1 && is_low),
        ("dry-on-approach", trip.fuel < trip.approach),
    ]));
    shown
}

fn on_the_way(case: &Case, trip: &Trip, city: &mut Maze) -> Vec<&'static str> {
    let Some(ride) = trip.ride else {
        return Vec::new();
    };
    let Passenger { start, destination } = case.passengers[trip.passenger];
    let straight = trip.from.manhattan(start) + start.manhattan(destination);
    let steps = trip.approach + ride;
    let crosses_a_start = steps_round_starts(case, trip.from, start) != Some(trip.approach)
        || steps_round_starts(case, start, destination) != Some(ride);
    let routes = [city.route(trip.from, start), city.route(start, destination)];
    let is_last = trip.delivered + 1 == case.passengers.len();
    holding([
        (
            "first-row-or-column",
            routes.iter().flatten().any(|it| enters_the_first_line(it)),
        ),
        ("detour", steps > straight as u64),
        ("crosses-a-start", crosses_a_start),
        ("long-route", trip.approach.max(ride) > MOST_PLAIN_STEPS),
        ("exactly-zero", trip.fuel == steps),
        ("zero-before-another-trip", trip.fuel == steps && !is_last),
        ("dry-on-ride", (trip.approach..steps).contains(&trip.fuel)),
        ("empty-at-pickup", trip.fuel == trip.approach),
        ("short-by-one", trip.fuel + 1 == steps),
    ])
}

/// The length of a route if the passengers' starts on the way were walls.
fn steps_round_starts(case: &Case, from: Pos, to: Pos) -> Option<u64> {
    let terrain = |&wall: &bool| if wall { Terrain::Wall } else { Terrain::Open };
    let mut city = Maze::new(&case.walls, terrain);
    for passenger in &case.passengers {
        city.set(passenger.start, Terrain::Wall);
    }
    city.set(to, Terrain::Open);
    city.distance(from, to).map(|steps| steps as u64)
}

#[test]
fn a_case_shows_the_situations_that_come_up_in_it() {
    for (text, ids) in [
        ("2 1 9/00/00/1 1/1 2 2 2", ""),
        ("3 1 9/010/010/000/1 1/1 1 1 3", "detour own-cell-at-start"),
        ("3 1 2/000/000/000/1 1/3 2 1 3", "dry-on-approach"),
        ("3 1 4/000/000/000/1 1/3 2 1 3", "dry-on-ride"),
        (
            "3 1 3/000/000/000/1 1/3 2 1 3",
            "dry-on-ride empty-at-pickup",
        ),
        ("3 1 5/000/000/000/1 1/3 2 1 3", "dry-on-ride short-by-one"),
        ("3 1 6/000/000/000/1 1/3 2 1 3", "exactly-zero"),
        ("3 1 9/000/001/010/1 1/1 2 3 3", "unreachable-destination"),
        (
            "3 2 9/000/000/000/1 1/1 2 3 2/2 2 2 3",
            "crosses-a-start several-passengers",
        ),
        (
            "3 2 9/000/000/000/2 2/2 3 1 2/2 1 1 2",
            "listed-out-of-order several-passengers shared-destination tie-in-one-row",
        ),
    ] {
        let shown = StartTaxi.situations_in(&text.replace('/', "\n").parse().unwrap());
        let shown = shown
            .iter()
            .flatten()
            .filter(|id| !["plain-ride", "first-row-or-column"].contains(id));
        assert_eq!(shown.sorted().dedup().join(" "), ids, "{text}");
    }
}

#[test]
fn a_detour_is_measured_along_the_road_and_shows_in_its_trip() {
    let problem = coach::internals::Problem::new(StartTaxi);
    let case = problem.case("3 2 9 010 010 000 2 1 1 1 1 3 2 1 1 1");
    assert!(case.measures().contains(&("longest-route", 6)));
    assert_eq!(case.directions(), [Dir::Up, Dir::Right, Dir::Down]);
    assert_eq!(case.step_showing("detour"), Some(2));
    assert_eq!(case.step_showing("several-passengers"), None);
}
