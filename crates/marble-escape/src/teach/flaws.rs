//! The decisions that a faulty program makes differently. The known mistakes are made of these.

use gridcore::Dir;

/// A decision made differently. Where none is given, the rules hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// A marble drops only if it comes to rest on the hole.
    RollsOverTheHole(Rest),
    Meeting(Meeting),
    /// A tilt is skipped if "red cannot roll".
    Skips(Stuck),
    NeverTilts(Dir),
    BothSinkWins(First),
    BlueSinks(BlueSinks),
    Visited(Visited),
    Cap(Cap),
    Oblong(Oblong),
    NoWay(NoWay),
    /// The tilt that sinks red is not counted.
    CountsOneLess,
    /// These two are harmless until the search forgets or gives up.
    Order([Dir; 4]),
    OnlyTurns,
}

/// What must stop a marble on the hole for it to drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rest {
    WallOrMarble,
    /// The hole is tested before the rear marble steps back.
    Wall,
}

/// What happens to two marbles in one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meeting {
    RedRollsFirst,
    Overlap,
    /// Both are rolled on to one cell, and this one steps back.
    FrontStepsBack,
    RedStepsBack,
    BlueStepsBack,
    /// The one behind rolls only as many cells as the one in front.
    RearStopsShort,
    /// The one behind is put next to the one in front, even across a wall.
    AcrossWalls,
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

/// Which marble drops first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum First {
    Either,
    Red,
    Blue,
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
    /// The cap is tested too late: after all tilts from a position, or after one tilt. So only the
    /// first position that has used up the cap gets one more.
    AfterPosition,
    AfterTilt,
}

/// What the visited set holds, if not the pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Visited {
    RedOnly(Moment),
    EachApart(Moment),
    /// The same, with tables of their own for each direction of the last tilt.
    EachApartByTilt,
    /// The pair, with each cell as `row * N + col`, or as `col * M + row`.
    RowTimesRows,
    ColumnTimesColumns,
    /// Harmless, but a position comes again after more tilts.
    Nothing,
}

/// When a position goes into the visited set: as it enters the queue, or as it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    Entering,
    EnteringButNotStart,
    Leaving,
}

/// What happens on a board that is not square, when N and M are mixed up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Oblong {
    /// The visited table has its sides swapped, and a marble comes to rest outside it.
    CrashesOutsideTable,
    Crashes,
    ColumnsEndAtN,
}

/// When a search that does not win gives no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoWay {
    QueueIsEmpty,
    Always,
}
