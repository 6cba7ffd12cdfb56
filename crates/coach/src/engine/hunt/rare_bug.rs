//! Finds the situation of a bug that is too rare to show in the checklist's own examples.

use super::{
    Check, CheckState, HuntError, Trial,
    check::{is_clear, is_unexplained},
    judge::Judge,
    shrink,
    trial::failures_in,
};
use crate::{generate::Generate, situations::usual_company};

/// How many failures outside the examples it takes to blame a situation.
pub(super) const MIN_FAILURES: usize = 4;

/// Whether the checklist has blamed nothing. Only then is a rare failure sure to come from one bug,
/// and not from two known ones together.
pub(super) fn is_sought<C>(checks: &[Check<C>]) -> bool {
    checks.iter().all(|check| check.failure().is_none())
}

/// The failures in `trials` that no line of `checks` explains, the smallest first.
pub(super) fn unexplained<C: Clone>(trials: &[Trial<C>], checks: &[Check<C>]) -> Vec<Trial<C>> {
    let mut failures = failures_in(trials);
    failures.retain(|trial| is_unexplained(checks, trial));
    failures.into_iter().cloned().collect()
}

/// It takes several failures that nothing else explains. Each of them must show the situation, and
/// still do so when it is shrunk. If they all show another one too, which its own examples never
/// do, either may be the cause, and neither is blamed.
pub(super) fn blame<P: Generate>(
    judge: &mut Judge<'_, P>,
    checks: &mut [Check<P::Case>],
) -> Result<(), HuntError> {
    if !is_sought(checks) || !judge.is_quick() {
        return Ok(());
    }
    let puzzle = judge.puzzle;
    let failures = unexplained(judge.trials(), checks);
    if failures.len() < MIN_FAILURES {
        return Ok(());
    }
    for failure in failures.into_iter().take(MIN_FAILURES) {
        shrink::run(judge, failure, |case| is_clear(puzzle, checks, case))?;
    }

    let failures = unexplained(judge.trials(), checks);
    let is_in_all = |id: &str| failures.iter().all(|trial| trial.situations.contains(&id));
    let mut shared = checks
        .iter_mut()
        .filter(|check| is_in_all(check.situation.id));
    let Some(check) = shared.next_back() else {
        return Ok(());
    };
    let company = usual_company(puzzle, check.situation);
    let has_rival = shared.any(|other| !company.contains(&other.situation.id));
    if has_rival || check.situation.scale().is_some() {
        return Ok(());
    }
    let showing = judge
        .trials()
        .iter()
        .filter(|trial| trial.situations.contains(&check.situation.id));
    let passed = showing.filter(|trial| !trial.breaks_a_rule).count();
    check.state = CheckState::Fails {
        failed: failures.len(),
        cases: failures.len() + passed,
        smallest: failures[0].clone(),
        threshold: None,
    };
    Ok(())
}
