//! The switches of the simulator.

use gridcore::Dir;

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
