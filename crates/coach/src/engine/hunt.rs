//! The hunt: from a puzzle, a seed and something that answers cases, to a report.
//!
//! | Step | Module |
//! |---|---|
//! | make the cases, once for any number of programs | `suite` |
//! | run them, and give each run its verdict | `judge`, `trial`, `pace`, `parallel` |
//! | see past debug prints | `habits` |
//! | find the situations in which the program is wrong | `checklist`, `check`, `threshold`, `rare_bug` |
//! | make a failure small | `shrink` |
//! | name the mistake, if one predicts every answer | `diagnose` |
//! | run the cases that will be shown once more, as the judge would | `confirm` |
//! | gather the program's own evidence, and what else was observed | `evidence`, `findings` |
//!
//! `given` does without the search, for the user's own cases.
//!
//! Most runs take shortcuts: a warm runtime, and a short time limit for a tiny case. They are only
//! a filter. If a run without them disagrees, the hunt starts again without that shortcut.

mod check;
mod checklist;
mod confirm;
mod diagnose;
mod evidence;
mod findings;
mod given;
mod habits;
mod judge;
mod pace;
mod parallel;
mod rare_bug;
mod report;
mod shrink;
mod solution;
mod suite;
mod threshold;
mod trial;

use std::time::{Duration, Instant};

use runner::Limits;

pub use self::{
    check::{Check, CheckState},
    diagnose::Diagnosis,
    findings::Finding,
    given::{GivenCase, GivenResult, judge_given},
    report::{Counterexample, Coverage, Outcome, Report},
    solution::{HuntError, Solution, Startup},
    suite::Suite,
    threshold::Threshold,
    trial::{Trial, Verdict, Weight},
};
use self::{
    judge::{FirstFailure, Judge, Shortcuts},
    shrink::Shrunk,
};
pub use crate::engine::puzzle::MovesFault;
use crate::{Progress, generate::Generate};

/// How many generated cases a program gets, if its runs start quickly and if they do not.
const QUICK_CASES: usize = 1_000;
const COLD_CASES: usize = 100;
/// They are made so many at a time.
const BATCH: usize = 250;
/// After a wrong answer, so many more tiny cases are run: at a time, at most, and if runs are cold.
const SPARE_CASES: usize = 150;
const MAX_SPARE_CASES: usize = 3_000;
const SPARE_COLD_CASES: usize = 30;
/// After this, a slow program gets only the few cases that a verdict cannot do without.
const TIME_BUDGET: Duration = Duration::from_secs(40);

/// How to hunt.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub limits: Limits,
    /// How many runs at a time. The report does not depend on it.
    pub jobs: usize,
    /// How many generated cases to run. Without it, that depends on how quickly a run starts.
    pub generated: Option<usize>,
}

/// Judges `solution` on the cases of `suite`, and finds out what is wrong with it.
pub fn hunt<P: Generate>(
    suite: &Suite<'_, P>,
    solution: &dyn Solution,
    options: Options,
    progress: &Progress,
) -> Result<Report<P>, HuntError> {
    let mut shortcuts = Shortcuts::all_for(solution);
    let mut runs = 0;
    let mut deadline = Instant::now() + TIME_BUDGET;
    loop {
        let mut judge = Judge::new(suite.puzzle, solution, options, shortcuts, progress);
        let mut report = investigate(&mut judge, suite, deadline)?;
        let still_trusted = confirm::run(&judge, &mut report)?;
        runs += judge.runs();
        if still_trusted == shortcuts {
            report.clues = evidence::gather(&judge, &report)?;
            report.findings.extend(findings::gather(&judge, &report));
            report.runs = runs;
            return Ok(report);
        }
        shortcuts = still_trusted;
        deadline = deadline.max(Instant::now() + TIME_BUDGET / 2);
    }
}

