//! The rules a second time, plainly and slowly, with a switch for each known mistake.

use coach::{
    mistakes::{Divergence, Mistake, Simulate, first_difference, gives_up_at, orders, walk},
    story::Mark,
    text,
    words::Text,
};
use gridcore::{Dir, Grid, Pos};
use itertools::{Itertools, iproduct};

use crate::{
    Case, Passenger, StartTaxi,
    story::{parked, story, unchecked_trip},
};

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
    AtPassenger(FuelTest),
    AtDestination(FuelTest),
    RefillsApproach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tie {
    FirstFound([Dir; 4]),
    ColumnFirst,
    InputOrder,
}

/// How the fuel is tested. At the passenger all three are right, until something else is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FuelTest {
    FailsBelowZero,
    FailsAtZero,
    NotTested,
}

impl Simulate for StartTaxi {
    type Flaw = Flaw;

    /// Tells `first-found` from the other two wrong tie-breaks.
    const SEPARATORS: &[&str] =
        &["4 5 4 0100 0000 0000 0000 2 2 3 4 2 3 3 1 4 3 3 2 1 1 2 3 2 1 1 4 3 3"];

    fn mistakes(&self) -> Vec<Mistake<Flaw>> {
        use FuelTest::{FailsAtZero, FailsBelowZero, NotTested};
        let either = [false, true];
        let tests = [FailsBelowZero, FailsAtZero, NotTested];
        vec![
            Mistake::new(
                "destination-erases-start",
                "destination-is-a-start",
                "2 2 1 00 00 1 1 1 2 1 1 1 1 1 2",
                either.map(|finds_destinations_in_it| {
                    [Flaw::OneMap {
                        finds_destinations_in_it,
                    }]
                }),
            ),
            Mistake::new(
                "misses-own-cell",
                "own-cell-at-start",
                "2 1 1 00 00 1 1 1 1 1 2",
                either.map(|comes_back| [Flaw::MissesOwnCell { comes_back }]),
            ),
            Mistake::new(
                "ignores-unreachable-passenger",
                "unreachable-passenger",
                "2 1 1 01 10 1 1 2 2 1 1",
                [[Flaw::IgnoresUnreachablePassenger]],
            ),
            Mistake::new(
                "ignores-unreachable-destination",
                "unreachable-destination",
                "2 1 1 01 10 1 1 1 1 2 2",
                iproduct!([-1, 0], [true, false], tests).map(|(length, arrives, test)| {
                    [
                        Flaw::UnreachableRide { length, arrives },
                        Flaw::AtPassenger(test),
                    ]
                }),
            ),
            Mistake::new(
                "first-found",
                "tie-against-search-order",
                "4 5 6 0000 1000 0000 0000 1 1 4 3 4 1 4 1 3 2 3 4 3 1 3 2 2 2 1 3 1 4",
                orders().map(|order| [Flaw::Tie(Tie::FirstFound(order))]),
            ),
            Mistake::new(
                "empty-tank-fails",
                "exactly-zero",
                "2 1 1 00 00 1 1 1 1 2 1",
                [[Flaw::AtDestination(FailsAtZero)]],
            ),
            Mistake::new(
                "column-first",
                "tie-between-rows",
                "2 2 3 00 00 1 1 1 2 1 1 2 1 1 2",
                [[Flaw::Tie(Tie::ColumnFirst)]],
            ),
            Mistake::new(
                "input-order-ties",
                "tie-between-rows",
                "2 2 3 00 00 2 2 2 1 1 1 1 2 2 1",
                [[Flaw::Tie(Tie::InputOrder)]],
            ),
            Mistake::new(
                "straight-line-choice",
                "nearest-by-road",
                "3 2 6 000 110 000 3 1 1 3 1 1 1 2 1 1",
                either.map(|only_in_reach| [Flaw::StraightLineChoice { only_in_reach }]),
            ),
            Mistake::new(
                "refuels-before-paying",
                "dry-on-ride",
                "2 1 1 00 00 1 1 1 1 2 2",
                [FailsBelowZero, FailsAtZero]
                    .map(|test| [Flaw::AtDestination(NotTested), Flaw::AtPassenger(test)]),
            ),
            Mistake::new(
                "refills-approach",
                "plain-ride",
                "2 1 2 00 00 1 1 1 2 1 1",
                [[Flaw::RefillsApproach]],
            ),
        ]
    }

