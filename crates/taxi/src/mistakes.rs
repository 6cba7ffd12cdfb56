//! The rules a second time, plainly and slowly, with a switch for each known mistake.

mod catalogue;
mod divergence;
mod flaws;
mod korean;

use coach::{
    language::Lang,
    mistakes::{Divergence, Mistake, Parting, Simulate, Wording, walk},
};
use gridcore::{Dir, Grid, Pos};
use itertools::Itertools;

pub(crate) use self::flaws::{Flaw, FuelTest, Tie};
use crate::{Case, Passenger, StartTaxi};

impl Simulate for StartTaxi {
    type Flaw = Flaw;

    const SEPARATORS: &[&str] = catalogue::SEPARATORS;

    fn mistakes(&self) -> Vec<&'static Mistake<Flaw>> {
        catalogue::MISTAKES.iter().collect()
    }

    fn wording(&self, mistake: &Mistake<Flaw>, lang: Lang) -> Wording {
        match lang {
            Lang::Ko => korean::wording(mistake),
            _ => mistake.wording(),
        }
    }

    fn simulate(&self, case: &Case, flaws: &[Flaw]) -> i64 {
        Program { case, flaws }.run().answer
    }

    fn parting(&self, case: &Case, flaws: &[Flaw]) -> Parting {
        divergence::parting(&Program { case, flaws })
    }

    fn divergence(&self, case: &Case, flaws: &[Flaw], lang: Lang) -> Divergence {
        divergence::find(&Program { case, flaws }, lang)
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
