//! Makes a failure smaller while it stays legal and fails in the same way: delta debugging.

use std::time::{Duration, Instant};

use itertools::Itertools;

use super::{HuntError, Trial, Verdict, judge::Judge};
use crate::{generate::Generate, input::is_legal};

/// Shrinking ends after so many runs, which keeps it repeatable.
const MAX_QUICK_RUNS: usize = 300;
const MAX_COLD_RUNS: usize = 100;
/// For slow programs it ends after this time too.
const MAX_TIME: Duration = Duration::from_secs(5);
/// Smaller cases are made ready so many at a time, since an early one usually fails.
const BATCH: usize = 24;

pub(super) struct Shrunk<C> {
    pub(super) trial: Trial<C>,
    /// Whether every smaller case was tried.
    pub(super) is_finished: bool,
}

/// The smallest failure like `trial` that is found by way of `allowed` cases.
pub(super) fn run<P: Generate>(
    judge: &mut Judge<'_, P>,
    mut trial: Trial<P::Case>,
    allowed: impl Fn(&P::Case) -> bool,
) -> Result<Shrunk<P::Case>, HuntError> {
    // Each step would take the whole time limit.
    if trial.verdict == Verdict::TimeLimit && !trial.is_provisional {
        return Ok(Shrunk {
            trial,
            is_finished: false,
        });
    }
    let verdict = trial.verdict;
    let breaks_a_rule = trial.breaks_a_rule;
    let fails_alike =
        |other: &Trial<P::Case>| other.verdict == verdict && other.breaks_a_rule == breaks_a_rule;
    let deadline = Instant::now() + MAX_TIME;
    let mut runs_left = if judge.is_quick() {
        MAX_QUICK_RUNS
    } else {
        MAX_COLD_RUNS
    };

    let mut smaller = P::smaller(&trial.case).into_iter();
    loop {
        let candidates = smaller
            .by_ref()
            .filter(|case| is_legal::<P>(case) && allowed(case));
        let candidates = candidates.take(BATCH).collect_vec();
        if candidates.is_empty() || runs_left == 0 || Instant::now() > deadline {
            return Ok(Shrunk {
                trial,
                is_finished: candidates.is_empty(),
            });
        }
        let is_new = candidates
            .iter()
            .map(|case| !judge.has_tried(case))
            .collect_vec();
        let mut trials = judge.run(&candidates, fails_alike, Some(deadline))?;
        let runs = is_new[..trials.len()]
            .iter()
            .filter(|&&is_new| is_new)
            .count();
        runs_left = runs_left.saturating_sub(runs);
        if let Some(failure) = trials.pop_if(|last| fails_alike(last)) {
            trial = failure;
            smaller = P::smaller(&trial.case).into_iter();
        }
    }
}
