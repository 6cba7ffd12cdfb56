//! The rules a second time, plainly and slowly, with a switch for each flaw.

mod memory;
mod rolling;

use coach::setting;
use gridcore::{Dir, Pos};

use self::memory::Memory;
use super::flaws::{BlueSinks, Cap, First, Flaw, NoWay, Oblong, Stuck};
use crate::input::{Case, Marbles};

/// A position in the queue, and how the search got there.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub(crate) marbles: Marbles,
    pub(crate) tilts: usize,
    /// The place in the queue of the position before, and the tilt from it.
    pub(crate) from: Option<(usize, Dir)>,
}

#[derive(Clone, Copy)]
pub(crate) enum End {
    Wins(Node),
    /// It stops at a tilt that sinks blue.
    GivesUp(Node),
    AtTheCap,
    QueueIsEmpty,
    Crashes,
}

pub(crate) struct Program<'a> {
    pub(crate) case: &'a Case,
    pub(crate) flaws: &'a [Flaw],
    /// The right cap.
    pub(crate) cap: Option<usize>,
}

impl Program<'_> {
    pub(crate) fn has(&self, flaw: Flaw) -> bool {
        self.flaws.contains(&flaw)
    }

    /// The program's answer, if it gives one: a number of tilts, or that there is no way.
    pub(crate) fn tilts_to_win(&self) -> Option<Option<usize>> {
        match (
            self.search(&mut Vec::new()),
            setting!(self.flaws, Flaw::NoWay),
        ) {
            (End::Wins(node), _) => Some(Some(
                node.tilts - usize::from(self.has(Flaw::CountsOneLess)),
            )),
            (End::Crashes, _) | (End::QueueIsEmpty, Some(_)) => None,
            (End::AtTheCap, Some(NoWay::Always)) => None,
            _ => Some(None),
        }
    }

    /// A breadth-first search. Nothing is removed from the `queue`, so that ways can be traced back.
    pub(crate) fn search(&self, queue: &mut Vec<Node>) -> End {
        let start = self.case.start;
        let directions = setting!(self.flaws, Flaw::Order).unwrap_or(Dir::ALL);
        let blue_sinks = setting!(self.flaws, Flaw::BlueSinks);
        let cap = setting!(self.flaws, Flaw::Cap);
        let mut memory = Memory::new(self.flaws, self.case);
        queue.push(Node {
            marbles: start,
            tilts: 0,
            from: None,
        });
        if self.crashes_at(start) {
            return End::Crashes;
        }
        let mut place = 0;
        while let Some(&before) = queue.get(place) {
            let is_past_cap = !self.allows(before.tilts + 1);
            if is_past_cap && !matches!(cap, Some(Cap::AfterPosition | Cap::AfterTilt)) {
                return End::AtTheCap;
            }
            memory.leaves(before.marbles);
            for dir in directions {
                let is_no_turn = before
                    .from
                    .is_some_and(|it| [dir, dir.opposite()].contains(&it.1));
                if self.skips(before.marbles, dir) || (is_no_turn && self.has(Flaw::OnlyTurns)) {
                    continue;
                }
                let after = self.tilt(before.marbles, dir);
                let node = Node {
                    marbles: after,
                    tilts: before.tilts + 1,
                    from: Some((place, dir)),
                };
                let red_drops = self.drops(after.red, dir);
                let blue_drops = self.drops(after.blue, dir) && !self.is_gone(before.marbles.blue);
                if red_drops && (!blue_drops || self.wins_if_both_drop(before.marbles)) {
                    return End::Wins(node);
                }
                if blue_drops && blue_sinks == Some(BlueSinks::EndsSearch) {
                    return End::GivesUp(node);
                }
                if red_drops || (blue_drops && blue_sinks.is_none()) {
                    continue;
                }
                if self.crashes_at(after) {
                    return End::Crashes;
                }
                if is_past_cap && cap == Some(Cap::AfterTilt) {
                    break;
                }
                if memory.lets_in(after, node.tilts, dir) {
                    queue.push(node);
                }
            }
            if is_past_cap {
                return End::AtTheCap;
            }
            place += 1;
        }
        End::QueueIsEmpty
    }

    /// Whether the program lets a sequence have so many tilts.
    pub(crate) fn allows(&self, tilts: usize) -> bool {
        let Some(cap) = self.cap else { return true };
        match setting!(self.flaws, Flaw::Cap) {
            Some(Cap::Missing) => true,
            Some(Cap::OneMore) => tilts <= cap.saturating_add(1),
            Some(Cap::OneFewer) => tilts < cap,
            _ => tilts <= cap,
        }
    }

    pub(crate) fn skips(&self, from: Marbles, dir: Dir) -> bool {
        let ahead = || self.ahead(from.red, dir);
        self.flaws.iter().any(|&flaw| match flaw {
            Flaw::NeverTilts(missing) => dir == missing,
            Flaw::Skips(Stuck::WallAhead) => ahead().is_none(),
            Flaw::Skips(Stuck::WallOrBlueAhead) => ahead().is_none_or(|pos| pos == from.blue),
            Flaw::Skips(Stuck::EndsWhereItWas) => self.tilt(from, dir).red == from.red,
            Flaw::Skips(Stuck::NeitherMoves) => self.tilt(from, dir) == from,
            _ => false,
        })
    }

    fn wins_if_both_drop(&self, from: Marbles) -> bool {
        let is_red_first = from.red.manhattan(self.case.hole) < from.blue.manhattan(self.case.hole);
        let first = if is_red_first {
            First::Red
        } else {
            First::Blue
        };
        self.has(Flaw::BothSinkWins(First::Either)) || self.has(Flaw::BothSinkWins(first))
    }

    fn crashes_at(&self, marbles: Marbles) -> bool {
        let (rows, cols) = (self.case.board.rows(), self.case.board.cols());
        let is_outside = |pos: Pos| pos.col() >= rows || pos.row() >= cols;
        match setting!(self.flaws, Flaw::Oblong) {
            Some(Oblong::Crashes) => rows != cols,
            Some(Oblong::CrashesOutsideTable) => {
                is_outside(marbles.red) || is_outside(marbles.blue)
            }
            _ => false,
        }
    }
}
