//! Drafts for the examples of the checklist, and the aspects by which they are picked.

use coach::{
    generate::Dice,
    situations::{bearing, entrances, exposed_members, misleads_a_best_order},
};
use gridcore::{Grid, Pos};
use itertools::Itertools;

use crate::{
    Case, Passenger, StartTaxi,
    generate::{MAX_SIDE, connected, fuel_needed, longest_ride, region},
    mistakes::{Flaw, Tie},
    solve::{Trip, drive},
};

/// A town with `percent` walls, in which the taxi and `count` passengers are anywhere on road.
fn town(dice: &mut Dice, side: usize, percent: usize, count: usize) -> Case {
    let cells = dice.shuffled(Grid::filled(side, side, ()).positions());
    let mut walls = Grid::from_fn(side, side, |_| dice.chance(percent));
    let taxi = dice.pick(&cells);
    walls[taxi] = false;
    let mut passengers = Vec::new();
    for (index, &start) in cells.iter().enumerate().take(count) {
        let destination = cells[(index + dice.within(1..=cells.len() - 1)) % cells.len()];
        walls[start] = false;
        walls[destination] = false;
        passengers.push(Passenger { start, destination });
    }
    fuelled(dice, walls, taxi, passengers)
}

fn fuelled(dice: &mut Dice, walls: Grid<bool>, taxi: Pos, passengers: Vec<Passenger>) -> Case {
    let case = Case {
        walls,
        taxi,
        fuel: 0,
        passengers,
    };
    with_ample_fuel(dice, case)
}

/// Three or more to spare keep a program that is one step out from running dry.
fn with_ample_fuel(dice: &mut Dice, case: Case) -> Case {
    let fuel = fuel_needed(&case) + dice.within(3..=12) as u64;
    Case { fuel, ..case }
}

/// From `least` to `most` passengers, on a map that has more rows than that.
fn tiny(dice: &mut Dice, percent: usize, least: usize, most: usize) -> Case {
    let count = dice.within(least..=most);
    let side = dice.within(count + 1..=4);
    town(dice, side, percent, count)
}

pub(super) fn one_passenger(dice: &mut Dice) -> Case {
    tiny(dice, 0, 1, 1)
}

pub(super) fn one_or_two(dice: &mut Dice) -> Case {
    tiny(dice, 0, 1, 2)
}

pub(super) fn several(dice: &mut Dice) -> Case {
    tiny(dice, 0, 2, 3)
}

/// Now and then on a winding road, where a route can be far longer than on any open map.
pub(super) fn one_among_walls(dice: &mut Dice) -> Case {
    if dice.chance(95) {
        return tiny(dice, 40, 1, 1);
    }
    let mut case = longest_ride(dice, (5, 5));
    let road = dice.shuffled(region(&case.walls, case.taxi));
    case.taxi = road[0];
    case.passengers[0] = Passenger {
        start: road[1],
        destination: road[2],
    };
    with_ample_fuel(dice, case)
}

pub(super) fn one_or_two_among_walls(dice: &mut Dice) -> Case {
    tiny(dice, 45, 1, 2)
}

pub(super) fn two_among_walls(dice: &mut Dice) -> Case {
    tiny(dice, 30, 2, 2)
}

/// Two passengers who are equally near, on an open map that is wide enough for ties two steps away.
pub(super) fn two_tied(dice: &mut Dice) -> Case {
    let side = dice.within(3..=5);
    let mut case = town(dice, side, 0, 2);
    let first = case.passengers[0].start;
    let is_tied =
        |&pos: &Pos| pos != first && case.taxi.manhattan(pos) == case.taxi.manhattan(first);
    let tied = case.walls.positions().filter(is_tied).collect_vec();
    if !tied.is_empty() {
        case.passengers[1].start = dice.pick(&tied);
    }
    with_ample_fuel(dice, case)
}

/// The same, with up to two walls near the taxi.
pub(super) fn two_tied_among_walls(dice: &mut Dice) -> Case {
    let mut case = two_tied(dice);
    let is_near = |&pos: &Pos| (1..=2).contains(&case.taxi.manhattan(pos));
    let near = dice.shuffled(case.walls.positions().filter(is_near));
    for pos in near.into_iter().take(dice.within(0..=2)) {
        let is_used = |each: &Passenger| each.start == pos || each.destination == pos;
        case.walls[pos] = !case.passengers.iter().any(is_used);
    }
    with_ample_fuel(dice, case)
}

