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

use std::ops::RangeInclusive;

use gridcore::{Dir, Grid, Pos};

// Public only for the test kit.
#[doc(hidden)]
pub use self::examples::examples;
pub use self::examples::{bearing, exposed_members};
use crate::{
    generate::{Dice, Generate},
    language::Text,
    mistakes::walk,
};

/// The orders of the directions that break the most ties rightly. Any other goes wrong sooner.
pub const BEST_ORDERS: [[Dir; 4]; 2] = [
    [Dir::Up, Dir::Left, Dir::Right, Dir::Down],
    [Dir::Up, Dir::Right, Dir::Left, Dir::Down],
];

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

/// The kinds of tie among `tied`: the equally near targets of a search `from` a cell, in reading
/// order, so that the first of them wins.
pub fn ties<T>(
    grid: &Grid<T>,
    from: Pos,
    tied: &[Pos],
    can_enter: impl Fn(&T) -> bool,
) -> Vec<&'static str> {
    let [winner, rivals @ ..] = tied else {
        return Vec::new();
    };
    let is_lower = |pos: &Pos| pos.row() > winner.row();
    let meets_a_lower_first = |order: [Dir; 4]| {
        let mut cells = walk(grid, from, order, &can_enter).map(|(pos, _)| pos);
        cells
            .find(|pos| tied.contains(pos))
            .is_some_and(|pos| is_lower(&pos))
    };
    let is_between_rows = rivals.iter().any(is_lower);
    holding([
        ("tie-between-rows", is_between_rows),
        ("tie-in-one-row", !rivals.iter().all(is_lower)),
        (
            "tie-against-search-order",
            is_between_rows && BEST_ORDERS.into_iter().any(meets_a_lower_first),
        ),
    ])
}

/// The ids of the situations that `case` shows, in the order of the checklist.
#[doc(hidden)]
pub fn shown_by<P: Generate>(puzzle: &P, case: &P::Case) -> Vec<&'static str> {
    let shown = puzzle.situations_in(case);
    let ids = puzzle.situations().iter().map(|situation| situation.id);
    ids.filter(|id| shown.contains(id)).collect()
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
