//! The endless list of cases that a seed stands for.

use itertools::Itertools;

use super::{Dice, Generate, Shape};
use crate::{
    Progress,
    mistakes::{Mistake, built_in},
};

/// Shapes up to this side are quick to make and to simulate, so a search tries them first.
const QUICK_SIDE: usize = 8;
/// One sweep of a search: so many quick cases, then so many of any shape.
const QUICK_TRIES: usize = 900;
const OTHER_TRIES: usize = 40;
/// The sweeps after which a search that has no witness to fall back on gives up.
const SWEEPS: usize = 25;

/// A good judge's data set, without end.
///
/// It comes in rounds of fewer than 100 cases. A round holds, in a random order, each shape by its
/// share and a case that catches each mistake. Every case has its own stream of the seed.
#[derive(Debug)]
pub struct Mix<'a, P> {
    puzzle: &'a P,
    seed: u64,
    side: Option<usize>,
}

impl<'a, P: Generate> Mix<'a, P> {
    /// With a `side`, which must be one that the judge allows, all boards are `side` by `side`.
    pub fn new(puzzle: &'a P, seed: u64, side: Option<usize>) -> Self {
        Self { puzzle, seed, side }
    }

    /// The case at `index`, from 0.
    pub fn case(&self, index: usize) -> P::Case {
        let shapes = P::SHAPES
            .iter()
            .flat_map(|shape| std::iter::repeat_n(shape, shape.share))
            .collect_vec();
        let mistakes = self.puzzle.mistakes();
        // The slots of a round are the mistakes, and then the shapes.
        let round = shapes.len() + mistakes.len();
        let slot = Dice::new(!self.seed, (index / round) as u64).shuffled(0..round)[index % round];

        let dice = &mut Dice::new(self.seed, index as u64);
        let Some(mistake) = mistakes.get(slot) else {
            return self.make(shapes[slot - mistakes.len()], dice);
        };
        let family = (mistake.family)();
        if let Some(case) = self.search(dice, 1, |case| self.catches(case, &family)) {
            case
        } else if self.side.is_none() {
            built_in::<P>(mistake.witness)
        } else {
            self.make(dice.pick(&shapes), dice)
        }
    }

    /// The `index`th case on which every member of the mistake's family is wrong, if one is found.
    pub fn catching(&self, mistake: &Mistake<P::Flaw>, index: usize) -> Option<P::Case> {
        let family = (mistake.family)();
        self.search(&mut Dice::new(self.seed, index as u64), SWEEPS, |case| {
            self.catches(case, &family)
        })
    }

    /// A case of one of the small shapes.
    pub(crate) fn small_case(&self, dice: &mut Dice) -> P::Case {
        self.make(dice.pick(&quick_shapes::<P>()), dice)
    }

    /// The first `wanted` case in at most `sweeps` sweeps.
    pub(crate) fn search(
        &self,
        dice: &mut Dice,
        sweeps: usize,
        wanted: impl Fn(&P::Case) -> bool,
    ) -> Option<P::Case> {
        let all = P::SHAPES.iter().collect_vec();
        let quick = quick_shapes::<P>();
        for _ in 0..sweeps {
            for tries in 0..QUICK_TRIES + OTHER_TRIES {
                let shapes = if tries < QUICK_TRIES { &quick } else { &all };
                let case = self.make(dice.pick(shapes), dice);
                if wanted(&case) {
                    return Some(case);
                }
            }
        }
        None
    }

    fn catches(&self, case: &P::Case, family: &[Vec<P::Flaw>]) -> bool {
        let right = self.puzzle.answer(case, &Progress::hidden());
        right.is_ok_and(|right| {
            family
                .iter()
                .all(|flaws| self.puzzle.simulate(case, flaws) != right.value)
        })
    }

    fn make(&self, shape: &Shape<P::Case>, dice: &mut Dice) -> P::Case {
        let mut side = || {
            self.side
                .unwrap_or_else(|| dice.within(shape.sides.clone()))
        };
        let rows = side();
        let cols = if P::SQUARE { rows } else { side() };
        (shape.make)(dice, (rows, cols))
    }
}

fn quick_shapes<P: Generate>() -> Vec<&'static Shape<P::Case>> {
    let shapes = P::SHAPES.iter();
    shapes
        .filter(|shape| *shape.sides.end() <= QUICK_SIDE)
        .collect()
}