    fn simulate(&self, case: &Case, flaws: &[Flaw]) -> i64 {
        Program { case, flaws }.run().answer
    }

    fn divergence(&self, case: &Case, flaws: &[Flaw]) -> Option<Divergence> {
        let [right_run, wrong_run] = [&[], flaws].map(|flaws| Program { case, flaws }.run());
        let (index, text) = first_difference(&right_run.events(), &wrong_run.events())?;
        let taxi = match right_run.choices[..index].last() {
            Some(&delivered) => case.passengers[delivered].destination,
            None => case.taxi,
        };
        let mut right = story(case).into_step(index + 1).legs;
        let choice = wrong_run.choices.get(index);
        let mut wrong = vec![parked(taxi)];
        if let Some(passenger) = choice.map(|&chosen| case.passengers[chosen]) {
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
}

/// What a program did.
struct Run {
    /// The passengers that it set out for, in order.
    choices: Vec<usize>,
    /// The fuel after each refill. The last choice has none if its trip failed.
    refills: Vec<i64>,
    answer: i64,
}

impl Run {
    /// Each step, as far as it decides the answer.
    fn events(&self) -> Vec<Text> {
        let deliveries = self.choices.iter().zip(&self.refills);
        let deliveries =
            deliveries.map(|(index, &fuel)| text!("run-delivers", number = index + 1, fuel));
        deliveries
            .chain([text!("run-prints", answer = self.answer)])
            .collect()
    }
}

/// How a search came to a cell.
#[derive(Clone, Copy)]
struct Visit {
    distance: usize,
    /// How many cells the search had met before.
    order: usize,
}

struct Program<'a> {
    case: &'a Case,
    flaws: &'a [Flaw],
}

impl Program<'_> {
    fn has(&self, flaw: Flaw) -> bool {
        self.flaws.contains(&flaw)
    }

    fn run(&self) -> Run {
        let passengers = self.case.passengers.len();
        let mut waiting = (0..passengers)
            .filter(|&passenger| !self.loses_start(passenger))
            .collect_vec();
        let mut taxi = self.case.taxi;
        let mut fuel = self.case.fuel as i64;
        let mut choices = Vec::new();
        let mut refills = Vec::new();
        let answer = loop {
            if refills.len() == passengers {
                break fuel;
            }
            let Some((passenger, approach)) = self.choose(taxi, &waiting) else {
                let is_ignored = self.has(Flaw::IgnoresUnreachablePassenger);
                break if is_ignored { fuel } else { -1 };
            };
            choices.push(passenger);
            waiting.retain(|&other| other != passenger);

            fuel -= approach;
            if self.runs_dry(Flaw::AtPassenger, fuel) {
                break -1;
            }
            let Some((ride, end)) = self.ride(passenger) else {
                break -1;
            };
            fuel -= ride;
            if self.runs_dry(Flaw::AtDestination, fuel) {
                break -1;
            }

            fuel += 2 * ride;
            if self.has(Flaw::RefillsApproach) {
                fuel += 2 * approach;
            }
            refills.push(fuel);
            taxi = end;
        };
        Run {
            choices,
            refills,
            answer,
        }
    }

