//! Legal cases, and smaller forms of one.

use std::{iter, ops::RangeInclusive};

use coach::{
    generate::{
        Dice, Generate, Shape,
        trim::{self, Cut},
    },
    mistakes::walk,
    situations::Situation,
};
use gridcore::{Dir, Grid, Pos};
use itertools::Itertools;

use crate::{
    Case, Passenger, StartTaxi,
    input::{FUEL, SIDE},
    situations, solve,
};

pub(crate) const MAX_SIDE: usize = *SIDE.judge.end() as usize;
pub(crate) const MAX_FUEL: u64 = *FUEL.judge.end() as u64;

impl Generate for StartTaxi {
    const SIDES: RangeInclusive<usize> = *SIDE.judge.start() as usize..=MAX_SIDE;
    const SMALL_SIDE: usize = 5;
    const SQUARE: bool = true;
    const SHAPES: &[Shape<Case>] = &[
        Shape {
            share: 6,
            sides: 2..=4,
            make: ties,
        },
        Shape {
            share: 6,
            sides: 3..=6,
            make: town,
        },
        Shape {
            share: 2,
            sides: 5..=8,
            make: far_ties,
        },
        Shape {
            share: 3,
            sides: 2..=6,
            make: just_enough,
        },
        Shape {
            share: 2,
            sides: 2..=6,
            make: one_short,
        },
        Shape {
            share: 2,
            sides: 3..=6,
            make: cut_off,
        },
        Shape {
            share: 1,
            sides: 2..=4,
            make: least_fuel,
        },
        Shape {
            share: 3,
            sides: 7..=19,
            make: town,
        },
        Shape {
            share: 1,
            sides: 7..=20,
            make: just_enough,
        },
        Shape {
            share: 2,
            sides: 5..=20,
            make: maze,
        },
        Shape {
            share: 1,
            sides: MAX_SIDE..=MAX_SIDE,
            make: longest_ride,
        },
        Shape {
            share: 1,
            sides: MAX_SIDE..=MAX_SIDE,
            make: full,
        },
    ];

    fn situations(&self) -> &'static [Situation<Case>] {
        &situations::CHECKLIST
    }

    fn situations_in(&self, case: &Case) -> Vec<&'static str> {
        situations::observe(case)
    }

    fn smaller(case: &Case) -> Vec<Case> {
        let fewer = trim::runs(case.passengers.len()).map(|run| {
            let mut case = case.clone();
            case.passengers.drain(run);
            case
        });
        let cropped = Cut::all_square(case.walls.rows())
            .into_iter()
            .filter_map(|cut| {
                let moved = |passenger: &Passenger| {
                    Some(Passenger {
                        start: cut.pos(passenger.start)?,
                        destination: cut.pos(passenger.destination)?,
                    })
                };
                let passengers = case.passengers.iter().filter_map(moved).collect_vec();
                let taxi = cut
                    .pos(case.taxi)
                    .or(passengers.first().map(|first| first.start))?;
                Some(Case {
                    walls: cut.grid(&case.walls),
                    taxi,
                    fuel: case.fuel,
                    passengers,
                })
            });
        let opened = trim::cleared(&case.walls, |&wall| wall, false)
            .into_iter()
            .map(|walls| Case {
                walls,
                ..case.clone()
            });
        let nearer = iter::successors(Some(case.fuel / 2), |&gap| (gap > 1).then_some(gap / 2))
            .map(|gap| case.fuel - gap);
        let fuels = [1, 10, 100]
            .into_iter()
            .chain(nearer)
            .filter(|&fuel| fuel < case.fuel);
        cropped
            .chain(fewer)
            .chain(opened)
            .chain(fuels.map(|fuel| Case {
                fuel,
                ..case.clone()
            }))
            .collect()
    }
}

/// No walls and many passengers: nearly every choice is a tie.
fn ties(dice: &mut Dice, (side, _): (usize, usize)) -> Case {
    let count = dice.within(2..=side * side);
    connected(dice, Grid::filled(side, side, false), count)
}

/// All destinations lie apart from the starts, so that ties are between passengers some steps away.
/// Those are the ties that no order of the directions gets right.
fn far_ties(dice: &mut Dice, size: (usize, usize)) -> Case {
    let count = dice.within(size.0..=size.0 * size.0 / 2);
    let walls = Grid::from_fn(size.0, size.0, |_| dice.chance(8));
    let mut case = connected(dice, walls, count);
    let is_free = |&pos: &Pos| {
        case.passengers
            .iter()
            .all(|passenger| passenger.start != pos)
    };
    let free = region(&case.walls, case.taxi)
        .into_iter()
        .filter(is_free)
        .collect_vec();
    if !free.is_empty() {
        case.passengers
            .iter_mut()
            .for_each(|passenger| passenger.destination = dice.pick(&free));
    }
    with_spare_fuel(dice, case)
}

