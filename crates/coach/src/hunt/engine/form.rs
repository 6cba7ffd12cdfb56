//! Finds out whether a program is written for one case, or for the exam's T cases.

use std::time::Duration;

use itertools::Itertools;
use runner::{Error, Limits};

use super::{
    judge::{Judge, PATIENCE},
    trial::input_of,
};
use crate::{problem::Case, puzzle::Form};

/// A misread case gives one or two answers, such as 0 or -1, which may be right by chance.
const ANSWERS_BY_CHANCE: usize = 2;
const PREPARING_TIME: Duration = Duration::from_secs(1);

/// Leaves the `judge` in the form that suits the program, with its habits and its trials of `cases`.
pub(super) fn settle(judge: &mut Judge<'_>, cases: &[Case]) -> Result<(), Error> {
    if let Some(form) = judge.options.form {
        try_form(judge, form, cases)?;
        return Ok(());
    }
    let alone = try_form(judge, Form::Single, cases)?;
    if alone.iter().unique().count() > ANSWERS_BY_CHANCE || alone.len() == cases.len() {
        return Ok(());
    }
    let after_count = try_form(judge, Form::Exam, cases)?;
    let is_labelled = judge
        .trials
        .iter()
        .any(|it| it.run.stdout.trim_start().starts_with("#1"));
    let is_better = after_count.len() > alone.len() && !after_count.iter().all_equal();
    if !(is_better || is_labelled && after_count.len() >= alone.len()) {
        try_form(judge, Form::Single, cases)?;
    }
    Ok(())
}

/// Starts anew in `form`, and gives the answers that the program gets right.
fn try_form(judge: &mut Judge<'_>, form: Form, cases: &[Case]) -> Result<Vec<i64>, Error> {
    judge.forget(|_| true);
    judge.form = form;
    prepare(judge, &cases[0])?;
    judge.run_each(cases, PATIENCE)?;
    judge.learn_habits();
    let right = judge.trials.iter().filter(|trial| !trial.is_wrong);
    Ok(right.map(|trial| trial.case().answer().value).collect())
}

fn prepare(judge: &Judge<'_>, case: &Case) -> Result<(), Error> {
    let input = input_of(std::slice::from_ref(case), judge.form);
    let limits = judge.options.limits;
    let time = limits.time.min(PREPARING_TIME);
    judge.solution.prepare(&input, Limits { time, ..limits })
}
