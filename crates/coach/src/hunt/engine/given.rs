//! Judges a program on the user's own cases, and on nothing else.

use itertools::Itertools;
use runner::Error;

use super::{
    counterexample::Counterexample,
    form,
    judge::Judge,
    report::Report,
    solution::{Options, Solution},
};
use crate::{
    problem::{Given, Problem},
    puzzle::Form,
    terminal::Progress,
};

/// A right program need not cope with a case that the judge would never give. So such a case
/// decides the verdict only if there is no other kind.
pub(crate) fn judge_given(
    problem: &Problem,
    cases: &[Given],
    solution: &dyn Solution,
    options: &Options,
    progress: &Progress,
) -> Result<Report, Error> {
    progress.set(0, cases.len());
    // Finding the form takes other cases, whose trials are no part of the report.
    let hidden = Progress::hidden();
    let scout = &mut Judge::new(solution, options, &hidden);
    form::settle(scout, &problem.built_in_cases())?;
    let judge = &mut Judge::new(solution, options, progress);
    (judge.form, judge.habits) = (scout.form, scout.habits);

    let inputs = cases.iter().map(|it| vec![it.case.clone()]).collect_vec();
    let trials = judge.run_as_the_judge(&inputs)?;
    let has_legal = cases.iter().any(|it| it.case.is_legal());
    let mut counted = trials.iter().cloned().zip(1..).collect_vec();
    counted.retain(|(trial, _)| !has_legal || trial.case().is_legal());
    // The exam also gives them all to one process.
    if judge.form == Form::Exam && counted.len() > 1 {
        let all = counted.iter().map(|(trial, _)| trial.case().clone());
        let together = judge.run_as_the_judge(&[all.collect()])?;
        counted.extend(together.into_iter().zip(cases.len() + 1..));
    }
    counted.iter().for_each(|(trial, _)| judge.remember(trial));
    let first_failure = counted.into_iter().find(|(trial, _)| trial.failed());
    let found = first_failure.map(|(trial, place)| Counterexample::new(place, trial));
    let report = Report::new(judge, found, Vec::new(), Vec::new())?;
    let given = cases.iter().cloned().zip(trials).collect();
    Ok(Report { given, ..report })
}
