//! What only the runner can add to a report, since it depends on the program's language.

use std::sync::Arc;

use itertools::Itertools;
use runner::{CauseId, Clue, Error, Language, Program};

use super::{
    built::Built,
    engine::{Report, Trial, Verdict, input_of},
    report::phrases::{self, megabytes},
};
use crate::{
    problem::{Case, Problem},
    puzzle::Form,
    text,
    words::Text,
};

/// The exam's stack is tried on so many of the largest cases.
const STACK_CASES: usize = 3;

pub(super) fn add(report: &mut Report, built: &Built<'_>, problem: &Problem) -> Result<(), Error> {
    let program = &built.program;
    report.clues.extend_from_slice(program.warnings());
    if let Some(trial) = report.counterexample().map(|found| found.trial.clone()) {
        // A finished program may well keep a spare function.
        let is_telling = |clue: &&Clue| {
            report.is_inert
                || clue
                    .cause
                    .as_ref()
                    .is_none_or(|it| it.id != CauseId::NeverCalled)
        };
        let suspicious = program
            .lints()
            .iter()
            .filter(is_telling)
            .cloned()
            .collect_vec();
        report.clues.extend(suspicious);
        if let Some(stdout) = program.lost_prints(&trial.run, &trial.input(), report.limits)? {
            Arc::make_mut(&mut report.findings[0].trial.run).stdout = stdout;
        }
        if trial.verdict == Verdict::TimeLimit && program.language() == Some(Language::Python) {
            let remark = about_pypy(&trial, report, built, problem)?;
            report.notes.insert(0, remark);
        }
        let ours = program.our_part_in(&trial.run, &trial.input(), report.limits)?;
        report.notes.splice(..0, ours.iter().map(phrases::cause));
    } else {
        let remarks = about_the_sites(report, program, problem);
        report.notes.splice(..0, remarks);
        report.notes.extend(program.caveat().map(phrases::cause));
        if report.form == Form::Exam {
            report.notes.extend(about_the_stack(report, program)?);
        }
    }
    if program.lacks_sanitizers() {
        report.notes.push(text!("no-sanitizers"));
    }
    Ok(())
}

/// What passes our limits, and would not pass those of a site that has the problem.
fn about_the_sites(report: &Report, program: &Program, problem: &Problem) -> Vec<Text> {
    let limits = (problem.site_limits)(program.language().unwrap_or(Language::Python));
    let site = limits.site;
    let alone = report
        .trials
        .iter()
        .filter(|it| it.is_alone() && it.case().is_legal());
    let time = alone
        .clone()
        .map(|it| it.run.time)
        .max()
        .unwrap_or_default();
    let memory = alone.filter_map(|it| it.run.memory).max().unwrap_or(0);
    let mut remarks = Vec::new();
    if let Some(limit) = limits.time.filter(|&limit| time > limit) {
        remarks.push(text!("too-slow-for-a-site", site, time, limit));
    }
    if let Some(limit) = limits
        .megabytes
        .map(|it| it << 20)
        .filter(|&limit| memory > limit)
    {
        let [memory, limit] = [memory, limit].map(megabytes);
        remarks.push(text!("too-large-for-a-site", site, memory, limit));
    }
    remarks
}

/// Judges also offer PyPy. It is tried on the case that ran out of time, and on the hardest one.
fn about_pypy(
    late: &Trial,
    report: &Report,
    built: &Built<'_>,
    problem: &Problem,
) -> Result<Text, Error> {
    let try_it = |cases: &[Case]| {
        let run = built.run_under_pypy(&input_of(cases, report.form), &|| false)?;
        Ok::<_, Error>(run.map(|run| Trial::fresh(cases, report.form, run)))
    };
    let Some(mut slowest) = try_it(&late.cases)? else {
        return Ok(text!("pypy-is-offered"));
    };
    if !slowest.failed() && report.given.is_empty() {
        let hardest = try_it(&[problem.hardest_case()])?;
        slowest = hardest
            .filter(|it| it.failed() || it.run.time > slowest.run.time)
            .unwrap_or(slowest);
    }
    Ok(match slowest.verdict {
        Verdict::Accepted => text!(
            "pypy-is-in-time",
            time = slowest.run.time,
            limit = report.limits.time
        ),
        Verdict::TimeLimit => text!("pypy-is-too-slow", limit = built.pypy_limits().time),
        _ => text!("pypy-fails-too"),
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
