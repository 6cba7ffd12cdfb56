//! What only the runner can add to a report, since it depends on the program's language.

use itertools::Itertools;
use runner::{Error, Language, Limits, Program, Start};

use super::{
    engine::{Report, Trial, Verdict, input_of},
    kin,
};
use crate::{problem::Problem, puzzle::Form, text, words::Text};

/// The exam's stack is tried on so many of the largest cases.
const STACK_CASES: usize = 3;

pub(super) fn add(report: &mut Report, program: &Program, problem: &Problem) -> Result<(), Error> {
    report.clues.extend_from_slice(program.warnings());
    if report.counterexample().is_some() {
        report.clues.extend_from_slice(program.doubts());
    }
    let is_mostly_wrong = report.trials.count(|it| it.is_wrong) * 2 > report.trials.iter().len();
    // A program that never ends would not end on another problem's cases either.
    if is_mostly_wrong
        && report.trials.count(|it| it.is_wrong && !it.was_stopped()) > 0
        && let Some(command) = kin::command_for(program, problem.name, report.limits)?
    {
        report.notes = vec![text!("belongs-elsewhere", command)];
        report.is_inert = true;
    }
    match report.counterexample().map(|found| &found.trial) {
        Some(trial)
            if trial.verdict == Verdict::TimeLimit
                && program.language() == Some(Language::Python) =>
        {
            let remark = about_pypy(report, program, problem)?;
            report.notes.insert(0, remark);
        }
        None if report.form == Form::Exam => report.notes.extend(about_the_stack(report, program)?),
        _ => {}
    }
    if program.lacks_sanitizers() {
        report.notes.push(text!("no-sanitizers"));
    }
    Ok(())
}

/// Judges also offer PyPy. It is tried on the case that ran out of time, and on the hardest one.
fn about_pypy(report: &Report, program: &Program, problem: &Problem) -> Result<Text, Error> {
    let Some(pypy) = program.under_pypy()? else {
        return Ok(text!("pypy-is-offered"));
    };
    let found = &report.findings[0];
    let mut limits = report.limits;
    // No interpreter ends an endless loop, so a loop that a small case never leaves gets less time.
    if found.trial.case().is_small() && found.clues.iter().any(|clue| clue.cause.is_none()) {
        limits.time /= 4;
    }
    let try_it = |cases: &[_], limits: Limits| {
        let run = pypy.run(&input_of(cases, report.form), limits, Start::Fresh, &|| {
            false
        })?;
        Ok::<_, Error>(Trial::fresh(cases, report.form, run))
    };
    let mut slowest = try_it(&found.trial.cases, limits)?;
    if !slowest.failed() && report.given.is_empty() {
        limits = report.limits;
        let hardest = try_it(&[problem.hardest_case()], limits)?;
        if hardest.failed() || hardest.run.time > slowest.run.time {
            slowest = hardest;
        }
    }
    Ok(match slowest.verdict {
        Verdict::Accepted => text!(
            "pypy-is-in-time",
            time = slowest.run.time,
            limit = report.limits.time
        ),
        Verdict::TimeLimit => text!("pypy-is-too-slow", limit = limits.time),
        _ => text!("pypy-is-offered"),
    })
}

fn about_the_stack(report: &Report, program: &Program) -> Result<Option<Text>, Error> {
    for trial in report
        .trials
        .iter()
        .k_largest_by_key(STACK_CASES, |it| it.case().weight())
    {
        if program.overflows_exam_stack(&trial.input(), report.limits)? == Some(true) {
            return Ok(Some(text!("over-the-exams-stack")));
        }
    }
    Ok(None)
}
