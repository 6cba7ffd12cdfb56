//! The rules a second time, plainly and slowly, with a switch for each flaw.

use coach::{
    mistakes::{Target, Tie, walk},
    setting,
};
use gridcore::Pos;
use itertools::Itertools;

use super::{
    flaws::{AtDestination, AtPassenger, CutOff, Flaw, NoRoute, NoWay, OwnCell, Shared},
    roads::Roads,
};
use crate::input::{Case, Passenger};

/// A program that has made so many trips for each passenger is going round in circles.
const MOST_TRIPS_EACH: usize = 4;
const LARGEST_INT: i64 = i32::MAX as i64;

/// What a program did.
#[derive(Default)]
pub(crate) struct Run {
    /// The passengers that it set out for, in order.
    pub(crate) choices: Vec<usize>,
    /// The fuel after each refill. The last choice has none if its trip failed.
    pub(crate) refills: Vec<i64>,
    pub(crate) answer: Option<i64>,
}

/// The program ends before its work is done, with this answer or with none.
struct Stop(Option<i64>);

const FAILS: Stop = Stop(Some(-1));

pub(crate) struct Program<'a> {
    case: &'a Case,
    roads: &'a Roads<'a>,
    flaws: &'a [Flaw],
    /// The passengers as the program stores them.
    pub(crate) passengers: Vec<Passenger>,
}

impl<'a> Program<'a> {
    pub(crate) fn new(case: &'a Case, roads: &'a Roads<'a>, flaws: &'a [Flaw]) -> Self {
        let mut passengers = case.passengers.clone();
        if flaws.contains(&Flaw::SortsApart) {
            let destinations = passengers.iter().map(|it| it.destination).sorted();
            let by_start = passengers.iter_mut().sorted_by_key(|it| it.start);
            for (passenger, destination) in by_start.zip(destinations) {
                passenger.destination = destination;
            }
        }
        Self {
            case,
            roads,
            flaws,
            passengers,
        }
    }

    fn has(&self, flaw: Flaw) -> bool {
        self.flaws.contains(&flaw)
    }

    pub(crate) fn run(&self) -> Run {
        let mut run = Run::default();
        run.answer = self.drive(&mut run).map_or_else(|stop| stop.0, Some);
        run
    }

    /// The fuel after the last trip.
    fn drive(&self, run: &mut Run) -> Result<i64, Stop> {
        let count = self.passengers.len();
        let mut waiting = (0..count).filter(|&it| !self.loses_start(it)).collect_vec();
        let mut taxi = self.case.taxi;
        let mut fuel = self.case.fuel as i64;
        for trips in 0..=MOST_TRIPS_EACH * count {
            let is_done = if self.has(Flaw::RunsUntilNobodyWaits) {
                waiting.is_empty()
            } else {
                trips == count
            };
            if is_done {
                return Ok(fuel);
            }
            let (passenger, approach) = self.choose(taxi, &waiting, fuel)?;
            run.choices.push(passenger);
            if approach != 0 || !self.has(Flaw::OwnCellStays) {
                waiting.retain(|&other| other != passenger);
            }

            fuel -= approach;
            self.test_at_pickup(fuel)?;
            let (end, refilled) = self.ride(passenger, &waiting, approach, fuel)?;
            fuel = refilled;
            if self.has(Flaw::RefillsApproach) {
                fuel += 2 * approach;
            }
            run.refills.push(fuel);
            if !self.has(Flaw::NeverMoves) {
                taxi = end;
            }
        }
        Err(Stop(None))
    }

    /// The next passenger and the steps to them.
    fn choose(&self, taxi: Pos, waiting: &[usize], fuel: i64) -> Result<(usize, i64), Stop> {
        let start_of = |passenger: usize| self.passengers[passenger].start;
        let steps = self.roads.steps_from(taxi);
        let has_cut_off = || waiting.iter().any(|&it| steps[start_of(it)].is_none());
        let cut_off = setting!(self.flaws, Flaw::CutOff);
        let nobody = match cut_off {
            Some(CutOff::FailsAtOnce) if has_cut_off() => return Err(FAILS),
            Some(CutOff::NoAnswerAtOnce) if has_cut_off() => return Err(Stop(None)),
            Some(CutOff::NoAnswer | CutOff::NoAnswerAtOnce) => Stop(None),
            Some(CutOff::PrintsTheFuel) => Stop(Some(fuel)),
            _ => FAILS,
        };
        let own_cell = setting!(self.flaws, Flaw::OwnCell);
        if own_cell == Some(OwnCell::Fails) && waiting.iter().any(|&it| start_of(it) == taxi) {
            return Err(FAILS);
        }

        let comes_back =
            own_cell == Some(OwnCell::FoundOnReturn) && steps.cells().contains(&Some(1));
        let distance_to = |pos: Pos| match (steps[pos], cut_off) {
            (Some(0), _) if comes_back => Some(2),
            (None, Some(CutOff::Distance(no_way))) => Some(self.steps(no_way)),
            (steps, _) => steps.map(i64::from),
        };
        let [ignores_walls, ignores_walls_in_reach] =
            [false, true].map(|only_in_reach| self.has(Flaw::StraightLineChoice { only_in_reach }));
        let seen = waiting.iter().filter_map(|&number| {
            let pos = start_of(number);
            let mut distance = distance_to(pos);
            if ignores_walls || (ignores_walls_in_reach && distance.is_some()) {
                distance = Some(taxi.manhattan(pos) as i64);
            }
            (pos != taxi || own_cell != Some(OwnCell::PassedOver)).then_some((distance?, number))
        });
        let nearest = seen.min_set_by_key(|&(distance, _)| distance);
        let tie = setting!(self.flaws, Flaw::Tie);
        let rank = |&number: &usize| {
            let pos = start_of(number);
            let mut met = usize::MAX;
            if matches!(tie, Some(Tie::FirstFound(_) | Tie::RowThenFirstFound(_)))
                && nearest.len() > 1
            {
                let mut search = walk(&self.case.walls, taxi, Tie::order(tie), |&wall| !wall);
                met = search.position(|(cell, _)| cell == pos).unwrap_or(met);
            }
            Tie::rank(tie, taxi, Target { pos, met, number })
        };
        let chosen = nearest.iter().map(|&(_, number)| number).min_by_key(rank);
        let approach = chosen.and_then(|chosen| distance_to(start_of(chosen)));
        chosen.zip(approach).ok_or(nobody)
    }

