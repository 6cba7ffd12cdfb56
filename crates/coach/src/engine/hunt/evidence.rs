//! The program's own evidence: lines of its source that a tool points at.

use std::time::Duration;

use itertools::Itertools;
use runner::{Clue, ClueKind, Limits};

use super::{
    HuntError, Report, Trial, Verdict, judge::Judge, parallel::in_order, trial::by_weight,
};
use crate::{generate::Generate, input::is_legal};

/// How many of the failures that a report shows are run with instruments.
const MAX_INSPECTED: usize = 4;
/// How long a program that does not end is watched.
const WATCH_TIME: Duration = Duration::from_millis(600);

/// What the compiler and some instrumented runs say, the surest first.
pub(super) fn gather<P: Generate>(
    judge: &Judge<'_, P>,
    report: &Report<P>,
) -> Result<Vec<Clue>, HuntError> {
    let solution = judge.solution;
    let is_worth_it = |trial: &&Trial<P::Case>| {
        solution.can_fail_silently() || trial.verdict != Verdict::WrongAnswer && trial.breaks_a_rule
    };
    let shown = report.shown_trials().into_iter().filter(is_worth_it);
    let mut trials = shown
        .unique_by(|trial| &trial.case)
        .take(MAX_INSPECTED)
        .collect_vec();
    if solution.can_fail_silently() {
        // An overrun on a case that the judge would never give is not the program's fault.
        let mut others = likeliest_to_overrun(judge.trials());
        others.retain(|trial| is_legal::<P>(&trial.case));
        trials.extend(others);
    }

    let inspect = |trial: &&Trial<P::Case>, _: &dyn Fn() -> bool| {
        let mut limits = judge.options.limits;
        if trial.verdict == Verdict::TimeLimit {
            limits = Limits {
                time: limits.time.min(WATCH_TIME),
                ..limits
            };
        }
        let mut clues = solution.inspect(&trial.case.to_string(), limits)?;
        // Instruments slow a run down, and take memory. What only they cause is not evidence.
        clues.retain(|clue| match clue.kind {
            ClueKind::Stuck => trial.hit_a_limit(),
            ClueKind::Crash => trial.failed(),
            _ => true,
        });
        Ok::<_, HuntError>(Some(clues))
    };
    let mut clues = in_order(judge.options.jobs, &trials, &inspect, &|_| false)?.concat();
    clues.extend(solution.warnings()?);
    Ok(clues
        .into_iter()
        .unique_by(|clue| (clue.line, clue.kind as u8))
        .collect())
}

/// For each situation, the largest case that has it as its most demanding one.
fn likeliest_to_overrun<C>(trials: &[Trial<C>]) -> Vec<&Trial<C>> {
    let ended = trials.iter().filter(|trial| !trial.hit_a_limit());
    let largest_first = by_weight(ended).into_iter().rev();
    largest_first
        .unique_by(|trial| trial.situations.last())
        .collect()
}
