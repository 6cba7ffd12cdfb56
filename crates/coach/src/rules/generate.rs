//! Legal cases: made from a seed, edited, and made smaller.

mod dice;
pub mod trim;

use std::ops::RangeInclusive;

pub use self::dice::Dice;
use super::mistakes::Simulate;

/// How a problem makes cases that are legal on the judge.
pub trait Generate: Simulate {
    /// The sides of the square boards that the judge allows.
    const SIDES: RangeInclusive<usize>;
    /// Whether a board has as many rows as columns.
    const SQUARE: bool;
    /// The kinds of case in a good data set. With the mistakes, their shares add up to less than 100.
    const SHAPES: &'static [Shape<Self::Case>];

    /// Cases a step smaller or plainer than `case`, the boldest first. Illegal ones are dropped.
    /// No chain of such steps may lead back to where it began.
    fn smaller(case: &Self::Case) -> Vec<Self::Case>;

    /// Cases of the same size that are one edit away: a cell, a piece moved, a number.
    /// Illegal ones are dropped.
    fn edits(case: &Self::Case) -> Vec<Self::Case>;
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
    /// Whether a program is quick on it even at full size. A hunt runs many such large cases.
    pub is_light: bool,
}

impl<C> Shape<C> {
    /// The same shape, marked as [light](Self::is_light).
    #[must_use]
    pub const fn light(mut self) -> Self {
        self.is_light = true;
        self
    }
}

/// A [`Shape`] with these fields.
pub const fn shape<C>(
    share: usize,
    sides: RangeInclusive<usize>,
    make: fn(&mut Dice, (usize, usize)) -> C,
) -> Shape<C> {
    Shape {
        share,
        sides,
        make,
        is_light: false,
    }
}
