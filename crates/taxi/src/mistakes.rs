//! The known mistakes, and the flaws that they are made of.

use coach::mistakes::{Divergence, Mistake, Simulate, Tie, orders};
use gridcore::Dir;

use crate::{Case, StartTaxi, divergence::divergence, roads::Roads, simulator::Program};

/// A decision made differently. Where none is given, the rules hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// In a map that holds both, a mark is written over an earlier one.
    DestinationErasesStart,
    StartErasesDestination,
    SharedDestination(Shared),
    /// The starts and the destinations are sorted as two lists.
    SortsApart,
    /// The loop ends when no passenger is left on the map, and not after M trips.
    RunsUntilNobodyWaits,
    OwnCell(OwnCell),
    /// A passenger who is picked up at distance 0 is not taken off the map.
    OwnCellStays,
    /// Walls are ignored in the choice, which may then fall on someone out of reach.
    StraightLineChoice {
        only_in_reach: bool,
    },
    Tie(Tie),
    CutOff(CutOff),
    NoRoute(NoRoute),
    RideIgnoresWalls,
    AtPassenger(AtPassenger),
    AtDestination(AtDestination),
    RefillsApproach,
    NeverMoves,
}

/// Who loses a destination that several passengers share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shared {
    /// All but the last in the input.
    Overwritten,
    /// The same, and the program crashes on a destination that it cannot look up.
    OverwrittenAndCrashes,
    /// All but the first to arrive.
    ClearedOnArrival,
    /// All but the last in the input, for as long as that one waits.
    Hidden,
}

/// What happens to a passenger on the taxi's cell, when the search looks only at neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OwnCell {
    PassedOver,
    /// A search that does not mark its first cell comes back to it in two steps.
    FoundOnReturn,
    Fails,
}

/// What happens when walls cut a passenger off. By the rules, -1 comes once nobody is in reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CutOff {
    PrintsTheFuel,
    NoAnswer,
    /// These two do not serve the other passengers first.
    NoAnswerAtOnce,
    FailsAtOnce,
    Distance(NoWay),
}

/// What happens when no road leads to the destination.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoRoute {
    Arrives(NoWay),
    /// The ride is paid for, but the taxi stays at the start.
    Stays(NoWay),
    /// The length is the largest `int`, and adding the approach to it makes it negative.
    Overflows {
        fuel_is_long: bool,
    },
    NoAnswer,
}

/// The number that a search gives for a cell that it did not reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoWay {
    Number(i64),
    /// So many times N².
    Cells(i64),
    CellsAndOne,
    SideCubed,
}

/// How the fuel is tested at the pickup, if not for being below 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AtPassenger {
    /// These two are right, until something else is wrong.
    FailsAtZero,
    NotTested,
    PrintsZero,
}

/// How the fuel is tested on arrival, if not for being below 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AtDestination {
    FailsAtZero,
    NotTested,
    AfterRefill,
    /// The last step is free. With an order of the directions, it is free only if the search meets
    /// the destination before any other cell that is as far away.
    OneShort(Option<[Dir; 4]>),
}

impl Simulate for StartTaxi {
    type Flaw = Flaw;

    const CATALOGUE: &str = include_str!("../data/catalogue.txt");

    fn mistakes(&self) -> Vec<Mistake<Flaw>> {
        [in_the_choice(), in_the_map(), in_the_fuel(), with_no_way()]
            .into_iter()
            .flatten()
            .collect()
    }

    fn simulate(&self, case: &Case, flaws: &[Flaw]) -> Option<i64> {
        self.simulator(case)(flaws)
    }

    fn simulator(&self, case: &Case) -> impl Fn(&[Flaw]) -> Option<i64> + Sync {
        let roads = Roads::new(&case.walls);
        move |flaws| Program::new(case, &roads, flaws).run().answer
    }

    fn divergence(&self, case: &Case, flaws: &[Flaw]) -> Option<Divergence> {
        divergence(case, flaws)
    }
}

fn in_the_choice() -> Vec<Mistake<Flaw>> {
    let own_cell = [OwnCell::PassedOver, OwnCell::FoundOnReturn, OwnCell::Fails];
    let straight = [false, true].map(|only_in_reach| Flaw::StraightLineChoice { only_in_reach });
    let first_found = orders().map(Tie::FirstFound);
    let row_only = Tie::in_one_row().chain([Tie::RowThenLeastNumber]);
    vec![
        Mistake::new("misses-own-cell", own_cell.map(Flaw::OwnCell)),
        Mistake::new("straight-line-choice", straight),
        Mistake::new("first-found", first_found.map(Flaw::Tie)),
        Mistake::new("no-column-tie-break", row_only.map(Flaw::Tie)),
        Mistake::new("column-first", [Flaw::Tie(Tie::ColumnFirst)]),
        Mistake::new("input-order-ties", [Flaw::Tie(Tie::LeastNumber)]),
        Mistake::new("ties-backwards", [Flaw::Tie(Tie::Last)]),
    ]
}

