//! The rules a second time, plainly and slowly, with a switch for each known mistake.

use std::collections::HashSet;

use coach::{
    mistakes::{Divergence, Mistake, Simulate, gives_up_at, orders},
    text,
    words::Text,
};
use gridcore::{Dir, Pos, Terrain};
use itertools::iproduct;

use crate::{
    Case, MarbleEscape, Marbles,
    solve::Tilt,
    story::{self, at_rest, direction, letters, rolling, scenes},
};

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

impl Simulate for MarbleEscape {
    type Flaw = Flaw;

    /// The first two tell `skips-blue-only-tilts` from `remembers-red-only`. The last needs 20 tilts,
    /// which tells no cap from a high one.
    const SEPARATORS: &[&str] = &[
        "5 4 #### #.O# #R.# #.B# ####",
        "5 5 ##### #O..# #..B# #.R.# #####",
        "10 10 ########## ##...B#.## ###....### ##...#..## #O.#..#..# \
     ###..##### ##..#.R.## #....##..# ####....## ##########",
    ];

    /// Each witness works in every sibling: even in 13459, which tells only whether there is a way.
    fn mistakes(&self) -> Vec<Mistake<Flaw>> {
        let stuck = [
            Stuck::WallAhead,
            Stuck::WallOrBlueAhead,
            Stuck::EndsWhereItWas,
        ];
        let mut mistakes = vec![
            Mistake::new(
                "both-sink-wins",
                "both-drop-red-first",
                "3 5 ##### #ORB# #####",
                [[Flaw::BothSinkWins]],
            ),
            Mistake::new(
                "remembers-red-only",
                "red-comes-back",
                "4 6 ###### #.RBO# ##...# ######",
                with_visited_set(Key::RedOnly),
            ),
            Mistake::new(
                "remembers-marbles-separately",
                "red-comes-back",
                "4 7 ####### #....## #.#BRO# #######",
                with_visited_set(Key::EachApart),
            ),
            Mistake::new(
                "red-always-rolls-first",
                "front-rolls-first",
                "4 6 ###### #..BR# #..O.# ######",
                [[Flaw::Rolling(Rolling::RedFirst)]],
            ),
            Mistake::new(
                "skips-blue-only-tilts",
                "only-blue-moves",
                "4 5 ##### ##..# #RBO# #####",
                stuck.map(|stuck| [Flaw::Skips(stuck)]),
            ),
            Mistake::new(
                "blue-sink-ends-search",
                "blue-drops-on-another-line",
                "4 5 ##### #R..# #.OB# #####",
                orders().map(|order| [Flaw::BlueSinks(BlueSinks::EndsSearch), Flaw::Order(order)]),
            ),
            Mistake::new(
                "plays-on-after-blue-sinks",
                "blue-drops-first",
                "4 5 ##### #R..# #BO.# #####",
                [BlueSinks::IsGone, BlueSinks::RollsOutAgain].map(|then| [Flaw::BlueSinks(then)]),
            ),
            Mistake::new(
                "marbles-overlap",
                "one-stops-the-other",
                "4 5 ##### #..O# #BR.# #####",
                [[Flaw::Rolling(Rolling::ThroughEachOther)]],
            ),
        ];
        if self.cap().is_some() {
            mistakes.extend([
                Mistake::new(
                    "allows-eleven",
                    "eleven-tilts",
                    "5 7 ####### #.R#.## #..B..# #O....# #######",
                    [[Flaw::Cap(Cap::OneMore)]],
                ),
                Mistake::new(
                    "stops-at-nine",
                    "ten-tilts",
                    "7 5 ##### #.BO# ##..# #..## #..R# #.#.# #####",
                    [[Flaw::Cap(Cap::OneFewer)]],
                ),
                Mistake::new(
                    "no-tilt-limit",
                    "eleven-tilts",
                    "5 7 ####### #R...B# #.#O.## #....## #######",
                    [[Flaw::Cap(Cap::Missing)]],
                ),
            ]);
        }
        mistakes
    }

    fn simulate(&self, case: &Case, flaws: &[Flaw]) -> i64 {
        let cap = self.cap();
        self.printed(Program { case, flaws, cap }.search().tilts_to_win())
    }

    /// Two searches may find different sequences and both be right, so their tilts cannot just be
    /// compared. A search that wins too soon, or gives up, does so on its *own* way. One that wins
    /// late or never has lost the *story's* way somewhere.
    fn divergence(&self, case: &Case, flaws: &[Flaw]) -> Option<Divergence> {
        let cap = self.cap();
        let faulty = Program { case, flaws, cap };
        let found = faulty.search();
        let best = story::search(case, cap).ok()?;
        match found.end {
            End::Wins(last) if best.as_ref().is_none_or(|best| last.tilts < best.len()) => {
                faulty.broken_rule(&found.way_to(last))
            }
            End::GivesUp(last) => faulty.broken_rule(&found.way_to(last)),
            _ => faulty.lost_way(&found, &best?),
        }
    }
}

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

/// A position in the queue, and how the search got there.
#[derive(Clone, Copy)]
struct Node {
    marbles: Marbles,
    tilts: usize,
    /// The place in the queue of the position before, and the tilt from it.
    from: Option<(usize, Dir)>,
}

