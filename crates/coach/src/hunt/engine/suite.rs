//! The cases of a hunt. A group of programs shares them.

use std::{ops::Range, sync::OnceLock};

use rayon::prelude::*;

use super::judge::Judge;
use crate::{
    generator::mix::Mix,
    problem::{Case, Problem},
    rules::generate::Dice,
};

/// Generated cases are made so many at a time, or a tenth of that if each run starts a runtime.
const BATCH: usize = 200;
pub(super) const BATCHES: usize = 5;
/// The kinds of generated case take turns, and each comes again after so many cases.
const QUICK_STRIDE: usize = 20;
const SLOW_STRIDE: usize = 4;
/// Of the tiny cases, so many are edits of known ones.
const PERCENT_EDITED: usize = 30;
/// So many cases of `gen`'s mix are kept once they are made, since some take long to find.
const KEPT_OF_THE_MIX: usize = 64;
/// The mix takes the seed's streams from 0, and the other cases from here.
const OTHER_STREAMS: u64 = 1 << 32;

/// A problem and a seed.
pub struct Suite<'a> {
    pub(super) mix: Mix<'a>,
    kept: Vec<OnceLock<Case>>,
}

impl<'a> Suite<'a> {
    /// No case is made until it is needed.
    pub fn new(problem: &'a Problem, seed: u64) -> Self {
        Self {
            mix: Mix::new(problem, seed),
            kept: vec![OnceLock::new(); KEPT_OF_THE_MIX],
        }
    }

    /// How many generated cases the judge's program gets.
    pub(super) fn generated_count(judge: &Judge<'_>) -> usize {
        judge
            .options
            .generated
            .unwrap_or(batch_size(judge) * BATCHES)
    }

    /// Those cases, in batches that are made when they are needed.
    pub(super) fn generated(&self, judge: &Judge<'_>) -> impl Iterator<Item = Vec<Case>> {
        let (count, size) = (Self::generated_count(judge), batch_size(judge));
        let batch = move |start| self.batch(start..count.min(start + size), judge.is_quick());
        (0..count).step_by(size).map(batch)
    }

    /// The cases at `places`. Some come from `gen`'s mix, some go through every size in turn, and
    /// some are as large as can be. The rest are tiny, and a program that starts quickly gets many more of those.
    fn batch(&self, places: Range<usize>, is_quick: bool) -> Vec<Case> {
        let stride = if is_quick { QUICK_STRIDE } else { SLOW_STRIDE };
        let case = |place: usize| {
            let dice = &mut Dice::new(self.mix.seed, OTHER_STREAMS + place as u64);
            let turn = place / stride;
            match place % stride {
                0 => match self.kept.get(turn) {
                    Some(kept) => kept.get_or_init(|| self.mix.case(turn)).clone(),
                    None => self.mix.case(turn),
                },
                1 => {
                    let side = self.mix.problem.sides.clone().cycle().nth(turn);
                    Mix { side, ..self.mix }.any_case(dice)
                }
                slot @ (2 | 3) if slot + 1 < stride => self.mix.large_case(dice),
                _ if dice.chance(PERCENT_EDITED) => self.edited_example(dice),
                _ => self.mix.small_case(dice),
            }
        };
        places.into_par_iter().map(case).collect()
    }

    /// A known case after one edit, where rare situations are never far.
    fn edited_example(&self, dice: &mut Dice) -> Case {
        let example = dice.pick(&Vec::from_iter(self.mix.problem.known_cases()));
        let edits = if example.is_small() {
            example.edits()
        } else {
            Vec::new()
        };
        let edited = dice
            .shuffled(edits)
            .into_iter()
            .find(|case| case.is_legal());
        edited.unwrap_or_else(|| self.mix.small_case(dice))
    }
}

fn batch_size(judge: &Judge<'_>) -> usize {
    if judge.is_quick() { BATCH } else { BATCH / 10 }
}
