//! The decisions that a faulty program makes differently. The known mistakes are made of these.

use coach::mistakes::Tie;
use gridcore::Dir;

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
