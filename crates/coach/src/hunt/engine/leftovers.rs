//! Finds state that one case leaves for the next: the classic bug of the exam's form.
//!
//! Cases that the program gets right alone are run one after another. A run that fails loses one
//! case after the other while it still fails, which mostly leaves two.

use itertools::Itertools;
use runner::Error;

use super::{budget::Budget, judge::Judge, suite::Suite, trial::Trial, trials::Trials};
use crate::{problem::Case, puzzle::Form, rules::generate::Dice};

/// How many runs `AC` needs, and how many are made if there is time.
pub(super) const REQUIRED: usize = 4;
pub(super) const ALL: usize = 80;
const CASES_IN_A_RUN: usize = 10;

/// The inputs of so many `runs`, or none unless the program is in the exam's form.
pub(super) fn sequences(
    judge: &Judge<'_>,
    suite: &Suite<'_>,
    runs: usize,
    trials: &Trials,
) -> Vec<Vec<Case>> {
    let known = suite.mix.problem.known_cases();
    let right = known.filter(|case| trials.of(case).is_some_and(Trial::is_right));
    let (small, large): (Vec<_>, Vec<_>) = right.partition(|case| case.is_small());
    if judge.form == Form::Single || small.is_empty() {
        return Vec::new();
    }
    // Every other run starts with a large board, which leaves the most behind.
    let sequence = |stream: usize| {
        let dice = &mut Dice::new(suite.mix.seed, stream as u64);
        let mut cases = (0..CASES_IN_A_RUN)
            .map(|_| dice.pick(&small).clone())
            .collect_vec();
        if stream % 2 == 1 && !large.is_empty() {
            cases[0] = dice.pick(&large).clone();
        }
        cases
    };
    (0..runs).map(sequence).collect()
}

/// A run that fails as `failure` does, and from which no case can be taken.
pub(super) fn fewest(
    judge: &Judge<'_>,
    mut failure: Trial,
    trials: &mut Trials,
    budget: Budget,
) -> Result<Trial, Error> {
    while failure.cases.len() > 2 {
        let cases = failure.cases.iter().cloned();
        let mut fewer: Vec<Vec<Case>> = cases.clone().combinations(2).collect();
        fewer.extend(cases.combinations(failure.cases.len() - 1));
        match judge.find(&fewer, trials, budget, &|trial| trial.fails_like(&failure))? {
            Some(smaller) => failure = smaller,
            None => break,
        }
    }
    Ok(failure)
}
