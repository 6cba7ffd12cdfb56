//! The switches of the simulator.

use gridcore::Dir;

/// A decision made differently. Where none is given, the rules hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Rolling(Rolling),
    /// A tilt is skipped if "red cannot roll".
    Skips(Stuck),
    BothSinkWins,
    BlueSinks(BlueSinks),
    Visited {
        key: Key,
        moment: Moment,
    },
    Cap(Cap),
    /// Harmless until the search forgets or gives up.
    Order([Dir; 4]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rolling {
    RedFirst,
    ThroughEachOther,
}

/// What a program means by "red cannot roll".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stuck {
    WallAhead,
    WallOrBlueAhead,
    EndsWhereItWas,
    /// Harmless, but it keeps a start that was not marked from being marked.
    NeitherMoves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BlueSinks {
    EndsSearch,
    IsGone,
    RollsOutAgain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cap {
    OneFewer,
    OneMore,
    Missing,
}

/// What the visited set holds, if not the pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    RedOnly,
    EachApart,
}

/// When a position goes into the visited set: as it enters the queue, or as it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    Entering,
    EnteringButNotStart,
    Leaving,
}
