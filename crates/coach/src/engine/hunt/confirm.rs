//! Runs the cases that a report rests on once more, as the judge would: in a fresh process, with
//! the whole time limit.

use itertools::Itertools;

use super::{
    HuntError, Outcome, Report, Trial, Verdict,
    judge::{Judge, Shortcuts},
    trial::by_weight,
};
use crate::generate::Generate;

/// For an `AC`, so many of the largest cases are timed.
const TIMED_CASES: usize = 2;

/// Puts a confirmed trial in place of each provisional one in `report`.
/// Gives the shortcuts that can still be trusted. If those are fewer, the report is worthless.
pub(super) fn run<P: Generate>(
    judge: &Judge<'_, P>,
    report: &mut Report<P>,
) -> Result<Shortcuts, HuntError> {
    let mut provisional = match &report.outcome {
        Outcome::Accepted(_) => hardest(judge.trials()),
        Outcome::Failed(_) => report.shown_trials().into_iter().cloned().collect(),
    };
    provisional.retain(|trial| trial.is_provisional);
    let provisional = provisional
        .into_iter()
        .unique_by(|trial| trial.case.clone())
        .collect_vec();
    let cases = provisional
        .iter()
        .map(|trial| trial.case.clone())
        .collect_vec();

    let mut trusted = judge.shortcuts;
    for (before, now) in provisional.iter().zip(judge.run_as_the_judge(&cases)?) {
        if before.verdict == Verdict::TimeLimit && judge.shortcuts.short_limit {
            // With more time, a runaway search may end by its memory or its stack. It still fails.
            trusted.short_limit &= now.breaks_a_rule && !now.is_wrong_answer();
        } else if before.verdict != now.verdict || before.said != now.said {
            trusted.warm_runtime = false;
        }
        report.replace(now);
    }
    Ok(trusted)
}

/// The largest cases, and the one that took longest.
fn hardest<C: Clone>(trials: &[Trial<C>]) -> Vec<Trial<C>> {
    let largest = by_weight(trials).into_iter().rev().take(TIMED_CASES);
    let slowest = trials.iter().max_by_key(|trial| trial.run.time);
    largest.chain(slowest).cloned().collect()
}
