//! The cases of a hunt. A group of programs shares them.

use std::{ops::Range, sync::OnceLock};

use rayon::prelude::*;

use crate::{
    generate::{Dice, Generate, Mix},
    input::is_legal,
    situations::{Source, examples},
};

/// So many cases of `gen`'s mix are kept once they are made, since some take long to find.
const KEPT_OF_THE_MIX: usize = 64;
/// Where these kinds of case start in the seed's streams. The mix starts at 0.
const TINY_STREAMS: u64 = 1 << 32;
const SPARE_STREAMS: u64 = 2 << 32;

/// In the order in which they run: the built-in cases, the checklist, and generated cases.
pub struct Suite<'a, P: Generate> {
    pub(super) puzzle: &'a P,
    pub(super) seed: u64,
    pub(super) built_in: Vec<P::Case>,
    /// The examples of each situation. They do not depend on the seed, so a learner who mends a
    /// bug and hunts again is judged on the same ones.
    pub(super) examples: Vec<Vec<P::Case>>,
    mix: Vec<OnceLock<P::Case>>,
}

impl<'a, P: Generate> Suite<'a, P> {
    pub fn new(puzzle: &'a P, seed: u64) -> Self {
        let situations = puzzle.situations().par_iter();
        Self {
            puzzle,
            seed,
            built_in: puzzle.built_in_cases(),
            examples: situations
                .map(|each| examples(puzzle, each, &mut Dice::new(0, 0)))
                .collect(),
            mix: vec![OnceLock::new(); KEPT_OF_THE_MIX],
        }
    }

    /// How many cases come before the generated ones.
    pub(super) fn fixed_cases(&self) -> usize {
        self.built_in.len() + self.examples.iter().map(Vec::len).sum::<usize>()
    }

    /// The generated cases at `places`. Some come from `gen`'s mix, which has every size. The rest
    /// are tiny, and a program that starts quickly gets many more of those.
    pub(super) fn generated(&self, places: Range<usize>, is_quick: bool) -> Vec<P::Case> {
        let stride = if is_quick { 20 } else { 2 };
        let case = |place: usize| {
            if place.is_multiple_of(stride) {
                self.of_the_mix(place / stride)
            } else {
                self.tiny_case(TINY_STREAMS + place as u64)
            }
        };
        places.into_par_iter().map(case).collect()
    }

    /// Tiny cases that are not among the generated ones.
    pub(super) fn spare(&self, places: Range<usize>) -> Vec<P::Case> {
        places
            .map(|place| self.tiny_case(SPARE_STREAMS + place as u64))
            .collect()
    }

    fn of_the_mix(&self, index: usize) -> P::Case {
        let make = || Mix::new(self.puzzle, self.seed, None).case(index);
        match self.mix.get(index) {
            Some(kept) => kept.get_or_init(make).clone(),
            None => make(),
        }
    }

    /// A draft for some situation, or a small case of one of `gen`'s shapes.
    fn tiny_case(&self, stream: u64) -> P::Case {
        let dice = &mut Dice::new(self.seed, stream);
        let situations = Vec::from_iter(self.puzzle.situations());
        if !situations.is_empty()
            && dice.chance(30)
            && let Source::Search(search) = &dice.pick(&situations).source
        {
            let case = (search.draft)(dice);
            if is_legal::<P>(&case) {
                return case;
            }
        }
        Mix::new(self.puzzle, self.seed, None).small_case(dice)
    }
}
