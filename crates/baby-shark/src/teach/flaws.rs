//! The decisions that a faulty program makes differently. The known mistakes are made of these.

use coach::mistakes::Tie;
use gridcore::Dir;

/// A decision made differently. Where none is given, the rules hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// The 9 stays at the start, as a fish of size 9.
    NineStays {
        is_passable: bool,
    },
    /// Each meal leaves a 9 on its cell, which is never food.
    NineAtMeals,
    /// Harmless, until a 9 is left somewhere.
    NineIsNoFood,
    SixIsNoFood,
    /// The count starts at 1.
    EatsOwnNine,
    Nearness(Nearness),
    SmallestFirst,
    Tie(Tie),
    WalledOff(WalledOff),
    StraightLineTime,
    Passage(Passage),
    NeverGoes(Dir),
    NeverMoves,
    EatsEqual,
    /// The count goes up by the fish's size, and not by one.
    CountsSizes,
    /// Growth is tested with `>=`, which is right until the count can jump.
    GrowsPastSize,
    OnGrowth(Count),
    /// The meal is counted when a search in this order meets its first food, and the search goes on.
    GrowsDuringSearch([Dir; 4]),
}

/// What the choice takes for the distance to a fish, if not the steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nearness {
    StraightLine,
    Ignored,
}

/// What becomes of food that is out of reach, if it is not passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WalledOff {
    /// A choice that ignores the steps may fall on it, and then the shark stops.
    StopsIfChosen,
    /// The search's "not found" is taken for its distance.
    Distance(i64),
    /// When it is the only food, the program gives no answer.
    NoAnswer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Passage {
    Everywhere,
    EqualIsWall,
}

/// What becomes of the count, if not 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    Stays,
    KeepsSurplus,
}
