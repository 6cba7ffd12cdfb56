//! A program's visited set.

use std::collections::HashSet;

use gridcore::Pos;

use super::flaws::{Flaw, Key, Moment};
use crate::Marbles;

pub(super) struct Visited {
    /// Without a flaw, `queued` is all there is.
    flaw: Option<(Key, Moment)>,
    /// A pair that comes a second time can lead nowhere new, whatever the program has recorded.
    queued: HashSet<Marbles>,
    reds: HashSet<Pos>,
    blues: HashSet<Pos>,
}

impl Visited {
    pub(super) fn new(flaws: &[Flaw], start: Marbles) -> Self {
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
    pub(super) fn lets_in(&mut self, pair: Marbles) -> bool {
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
    pub(super) fn leaves(&mut self, pair: Marbles) {
        if let Some((_, Moment::Leaving)) = self.flaw {
            self.record(pair);
        }
    }

    fn record(&mut self, pair: Marbles) {
        self.reds.insert(pair.red);
        self.blues.insert(pair.blue);
    }
}
