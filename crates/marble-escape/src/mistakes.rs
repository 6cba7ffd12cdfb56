//! The rules a second time, plainly and slowly, with a switch for each known mistake.

mod catalogue;
mod parting;
mod seen;

use coach::mistakes::{Mistake, Parting, Simulate};
use gridcore::{Dir, Pos, Terrain};

use self::seen::{Marks, Memory, Seen};
use crate::{Case, MarbleEscape, Marbles};

/// A decision made differently. Where none is given, the rules hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Rolling(Rolling),
    /// A tilt is skipped if "red cannot roll".
    Skips(Stuck),
    BothSinkWins,
    BlueSinks(BlueSinks),
    Memory {
        of: Memory,
        marks: Marks,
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

impl Simulate for MarbleEscape {
    type Flaw = Flaw;

    const SEPARATORS: &[&str] = catalogue::SEPARATORS;

    fn mistakes(&self) -> Vec<&'static Mistake<Flaw>> {
        let about_cap = if self.cap().is_some() {
            &catalogue::CAP_MISTAKES[..]
        } else {
            &[]
        };
        catalogue::MISTAKES.iter().chain(about_cap).collect()
    }

    fn simulate(&self, case: &Case, flaws: &[Flaw]) -> i64 {
        let search = Program {
            case,
            flaws,
            cap: self.cap(),
        }
        .search();
        self.number(
            search
                .last
                .filter(|_| search.has_won)
                .map(|last| last.tilts),
        )
    }

    fn parting(&self, case: &Case, flaws: &[Flaw]) -> Parting {
        parting::find(&Program {
            case,
            flaws,
            cap: self.cap(),
        })
    }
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
    /// The tilt that ended the search, if one did.
    last: Option<Node>,
    has_won: bool,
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

    fn search(&self) -> Search {
        let (hole, start) = (self.case.hole, self.case.start);
        let order = self.flaws.iter().find_map(|flaw| {
            if let Flaw::Order(order) = flaw {
                Some(*order)
            } else {
                None
            }
        });
        let plays_on = self.has(Flaw::BlueSinks(BlueSinks::IsGone))
            || self.has(Flaw::BlueSinks(BlueSinks::RollsOutAgain));
        let mut seen = Seen::new(self.flaws, start);
        let mut queue = vec![Node {
            marbles: start,
            tilts: 0,
            from: None,
        }];
        let mut place = 0;
        while let Some(&Node {
            marbles: before,
            tilts,
            ..
        }) = queue.get(place).filter(|node| self.allows(node.tilts + 1))
        {
            seen.leaves(before);
            for dir in order
                .unwrap_or(Dir::ALL)
                .into_iter()
                .filter(|&dir| !self.skips(before, dir))
            {
                let node = Node {
                    marbles: self.tilt(before, dir),
                    tilts: tilts + 1,
                    from: Some((place, dir)),
                };
                let red_drops = node.marbles.red == hole;
                let blue_drops = node.marbles.blue == hole && !self.is_gone(before.blue);
                let has_won = red_drops && (!blue_drops || self.has(Flaw::BothSinkWins));
                if has_won || blue_drops && self.has(Flaw::BlueSinks(BlueSinks::EndsSearch)) {
                    return Search {
                        queue,
                        last: Some(node),
                        has_won,
                    };
                }
                if !red_drops && (!blue_drops || plays_on) && seen.lets_in(node.marbles) {
                    queue.push(node);
                }
            }
            place += 1;
        }
        Search {
            queue,
            last: None,
            has_won: false,
        }
    }

    fn allows(&self, tilts: usize) -> bool {
        let most = |cap: usize| {
            let (more, fewer) = (
                self.has(Flaw::Cap(Cap::OneMore)),
                self.has(Flaw::Cap(Cap::OneFewer)),
            );
            cap.saturating_add(more.into()).saturating_sub(fewer.into())
        };
        self.has(Flaw::Cap(Cap::Missing)) || self.cap.is_none_or(|cap| tilts <= most(cap))
    }

    fn skips(&self, from: Marbles, dir: Dir) -> bool {
        let ahead = self.ahead(from.red, dir);
        self.has(Flaw::Skips(Stuck::WallAhead)) && ahead.is_none()
            || self.has(Flaw::Skips(Stuck::WallOrBlueAhead))
                && ahead.is_none_or(|pos| pos == from.blue)
            || self.has(Flaw::Skips(Stuck::EndsWhereItWas)) && self.tilt(from, dir).red == from.red
            || self.has(Flaw::Skips(Stuck::NeitherMoves)) && self.tilt(from, dir) == from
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
}
