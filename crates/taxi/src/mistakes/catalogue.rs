//! The known mistakes. A witness, the case that exposes one, is on one line, with a word for each row.

use coach::mistakes::{Mistake, orders};
use itertools::iproduct;

use super::{Flaw, FuelTest, Tie};

const NEAREST: &str = "The next passenger is the one at the shortest road distance.";
const TIES: &str = "Among equally near passengers the smallest row wins, then the smallest column.";
const UNREACHABLE: &str = "If a passenger or a destination cannot be reached, the answer is -1.";

pub(super) static MISTAKES: [Mistake<Flaw>; 11] = [
    Mistake {
        id: "destination-erases-start",
        does: "keeps starts and destinations in one map, so a later destination erases an earlier \
               passenger, who is then never found",
        rule: "A destination may be another passenger's start or destination.",
        fix: "Mark only the starts on the map. Keep each destination in a list, by passenger.",
        witness: "2 2 1 00 00 1 1 1 2 1 1 1 1 1 2",
        family: || {
            [false, true]
                .map(|finds_destinations_in_it| {
                    vec![Flaw::OneMap {
                        finds_destinations_in_it,
                    }]
                })
                .into()
        },
    },
    Mistake {
        id: "misses-own-cell",
        does: "looks for passengers only on neighbouring cells, so it misses one at distance 0",
        rule: "A passenger on the taxi's own cell is at distance 0.",
        fix: "Test a cell for a passenger when it leaves the queue, so that the first cell is tested too.",
        witness: "2 1 1 00 00 1 1 1 1 1 2",
        family: || {
            [false, true]
                .map(|comes_back| vec![Flaw::MissesOwnCell { comes_back }])
                .into()
        },
    },
    Mistake {
        id: "ignores-unreachable-passenger",
        does: "stops and prints the fuel when nobody can be reached",
        rule: UNREACHABLE,
        fix: "Print the fuel only after all M deliveries. If the search finds nobody before that, print -1.",
        witness: "2 1 1 01 10 1 1 2 2 1 1",
        family: || vec![vec![Flaw::IgnoresUnreachablePassenger]],
    },
    Mistake {
        id: "ignores-unreachable-destination",
        does: "takes the search's -1 or 0 for the length of a ride that cannot be made",
        rule: UNREACHABLE,
        fix: "Test the ride's search for \"not found\" before you use its result, and print -1.",
        witness: "2 1 1 01 10 1 1 1 1 2 2",
        family: || {
            let tests = [
                FuelTest::FailsBelowZero,
                FuelTest::FailsAtZero,
                FuelTest::NotTested,
            ];
            iproduct!([-1, 0], [true, false], tests)
                .map(|(length, arrives, test)| {
                    vec![
                        Flaw::UnreachableRide { length, arrives },
                        Flaw::AtPassenger(test),
                    ]
                })
                .collect()
        },
    },
    Mistake {
        id: "first-found",
        does: "takes the first passenger that the search meets",
        rule: TIES,
        fix: "Gather all passengers at the least distance, then take the smallest (row, column). No order \
              of the directions does this for you, not even up, left, right, down.",
        witness: "4 5 6 0000 1000 0000 0000 1 1 4 3 4 1 4 1 3 2 3 4 3 1 3 2 2 2 1 3 1 4",
        family: || {
            orders()
                .map(|order| vec![Flaw::Tie(Tie::FirstFound(order))])
                .collect()
        },
    },
    Mistake {
        id: "empty-tank-fails",
        does: "fails when the taxi arrives with exactly 0 fuel",
        rule: "Arriving at the destination with exactly 0 fuel succeeds.",
        fix: "At the destination test fuel < 0, not fuel <= 0.",
        witness: "2 1 1 00 00 1 1 1 1 2 1",
        family: || vec![vec![Flaw::AtDestination(FuelTest::FailsAtZero)]],
    },
    Mistake {
        id: "column-first",
        does: "breaks ties by column, then by row",
        rule: TIES,
        fix: "Compare (distance, row, column), in that order. Check which of your x and y is the row.",
        witness: "2 2 3 00 00 1 1 1 2 1 1 2 1 1 2",
        family: || vec![vec![Flaw::Tie(Tie::ColumnFirst)]],
    },
    Mistake {
        id: "input-order-ties",
        does: "breaks ties by the order of the input",
        rule: TIES,
        fix: "Compare (distance, row, column), not the distance alone.",
        witness: "2 2 3 00 00 2 2 2 1 1 1 1 2 2 1",
        family: || vec![vec![Flaw::Tie(Tie::InputOrder)]],
    },
    Mistake {
        id: "straight-line-choice",
        does: "chooses the passenger by row and column distance, as if there were no walls",
        rule: NEAREST,
        fix: "Search from the taxi, and choose by the distances that the search gives.",
        witness: "3 2 6 000 110 000 3 1 1 3 1 1 1 2 1 1",
        family: || {
            [false, true]
                .map(|only_in_reach| vec![Flaw::StraightLineChoice { only_in_reach }])
                .into()
        },
    },
    Mistake {
        id: "refuels-before-paying",
        does: "tests the fuel for the approach, but not for the ride",
        rule: "The tank must last to the destination; the refill comes only then.",
        fix: "Subtract the ride, test fuel < 0, and only then add twice the ride.",
        witness: "2 1 1 00 00 1 1 1 1 2 2",
        family: || {
            let member = |test| {
                vec![
                    Flaw::AtDestination(FuelTest::NotTested),
                    Flaw::AtPassenger(test),
                ]
            };
            [FuelTest::FailsBelowZero, FuelTest::FailsAtZero]
                .map(member)
                .into()
        },
    },
    Mistake {
        id: "refills-approach",
        does: "refills twice the approach as well as twice the ride",
        rule: "A delivery earns twice the ride; the approach earns nothing.",
        fix: "Keep the two distances apart, and add 2 * ride.",
        witness: "2 1 2 00 00 1 1 1 2 1 1",
        family: || vec![vec![Flaw::RefillsApproach]],
    },
];

/// Tells `first-found` from the other two wrong tie-breaks.
pub(super) const SEPARATORS: &[&str] =
    &["4 5 4 0100 0000 0000 0000 2 2 3 4 2 3 3 1 4 3 3 2 1 1 2 3 2 1 1 4 3 3"];
