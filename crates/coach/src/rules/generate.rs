//! The second step of a problem: legal cases, made from a seed, edited, and made smaller.

mod dice;
mod site;
pub mod trim;

use std::{fmt::Display, ops::RangeInclusive, time::Duration};

use runner::Language;

pub use self::{dice::Dice, site::SiteLimits};
use crate::input::Read;

/// What `gen` and `hunt` need. A case must print as the judge would write it, with a final newline.
///
/// A case is *legal* if the reader has no objection to it. Any other that is made here is dropped.
pub trait Generate: Read<Case: Display> {
    /// The judge's limit on one run.
    const TIME_LIMIT: Duration;
    /// The numbers of rows, and of columns, that the judge allows.
    const SIDES: RangeInclusive<usize>;
    /// Whether a board has as many rows as columns.
    const SQUARE: bool = false;
    /// The kinds of case in a good data set.
    const SHAPES: &'static [Shape<Self::Case>];
    /// By these, and by its name and number, a folder's programs are told apart: its titles, and
    /// those of problems that may lie beside it, each with the numbers of the problems that it may
    /// mean. A title is a regular expression, in lower case and without spaces. It stands before
    /// any shorter one that it holds.
    const TITLES: &'static [(&'static str, &'static [u32])] = &[];

    /// The rows and columns of the board.
    fn size(case: &Self::Case) -> (usize, usize);

    /// Cases a step smaller or plainer than `case`, the boldest first.
    fn smaller(case: &Self::Case) -> Vec<Self::Case>;

    /// Cases of the same size that are one edit away: a cell, a piece moved, a number.
    /// A report shows one of them that the program gets right.
    fn edits(_case: &Self::Case) -> Vec<Self::Case> {
        Vec::new()
    }

    /// What a site that has the problem allows, where that is less than we do.
    fn site_limits(_language: Language) -> SiteLimits {
        SiteLimits::default()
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
