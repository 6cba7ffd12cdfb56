//! A faulty program's visited set.

use std::collections::HashSet;

use coach::setting;
use gridcore::{Dir, Pos};

use crate::{
    input::{Case, Marbles},
    teach::flaws::{Flaw, Moment, Visited},
};

pub(super) struct Memory<'a> {
    case: &'a Case,
    /// Without a flaw, `queued` is all there is.
    flaw: Option<Visited>,
    moment: Moment,
    /// A pair that comes a second time can lead nowhere new, whatever the program has recorded.
    /// Only in a program that records nothing does it come with its number of tilts.
    queued: HashSet<(Marbles, usize)>,
    recorded: HashSet<Key>,
}

/// An entry of one of the program's tables.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    Red(Pos, Option<Dir>),
    Blue(Pos, Option<Dir>),
    Numbers([usize; 2]),
}

impl<'a> Memory<'a> {
    pub(super) fn new(flaws: &[Flaw], case: &'a Case) -> Self {
        let flaw = setting!(flaws, Flaw::Visited);
        let moment = match flaw {
            Some(Visited::RedOnly(moment) | Visited::EachApart(moment)) => moment,
            _ => Moment::Entering,
        };
        let (queued, recorded) = (HashSet::from([(case.start, 0)]), HashSet::new());
        let mut memory = Self {
            case,
            flaw,
            moment,
            queued,
            recorded,
        };
        if moment == Moment::Entering {
            memory.recorded.extend(memory.keys(case.start, None));
        }
        memory
    }

    /// Whether a position enters the queue, after so many `tilts` of which `last` was the last.
    pub(super) fn lets_in(&mut self, pair: Marbles, tilts: usize, last: Dir) -> bool {
        if self.flaw == Some(Visited::Nothing) {
            return self.queued.insert((pair, tilts));
        }
        let keys = self.keys(pair, Some(last));
        let is_known = !keys.is_empty() && keys.iter().all(|key| self.recorded.contains(key));
        if self.moment != Moment::Leaving {
            self.recorded.extend(keys);
        }
        !is_known && self.queued.insert((pair, 0))
    }

    /// Notes that a position leaves the queue.
    pub(super) fn leaves(&mut self, pair: Marbles) {
        if self.moment == Moment::Leaving {
            self.recorded.extend(self.keys(pair, None));
        }
    }

    /// The program takes a position for visited once it has recorded all of these.
    fn keys(&self, Marbles { red, blue }: Marbles, last: Option<Dir>) -> Vec<Key> {
        let (rows, cols) = (self.case.board.rows(), self.case.board.cols());
        let numbers = |number: &dyn Fn(Pos) -> usize| vec![Key::Numbers([red, blue].map(number))];
        match self.flaw {
            None | Some(Visited::Nothing) => Vec::new(),
            Some(Visited::RedOnly(_)) => vec![Key::Red(red, None)],
            Some(Visited::EachApart(_)) => vec![Key::Red(red, None), Key::Blue(blue, None)],
            Some(Visited::EachApartByTilt) => vec![Key::Red(red, last), Key::Blue(blue, last)],
            Some(Visited::RowTimesRows) => numbers(&|pos| pos.row() * rows + pos.col()),
            Some(Visited::ColumnTimesColumns) => numbers(&|pos| pos.col() * cols + pos.row()),
        }
    }
}
