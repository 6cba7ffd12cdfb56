//! The checklist of a problem's rules.
//!
//! A *situation* is a fact about a case and its right run, such as "the taxi arrives with exactly
//! 0 fuel". Each has *examples*: tiny legal cases that show it, and as little else as possible. If
//! a program is wrong on those and right on simpler ones, we know which rule it breaks without
//! knowing how.
//!
//! A problem lists its situations from the simplest to the most demanding, and an example shows
//! only situations that come before its own.

mod examples;
mod ties;

use std::ops::RangeInclusive;

// Public only for the test kit.
#[doc(hidden)]
pub use self::examples::examples;
pub use self::{
    examples::{bearing, exposed_members},
    ties::{SEARCH_ORDER_LOOK, entrances, misleads_a_best_order, ties},
};
use crate::{
    generate::{Dice, Generate},
    language::Text,
};

/// One line of the checklist, for a problem whose cases are `C`.
#[derive(Debug)]
pub struct Situation<C: 'static> {
    /// Its name, which scripts may rely on.
    pub id: &'static str,
    /// The earlier situations that a program must get right before this one can be judged.
    pub builds_on: &'static [&'static str],
    /// The case. In English a clause, to follow "where". In Korean a phrase that ends in 경우.
    pub case: Text,
    /// The rule, as a sentence.
    pub rule: Text,
    /// Where to look in a program, as a sentence.
    pub look: Text,
    /// How its examples are made.
    pub source: Source<C>,
}

/// How the examples of a [`Situation`] are made.
#[derive(Debug)]
pub enum Source<C: 'static> {
    /// They are picked from random tiny cases.
    Search(Search<C>),
    /// They are large, and made to measure.
    Scale(Scale<C>),
}

/// Picks examples from random drafts.
#[derive(Debug)]
pub struct Search<C> {
    /// How many examples.
    pub count: usize,
    /// A random case that has a fair chance of showing the situation.
    pub draft: fn(&mut Dice) -> C,
    /// The situations that an example may show besides its own and those that it builds on.
    pub may_show: &'static [&'static str],
    /// Names the ways in which a case tests the rule, such as the direction of a move. Examples
    /// are picked to cover them all. With none, the rule does not decide the case's answer.
    pub aspects: fn(&C) -> Vec<String>,
}

/// Makes a case of a given size.
pub type Maker<C> = fn(&mut Dice, usize) -> C;

/// Something of which a case can have much, such as passengers.
#[derive(Debug)]
pub struct Scale<C: 'static> {
    /// The sizes that the judge allows, and that every maker can make.
    pub sizes: RangeInclusive<usize>,
    /// The size and the maker of each example, the cheapest first.
    pub examples: &'static [(usize, Maker<C>)],
    /// The size of a case.
    pub measure: fn(&C) -> usize,
    /// A size in words, such as "21 passengers".
    pub words: fn(usize) -> Text,
}

impl<C> Situation<C> {
    /// The scale, if the situation is about size.
    pub fn scale(&self) -> Option<&Scale<C>> {
        match &self.source {
            Source::Scale(scale) => Some(scale),
            Source::Search(_) => None,
        }
    }
}

/// The ids whose condition is true.
pub fn holding<const N: usize>(conditions: [(&'static str, bool); N]) -> Vec<&'static str> {
    let holding = conditions.into_iter().filter(|&(_, holds)| holds);
    holding.map(|(id, _)| id).collect()
}

/// The ids of the situations that `case` shows, in the order of the checklist.
#[doc(hidden)]
pub fn shown_by<P: Generate>(puzzle: &P, case: &P::Case) -> Vec<&'static str> {
    let shown = puzzle.situations_in(case);
    let ids = puzzle.situations().iter().map(|situation| situation.id);
    ids.filter(|id| shown.contains(id)).collect()
}

/// The ids of the other situations that an example of `situation` may show.
pub(crate) fn usual_company<P: Generate>(
    puzzle: &P,
    situation: &Situation<P::Case>,
) -> Vec<&'static str> {
    let mut ids = foundations(puzzle, situation);
    if let Source::Search(search) = &situation.source {
        ids.extend(search.may_show);
    }
    ids
}

/// The ids of all that `situation` builds on, directly or through others.
fn foundations<P: Generate>(puzzle: &P, situation: &Situation<P::Case>) -> Vec<&'static str> {
    let mut ids = situation.builds_on.to_vec();
    // A situation builds only on earlier ones, so one pass backwards finds them all.
    for earlier in puzzle.situations().iter().rev() {
        if ids.contains(&earlier.id) {
            ids.extend(earlier.builds_on);
        }
    }
    ids
}