/// The whole search, with whatever shortcuts `judge` takes.
fn investigate<P: Generate>(
    judge: &mut Judge<'_, P>,
    suite: &Suite<'_, P>,
    deadline: Instant,
) -> Result<Report<P>, HuntError> {
    let options = judge.options;
    let default_count = if judge.is_quick() {
        QUICK_CASES
    } else {
        COLD_CASES
    };
    let count = options.generated.unwrap_or(default_count);
    judge.progress.set(0, suite.fixed_cases() + count);

    judge.run_until_slow(&suite.built_in, Some(deadline))?;
    judge.learn_habits();
    if let Some(first_failure) = judge.first_failure()
        && habits::wants_leading_count(judge, &suite.built_in)?
    {
        return Ok(leading_count_report(judge, first_failure));
    }

    let mut checklist = checklist::run(judge, suite, deadline)?;
    // Cases that the user asked for are run however long that takes.
    let deadline_for_generated = options.generated.is_none().then_some(deadline);
    let generated = run_generated(judge, suite, count, deadline_for_generated)?;
    let Some(first_failure) = judge.first_failure() else {
        let coverage = Coverage::new::<P>(judge.judged(), judge.trials());
        let mut report = Report::new(judge, Outcome::Accepted(coverage), checklist);
        if generated < count {
            report.findings.push(Finding::TimeRanOut);
        }
        return Ok(report);
    };

    if judge.trials().iter().any(Trial::is_wrong_answer) {
        gather_answers(judge, suite, &checklist, deadline)?;
    }
    rare_bug::blame(judge, &mut checklist)?;
    let smallest = smallest_failure(judge.trials(), first_failure.verdict);
    let shrunk = shrink_counterexample(judge, smallest)?;
    check::adopt_smaller_case(&mut checklist, &shrunk.trial);
    let diagnosis = diagnose::run(judge, suite.seed)?;
    let found = Counterexample::new(judge.puzzle, first_failure.place, shrunk.trial, diagnosis);
    let mut report = Report::new(judge, Outcome::Failed(found), checklist);
    if !shrunk.is_finished {
        report.findings.push(Finding::ShrinkingStopped);
    }
    Ok(report)
}

/// A program that misreads every case shows nothing about the rules.
fn leading_count_report<P: Generate>(
    judge: &Judge<'_, P>,
    first_failure: FirstFailure,
) -> Report<P> {
    let trial = smallest_failure(judge.trials(), first_failure.verdict);
    let found = Counterexample::new(judge.puzzle, first_failure.place, trial, Diagnosis::none());
    let blocked = |situation| Check {
        situation,
        state: CheckState::Blocked,
    };
    let checklist = judge.puzzle.situations().iter().map(blocked).collect();
    let mut report = Report::new(judge, Outcome::Failed(found), checklist);
    report.findings.push(Finding::WantsLeadingCount);
    report
}

/// Runs up to `count` generated cases, unless or until a rule is broken. Gives how many it ran.
fn run_generated<P: Generate>(
    judge: &mut Judge<'_, P>,
    suite: &Suite<'_, P>,
    count: usize,
    deadline: Option<Instant>,
) -> Result<usize, HuntError> {
    let mut done = 0;
    while done < count && !judge.trials().iter().any(|trial| trial.breaks_a_rule) {
        let cases = suite.generated(done..count.min(done + BATCH), judge.is_quick());
        let trials = judge.run(&cases, |trial| trial.breaks_a_rule, deadline)?;
        done += trials.len();
        if trials.len() < cases.len() {
            break;
        }
    }
    Ok(done)
}

/// Runs more tiny cases, whose answers tell one mistake from another.
fn gather_answers<P: Generate>(
    judge: &mut Judge<'_, P>,
    suite: &Suite<'_, P>,
    checklist: &[Check<P::Case>],
    deadline: Instant,
) -> Result<(), HuntError> {
    if !judge.is_quick() {
        judge.run(
            &suite.spare(0..SPARE_COLD_CASES),
            Trial::hit_a_limit,
            Some(deadline),
        )?;
        return Ok(());
    }
    // A bug that the checklist missed is rare, and takes many cases to meet again.
    let is_rare = rare_bug::is_sought(checklist);
    for start in (0..MAX_SPARE_CASES).step_by(SPARE_CASES) {
        let cases = suite.spare(start..start + SPARE_CASES);
        let trials = judge.run(&cases, Trial::hit_a_limit, Some(deadline))?;
        if !is_rare || trials.len() < cases.len() {
            break;
        }
        if rare_bug::unexplained(judge.trials(), checklist).len() >= rare_bug::MIN_FAILURES {
            break;
        }
    }
    Ok(())
}

/// A case of the same size that brings in another situation is no easier to follow.
fn shrink_counterexample<P: Generate>(
    judge: &mut Judge<'_, P>,
    trial: Trial<P::Case>,
) -> Result<Shrunk<P::Case>, HuntError> {
    let puzzle = judge.puzzle;
    let weight = trial.weight;
    let shown = trial.situations.clone();
    let is_no_busier = |case: &P::Case| {
        puzzle
            .situations_in(case)
            .iter()
            .all(|id| shown.contains(id))
    };
    shrink::run(judge, trial, |case| {
        Weight::of::<P>(case) < weight || is_no_busier(case)
    })
}

/// The smallest failure with `verdict`, and if possible one that is not just a debug print.
fn smallest_failure<C: Clone>(trials: &[Trial<C>], verdict: Verdict) -> Trial<C> {
    let failures = trials.iter().filter(|trial| trial.verdict == verdict);
    let smallest =
        failures.min_by_key(|trial| (!trial.breaks_a_rule, trial.weight, trial.situations.len()));
    smallest.expect("a trial gave the verdict").clone()
}
