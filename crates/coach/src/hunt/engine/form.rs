//! Finds out whether a program is written for one case or for the exam's T cases, and its habits.

use itertools::Itertools;
use runner::Error;

use super::{
    budget::Budget,
    judge::{Judge, alone},
    output::Habits,
    solution::{Options, Solution},
    trial::{Trial, input_of},
    trials::Trials,
};
use crate::{problem::Problem, puzzle::Form};

/// A form is tried on so many of the required cases, which begin with the simplest.
const SIMPLEST: usize = 8;
/// A misread case gives one or two answers, such as 0 or -1, which may be right by chance.
const ANSWERS_BY_CHANCE: usize = 2;

/// The judge for the form that suits the program, and its first trials.
pub(super) fn settle<'a>(
    judge: Judge<'a>,
    problem: &Problem,
) -> Result<(Judge<'a>, Trials), Error> {
    let inputs = alone(problem.required_cases().iter().take(SIMPLEST));
    let prepare = |form| {
        judge
            .solution
            .prepare(&input_of(&inputs[0], form), judge.options.limits)
    };
    let try_form = |form| {
        prepare(form)?;
        let judge = Judge { form, ..judge };
        let mut trials = Trials::default();
        judge.run(&inputs, &mut trials, Budget::UNLIMITED)?;
        Ok(learn_habits(judge, &trials))
    };
    if let Some(form) = judge.options.form {
        return try_form(form);
    }

    let single = try_form(Form::Single)?;
    let right_alone = right_answers(&single.1);
    if is_no_chance(&single.1) {
        return Ok(single);
    }
    let exam = try_form(Form::Exam)?;
    let right_after_count = right_answers(&exam.1);
    let is_labelled = exam.1.iter().any(Trial::starts_with_a_label);
    let is_better =
        right_after_count.len() > right_alone.len() && !right_after_count.iter().all_equal();
    if is_better || is_labelled && right_after_count.len() >= right_alone.len() {
        return Ok(exam);
    }
    prepare(Form::Single)?;
    Ok(single)
}

/// Whether the program is right on more of the simplest cases than chance would explain.
pub(crate) fn answers_the_simplest(
    problem: &Problem,
    solution: &dyn Solution,
    options: &Options<'_>,
) -> bool {
    let settled = settle(Judge::new(solution, options), problem);
    settled.is_ok_and(|(_, trials)| is_no_chance(&trials))
}

fn is_no_chance(trials: &Trials) -> bool {
    right_answers(trials).iter().unique().count() > ANSWERS_BY_CHANCE
        || trials.iter().all(Trial::is_right)
}

/// Learns the habits from the `first` trials, and reads those again in their light.
fn learn_habits<'a>(judge: Judge<'a>, first: &Trials) -> (Judge<'a>, Trials) {
    let runs = first.iter().map(|it| (it.case(), &*it.run)).collect_vec();
    let habits = Habits::learn(judge.form, &runs);
    let mut trials = Trials::default();
    for old in first.iter() {
        trials.add(&Trial::new(
            &old.cases,
            old.form,
            old.run.clone(),
            habits,
            old.shortcut,
        ));
    }
    (Judge { habits, ..judge }, trials)
}

fn right_answers(trials: &Trials) -> Vec<i64> {
    let right = trials.iter().filter(|trial| trial.is_right());
    right.map(|trial| trial.case().answer().value).collect()
}
