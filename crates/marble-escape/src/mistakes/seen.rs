//! A program's table of the positions that it has seen.

use std::collections::HashSet;

use gridcore::Pos;

use super::Flaw;
use crate::Marbles;

/// What is marked as seen, if not the pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Memory {
    RedOnly,
    EachApart,
}

/// When a position is marked as seen: as it enters the queue, or as it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Marks {
    Entering,
    EnteringButNotStart,
    Leaving,
}

pub(super) struct Seen {
    /// Without a flaw, `queued` is all there is.
    flaw: Option<(Memory, Marks)>,
    /// A pair that comes a second time can lead nowhere new, whatever the program has marked.
    queued: HashSet<Marbles>,
    reds: HashSet<Pos>,
    blues: HashSet<Pos>,
}

impl Seen {
    pub(super) fn new(flaws: &[Flaw], start: Marbles) -> Self {
        let flaw = flaws.iter().find_map(|flaw| match *flaw {
            Flaw::Memory { of, marks } => Some((of, marks)),
            _ => None,
        });
        let [reds, blues] = Default::default();
        let mut seen = Self {
            flaw,
            queued: HashSet::from([start]),
            reds,
            blues,
        };
        if let Some((_, Marks::Entering)) = flaw {
            seen.mark(start);
        }
        seen
    }

    /// Whether a position enters the queue.
    pub(super) fn lets_in(&mut self, pair: Marbles) -> bool {
        if let Some((memory, marks)) = self.flaw {
            let is_blue_marked = memory == Memory::RedOnly || self.blues.contains(&pair.blue);
            if self.reds.contains(&pair.red) && is_blue_marked {
                return false;
            }
            if marks != Marks::Leaving {
                self.mark(pair);
            }
        }
        self.queued.insert(pair)
    }

    /// Notes that a position leaves the queue.
    pub(super) fn leaves(&mut self, pair: Marbles) {
        if let Some((_, Marks::Leaving)) = self.flaw {
            self.mark(pair);
        }
    }

    fn mark(&mut self, pair: Marbles) {
        self.reds.insert(pair.red);
        self.blues.insert(pair.blue);
    }
}
