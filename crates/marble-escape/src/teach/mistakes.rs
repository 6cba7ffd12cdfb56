//! The known mistakes, each as the flaws of its members.

use coach::mistakes::{Divergence, Mistake, Simulate, orders};
use gridcore::Dir;
use itertools::iproduct;

use super::{
    divergence::divergence,
    flaws::{BlueSinks, Cap, First, Flaw, Meeting, Moment, NoWay, Oblong, Rest, Stuck, Visited},
    simulator::Program,
};
use crate::{
    input::Case,
    options::{MarbleEscape, Sibling},
};

impl Simulate for MarbleEscape {
    type Flaw = Flaw;

    const CATALOGUE: &str = include_str!("../../data/catalogue.txt");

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