pub(super) fn two_on_a_small_map(dice: &mut Dice) -> Case {
    town(dice, 3, 0, 2)
}

/// A tank that is just enough, or too small.
pub(super) fn little_fuel(dice: &mut Dice) -> Case {
    let case = one_or_two(dice);
    let fuel = dice.within(1..=fuel_needed(&case) as usize) as u64;
    Case { fuel, ..case }
}

/// A short ride from the last row and column.
pub(super) fn far_corner(dice: &mut Dice, side: usize) -> Case {
    let last = side - 1;
    let mut cells =
        [(last, last), (last - 1, last), (last, last - 1)].map(|(row, col)| Pos::new(row, col));
    cells.rotate_left(dice.within(0..=2));
    let [taxi, start, destination] = cells;
    let passengers = vec![Passenger { start, destination }];
    let walls = Grid::filled(side, side, false);
    fuelled(dice, walls, taxi, passengers)
}

/// A ride from corner to corner of an open map.
pub(super) fn across(dice: &mut Dice, side: usize) -> Case {
    let start = Pos::new(side - 1, side - 1);
    let passengers = vec![Passenger {
        start,
        destination: Pos::new(0, 0),
    }];
    let walls = Grid::filled(side, side, false);
    let taxi = Pos::new(dice.within(0..=side - 1), 0);
    fuelled(dice, walls, taxi, passengers)
}

pub(super) fn winding(dice: &mut Dice, side: usize) -> Case {
    let case = longest_ride(dice, (side, side));
    with_ample_fuel(dice, case)
}

/// Passengers one behind another on a winding road, so that no rule but their number comes up.
/// More than the largest map holds in that way are a [`crowd`].
pub(super) fn queue(dice: &mut Dice, count: usize) -> Case {
    for side in 3..=MAX_SIDE {
        let walls = longest_ride(dice, (side, side)).walls;
        let taxi = Pos::new(0, 0);
        let road = region(&walls, taxi);
        if road.len() > 2 * count + 1 {
            let rides = road[1..].iter().tuples().take(count);
            let passengers =
                dice.shuffled(rides.map(|(&start, &destination)| Passenger { start, destination }));
            return fuelled(dice, walls, taxi, passengers);
        }
    }
    crowd(dice, count)
}

/// The smallest open map that holds `count` passengers.
pub(super) fn crowd(dice: &mut Dice, count: usize) -> Case {
    let side = (count.saturating_sub(1).isqrt() + 1).max(2);
    connected(dice, Grid::filled(side, side, false), count)
}

pub(super) fn full_tank(dice: &mut Dice, fuel: usize) -> Case {
    Case {
        fuel: fuel as u64,
        ..far_corner(dice, 3)
    }
}

/// A program that takes a large number for "no road" may think that a large tank will do.
pub(super) fn full_tank_and_no_road(dice: &mut Dice, fuel: usize) -> Case {
    let mut case = full_tank(dice, fuel);
    case.walls[Pos::new(0, 1)] = true;
    case.walls[Pos::new(1, 0)] = true;
    case.passengers[0].destination = Pos::new(0, 0);
    case
}

pub(super) fn full_tank_and_nobody_in_reach(dice: &mut Dice, fuel: usize) -> Case {
    let mut case = full_tank(dice, fuel);
    case.walls = Grid::from_fn(3, 3, |pos| pos.row() == 1);
    case.taxi = Pos::new(0, 0);
    case.passengers[0] = Passenger {
        start: Pos::new(2, 0),
        destination: Pos::new(2, 2),
    };
    case
}

/// One aspect for each trip of the right run.
fn each_trip(case: &Case, aspect: impl Fn(&Trip, Passenger) -> String) -> Vec<String> {
    let mut aspects = Vec::new();
    drive(case, |trip, _| {
        aspects.push(aspect(trip, case.passengers[trip.passenger]));
    });
    aspects
}

/// The directions of the approaches and of the rides, and the order of the input.
pub(super) fn routes(case: &Case) -> Vec<String> {
    let approaches = each_trip(case, |trip, who| {
        format!("approach {}", bearing(trip.from, who.start))
    });
    let rides = each_trip(case, |_, who| {
        format!("ride {}", bearing(who.start, who.destination))
    });
    [approaches, rides, input_order(case)].concat()
}

