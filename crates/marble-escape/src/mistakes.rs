//! The rules a second time, plainly and slowly, with a switch for each known mistake.

mod catalogue;
mod divergence;
mod flaws;
mod visited;
mod wording;

use coach::{
    language::Lang,
    mistakes::{Divergence, Mistake, Parting, Simulate, Wording},
};
use gridcore::{Dir, Pos, Terrain};

use self::{
    flaws::{BlueSinks, Cap, Flaw, Rolling, Stuck},
    visited::Visited,
};
use crate::{Case, MarbleEscape, Marbles};

impl Simulate for MarbleEscape {
    type Flaw = Flaw;

    const SEPARATORS: &[&str] = catalogue::SEPARATORS;

    fn mistakes(&self) -> Vec<&'static Mistake<Flaw>> {
        let mut mistakes = Vec::from_iter(&catalogue::MISTAKES);
        if self.cap().is_some() {
            mistakes.extend(&catalogue::CAP_MISTAKES);
        }
        mistakes
    }

    fn wording(&self, mistake: &Mistake<Flaw>, lang: Lang) -> Wording {
        wording::of(mistake, self.cap(), lang)
    }

    fn simulate(&self, case: &Case, flaws: &[Flaw]) -> i64 {
        let search = Program::new(self, case, flaws).search();
        self.number(search.tilts_to_win())
    }

    fn parting(&self, case: &Case, flaws: &[Flaw]) -> Parting {
        divergence::parting(&Program::new(self, case, flaws))
    }

    fn divergence(&self, case: &Case, flaws: &[Flaw], lang: Lang) -> Divergence {
        divergence::find(&Program::new(self, case, flaws), lang)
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
}

struct Program<'a> {
    case: &'a Case,
    flaws: &'a [Flaw],
    /// The right cap.
    cap: Option<usize>,
}

impl<'a> Program<'a> {
    fn new(options: &MarbleEscape, case: &'a Case, flaws: &'a [Flaw]) -> Self {
        let cap = options.cap();
        Self { case, flaws, cap }
    }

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
}
