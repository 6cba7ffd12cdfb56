//! The known mistakes, and the flaws that they are made of.

use coach::mistakes::{Divergence, Mistake, Simulate, orders};
use gridcore::Dir;
use itertools::iproduct;

use crate::{Case, MarbleEscape, Sibling, divergence::divergence, simulator::Program};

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

impl Simulate for MarbleEscape {
    type Flaw = Flaw;

    const CATALOGUE: &str = include_str!("../data/catalogue.txt");

    fn mistakes(&self) -> Vec<Mistake<Flaw>> {
        let mut mistakes = in_a_tilt();
        mistakes.extend(in_the_search());
        if self.problem != Sibling::Possible {
            mistakes.push(Mistake::new("counts-one-less", [Flaw::CountsOneLess]));
        }
        if self.cap().is_some() {
            mistakes.extend(in_the_cap());
        }
        mistakes
    }

    fn simulate(&self, case: &Case, flaws: &[Flaw]) -> Option<i64> {
        let cap = self.cap();
        Some(self.printed(Program { case, flaws, cap }.tilts_to_win()?))
    }

    fn divergence(&self, case: &Case, flaws: &[Flaw]) -> Option<Divergence> {
        let cap = self.cap();
        divergence(&Program { case, flaws, cap })
    }
}

fn in_a_tilt() -> Vec<Mistake<Flaw>> {
    use Meeting::{BlueStepsBack, FrontStepsBack, RedStepsBack};
    let meeting = |id, meeting| Mistake::new(id, [Flaw::Meeting(meeting)]);
    let both = [First::Either, First::Red, First::Blue].map(Flaw::BothSinkWins);
    let plays_on = [BlueSinks::IsGone, BlueSinks::RollsOutAgain].map(Flaw::BlueSinks);
    let steps_back = [FrontStepsBack, BlueStepsBack, RedStepsBack].map(Flaw::Meeting);
    vec![
        Mistake::new("both-sink-wins", both),
        Mistake::new("plays-on-after-blue-sinks", plays_on),
        Mistake::new(
            "rolls-over-the-hole",
            [Rest::WallOrMarble, Rest::Wall].map(Flaw::RollsOverTheHole),
        ),
        meeting("red-always-rolls-first", Meeting::RedRollsFirst),
        meeting("marbles-overlap", Meeting::Overlap),
        Mistake::new("wrong-marble-steps-back", steps_back),
        meeting("rear-stops-short", Meeting::RearStopsShort),
        meeting("ignores-wall-between", Meeting::AcrossWalls),
    ]
}

fn in_the_search() -> Vec<Mistake<Flaw>> {
    use Oblong::{ColumnsEndAtN, Crashes, CrashesOutsideTable};
    let stuck = [
        Stuck::WallAhead,
        Stuck::WallOrBlueAhead,
        Stuck::EndsWhereItWas,
    ];
    let oblong = [CrashesOutsideTable, Crashes, ColumnsEndAtN].map(Flaw::Oblong);
    let no_way = [NoWay::QueueIsEmpty, NoWay::Always].map(Flaw::NoWay);
    let [by_rows, by_columns] =
        [Visited::RowTimesRows, Visited::ColumnTimesColumns].map(Flaw::Visited);
    let gives_up = Flaw::BlueSinks(BlueSinks::EndsSearch);
    vec![
        remembers("remembers-red-only", Visited::RedOnly),
        remembers("remembers-marbles-separately", Visited::EachApart)
            .or(in_each_order(&[&[Flaw::Visited(Visited::EachApartByTilt)]])),
        Mistake::new("cells-share-a-key", []).or(in_each_order(&[&[by_rows], &[by_columns]])),
        Mistake::new("skips-blue-only-tilts", stuck.map(Flaw::Skips)),
        Mistake::new("blue-sink-ends-search", []).or(in_each_order(&[&[gives_up]])),
        Mistake::new("missing-direction", Dir::ALL.map(Flaw::NeverTilts)),
        Mistake::new("mixes-up-n-and-m", oblong),
        Mistake::new("no-answer-without-way", no_way),
    ]
}

fn in_the_cap() -> Vec<Mistake<Flaw>> {
    let [after_position, after_tilt] = [Cap::AfterPosition, Cap::AfterTilt].map(Flaw::Cap);
    let (must_move, forgets) = (
        Flaw::Skips(Stuck::NeitherMoves),
        Flaw::Visited(Visited::Nothing),
    );
    let tested_late = in_each_order(&[
        &[after_position],
        &[after_tilt],
        &[after_tilt, Flaw::OnlyTurns],
        &[after_position, Flaw::OnlyTurns, must_move, forgets],
    ]);
    vec![
        Mistake::new("allows-eleven", [Flaw::Cap(Cap::OneMore)]).or(tested_late),
        Mistake::new("stops-at-nine", [Flaw::Cap(Cap::OneFewer)]),
        Mistake::new("no-tilt-limit", [Flaw::Cap(Cap::Missing)]),
    ]
}

/// A mistake with a member for every way to keep a `visited` set.
fn remembers(id: &'static str, visited: fn(Moment) -> Visited) -> Mistake<Flaw> {
    let [entering, not_start, leaving] = [
        Moment::Entering,
        Moment::EnteringButNotStart,
        Moment::Leaving,
    ]
    .map(|moment| Flaw::Visited(visited(moment)));
    let must_move = Flaw::Skips(Stuck::NeitherMoves);
    let members = in_each_order(&[
        &[entering],
        &[not_start],
        &[not_start, must_move],
        &[leaving],
    ]);
    Mistake::new(id, []).or(members)
}

/// Each of the `members`, with each order of the directions.
fn in_each_order(members: &[&[Flaw]]) -> Vec<Vec<Flaw>> {
    iproduct!(members, orders())
        .map(|(&member, order)| [member, &[Flaw::Order(order)]].concat())
        .collect()
}