struct Search {
    queue: Vec<Node>,
    end: End,
}

#[derive(Clone, Copy)]
enum End {
    Wins(Node),
    /// It stops at a tilt that sinks blue.
    GivesUp(Node),
    /// It has tried all that it may.
    Exhausted,
}

impl Search {
    fn tilts_to_win(&self) -> Option<usize> {
        match self.end {
            End::Wins(node) => Some(node.tilts),
            End::GivesUp(_) | End::Exhausted => None,
        }
    }

    /// The tilts by which it came to `last`.
    fn way_to(&self, last: Node) -> Vec<Tilt> {
        let mut way = Vec::new();
        let mut node = last;
        while let Some((place, dir)) = node.from {
            let parent = self.queue[place];
            way.push(Tilt {
                dir,
                before: parent.marbles,
                after: node.marbles,
            });
            node = parent;
        }
        way.reverse();
        way
    }
}

struct Program<'a> {
    case: &'a Case,
    flaws: &'a [Flaw],
    /// The right cap.
    cap: Option<usize>,
}

impl Program<'_> {
    fn has(&self, flaw: Flaw) -> bool {
        self.flaws.contains(&flaw)
    }

    /// A breadth-first search. Nothing is removed from the queue, so that ways can be traced back.
    fn search(&self) -> Search {
        let directions = self.directions();
        let plays_on = self.has(Flaw::BlueSinks(BlueSinks::IsGone))
            || self.has(Flaw::BlueSinks(BlueSinks::RollsOutAgain));
        let mut visited = Visited::new(self.flaws, self.case.start);
        let mut queue = vec![Node {
            marbles: self.case.start,
            tilts: 0,
            from: None,
        }];
        let mut place = 0;
        while place < queue.len() && self.allows(queue[place].tilts + 1) {
            let before = queue[place];
            visited.leaves(before.marbles);
            for dir in directions {
                if self.skips(before.marbles, dir) {
                    continue;
                }
                let after = self.tilt(before.marbles, dir);
                let node = Node {
                    marbles: after,
                    tilts: before.tilts + 1,
                    from: Some((place, dir)),
                };
                let red_drops = after.red == self.case.hole;
                let blue_drops = after.blue == self.case.hole && !self.is_gone(before.marbles.blue);
                if red_drops && (!blue_drops || self.has(Flaw::BothSinkWins)) {
                    let end = End::Wins(node);
                    return Search { queue, end };
                }
                if blue_drops && self.has(Flaw::BlueSinks(BlueSinks::EndsSearch)) {
                    let end = End::GivesUp(node);
                    return Search { queue, end };
                }
                if !red_drops && (!blue_drops || plays_on) && visited.lets_in(after) {
                    queue.push(node);
                }
            }
            place += 1;
        }
        let end = End::Exhausted;
        Search { queue, end }
    }

    fn directions(&self) -> [Dir; 4] {
        let order = self.flaws.iter().find_map(|flaw| match *flaw {
            Flaw::Order(order) => Some(order),
            _ => None,
        });
        order.unwrap_or(Dir::ALL)
    }

    /// Whether the program lets a sequence have so many tilts.
    fn allows(&self, tilts: usize) -> bool {
        let Some(cap) = self.cap else { return true };
        if self.has(Flaw::Cap(Cap::Missing)) {
            true
        } else if self.has(Flaw::Cap(Cap::OneMore)) {
            tilts <= cap.saturating_add(1)
        } else if self.has(Flaw::Cap(Cap::OneFewer)) {
            tilts < cap
        } else {
            tilts <= cap
        }
    }

    fn skips(&self, from: Marbles, dir: Dir) -> bool {
        let ahead = self.ahead(from.red, dir);
        self.flaws.iter().any(|flaw| match flaw {
            Flaw::Skips(Stuck::WallAhead) => ahead.is_none(),
            Flaw::Skips(Stuck::WallOrBlueAhead) => ahead.is_none_or(|pos| pos == from.blue),
            Flaw::Skips(Stuck::EndsWhereItWas) => self.tilt(from, dir).red == from.red,
            Flaw::Skips(Stuck::NeitherMoves) => self.tilt(from, dir) == from,
            _ => false,
        })
    }

    /// Rolls red, then blue, and then red again, in case blue was in its way.
    fn tilt(&self, Marbles { mut red, mut blue }: Marbles, dir: Dir) -> Marbles {
        red = self.roll(red, dir, blue);
        if !self.is_gone(blue) {
            blue = self.roll(blue, dir, red);
        }
        if red != self.case.hole && !self.has(Flaw::Rolling(Rolling::RedFirst)) {
            red = self.roll(red, dir, blue);
        }
        Marbles { red, blue }
    }

    fn roll(&self, mut marble: Pos, dir: Dir, other: Pos) -> Pos {
        while let Some(next) = self.ahead(marble, dir) {
            if next == self.case.hole {
                return next;
            }
            if next == other && !self.has(Flaw::Rolling(Rolling::ThroughEachOther)) {
                break;
            }
            marble = next;
        }
        marble
    }

    fn ahead(&self, marble: Pos, dir: Dir) -> Option<Pos> {
        self.case
            .board
            .step(marble, dir)
            .filter(|&next| self.case.board[next] != Terrain::Wall)
    }

    fn is_gone(&self, blue: Pos) -> bool {
        blue == self.case.hole && !self.has(Flaw::BlueSinks(BlueSinks::RollsOutAgain))
    }

    /// The first tilt of this program's own `way` at which it breaks a rule.
    fn broken_rule(&self, way: &[Tilt]) -> Option<Divergence> {
        let case = self.case;
        let rules = Program {
            flaws: &[],
            ..*self
        };
        way.iter().enumerate().find_map(|(index, tilt)| {
            let truth = rules.tilt(tilt.before, tilt.dir);
            let mut right = rolling(
                case,
                &Tilt {
                    after: truth,
                    ..*tilt
                },
            );
            let mut wrong = rolling(case, tilt);
            let what = if !rules.allows(index + 1) {
                right = at_rest(tilt.before);
                text!("run-passes-the-cap")
            } else if truth != tilt.after {
                misplaces(tilt.dir, tilt.after, truth)
            } else if truth.blue != case.hole {
                return None;
            } else if self.has(Flaw::BlueSinks(BlueSinks::EndsSearch)) {
                wrong.marks = vec![gives_up_at(case.hole)];
                text!("run-gives-up", dir = direction(tilt.dir))
            } else {
                text!("run-ignores-blue", dir = direction(tilt.dir))
            };
            Some(Divergence {
                step: index + 1,
                text: text!(
                    "on-its-own-way",
                    letters = letters(way),
                    step = index + 1,
                    what
                ),
                own_steps: scenes(case, &way[..index]),
                right: vec![right],
                wrong: vec![wrong],
            })
        })
    }

    /// The first tilt of the right `way` whose result the search did not keep.
    fn lost_way(&self, found: &Search, way: &[Tilt]) -> Option<Divergence> {
        let is_kept = |&(tilt, step): &(&Tilt, usize)| {
            found
                .queue
                .iter()
                .any(|node| node.marbles == tilt.after && node.tilts == step)
        };
        let (tilt, step) = way.iter().zip(1..).find(|it| !is_kept(it))?;
        let &Tilt { dir, before, after } = tilt;
        let result = self.tilt(before, dir);
        let mut wrong = at_rest(before);
        wrong.marks.push(gives_up_at(before.red));
        let what = if !self.allows(step) {
            text!("run-stops-early", tilts = step - 1)
        } else if self.skips(before, dir) {
            text!("run-skips", dir = direction(dir), red = before.red)
        } else if result != after {
            wrong = rolling(
                self.case,
                &Tilt {
                    after: result,
                    ..*tilt
                },
            );
            misplaces(dir, result, after)
        } else {
            text!(
                "run-has-seen-it",
                dir = direction(dir),
                red = after.red,
                blue = after.blue
            )
        };
        Some(Divergence {
            step,
            text: text!("on-the-right-way", step, what),
            own_steps: Vec::new(),
            right: vec![rolling(self.case, tilt)],
            wrong: vec![wrong],
        })
    }
}

