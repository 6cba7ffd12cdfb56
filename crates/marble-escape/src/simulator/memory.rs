//! A faulty program's visited set.

use std::collections::HashSet;

use coach::setting;
use gridcore::Pos;

use crate::{
    Marbles,
    mistakes::{Flaw, Moment, Visited},
};

pub(super) struct Memory {
    /// Without a flaw, `queued` is all there is.
    flaw: Option<Visited>,
    moment: Option<Moment>,
    /// A pair that comes a second time can lead nowhere new, whatever the program has recorded.
    /// Only in a program that records nothing does it come with its number of tilts.
    queued: HashSet<(Marbles, usize)>,
    reds: HashSet<Pos>,
    blues: HashSet<Pos>,
}

impl Memory {
    pub(super) fn new(flaws: &[Flaw], start: Marbles) -> Self {
        let flaw = setting!(flaws, Flaw::Visited);
        let moment = match flaw {
            Some(Visited::RedOnly(moment) | Visited::EachApart(moment)) => Some(moment),
            _ => None,
        };
        let mut memory = Self {
            flaw,
            moment,
            queued: HashSet::from([(start, 0)]),
            reds: HashSet::new(),
            blues: HashSet::new(),
        };
        if moment == Some(Moment::Entering) {
            memory.record(start);
        }
        memory
    }

    /// Whether a position enters the queue, after so many `tilts`.
    pub(super) fn lets_in(&mut self, pair: Marbles, tilts: usize) -> bool {
        let is_known = match self.flaw {
            None => false,
            Some(Visited::Nothing) => return self.queued.insert((pair, tilts)),
            Some(Visited::RedOnly(_)) => self.reds.contains(&pair.red),
            Some(_) => self.reds.contains(&pair.red) && self.blues.contains(&pair.blue),
        };
        if !is_known && self.moment.is_some_and(|it| it != Moment::Leaving) {
            self.record(pair);
        }
        !is_known && self.queued.insert((pair, 0))
    }

    /// Notes that a position leaves the queue.
    pub(super) fn leaves(&mut self, pair: Marbles) {
        if self.moment == Some(Moment::Leaving) {
            self.record(pair);
        }
    }

    fn record(&mut self, pair: Marbles) {
        self.reds.insert(pair.red);
        self.blues.insert(pair.blue);
    }
}
