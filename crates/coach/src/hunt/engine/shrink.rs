//! Makes a failure smaller while it stays legal and fails in the same way: delta debugging.

use itertools::Itertools;
use runner::Error;

use super::{
    budget::Budget,
    judge::{Judge, alone},
    trial::Trial,
    trials::Trials,
};
use crate::problem::Case;

/// Shrinking ends after so many runs, which keeps it repeatable.
const MAX_RUNS: usize = 300;
/// A run that has to be stopped counts as so many.
const COST_OF_A_STOP: usize = 40;
/// Smaller cases are made ready so many at a time, since an early one usually fails.
const BATCH: usize = 24;

/// The smallest failure like `trial` that is found by way of `allowed` cases. Of several cases in
/// one run, each must stay right when it is alone.
pub(super) fn shrink(
    judge: &Judge<'_>,
    mut trial: Trial,
    allowed: &dyn Fn(&Case) -> bool,
    trials: &mut Trials,
    budget: Budget,
) -> Result<Trial, Error> {
    let first = trial.clone();
    let spent = |trials: &Trials| trials.inputs + COST_OF_A_STOP * trials.count(Trial::was_stopped);
    let most = spent(trials) + MAX_RUNS;
    for place in 0..trial.cases.len() {
        let mut seen = vec![trial.cases[place].clone()];
        let mut smaller = trial.cases[place].smaller().into_iter();
        while spent(trials) < most && !budget.is_spent(trials) {
            let batch = smaller
                .by_ref()
                .filter(|case| case.is_legal() && allowed(case) && !seen.contains(case));
            let mut batch = batch.take(BATCH).collect_vec();
            if batch.is_empty() {
                break;
            }
            if !trial.is_alone() {
                judge.run(&alone(&batch), trials, budget)?;
                batch.retain(|case| trials.of(case).is_some_and(Trial::is_right));
            }
            let with = |case| [&trial.cases[..place], &[case], &trial.cases[place + 1..]].concat();
            let inputs = batch.into_iter().map(with).collect_vec();
            if let Some(failure) =
                judge.find(&inputs, trials, budget, &|it| it.fails_like(&first))?
            {
                trial = failure;
                seen.push(trial.cases[place].clone());
                smaller = trial.cases[place].smaller().into_iter();
            }
        }
    }
    Ok(trial)
}

/// A `wanted` case one edit away that the program gets right, or else one a step smaller.
/// Those whose situations are most like those of `case` come first.
pub(super) fn twin(
    judge: &Judge<'_>,
    failure: &Trial,
    wanted: &dyn Fn(&Case) -> bool,
    trials: &mut Trials,
    budget: Budget,
) -> Result<Option<Trial>, Error> {
    let case = failure.case();
    let new_situations = |edit: &Case| {
        let shown = edit.situations().iter();
        shown.filter(|id| !case.shows(id)).count()
    };
    // A twin tells less if the program may only be giving the same answer there.
    let has_its_answer = |twin: &Case| Some(twin.answer().value) == failure.value();
    let least_smaller_first = case.smaller().into_iter().rev().collect();
    for near in [case.edits(), least_smaller_first] {
        let near = near.into_iter().take(MAX_RUNS);
        let twins =
            near.filter(|twin| twin.is_legal() && wanted(twin) && !failure.is_lucky_on(twin));
        let twins = twins
            .sorted_by_key(|twin| (has_its_answer(twin), new_situations(twin)))
            .collect_vec();
        if let Some(twin) = judge.find(&alone(&twins), trials, budget, &Trial::is_right)? {
            return Ok(Some(twin));
        }
    }
    Ok(None)
}