fn in_the_map() -> Vec<Mistake<Flaw>> {
    use Flaw::{DestinationErasesStart, RunsUntilNobodyWaits, StartErasesDestination};
    use Shared::{ClearedOnArrival, Hidden, Overwritten, OverwrittenAndCrashes};
    let shared = [Overwritten, OverwrittenAndCrashes, ClearedOnArrival, Hidden];
    vec![
        Mistake::new("destination-erases-start", [DestinationErasesStart])
            .or([[DestinationErasesStart, StartErasesDestination]])
            .also_with([RunsUntilNobodyWaits]),
        Mistake::new(
            "one-destination-per-cell",
            shared.map(Flaw::SharedDestination),
        ),
        Mistake::new("sorts-destinations-apart", [Flaw::SortsApart])
            .also_with([Flaw::AtPassenger(AtPassenger::FailsAtZero)]),
        Mistake::new("own-cell-stays", [Flaw::OwnCellStays]).also_with([RunsUntilNobodyWaits]),
        Mistake::new("never-moves", [Flaw::NeverMoves]),
        Mistake::new("ride-ignores-walls", [Flaw::RideIgnoresWalls]),
    ]
}

fn in_the_fuel() -> Vec<Mistake<Flaw>> {
    use AtDestination::{AfterRefill, FailsAtZero, NotTested, OneShort};
    let [fails_at_pickup, untested_pickup, prints_zero] = [
        AtPassenger::FailsAtZero,
        AtPassenger::NotTested,
        AtPassenger::PrintsZero,
    ]
    .map(Flaw::AtPassenger);
    let one_short = [None].into_iter().chain(orders().map(Some)).map(OneShort);
    vec![
        Mistake::new("empty-tank-fails", [Flaw::AtDestination(FailsAtZero)]),
        Mistake::new("refuels-before-paying", [Flaw::AtDestination(NotTested)])
            .also_with([fails_at_pickup])
            .or([[Flaw::AtDestination(AfterRefill), untested_pickup]]),
        Mistake::new("one-fuel-short", one_short.map(Flaw::AtDestination))
            .also_with([fails_at_pickup]),
        Mistake::new("prints-empty-tank", [prints_zero]),
        Mistake::new("refills-approach", [Flaw::RefillsApproach]),
    ]
}

fn with_no_way() -> Vec<Mistake<Flaw>> {
    let small = [-1, 0].map(NoWay::Number);
    let round = [400, 401, 500, 999, 1_000, 9_999, 10_000, 99_999, 100_000].map(NoWay::Number);
    let by_side = [NoWay::CellsAndOne, NoWay::SideCubed];
    let large = [&round[..], &[1, 2, 3].map(NoWay::Cells), &by_side].concat();
    let arrives = |&length: &NoWay| Flaw::NoRoute(NoRoute::Arrives(length));
    let stays = |&length: &NoWay| Flaw::NoRoute(NoRoute::Stays(length));
    let distance = |&length: &NoWay| Flaw::CutOff(CutOff::Distance(length));
    let at_pickup = [AtPassenger::FailsAtZero, AtPassenger::NotTested].map(Flaw::AtPassenger);
    let overflows = [false, true].map(|fuel_is_long| NoRoute::Overflows { fuel_is_long });
    let no_passenger = [CutOff::NoAnswer, CutOff::NoAnswerAtOnce].map(Flaw::CutOff);
    let fails_at_once = Flaw::CutOff(CutOff::FailsAtOnce);
    vec![
        Mistake::new("cut-off-is-nearest", small.iter().map(distance)),
        Mistake::new(
            "ignores-unreachable-passenger",
            [Flaw::CutOff(CutOff::PrintsTheFuel)],
        ),
        Mistake::new("no-answer-without-passenger", no_passenger),
        Mistake::new("ignores-unreachable-destination", small.iter().map(arrives))
            .or(small.iter().map(|length| [stays(length)]))
            .also_with(at_pickup)
            .also_with([fails_at_once]),
        Mistake::new(
            "no-answer-without-route",
            [Flaw::NoRoute(NoRoute::NoAnswer)],
        )
        .also_with([fails_at_once]),
        Mistake::new("no-way-overflows", overflows.map(Flaw::NoRoute))
            .also_with([Flaw::AtPassenger(AtPassenger::NotTested)]),
        Mistake::new("pays-for-no-way", large.iter().map(arrives))
            .or(large.iter().map(|it| [arrives(it), distance(it)])),
    ]
}
