//! Makes a failure smaller while it stays legal and fails in the same way: delta debugging.

use itertools::Itertools;
use runner::Error;

use super::{judge::Judge, trial::Trial};
use crate::problem::Case;

/// Shrinking ends after so many runs, which keeps it repeatable.
const MAX_QUICK_RUNS: usize = 300;
const MAX_COLD_RUNS: usize = 100;
/// A run that has to be stopped counts as so many.
const COST_OF_A_STOP: usize = 40;
/// Smaller cases are made ready so many at a time, since an early one usually fails.
const BATCH: usize = 24;
/// How many edits are run in the search for a twin.
const MAX_TWINS: usize = 12;

/// The smallest failure like `trial` that is found by way of `allowed` cases. Of several cases in
/// one run, each must stay right when it is alone.
pub(super) fn shrink(
    judge: &mut Judge<'_>,
    mut trial: Trial,
    allowed: &dyn Fn(&Case) -> bool,
) -> Result<Trial, Error> {
    let kind = (trial.verdict, trial.is_wrong);
    let fails_alike = |other: &Trial| (other.verdict, other.is_wrong) == kind;
    let last_run = judge.judged
        + if judge.is_quick() {
            MAX_QUICK_RUNS
        } else {
            MAX_COLD_RUNS
        };
    let mut cost_of_stops = 0;
    for place in 0..trial.cases.len() {
        let mut smaller = trial.cases[place].smaller().into_iter();
        while judge.judged + cost_of_stops < last_run {
            let batch = smaller
                .by_ref()
                .filter(|case| case.is_legal() && allowed(case));
            let mut batch = batch.take(BATCH).collect_vec();
            if batch.is_empty() {
                break;
            }
            if trial.cases.len() > 1 {
                let alone = judge
                    .run_each(&batch, 1)?
                    .into_iter()
                    .filter(|it| !it.is_wrong);
                batch = alone.map(|it| it.case().clone()).collect();
            }
            let with = |case| [&trial.cases[..place], &[case], &trial.cases[place + 1..]].concat();
            if let Some(failure) =
                judge.find(&batch.into_iter().map(with).collect_vec(), fails_alike)?
            {
                cost_of_stops += COST_OF_A_STOP * usize::from(failure.was_stopped());
                trial = failure;
                smaller = trial.cases[place].smaller().into_iter();
            }
        }
    }
    Ok(trial)
}

/// A `wanted` case one edit away that the program gets right. Those most like `case` come first.
pub(super) fn twin(
    judge: &mut Judge<'_>,
    case: &Case,
    wanted: impl Fn(&Case) -> bool,
) -> Result<Option<Case>, Error> {
    let new_situations = |edit: &Case| {
        edit.situations()
            .iter()
            .filter(|id| !case.shows(id))
            .count()
    };
    let edits = if case.is_small() {
        case.edits()
    } else {
        Vec::new()
    };
    let twins = edits
        .into_iter()
        .filter(|edit| edit.is_legal() && wanted(edit));
    let twins = twins.sorted_by_key(new_situations).take(MAX_TWINS);
    let passing = judge.find(&twins.map(|twin| vec![twin]).collect_vec(), |trial| {
        !trial.is_wrong
    })?;
    Ok(passing.map(|trial| trial.case().clone()))
}