fn misplaces(dir: Dir, Marbles { red, blue }: Marbles, truth: Marbles) -> Text {
    text!(
        "run-misplaces",
        dir = direction(dir),
        red,
        blue,
        true_red = truth.red,
        true_blue = truth.blue
    )
}

/// A program's visited set.
struct Visited {
    /// Without a flaw, `queued` is all there is.
    flaw: Option<(Key, Moment)>,
    /// A pair that comes a second time can lead nowhere new, whatever the program has recorded.
    queued: HashSet<Marbles>,
    reds: HashSet<Pos>,
    blues: HashSet<Pos>,
}

impl Visited {
    fn new(flaws: &[Flaw], start: Marbles) -> Self {
        let flaw = flaws.iter().find_map(|flaw| match *flaw {
            Flaw::Visited { key, moment } => Some((key, moment)),
            _ => None,
        });
        let mut visited = Self {
            flaw,
            queued: HashSet::from([start]),
            reds: HashSet::new(),
            blues: HashSet::new(),
        };
        if let Some((_, Moment::Entering)) = flaw {
            visited.record(start);
        }
        visited
    }

    /// Whether a position enters the queue.
    fn lets_in(&mut self, pair: Marbles) -> bool {
        if let Some((key, moment)) = self.flaw {
            let is_blue_known = key == Key::RedOnly || self.blues.contains(&pair.blue);
            if self.reds.contains(&pair.red) && is_blue_known {
                return false;
            }
            if moment != Moment::Leaving {
                self.record(pair);
            }
        }
        self.queued.insert(pair)
    }

    /// Notes that a position leaves the queue.
    fn leaves(&mut self, pair: Marbles) {
        if let Some((_, Moment::Leaving)) = self.flaw {
            self.record(pair);
        }
    }

    fn record(&mut self, pair: Marbles) {
        self.reds.insert(pair.red);
        self.blues.insert(pair.blue);
    }
}
