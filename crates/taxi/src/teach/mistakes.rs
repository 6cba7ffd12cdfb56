//! The known mistakes, each as the flaws of its members.

use coach::mistakes::{Divergence, Mistake, Simulate, Tie, orders};

use super::{
    divergence::divergence,
    flaws::{AtDestination, AtPassenger, CutOff, Flaw, NoRoute, NoWay, OwnCell, Shared},
    roads::Roads,
    simulator::Program,
};
use crate::input::{Case, StartTaxi};

impl Simulate for StartTaxi {
    type Flaw = Flaw;

    const CATALOGUE: &str = include_str!("../../data/catalogue.txt");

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
