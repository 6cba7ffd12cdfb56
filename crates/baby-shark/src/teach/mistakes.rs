//! The known mistakes, each as the flaws of its members.

use coach::mistakes::{Divergence, Mistake, Simulate, Tie, orders};
use gridcore::Dir;

use super::{
    divergence::divergence,
    flaws::{Count, Flaw, Nearness, Passage, WalledOff},
    simulator::Program,
};
use crate::input::{BabyShark, Case};

impl Simulate for BabyShark {
    type Flaw = Flaw;

    const CATALOGUE: &str = include_str!("../../data/catalogue.txt");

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