    fn test_at_pickup(&self, fuel: i64) -> Result<(), Stop> {
        match (setting!(self.flaws, Flaw::AtPassenger), fuel) {
            (Some(AtPassenger::NotTested), _) => Ok(()),
            (Some(AtPassenger::PrintsZero), 0) => Err(Stop(Some(0))),
            (Some(AtPassenger::FailsAtZero), 0) | (_, ..0) => Err(FAILS),
            _ => Ok(()),
        }
    }

    /// Where the taxi is after a passenger's ride, and its fuel after the refill.
    fn ride(
        &self,
        passenger: usize,
        waiting: &[usize],
        approach: i64,
        fuel: i64,
    ) -> Result<(Pos, i64), Stop> {
        let Passenger { start, destination } = self.passengers[passenger];
        let is_lost = self.loses_destination(passenger, waiting);
        if is_lost && self.has(Flaw::SharedDestination(Shared::OverwrittenAndCrashes)) {
            return Err(Stop(None));
        }
        let mut found = self.roads.steps_from(start)[destination].map(i64::from);
        if self.has(Flaw::RideIgnoresWalls) {
            found = Some(start.manhattan(destination) as i64);
        }
        let found = found.filter(|_| !is_lost);
        let (end, length) = match (found, setting!(self.flaws, Flaw::NoRoute)) {
            (Some(length), _) => (destination, length),
            (None, Some(NoRoute::Arrives(no_way))) => (destination, self.steps(no_way)),
            (None, Some(NoRoute::Stays(no_way))) => (start, self.steps(no_way)),
            (None, Some(NoRoute::Overflows { fuel_is_long })) if approach > 0 => {
                let sum = fuel + LARGEST_INT;
                let fuel = if fuel_is_long {
                    sum
                } else {
                    (sum as i32).into()
                };
                return Ok((destination, fuel));
            }
            (None, Some(NoRoute::NoAnswer)) => return Err(Stop(None)),
            (None, _) => return Err(FAILS),
        };
        let is_met_first = |order| {
            let is_open = |&wall: &bool| !wall || self.has(Flaw::RideIgnoresWalls);
            let mut search = walk(&self.case.walls, start, order, is_open);
            let first = search.find(|&(_, steps)| steps as i64 == length);
            first.map(|(pos, _)| pos) == found.map(|_| destination)
        };
        let left = fuel - length;
        let is_dry = match setting!(self.flaws, Flaw::AtDestination) {
            Some(AtDestination::FailsAtZero) => left <= 0,
            Some(AtDestination::NotTested) => false,
            Some(AtDestination::AfterRefill) => left + 2 * length < 0,
            Some(AtDestination::OneShort(order)) if left == -1 => !order.is_none_or(is_met_first),
            _ => left < 0,
        };
        if is_dry {
            return Err(FAILS);
        }
        Ok((end, left + 2 * length))
    }

    fn steps(&self, no_way: NoWay) -> i64 {
        let side = self.case.walls.rows() as i64;
        match no_way {
            NoWay::Number(number) => number,
            NoWay::Cells(times) => times * side * side,
            NoWay::CellsAndOne => side * side + 1,
            NoWay::SideCubed => side * side * side,
        }
    }

    /// Whether a destination is written over this passenger's start.
    fn loses_start(&self, passenger: usize) -> bool {
        let start = self.passengers[passenger].start;
        let mut later = self.passengers[passenger..].iter();
        self.has(Flaw::DestinationErasesStart) && later.any(|other| other.destination == start)
    }

    /// Whether this passenger's destination is gone from the map, or cannot be seen there.
    fn loses_destination(&self, passenger: usize, waiting: &[usize]) -> bool {
        let cell = self.passengers[passenger].destination;
        let mut sharers = self
            .passengers
            .iter()
            .positions(|it| it.destination == cell);
        let is_shared_away = match setting!(self.flaws, Flaw::SharedDestination) {
            None => false,
            Some(Shared::Hidden) => sharers.any(|it| it > passenger && waiting.contains(&it)),
            Some(Shared::ClearedOnArrival) => {
                sharers.any(|it| it != passenger && !waiting.contains(&it))
            }
            Some(_) => sharers.any(|it| it > passenger),
        };
        let mut later = self.passengers[passenger + 1..].iter();
        is_shared_away
            || (self.has(Flaw::StartErasesDestination) && later.any(|it| it.start == cell))
    }
}
