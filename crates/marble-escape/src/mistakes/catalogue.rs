//! The known mistakes. A witness, the case that exposes one, is on one line, with a word for each
//! row. It works in each sibling problem: even in 13459, which tells only whether there is a way.

use coach::mistakes::{Mistake, orders};
use itertools::iproduct;

use super::flaws::{BlueSinks, Cap, Flaw, Key, Moment, Rolling, Stuck};

const PAIR: &str =
    "A position is the pair of cells: red's cell may come again with blue elsewhere.";
const BLOCKING: &str = "Both marbles roll until neither can move, and one stops behind the other.";
const BLUE: &str = "If blue drops, that sequence fails, and the search goes on with the others.";
const TEN: &str = "Up to 10 tilts are allowed, and no more.";

pub(super) static MISTAKES: [Mistake<Flaw>; 8] = [
    Mistake {
        id: "both-sink-wins",
        does: "counts a tilt that sinks both marbles as a win",
        rule: "Red must drop in a tilt in which blue does not.",
        fix: "Roll both marbles to the end, and test blue first. A marble in the hole blocks nothing.",
        witness: "3 5 ##### #ORB# #####",
        family: || vec![vec![Flaw::BothSinkWins]],
    },
    Mistake {
        id: "remembers-red-only",
        does: "marks positions as visited by red's cell alone",
        rule: PAIR,
        fix: "Mark the pair: visited[red_row][red_col][blue_row][blue_col].",
        witness: "4 6 ###### #.RBO# ##...# ######",
        family: || with_visited_set(Key::RedOnly),
    },
    Mistake {
        id: "remembers-marbles-separately",
        does: "has a table for each marble, and skips a position when both cells are marked",
        rule: PAIR,
        fix: "Use one table for the pair: visited[red_row][red_col][blue_row][blue_col].",
        witness: "4 7 ####### #....## #.#BRO# #######",
        family: || with_visited_set(Key::EachApart),
    },
    Mistake {
        id: "red-always-rolls-first",
        does: "always rolls red first, so that blue's old cell stops it",
        rule: BLOCKING,
        fix: "Roll each marble as if it were alone. If both end on one floor cell, step back the one that rolled further.",
        witness: "4 6 ###### #..BR# #..O.# ######",
        family: || vec![vec![Flaw::Rolling(Rolling::RedFirst)]],
    },
    Mistake {
        id: "skips-blue-only-tilts",
        does: "skips a tilt in which red cannot roll, though blue can",
        rule: "A tilt that moves only blue counts like any other, and may be needed.",
        fix: "Try all four tilts from every position. The table of visited pairs drops those that change nothing.",
        witness: "4 5 ##### ##..# #RBO# #####",
        family: || {
            [
                Stuck::WallAhead,
                Stuck::WallOrBlueAhead,
                Stuck::EndsWhereItWas,
            ]
            .map(|stuck| vec![Flaw::Skips(stuck)])
            .into()
        },
    },
    Mistake {
        id: "blue-sink-ends-search",
        does: "gives up as soon as any tilt sinks blue",
        rule: BLUE,
        fix: "When blue drops, go on to the next direction: `continue`, not `return`.",
        witness: "4 5 ##### #R..# #.OB# #####",
        family: || {
            orders()
                .map(|order| vec![Flaw::BlueSinks(BlueSinks::EndsSearch), Flaw::Order(order)])
                .collect()
        },
    },
    Mistake {
        id: "plays-on-after-blue-sinks",
        does: "rejects a tilt that sinks both, but lets red win after blue has gone",
        rule: BLUE,
        fix: "Whenever blue drops, with red or alone, do not put the position in the queue.",
        witness: "4 5 ##### #R..# #BO.# #####",
        family: || {
            [BlueSinks::IsGone, BlueSinks::RollsOutAgain]
                .map(|then| vec![Flaw::BlueSinks(then)])
                .into()
        },
    },
    Mistake {
        id: "marbles-overlap",
        does: "lets both marbles end on one cell",
        rule: BLOCKING,
        fix: "If both end on one floor cell, step back the one that rolled further.",
        witness: "4 5 ##### #..O# #BR.# #####",
        family: || vec![vec![Flaw::Rolling(Rolling::ThroughEachOther)]],
    },
];

/// These cannot be made in 15653.
pub(super) static CAP_MISTAKES: [Mistake<Flaw>; 3] = [
    Mistake {
        id: "allows-eleven",
        does: "allows an eleventh tilt",
        rule: TEN,
        fix: "Do not tilt from a position that already took 10: test count >= 10, not count > 10.",
        witness: "5 7 ####### #.R#.## #..B..# #O....# #######",
        family: || vec![vec![Flaw::Cap(Cap::OneMore)]],
    },
    Mistake {
        id: "stops-at-nine",
        does: "allows only nine tilts",
        rule: TEN,
        fix: "A position that took 9 tilts may still be tilted. Check whether your count starts at 0 or 1.",
        witness: "7 5 ##### #.BO# ##..# #..## #..R# #.#.# #####",
        family: || vec![vec![Flaw::Cap(Cap::OneFewer)]],
    },
    Mistake {
        id: "no-tilt-limit",
        does: "has no limit on the tilts",
        rule: TEN,
        fix: "Do not tilt from a position that already took 10 tilts.",
        witness: "5 7 ####### #R...B# #.#O.## #....## #######",
        family: || vec![vec![Flaw::Cap(Cap::Missing)]],
    },
];

/// The first two tell `skips-blue-only-tilts` from `remembers-red-only`. The last needs 20 tilts,
/// which tells no cap from a high one.
pub(super) const SEPARATORS: &[&str] = &[
    "5 4 #### #.O# #R.# #.B# ####",
    "5 5 ##### #O..# #..B# #.R.# #####",
    "10 10 ########## ##...B#.## ###....### ##...#..## #O.#..#..# \
     ###..##### ##..#.R.## #....##..# ####....## ##########",
];

/// Every way to keep a visited set of `key`.
fn with_visited_set(key: Key) -> Vec<Vec<Flaw>> {
    let habits = [
        (Moment::Entering, None),
        (Moment::EnteringButNotStart, None),
        (
            Moment::EnteringButNotStart,
            Some(Flaw::Skips(Stuck::NeitherMoves)),
        ),
        (Moment::Leaving, None),
    ];
    iproduct!(habits, orders())
        .map(|((moment, skips), order)| {
            [Flaw::Visited { key, moment }, Flaw::Order(order)]
                .into_iter()
                .chain(skips)
                .collect()
        })
        .collect()
}
