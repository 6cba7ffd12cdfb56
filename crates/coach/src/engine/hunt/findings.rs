//! What else a hunt observed. Each finding is a fact about its runs, and none is a guess.

use std::mem::discriminant;

use itertools::Itertools;
use runner::Ending;

use super::{
    CheckState, Outcome, Report, Threshold, Trial, Verdict,
    check::is_unexplained,
    habits::Habits,
    judge::Judge,
    trial::{failures_in, is_right},
};
use crate::{engine::puzzle::MovesFault, generate::Generate};

/// Fewer runs than this do not show that something is always so.
const MIN_RUNS_FOR_ALWAYS: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// It answers rightly when a count of cases comes first.
    WantsLeadingCount,
    /// It prints more than its answer.
    DebugPrints,
    /// Its output holds Python's `None`.
    PrintsNone,
    AlwaysCrashes,
    NeverPrints,
    PrintsNothingHere,
    AlwaysPrintsTheSame,
    /// Its output on the counterexample is something else than an answer.
    NotAnAnswer,
    TooMuchOutput,
    /// It prints the right answer, and then ends with this exit code.
    BadExitCode(i32),
    /// Its number is right, and its line of moves is not.
    WrongMoves(MovesFault),
    /// It runs out of time on a case so small that only an endless loop or search can.
    NeverEnds,
    /// It runs out of time only on large cases.
    SlowWhenLarge,
    /// Every failure lies past a threshold. This is the one on the scale of the given situation.
    StartsAt(&'static str, Threshold),
    /// No line of the checklist explains the counterexample.
    Unexplained,
    /// An accepted program used more than half of a limit.
    NearTimeLimit,
    NearMemoryLimit,
    /// The hunt ran fewer cases than usual, since the program is slow.
    TimeRanOut,
    /// A smaller counterexample may exist.
    ShrinkingStopped,
}

pub(super) fn gather<P: Generate>(judge: &Judge<'_, P>, report: &Report<P>) -> Vec<Finding> {
    let found = match &report.outcome {
        Outcome::Failed(found) => found,
        Outcome::Accepted(coverage) => {
            let mut findings = Vec::new();
            if coverage.most_time * 2 > report.limits.time {
                findings.push(Finding::NearTimeLimit);
            }
            if coverage
                .most_memory
                .is_some_and(|bytes| bytes * 2 > report.limits.memory)
            {
                findings.push(Finding::NearMemoryLimit);
            }
            return findings;
        }
    };
    if report.findings.contains(&Finding::WantsLeadingCount) {
        return Vec::new();
    }
    let mut findings = about_output(judge.trials(), &found.trial);
    // A bad exit code on every run shows best where the answer is right.
    let right_but_crashed = judge
        .trials()
        .iter()
        .find(|trial| trial.verdict == Verdict::RuntimeError && !trial.breaks_a_rule);
    let shown = report.shown_trials().into_iter().chain(right_but_crashed);
    findings.extend(
        shown
            .filter_map(|trial| about_a_run(judge.puzzle, trial))
            .unique_by(discriminant),
    );
    if !report.checklist.is_empty() {
        findings.extend(about_the_checklist(judge, report, &found.trial));
    }
    findings
}

/// What is wrong with the form of the output.
fn about_output<C>(trials: &[Trial<C>], shown: &Trial<C>) -> Vec<Finding> {
    let has_crashed =
        |trial: &Trial<C>| trial.verdict == Verdict::RuntimeError && trial.said.is_none();
    if trials.len() >= MIN_RUNS_FOR_ALWAYS && trials.iter().all(has_crashed) {
        return vec![Finding::AlwaysCrashes];
    }
    let has_ended_well = |trial: &&Trial<C>| trial.run.ending == Ending::Exited(0);
    let outputs = trials
        .iter()
        .filter(has_ended_well)
        .map(|trial| trial.run.stdout.trim())
        .collect_vec();
    let answers = trials
        .iter()
        .filter(has_ended_well)
        .map(|trial| trial.right.value);
    if outputs.len() >= MIN_RUNS_FOR_ALWAYS
        && outputs.iter().all_equal()
        && !answers.clone().all_equal()
    {
        return match outputs[0] {
            "" => vec![Finding::NeverPrints],
            "None" => vec![Finding::PrintsNone],
            _ => vec![Finding::AlwaysPrintsTheSame],
        };
    }

    let is_none = |line: &str| line.trim() == "None";
    let has_debug_prints = |trial: &Trial<C>| {
        let Some(said) = &trial.said else {
            return false;
        };
        let lines = trial.run.stdout.lines().filter(|line| !is_none(line));
        lines.flat_map(str::split_whitespace).count() > 1 + usize::from(said.moves.is_some())
    };
    let mut findings = Vec::new();
    if trials.iter().any(has_debug_prints) {
        findings.push(Finding::DebugPrints);
    }
    if outputs
        .iter()
        .any(|output| output.lines().next_back().is_some_and(is_none))
    {
        findings.push(Finding::PrintsNone);
    }
    if has_ended_well(&shown) && shown.said.is_none() {
        match shown.run.stdout.trim() {
            "" => findings.push(Finding::PrintsNothingHere),
            output if output.lines().any(is_none) => {}
            _ => findings.push(Finding::NotAnAnswer),
        }
    }
    findings
}

fn about_a_run<P: Generate>(puzzle: &P, trial: &Trial<P::Case>) -> Option<Finding> {
    match trial.run.ending {
        Ending::TooMuchOutput => Some(Finding::TooMuchOutput),
        Ending::OutOfTime if trial.weight.is_small() => Some(Finding::NeverEnds),
        Ending::Exited(code) if code != 0 => {
            let said = Habits::ending_with(code).answer_of(&trial.run)?;
            is_right(puzzle, &trial.case, &said, &trial.right).then_some(Finding::BadExitCode(code))
        }
        _ => {
            let said = trial
                .said
                .as_ref()
                .filter(|said| said.value == trial.right.value)?;
            said.moves_fault(puzzle, &trial.case, &trial.right)
                .map(Finding::WrongMoves)
        }
    }
}

fn about_the_checklist<P: Generate>(
    judge: &Judge<'_, P>,
    report: &Report<P>,
    shown: &Trial<P::Case>,
) -> Vec<Finding> {
    let failing = report
        .checklist
        .iter()
        .filter(|check| check.failure().is_some())
        .cloned()
        .collect_vec();
    let failures = failures_in(judge.trials());
    let mut findings = Vec::new();
    let is_complete = report
        .checklist
        .iter()
        .all(|check| !matches!(check.state, CheckState::OutOfTime));
    if !is_complete {
        findings.push(Finding::TimeRanOut);
    } else if shown.breaks_a_rule && failing.is_empty() {
        findings.push(Finding::Unexplained);
    }
    if shown.verdict == Verdict::TimeLimit && failures.iter().all(|trial| !trial.weight.is_small())
    {
        findings.push(Finding::SlowWhenLarge);
    }

    let is_only_about_size = failing
        .iter()
        .all(|check| check.situation.scale().is_some());
    let explains_all = failures
        .iter()
        .all(|trial| !is_unexplained(&failing, trial));
    if is_only_about_size && explains_all {
        for check in &failing {
            if let CheckState::Fails {
                threshold: Some(threshold),
                ..
            } = check.state
            {
                findings.push(Finding::StartsAt(check.situation.id, threshold));
            }
        }
    }
    findings
}
