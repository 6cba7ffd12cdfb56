//! Finds state that one case leaves for the next: the classic bug of the exam's form.
//!
//! Cases that the program gets right alone are run one after another. A run that fails loses one
//! case after the other while it still fails, which mostly leaves two.

use itertools::Itertools;
use runner::Error;

use super::{judge::Judge, trial::Trial};
use crate::{problem::Case, rules::generate::Dice};

/// How many runs of how many cases. A program that starts slowly gets a quarter of the runs.
const RUNS: usize = 80;
const CASES_IN_A_RUN: usize = 10;

/// A failing run whose cases all pass alone, and from which none can be taken.
pub(super) fn find(judge: &mut Judge<'_>, seed: u64) -> Result<Option<Trial>, Error> {
    let right = judge
        .trials
        .iter()
        .filter(|trial| trial.is_alone() && !trial.is_wrong);
    let (small, large): (Vec<_>, Vec<_>) = right.map(|it| it.case()).partition(|it| it.is_small());
    if small.is_empty() {
        return Ok(None);
    }
    // Most of the small cases are the checklist's, so an early -1 and a shark that grows are among
    // them. Every other run also starts with a larger board.
    let order = |stream: usize| {
        let dice = &mut Dice::new(seed, stream as u64);
        let mut cases = (0..CASES_IN_A_RUN)
            .map(|_| dice.pick(&small).clone())
            .collect_vec();
        if stream % 2 == 1 && !large.is_empty() {
            cases[0] = dice.pick(&large).clone();
        }
        cases
    };
    let runs = if judge.is_quick() { RUNS } else { RUNS / 4 };
    let orders = (0..runs).map(order).collect_vec();
    let Some(failure) = judge.find(&orders, |trial| trial.is_wrong)? else {
        // Even with the right answers, a run of several cases can have wrong labels.
        return judge
            .find(&orders[..1], Trial::failed)?
            .map(|it| fewest(judge, it))
            .transpose();
    };
    fewest(judge, failure).map(Some)
}

fn fewest(judge: &mut Judge<'_>, mut failure: Trial) -> Result<Trial, Error> {
    while failure.cases.len() > 2 {
        let cases = failure.cases.iter().cloned();
        let mut fewer: Vec<Vec<Case>> = cases.clone().combinations(2).collect();
        fewer.extend(cases.combinations(failure.cases.len() - 1));
        let is_wrong = failure.is_wrong;
        match judge.find(&fewer, |trial| trial.failed() && trial.is_wrong == is_wrong)? {
            Some(smaller) => failure = smaller,
            None => break,
        }
    }
    Ok(failure)
}
