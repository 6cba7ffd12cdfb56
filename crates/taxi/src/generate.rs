//! The second step: legal cases, smaller forms of one, and its neighbours.

use std::{iter, ops::RangeInclusive, time::Duration};

use coach::{
    Language,
    generate::{
        Dice, Generate, Shape, SiteLimits, shape,
        trim::{self, Cut},
    },
    mistakes::walk,
};
use gridcore::{Dir, Grid, Pos};
use itertools::{Itertools, chain, iproduct};

use crate::{
    input::{Case, FUEL, Passenger, SIDE, StartTaxi},
    solve::drive,
};

const MAX_SIDE: usize = *SIDE.judge.end() as usize;
const MAX_FUEL: u64 = *FUEL.judge.end() as u64;

type Size = (usize, usize);

impl Generate for StartTaxi {
    const TIME_LIMIT: Duration = Duration::from_secs(1);
    const SIDES: RangeInclusive<usize> = *SIDE.judge.start() as usize..=MAX_SIDE;
    const SQUARE: bool = true;
    const SHAPES: &[Shape<Case>] = &[
        shape(6, 2..=4, ties),
        shape(6, 3..=6, town),
        shape(2, 5..=8, ring),
        shape(3, 2..=6, just_enough),
        shape(2, 2..=6, one_short),
        shape(2, 3..=6, cut_off),
        shape(1, 2..=4, least_fuel),
        shape(3, 7..=19, town),
        shape(1, 7..=MAX_SIDE, just_enough),
        shape(2, 11..=MAX_SIDE, ring).light(),
        shape(2, 5..=MAX_SIDE, maze),
        shape(1, MAX_SIDE..=MAX_SIDE, longest_ride),
        shape(1, MAX_SIDE..=MAX_SIDE, full),
    ];
    const TITLES: &[(&str, &[u32])] = &[
        (
            "스타트와?택시|start?taxi|자율주행전기차|autonomouselectriccar",
            &[19238],
        ),
        ("택시(기하학|거리)", &[3053, 17247]),
        ("택시|taxi", &[19238, 3053]),
        ("아기상어|babyshark|구슬탈출|marbleescape", &[16236, 13460]),
    ];

    fn size(case: &Case) -> (usize, usize) {
        (case.walls.rows(), case.walls.cols())
    }

    fn smaller(case: &Case) -> Vec<Case> {
        let cuts = Cut::all_square(case.walls.rows());
        let cropped = cuts.iter().filter_map(|cut| case.cropped(cut));
        let fewer = trim::runs(case.passengers.len())
            .map(|run| case.with(|case| drop(case.passengers.drain(run))));
        let opened = trim::cleared(&case.walls, |&wall| wall, false)
            .into_iter()
            .map(|walls| case.with(|case| case.walls = walls));
        let nearer = iter::successors(Some(case.fuel / 2), |&gap| (gap > 1).then_some(gap / 2))
            .map(|gap| case.fuel - gap);
        let emptier = chain!([1, 10, 100], nearer)
            .filter(|&fuel| fuel < case.fuel)
            .map(|fuel| case.with(|case| case.fuel = fuel));
        chain!(cropped, fewer, opened, emptier).collect()
    }

    /// Other fuel, two neighbours of the list swapped, a wall more or fewer, or a piece moved.
    fn edits(case: &Case) -> Vec<Case> {
        let count = case.passengers.len();
        let fuels = (case.fuel.saturating_sub(3)..=case.fuel + 9)
            .map(|fuel| case.with(|case| case.fuel = fuel));
        let swapped = (1..count.min(10))
            .map(|index| case.with(|case| case.passengers.swap(index - 1, index)));
        let flipped = trim::thinned(case.walls.positions(), 400)
            .map(|pos| case.with(|case| case.walls[pos] ^= true));
        let road = case.walls.find_all(|&wall| !wall).collect_vec();
        let moved = trim::thinned(iproduct!(0..=2 * count, road), 1_600).map(|(piece, pos)| {
            case.with(|case| match case.passengers.get_mut(piece / 2) {
                Some(passenger) if piece % 2 == 0 => passenger.start = pos,
                Some(passenger) => passenger.destination = pos,
                None => case.taxi = pos,
            })
        });
        let edits = chain!(fuels, swapped, flipped, moved);
        edits.filter(|edited| edited != case).collect()
    }

    /// BOJ gave no language more time for this problem.
    fn site_limits(_: Language) -> SiteLimits {
        SiteLimits {
            site: "BOJ",
            time: Some(Self::TIME_LIMIT),
            megabytes: None,
        }
    }
}

impl Case {
    /// A copy with one change.
    fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut case = self.clone();
        change(&mut case);
        case
    }

    /// Passengers who lose a cell go. A taxi that loses its cell moves to the first passenger.
    fn cropped(&self, cut: &Cut) -> Option<Self> {
        let moved = |passenger: &Passenger| {
            Some(Passenger {
                start: cut.pos(passenger.start)?,
                destination: cut.pos(passenger.destination)?,
            })
        };
        let passengers = self.passengers.iter().filter_map(moved).collect_vec();
        let first_start = passengers.first().map(|first| first.start);
        Some(Self {
            taxi: cut.pos(self.taxi).or(first_start)?,
            walls: cut.grid(&self.walls),
            fuel: self.fuel,
            passengers,
        })
    }
}

/// No walls and many passengers: nearly every choice is a tie.
fn ties(dice: &mut Dice, (side, _): Size) -> Case {
    let count = dice.within(2..=side * side);
    connected(dice, Grid::filled(side, side, false), count)
}