fn input_order(case: &Case) -> Vec<String> {
    let served = each_trip(case, |trip, _| trip.passenger.to_string());
    vec![format!("serves {served:?} of {}", case.passengers.len())]
}

/// Which of the approach and the ride goes round a wall, and which is longer than any open route.
pub(super) fn detours(case: &Case) -> Vec<String> {
    let is_long = |steps: u64| steps > 2 * case.walls.rows() as u64;
    let lengths = each_trip(case, |trip, _| {
        let ride = trip.ride.unwrap_or(0);
        format!(
            "long approach {}, long ride {}",
            is_long(trip.approach),
            is_long(ride)
        )
    });
    let bearings = each_trip(case, |trip, who| {
        let is_approach = trip.approach > trip.from.manhattan(who.start) as u64;
        format!(
            "approach {is_approach}, {}",
            bearing(who.start, who.destination)
        )
    });
    [lengths, bearings].concat()
}

pub(super) fn straight_line_matters(case: &Case) -> Vec<String> {
    if exposed_members(&StartTaxi, "straight-line-choice", case).is_empty() {
        return Vec::new();
    }
    routes(case)
}

/// Which passengers' cells are the same, and who is served first.
pub(super) fn overlaps(case: &Case) -> Vec<String> {
    let cells = case
        .passengers
        .iter()
        .flat_map(|each| [each.start, each.destination]);
    let cells = cells.chain([case.taxi]).enumerate();
    let same = cells
        .array_combinations()
        .filter(|[(_, one), (_, other)]| one == other);
    let order = input_order(case);
    same.map(|[(one, _), (other, _)]| format!("{one} is {other}, {order:?}"))
        .collect()
}

/// [`ties`] and the ways to the winner, if no order of the directions is safe.
pub(super) fn misleading_ties(case: &Case) -> Vec<String> {
    if !misleads_a_best_order(&StartTaxi, case, |order| Flaw::Tie(Tie::FirstFound(order))) {
        return Vec::new();
    }
    let mut aspects = ties(case);
    drive(case, |trip, city| {
        if let [winner, _, ..] = city.all_nearest(trip.from)[..] {
            let dirs = entrances(&case.walls, trip.from, winner, |&wall| !wall);
            aspects.push(format!("{} by {dirs:?}", bearing(trip.from, winner)));
        }
    });
    aspects
}

/// Where the tied passengers are, and which wrong tie-breaks change the answer.
pub(super) fn ties(case: &Case) -> Vec<String> {
    let exposed = exposed_members(&StartTaxi, "first-found", case);
    if exposed.is_empty() {
        return Vec::new();
    }
    let mut places = Vec::new();
    drive(case, |trip, city| {
        let tied = city.all_nearest(trip.from);
        if tied.len() > 1 {
            let bearings = tied.iter().map(|&pos| bearing(trip.from, pos)).join(" ");
            places.push(format!("{bearings}, next door {}", trip.approach == 1));
        }
    });
    [exposed, places, input_order(case)].concat()
}

/// Others must wait on the same ring, or the search is never made again.
pub(super) fn others_wait(case: &Case) -> Vec<String> {
    let mut has_tie = false;
    drive(case, |trip, city| {
        has_tie |= city.all_nearest(trip.from).len() > 1;
    });
    if has_tie { routes(case) } else { Vec::new() }
}

/// On which trip the tank is at its lowest, and by how much.
pub(super) fn shortfalls(case: &Case) -> Vec<String> {
    each_trip(case, |trip, _| {
        let at_start = trip.fuel as i64 - trip.approach as i64;
        let at_end = at_start - trip.ride.unwrap_or(0) as i64;
        let count = case.passengers.len();
        format!(
            "{} of {count}: {}, {}",
            trip.delivered,
            at_start.clamp(-2, 1),
            at_end.clamp(-2, 1)
        )
    })
}

/// How many are delivered before the run ends, and whether the last trip starts at all.
pub(super) fn dead_ends(case: &Case) -> Vec<String> {
    vec![
        format!("{:?}", input_order(case)),
        format!("side {}", case.walls.rows()),
    ]
}
