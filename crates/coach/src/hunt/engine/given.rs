//! Judges a program on the user's own cases, and on nothing else.

use itertools::Itertools;

use super::{
    findings::Finding,
    form,
    judge::{Judge, alone},
    report::Report,
    solution::{Options, Solution},
    steps::{Halt, with_trials},
    trial::Trial,
    trials::Trials,
};
use crate::{
    explain::walkthrough::can_draw,
    problem::{Given, Problem},
    puzzle::Form,
    text,
    words::Text,
};

/// A right program need not cope with a case that the judge would never give. So such a case
/// decides the verdict only if there is no other kind.
pub(crate) fn judge_given(
    problem: &Problem,
    cases: &[Given],
    solution: &dyn Solution,
    options: &Options<'_>,
) -> Result<Report, Halt> {
    with_trials(options, |trials| {
        // Finding the form takes other cases, which are no part of the report.
        let (judge, _) = form::settle(Judge::new(solution, options), problem)?;

        options.progress.begin("judging", cases.len());

        let inputs = alone(cases.iter().map(|it| &it.case));
        let given = judge.run_in_full(&inputs, trials)?;
        let has_legal = cases.iter().any(|it| it.case.is_legal());
        let mut counted = given.iter().cloned().zip(1..).collect_vec();
        counted.retain(|(trial, _)| !has_legal || trial.case().is_legal());
        // The exam also gives them all to one process.
        if judge.form == Form::Exam && counted.len() > 1 {
            let all = counted.iter().map(|(trial, _)| trial.case().clone());
            let together = judge.run_in_full(&[all.collect()], trials)?;
            counted.extend(together.into_iter().zip(cases.len() + 1..));
        }
        let runs = trials.inputs;
        *trials = Trials::default();
        counted.iter().for_each(|(trial, _)| trials.add(trial));

        let (failure, first_failure) = counted.into_iter().find(|(it, _)| it.failed()).unzip();
        let mistakes = failure
            .as_ref()
            .and_then(|trial| possible_mistakes(problem, trial));
        let findings = Vec::from_iter(failure.map(Finding::new));
        let mut report = Report::new(&judge, findings, Vec::new(), trials)?;
        report.first_failure = first_failure;
        report.runs = runs;
        report.given = cases.iter().cloned().zip(given).collect();
        report.notes.splice(..0, mistakes);
        Ok(report)
    })
}

/// One case proves no mistake, so these are only told as possible.
fn possible_mistakes(problem: &Problem, trial: &Trial) -> Option<Text> {
    if !trial.is_wrong() || trial.said.is_none() || !trial.is_alone() || !can_draw(trial.case()) {
        return None;
    }
    let titles = trial
        .mistakes_that_give_it(problem)
        .map(|known| known.title())
        .collect_vec();
    if titles.is_empty() {
        return Some(text!("no-mistake-would-give-it"));
    }
    Some(text!("mistakes-would-give-it", titles = Text::list(titles)))
}