/// A few passengers, all equally far from the taxi or a step farther.
/// No order of the directions gets such ties
/// right, and on a large map they lie at rows and columns of two digits.
fn ring(dice: &mut Dice, (side, _): Size) -> Case {
    let walls = Grid::from_fn(side, side, |_| dice.chance(8));
    let mut case = connected(dice, walls, side * side);
    let mut steps = case.walls.map(|_| 0);
    for (pos, distance) in walk(&case.walls, case.taxi, Dir::ALL, |&wall| !wall) {
        steps[pos] = distance;
    }
    let radius = steps[case.passengers[0].start];
    let radii = radius..=radius + dice.within(0..=1);
    case.passengers
        .retain(|each| radii.contains(&steps[each.start]));
    case.passengers.truncate(dice.within(2..=side));
    with_spare_fuel(dice, case)
}

/// Some walls and some passengers, who now and then all want the same cell.
fn town(dice: &mut Dice, (side, _): Size) -> Case {
    let (percent, count) = (dice.within(10..=35), dice.within(1..=2 * side));
    let walls = Grid::from_fn(side, side, |_| dice.chance(percent));
    let mut case = connected(dice, walls, count);
    if dice.chance(20) {
        let shared = case.passengers[0].destination;
        for passenger in &mut case.passengers {
            if passenger.start != shared {
                passenger.destination = shared;
            }
        }
    }
    case
}

fn just_enough(dice: &mut Dice, size: Size) -> Case {
    town(dice, size).with(|case| case.fuel = fuel_needed(case))
}

fn one_short(dice: &mut Dice, size: Size) -> Case {
    town(dice, size).with(|case| case.fuel = (fuel_needed(case) - 1).max(1))
}

fn least_fuel(dice: &mut Dice, size: Size) -> Case {
    let mut case = ties(dice, size);
    case.fuel = 1;
    case.taxi = case.passengers[0].start;
    case
}

/// A town in which one start or one destination is moved behind walls, if there is room.
/// Now and then the tank is full enough to pay for a large number that stands for "no way".
fn cut_off(dice: &mut Dice, size: Size) -> Case {
    let town = town(dice, size);
    let mut case = town.clone();
    let cell = dice.pick(&town.walls.positions().collect_vec());
    let is_clear = |pos: Pos| pos.manhattan(cell) > 1;
    for pos in town.walls.positions().filter(|&pos| !is_clear(pos)) {
        case.walls[pos] = pos != cell;
    }
    let passengers = &mut case.passengers;
    passengers.retain(|each| is_clear(each.start) && is_clear(each.destination));
    let Some(first) = passengers.first_mut() else {
        return town;
    };
    if !is_clear(case.taxi) {
        case.taxi = first.start;
    }
    if dice.chance(50) {
        first.start = cell;
    } else {
        first.destination = cell;
    }
    case.passengers = dice.shuffled(case.passengers);
    if dice.chance(25) {
        case.fuel = MAX_FUEL;
    }
    case
}

fn maze(dice: &mut Dice, (side, _): Size) -> Case {
    let (walls, count) = (dice.maze(side, side), dice.within(1..=2 * side));
    connected(dice, walls, count)
}

/// One passenger, and an approach and a ride from end to end of a winding road.
fn longest_ride(dice: &mut Dice, (side, _): Size) -> Case {
    let (walls, taxi) = (dice.winding(side), Pos::default());
    let road = region(&walls, taxi);
    let passengers = vec![Passenger {
        start: road[road.len() - 1],
        destination: taxi,
    }];
    Case {
        walls,
        taxi,
        fuel: MAX_FUEL - dice.within(0..=9) as u64,
        passengers,
    }
}

/// The most passengers and the most fuel.
fn full(dice: &mut Dice, (side, _): Size) -> Case {
    let walls = Grid::filled(side, side, false);
    connected(dice, walls, side * side).with(|case| case.fuel = MAX_FUEL)
}

/// Up to `count` passengers who can all be delivered, with fuel to spare.
fn connected(dice: &mut Dice, mut walls: Grid<bool>, count: usize) -> Case {
    let seeds = dice.shuffled(walls.find_all(|&wall| !wall));
    let regions = seeds.iter().take(3).map(|&seed| region(&walls, seed));
    let mut road = regions.max_by_key(Vec::len).unwrap_or_default();
    if road.len() < 2 {
        road = vec![Pos::new(0, 0), Pos::new(0, 1)];
        road.iter().for_each(|&pos| walls[pos] = false);
    }
    let starts = dice.shuffled(0..road.len()).into_iter().take(count);
    let passengers = starts.map(|start| Passenger {
        start: road[start],
        destination: road[(start + dice.within(1..=road.len() - 1)) % road.len()],
    });
    let case = Case {
        passengers: passengers.collect(),
        taxi: dice.pick(&road),
        walls,
        fuel: 0,
    };
    with_spare_fuel(dice, case)
}

fn with_spare_fuel(dice: &mut Dice, mut case: Case) -> Case {
    case.fuel = fuel_needed(&case) + dice.within(1..=20) as u64;
    case
}

/// The road that can be reached from `from`, the nearest first.
pub(crate) fn region(walls: &Grid<bool>, from: Pos) -> Vec<Pos> {
    walk(walls, from, Dir::ALL, |&wall| !wall)
        .map(|(pos, _)| pos)
        .collect()
}

/// The least fuel that succeeds. The choices ignore fuel, so one run with a full tank tells it.
fn fuel_needed(case: &Case) -> u64 {
    let mut lowest = MAX_FUEL;
    drive(&case.with(|case| case.fuel = MAX_FUEL), |trip, _| {
        lowest = lowest.min(trip.fuel - trip.approach - trip.ride.unwrap_or(0));
    });
    MAX_FUEL - lowest
}
