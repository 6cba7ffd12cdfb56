//! Legal cases: made from a seed, and made smaller.

mod dice;
mod mix;
pub mod trim;

use std::ops::RangeInclusive;

pub use self::dice::Dice;
// Public only for the test kit.
#[doc(hidden)]
pub use self::mix::Mix;
use crate::{mistakes::Simulate, situations::Situation};

/// How a problem makes cases that are legal on the judge.
pub trait Generate: Simulate<Case: 'static> {
    /// The sides of the square boards that the judge allows.
    const SIDES: RangeInclusive<usize>;
    /// The side of a board that can still be followed by hand.
    const SMALL_SIDE: usize;
    /// Whether a board has as many rows as columns.
    const SQUARE: bool;
    /// The kinds of case in a good data set. With the mistakes, their shares add up to less than 100.
    const SHAPES: &'static [Shape<Self::Case>];

    /// Cases a step smaller or plainer than `case`, the boldest first. Illegal ones are dropped.
    /// No chain of such steps may lead back to where it began.
    fn smaller(case: &Self::Case) -> Vec<Self::Case>;

    /// The checklist, from the simplest situation to the most demanding.
    fn situations(&self) -> &'static [Situation<Self::Case>] {
        &[]
    }

    /// The ids of the situations that come up in the right run of `case`, even where they do not
    /// decide its answer.
    fn situations_in(&self, _case: &Self::Case) -> Vec<&'static str> {
        Vec::new()
    }
}

/// A kind of case.
#[derive(Debug)]
pub struct Shape<C> {
    /// How often it comes in each round of `gen`'s mix.
    pub share: usize,
    /// The sides that suit it, unless the user asks for a size.
    pub sides: RangeInclusive<usize>,
    /// Makes one with the given rows and columns, which are its own or from [`Generate::SIDES`].
    pub make: fn(&mut Dice, (usize, usize)) -> C,
}