/// Some walls and some passengers, who now and then all want the same cell.
fn town(dice: &mut Dice, (side, _): (usize, usize)) -> Case {
    let (percent, count) = (dice.within(10..=35), dice.within(1..=2 * side));
    let walls = Grid::from_fn(side, side, |_| dice.chance(percent));
    let mut case = connected(dice, walls, count);
    if dice.chance(20) {
        let shared = case.passengers[0].destination;
        let others = case
            .passengers
            .iter_mut()
            .filter(|passenger| passenger.start != shared);
        others.for_each(|passenger| passenger.destination = shared);
    }
    case
}

fn just_enough(dice: &mut Dice, size: (usize, usize)) -> Case {
    let case = town(dice, size);
    Case {
        fuel: fuel_needed(&case),
        ..case
    }
}

fn one_short(dice: &mut Dice, size: (usize, usize)) -> Case {
    let case = town(dice, size);
    Case {
        fuel: (fuel_needed(&case) - 1).max(1),
        ..case
    }
}

fn least_fuel(dice: &mut Dice, size: (usize, usize)) -> Case {
    let case = ties(dice, size);
    Case {
        fuel: 1,
        taxi: case.passengers[0].start,
        ..case
    }
}

/// A town in which one start or one destination is moved behind walls.
fn cut_off(dice: &mut Dice, size: (usize, usize)) -> Case {
    let mut case = town(dice, size);
    let cell = dice.pick(&case.walls.positions().collect_vec());
    let mut walls = case.walls.clone();
    walls[cell] = false;
    Dir::ALL
        .into_iter()
        .filter_map(|dir| case.walls.step(cell, dir))
        .for_each(|pos| walls[pos] = true);

    let is_free = |pos: Pos| !walls[pos] && pos != cell;
    let mut kept = case
        .passengers
        .iter()
        .copied()
        .filter(|each| is_free(each.start) && is_free(each.destination))
        .collect_vec();
    if let Some(first) = kept.first_mut() {
        case.taxi = if is_free(case.taxi) {
            case.taxi
        } else {
            first.start
        };
        *(if dice.chance(50) {
            &mut first.start
        } else {
            &mut first.destination
        }) = cell;
        (case.walls, case.passengers) = (walls, dice.shuffled(kept));
    }
    case
}

fn maze(dice: &mut Dice, (side, _): (usize, usize)) -> Case {
    let (walls, count) = (dice.maze(side, side), dice.within(1..=2 * side));
    connected(dice, walls, count)
}

/// One passenger, and an approach and a ride from end to end of a winding road.
pub(crate) fn longest_ride(dice: &mut Dice, (side, _): (usize, usize)) -> Case {
    let gap = |row: usize| if row % 4 == 1 { side - 1 } else { 0 };
    let walls = Grid::from_fn(side, side, |pos| {
        pos.row() % 2 == 1 && pos.col() != gap(pos.row())
    });
    let (taxi, road) = (Pos::default(), region(&walls, Pos::default()));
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
fn full(dice: &mut Dice, (side, _): (usize, usize)) -> Case {
    Case {
        fuel: MAX_FUEL,
        ..connected(dice, Grid::filled(side, side, false), side * side)
    }
}

/// Up to `count` passengers who can all be delivered, with fuel to spare.
pub(crate) fn connected(dice: &mut Dice, mut walls: Grid<bool>, count: usize) -> Case {
    let seeds = dice.shuffled(walls.find_all(|&wall| !wall));
    let mut road = seeds
        .iter()
        .take(3)
        .map(|&seed| region(&walls, seed))
        .max_by_key(Vec::len)
        .unwrap_or_default();
    if road.len() < 2 {
        road = vec![Pos::new(0, 0), Pos::new(0, 1)];
        road.iter().for_each(|&pos| walls[pos] = false);
    }
    let starts = dice.shuffled(0..road.len()).into_iter().take(count);
    let passengers = starts.map(|start| {
        let other = (start + dice.within(1..=road.len() - 1)) % road.len();
        Passenger {
            start: road[start],
            destination: road[other],
        }
    });
    let case = Case {
        passengers: passengers.collect(),
        taxi: dice.pick(&road),
        walls,
        fuel: 0,
    };
    with_spare_fuel(dice, case)
}

fn with_spare_fuel(dice: &mut Dice, case: Case) -> Case {
    Case {
        fuel: fuel_needed(&case) + dice.within(1..=20) as u64,
        ..case
    }
}

/// The road that can be reached from `from`, the nearest first.
pub(crate) fn region(walls: &Grid<bool>, from: Pos) -> Vec<Pos> {
    walk(walls, from, Dir::ALL, |&wall| !wall)
        .map(|(pos, _)| pos)
        .collect()
}

/// The least fuel that succeeds. The choices ignore fuel, so one run with a full tank tells it.
pub(crate) fn fuel_needed(case: &Case) -> u64 {
    let mut lowest = MAX_FUEL;
    solve::drive(
        &Case {
            fuel: MAX_FUEL,
            ..case.clone()
        },
        |trip, _| {
            lowest = lowest.min(trip.fuel - trip.approach - trip.ride.unwrap_or(0));
        },
    );
    MAX_FUEL - lowest
}