    /// The next passenger and the steps to them.
    fn choose(&self, taxi: Pos, waiting: &[usize]) -> Option<(usize, i64)> {
        let visits = self.search(taxi);
        let misses_own_cell = self.has(Flaw::MissesOwnCell { comes_back: false });
        let ignores_reach = self.has(Flaw::StraightLineChoice {
            only_in_reach: false,
        });
        let ignores_walls = ignores_reach
            || self.has(Flaw::StraightLineChoice {
                only_in_reach: true,
            });
        let tie = self.tie();

        let start_of = |passenger: usize| self.case.passengers[passenger].start;
        let rank = |&passenger: &usize| {
            let start = start_of(passenger);
            let distance = if ignores_walls {
                taxi.manhattan(start)
            } else {
                visits[start].map_or(usize::MAX, |visit| visit.distance)
            };
            match tie {
                None => (distance, start.row(), start.col()),
                Some(Tie::ColumnFirst) => (distance, start.col(), start.row()),
                Some(Tie::InputOrder) => (distance, passenger, 0),
                Some(Tie::FirstFound(_)) => {
                    let order = visits[start].map_or(usize::MAX, |visit| visit.order);
                    (distance, order, 0)
                }
            }
        };
        let chosen = waiting
            .iter()
            .copied()
            .filter(|&passenger| !(misses_own_cell && start_of(passenger) == taxi))
            .filter(|&passenger| ignores_reach || visits[start_of(passenger)].is_some())
            .min_by_key(rank)?;
        let visit = visits[start_of(chosen)]?;
        Some((chosen, visit.distance as i64))
    }

    /// A breadth-first search of all cells that the taxi can reach.
    fn search(&self, taxi: Pos) -> Grid<Option<Visit>> {
        let directions = match self.tie() {
            Some(Tie::FirstFound(directions)) => directions,
            _ => Dir::ALL,
        };
        let mut visits = self.case.walls.map(|_| None);
        let mut order = 0;
        for (pos, distance) in walk(&self.case.walls, taxi, directions, |&wall| !wall) {
            visits[pos] = Some(Visit { distance, order });
            order += 1;
        }
        let can_leave = order > 1;
        if can_leave && self.has(Flaw::MissesOwnCell { comes_back: true }) {
            visits[taxi] = Some(Visit {
                distance: 2,
                order: 0,
            });
        }
        visits
    }

    fn tie(&self) -> Option<Tie> {
        self.flaws.iter().find_map(|flaw| match *flaw {
            Flaw::Tie(tie) => Some(tie),
            _ => None,
        })
    }

    /// The length of a passenger's ride, and where the taxi is after it.
    fn ride(&self, passenger: usize) -> Option<(i64, Pos)> {
        let Passenger { start, destination } = self.case.passengers[passenger];
        let mut cells = walk(&self.case.walls, start, Dir::ALL, |&wall| !wall);
        if !self.loses_destination(passenger)
            && let Some((_, length)) = cells.find(|&(pos, _)| pos == destination)
        {
            return Some((length as i64, destination));
        }
        for flaw in self.flaws {
            if let Flaw::UnreachableRide { length, arrives } = *flaw {
                return Some((length, if arrives { destination } else { start }));
            }
        }
        None
    }

    /// Whether a destination is written over this passenger's start.
    fn loses_start(&self, passenger: usize) -> bool {
        let is_one_map = |flaw: &Flaw| matches!(flaw, Flaw::OneMap { .. });
        let start = self.case.passengers[passenger].start;
        let later = &self.case.passengers[passenger..];
        self.flaws.iter().any(is_one_map) && later.iter().any(|other| other.destination == start)
    }

    /// Whether a later passenger is written over this one's destination.
    fn loses_destination(&self, passenger: usize) -> bool {
        let looks_in_map = self.has(Flaw::OneMap {
            finds_destinations_in_it: true,
        });
        let lost = self.case.passengers[passenger].destination;
        let overwrites = |other: &Passenger| other.start == lost || other.destination == lost;
        looks_in_map && self.case.passengers[passenger + 1..].iter().any(overwrites)
    }

    /// Whether the test of the fuel fails at `place`: the passenger, or the destination.
    fn runs_dry(&self, place: fn(FuelTest) -> Flaw, fuel: i64) -> bool {
        if self.has(place(FuelTest::NotTested)) {
            false
        } else if self.has(place(FuelTest::FailsAtZero)) {
            fuel <= 0
        } else {
            fuel < 0
        }
    }
}
