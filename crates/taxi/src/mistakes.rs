//! The rules a second time, plainly and slowly, with a switch for each known mistake.

mod catalogue;

use std::fmt;

use coach::mistakes::{Mistake, Parting, Simulate, walk};
use gridcore::{Dir, Pos};
use itertools::Itertools;

use crate::{Case, Passenger, StartTaxi};

/// A decision made differently. Where none is given, the rules hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// Starts and destinations are written into one map, each over whatever was there.
    OneMap {
        finds_destinations_in_it: bool,
    },
    /// Passengers are looked for on neighbours only. A search that does not mark its first cell
    /// comes back to it in two steps.
    MissesOwnCell {
        comes_back: bool,
    },
    /// Walls are ignored in the choice, which may then fall on someone out of reach.
    StraightLineChoice {
        only_in_reach: bool,
    },
    Tie(Tie),
    IgnoresUnreachablePassenger,
    /// The search's "not found" is taken for the length of the ride.
    UnreachableRide {
        length: i64,
        arrives: bool,
    },
    AtPassenger(Tank),
    AtDestination(Tank),
    RefillsApproach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tie {
    FirstFound([Dir; 4]),
    ColumnFirst,
    InputOrder,
}

/// How the tank is tested. At the passenger all three are right, until something else is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tank {
    FailsBelowZero,
    FailsAtZero,
    NotTested,
}

#[derive(PartialEq)]
enum Event {
    Delivers { passenger: usize, fuel: i64 },
    Prints(i64),
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Delivers { passenger, fuel } => {
                write!(
                    f,
                    "delivers passenger {} and has {fuel} fuel",
                    passenger + 1
                )
            }
            Self::Prints(answer) => write!(f, "stops and prints {answer}"),
        }
    }
}

impl Simulate for StartTaxi {
    type Flaw = Flaw;

    const SEPARATORS: &[&str] = catalogue::SEPARATORS;

    fn mistakes(&self) -> Vec<&'static Mistake<Flaw>> {
        catalogue::MISTAKES.iter().collect()
    }

    fn simulate(&self, case: &Case, flaws: &[Flaw]) -> i64 {
        Program { case, flaws }.run(&mut Vec::new())
    }

    fn parting(&self, case: &Case, flaws: &[Flaw]) -> Parting {
        let [right, wrong] = [&[], flaws].map(|flaws| {
            let mut events = Vec::new();
            let answer = Program { case, flaws }.run(&mut events);
            events.push(Event::Prints(answer));
            events
        });
        Parting::between(&right, &wrong)
    }
}

struct Program<'a> {
    case: &'a Case,
    flaws: &'a [Flaw],
}

impl Program<'_> {
    fn has(&self, flaw: Flaw) -> bool {
        self.flaws.contains(&flaw)
    }

    fn run(&self, events: &mut Vec<Event>) -> i64 {
        let passengers = &self.case.passengers;
        let (mut taxi, mut fuel) = (self.case.taxi, self.case.fuel as i64);
        let mut waiting = (0..passengers.len())
            .filter(|&index| !self.loses_start(index))
            .collect_vec();
        for _ in passengers {
            let Some((passenger, approach)) = self.choose(taxi, &waiting) else {
                return if self.has(Flaw::IgnoresUnreachablePassenger) {
                    fuel
                } else {
                    -1
                };
            };
            waiting.retain(|&other| other != passenger);
            fuel -= approach;
            if self.runs_dry(Flaw::AtPassenger, fuel) {
                return -1;
            }
            let Some((ride, end)) = self.ride(passenger) else {
                return -1;
            };
            fuel -= ride;
            if self.runs_dry(Flaw::AtDestination, fuel) {
                return -1;
            }
            fuel += 2 * if self.has(Flaw::RefillsApproach) {
                approach + ride
            } else {
                ride
            };
            taxi = end;
            events.push(Event::Delivers { passenger, fuel });
        }
        fuel
    }

    /// The next passenger and the steps to them.
    fn choose(&self, taxi: Pos, waiting: &[usize]) -> Option<(usize, i64)> {
        let tie = self.flaws.iter().find_map(|flaw| {
            if let Flaw::Tie(tie) = flaw {
                Some(*tie)
            } else {
                None
            }
        });
        let order = if let Some(Tie::FirstFound(order)) = tie {
            order
        } else {
            Dir::ALL
        };
        // For each cell in reach, its distance and when the search met it.
        let mut met = self.case.walls.map(|_| None);
        let mut cells = 0;
        for (pos, distance) in walk(&self.case.walls, taxi, order, |&wall| !wall) {
            met[pos] = Some((distance, cells));
            cells += 1;
        }
        if self.has(Flaw::MissesOwnCell { comes_back: true }) && cells > 1 {
            met[taxi] = Some((2, 0));
        }
        let misses = self.has(Flaw::MissesOwnCell { comes_back: false });
        let straight_line = |only_in_reach| self.has(Flaw::StraightLineChoice { only_in_reach });

        let candidates = waiting
            .iter()
            .map(|&index| (index, self.case.passengers[index].start));
        let (index, start) = candidates
            .filter(|&(_, start)| !(misses && start == taxi))
            .filter(|&(_, start)| met[start].is_some() || straight_line(false))
            .min_by_key(|&(index, start)| {
                let (by_road, when) = met[start].unwrap_or((usize::MAX, usize::MAX));
                let distance = if straight_line(false) || straight_line(true) {
                    taxi.manhattan(start)
                } else {
                    by_road
                };
                match tie {
                    None => (distance, start.row(), start.col()),
                    Some(Tie::ColumnFirst) => (distance, start.col(), start.row()),
                    Some(Tie::InputOrder) => (distance, index, 0),
                    Some(Tie::FirstFound(_)) => (distance, when, 0),
                }
            })?;
        Some((index, met[start]?.0 as i64))
    }

    /// The length of a passenger's ride, and where the taxi is after it.
    fn ride(&self, passenger: usize) -> Option<(i64, Pos)> {
        let Passenger { start, destination } = self.case.passengers[passenger];
        let is_lost = self.has(Flaw::OneMap {
            finds_destinations_in_it: true,
        }) && self.case.passengers[passenger + 1..]
            .iter()
            .any(|later| [later.start, later.destination].contains(&destination));
        let found = walk(&self.case.walls, start, Dir::ALL, |&wall| !wall)
            .find(|&(pos, _)| pos == destination);
        if let Some((_, ride)) = found.filter(|_| !is_lost) {
            return Some((ride as i64, destination));
        }
        self.flaws.iter().find_map(|flaw| match *flaw {
            Flaw::UnreachableRide { length, arrives } => {
                Some((length, if arrives { destination } else { start }))
            }
            _ => None,
        })
    }

    fn loses_start(&self, passenger: usize) -> bool {
        let (start, later) = (
            self.case.passengers[passenger].start,
            &self.case.passengers[passenger..],
        );
        self.flaws
            .iter()
            .any(|flaw| matches!(flaw, Flaw::OneMap { .. }))
            && later.iter().any(|later| later.destination == start)
    }

    fn runs_dry(&self, place: fn(Tank) -> Flaw, fuel: i64) -> bool {
        !self.has(place(Tank::NotTested))
            && (fuel < 0 || fuel == 0 && self.has(place(Tank::FailsAtZero)))
    }
}
