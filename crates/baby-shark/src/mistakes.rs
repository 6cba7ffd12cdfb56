//! The known mistakes, and the flaws that they are made of.

use coach::mistakes::{Divergence, Mistake, Simulate, Tie, orders};
use gridcore::Dir;

use crate::{BabyShark, Case, divergence::divergence, simulator::Program};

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

impl Simulate for BabyShark {
    type Flaw = Flaw;

    const CATALOGUE: &str = include_str!("../data/catalogue.txt");

    fn mistakes(&self) -> Vec<Mistake<Flaw>> {
        [
            with_the_nine(),
            in_the_choice(),
            on_the_way(),
            in_the_meal(),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn simulate(&self, case: &Case, flaws: &[Flaw]) -> Option<i64> {
        Program { case, flaws }.run().answer
    }

    fn divergence(&self, case: &Case, flaws: &[Flaw]) -> Option<Divergence> {
        divergence(case, flaws)
    }
}

fn with_the_nine() -> Vec<Mistake<Flaw>> {
    let [blocks, is_passable] = [false, true].map(|is_passable| Flaw::NineStays { is_passable });
    vec![
        Mistake::new("nine-left-on-board", [blocks]).also_with([Flaw::NineIsNoFood]),
        Mistake::new("nine-left-at-meals", [Flaw::NineAtMeals]),
        Mistake::new("eats-the-nine", [is_passable]),
        Mistake::new("eats-own-nine-first", [Flaw::EatsOwnNine]),
    ]
}

fn in_the_choice() -> Vec<Mistake<Flaw>> {
    let [straight, ignored] = [Nearness::StraightLine, Nearness::Ignored].map(Flaw::Nearness);
    let stops = Flaw::WalledOff(WalledOff::StopsIfChosen);
    let first_found = orders().map(Tie::FirstFound);
    vec![
        Mistake::new("first-found", first_found.map(Flaw::Tie)),
        Mistake::new("no-column-tie-break", Tie::in_one_row().map(Flaw::Tie)),
        Mistake::new("column-first", [Flaw::Tie(Tie::ColumnFirst)]),
        Mistake::new("ties-backwards", [Flaw::Tie(Tie::Last)]),
        Mistake::new("straight-line-ties", [Flaw::Tie(Tie::StraightLine)]),
        Mistake::new("smallest-wins-ties", [Flaw::Tie(Tie::LeastNumber)]),
        Mistake::new("smallest-first", [Flaw::SmallestFirst]),
        Mistake::new("straight-line-choice", [straight]).also_with([stops]),
        Mistake::new("topmost-first", [ignored])
            .also_with([stops])
            .or([Tie::ColumnFirst, Tie::Last].map(|order| [ignored, Flaw::Tie(order)])),
    ]
}

fn on_the_way() -> Vec<Mistake<Flaw>> {
    let not_found = [0, -1].map(WalledOff::Distance);
    vec![
        Mistake::new("straight-line-time", [Flaw::StraightLineTime]),
        Mistake::new("swims-through-bigger", [Flaw::Passage(Passage::Everywhere)]),
        Mistake::new("equal-is-wall", [Flaw::Passage(Passage::EqualIsWall)]),
        Mistake::new("missing-direction", Dir::ALL.map(Flaw::NeverGoes)),
        Mistake::new("never-moves", [Flaw::NeverMoves]),
        Mistake::new("eats-walled-off-food", not_found.map(Flaw::WalledOff)),
        Mistake::new(
            "no-answer-without-food",
            [Flaw::WalledOff(WalledOff::NoAnswer)],
        ),
    ]
}

fn in_the_meal() -> Vec<Mistake<Flaw>> {
    use Flaw::{CountsSizes, GrowsPastSize, OnGrowth};
    vec![
        Mistake::new("eats-equal", [Flaw::EatsEqual]),
        Mistake::new("size-six-is-no-fish", [Flaw::SixIsNoFood]),
        Mistake::new("count-not-reset", [OnGrowth(Count::Stays)]),
        Mistake::new("grows-by-fish-size", [CountsSizes])
            .also_with([GrowsPastSize])
            .or([[CountsSizes, GrowsPastSize, OnGrowth(Count::KeepsSurplus)]]),
        Mistake::new("grows-during-search", orders().map(Flaw::GrowsDuringSearch)),
    ]
}
